// Addresses as people type them.
#include "client/session/address.hpp"

#include <gtest/gtest.h>

namespace hollowgate::session {
namespace {

TEST(Address, IsAHostWithOrWithoutAPort) {
    EXPECT_EQ(parse_address(" example.org ").value().text(), "example.org:27373");
    EXPECT_EQ(parse_address("127.0.0.1:80").value().text(), "127.0.0.1:80");
    EXPECT_EQ(parse_address("[::1]:65535").value().text(), "[::1]:65535");
    EXPECT_EQ(parse_address("[::1]").value().text(), "[::1]:27373");
    EXPECT_EQ(parse_address("fe80::1").value().text(), "[fe80::1]:27373");
}

TEST(Address, AnythingElseIsRefused) {
    for (const char* text : {"", ":80", "host:", "host:0", "host:65536", "host:http", "[::1",
                             "[::1]80", "a b", "http://host", "a\x1B"}) {
        EXPECT_FALSE(parse_address(text)) << text;
    }
}

}  // namespace
}  // namespace hollowgate::session
