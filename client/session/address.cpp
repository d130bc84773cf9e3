// Splits an address into host and port. Whether the host exists is found out on connecting.
#include "client/session/address.hpp"

#include <algorithm>

#include "common/core/names.hpp"
#include "common/core/numbers.hpp"
#include "common/core/release.hpp"
#include "common/core/text.hpp"

namespace hollowgate::session {

std::string Address::text() const {
    return fmt::format("{}:{}", host.find(':') == std::string::npos ? host : "[" + host + "]",
                       port);
}

bool Address::is_loopback() const {
    const bool numeric = host.find_first_not_of("0123456789.") == std::string::npos;
    return lower_case(host) == "localhost" || host == "::1" ||
           (numeric && host.starts_with("127."));
}

Result<Address> parse_address(std::string_view text) {
    text = trimmed(text);
    std::string_view host = text;
    std::string_view rest;
    if (const std::size_t close = text.find(']'); text.starts_with('[') && close != text.npos) {
        host = text.substr(1, close - 1);
        rest = text.substr(close + 1);
    } else if (std::ranges::count(text, ':') == 1) {
        host = text.substr(0, text.find(':'));
        rest = text.substr(host.size());
    }
    if (host.empty() || host.find_first_of("[]/ ") != host.npos || host != printable(host) ||
        (!rest.empty() && !rest.starts_with(':'))) {
        return fail("{} is not an address. Write host, host:port or [IPv6]:port.", in_quotes(text));
    }
    const auto port = rest.empty() ? default_port : parse_whole(rest.substr(1)).value_or(0);
    if (port < 1 || port > 65535) {
        return fail("The port in {} must be a number from 1 to 65535.", in_quotes(text));
    }
    return Address{std::string(host), static_cast<std::uint16_t>(port)};
}

}  // namespace hollowgate::session
