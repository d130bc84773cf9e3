// What a real server does with clients that misbehave, and a real client with servers that do.
#include <gmock/gmock.h>

#include "common/core/messages.hpp"
#include "common/core/release.hpp"
#include "proto/labyrinth.pb.h"
#include "tests/support/host.hpp"
#include "tests/support/raw_socket.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::string_literals;
using ::testing::AllOf;
using ::testing::HasSubstr;

/// A server on which an honest hunter plays throughout.
class BadClient : public ::testing::Test {
public:
    /// Sends `bytes` on a new connection, waits until the server closes it, and returns its last
    /// word. It checks that the honest hunter still gets frames.
    pb::Refusal closed_after(const std::string& bytes) {
        const RawSocket socket = RawSocket::connect_to(server.address().port);
        socket.send(bytes);
        std::string received;
        EXPECT_TRUE(pump_until({&honest}, [&] { return !socket.receive(received); }));
        EXPECT_TRUE(pump_frames(honest, 5));

        wire::Unpacker unpacker(wire::max_server_message);
        unpacker.feed(received);
        pb::ServerMessage last;
        while (const auto message = unpacker.next().value()) parse_message(*message, last);
        EXPECT_TRUE(last.refusal().fatal());
        return last.refusal();
    }

    Host server;  ///< Under test.
    LiveClient honest{
        server.address(),
        join_as({.role = "hunter", .settings = {{"safe_time", "600"}}})};  ///< Must not suffer.
    const std::string greeting = "HGAT" + hello<pb::ClientMessage>();      ///< A good start.
};

TEST_F(BadClient, GarbageClosesThatConnectionOnly) {
    for (const std::string& bytes : {"GET / HTTP/1.1\r\n\r\n"s, "HGAT\x03\xFF\xFF\xFF"s,
                                     "HGAT\x02\x12\x00"s, greeting + "\x03\x0F\x0F\x0F"}) {
        EXPECT_EQ(closed_after(bytes).cause(), pb::Refusal::MALFORMED);
    }
}

TEST_F(BadClient, ANameThatIsNotUtf8ClosesThatConnectionAndStaysOutOfTheLog) {
    EXPECT_EQ(closed_after(greeting + "\x06\x1A\x04\x12\x02\xC3\x28").cause(),
              pb::Refusal::MALFORMED);
    EXPECT_THAT(server.process().errors(), Not(HasSubstr("libprotobuf")));
}

TEST_F(BadClient, AnOversizedLengthClosesThatConnectionOnly) {
    EXPECT_THAT(closed_after(greeting + "\xFF\xFF\xFF\xFF\x07").reason(), HasSubstr("16384 bytes"));
}

TEST_F(BadClient, AStalledHandshakeClosesThatConnectionOnly) {
    EXPECT_EQ(closed_after("HGAT\x09").cause(), pb::Refusal::TOO_SLOW);
}

TEST_F(BadClient, AFloodClosesThatConnectionOnly) {
    EXPECT_EQ(closed_after(greeting + std::string(20'000, '\0')).cause(), pb::Refusal::FLOOD);
}

TEST_F(BadClient, AnotherVersionIsToldBothReleasesAndWhichToUpdate) {
    const std::string ours = "server is release " + this_release().name;
    EXPECT_THAT(
        closed_after("HGAT" + hello<pb::ClientMessage>(99, "7.0")).reason(),
        AllOf(HasSubstr("client is release 7.0"), HasSubstr(ours), HasSubstr("Update the server")));
    EXPECT_THAT(closed_after("HGAT" + hello<pb::ClientMessage>(0, "0.0.1")).reason(),
                HasSubstr("Update the client"));
}

TEST_F(BadClient, AnIllegalCommandIsRefusedAndChangesNothing) {
    ASSERT_TRUE(pump_frames(honest, 1));
    wire::StateReader<pb::labyrinth::State> reader;
    const auto hunter = [&] {
        return reader.read(honest.session.replica().snapshot()).hunters(0).DebugString();
    };
    const std::string before = hunter();

    const auto send = [&](int number, int forward, std::uint32_t facing) {
        pb::labyrinth::Command command;
        command.set_number(number);
        command.set_forward(forward);
        command.set_facing(facing);
        honest.session.command(command.SerializeAsString());
    };
    send(1, 5, 0);
    send(1, 1, 70'000);
    send(0, 1, 0);
    honest.session.command("\xFF");
    honest.session.play_again();
    ASSERT_TRUE(pump_until({&honest}, [&] { return honest.refusals.size() == 5; }));
    ASSERT_TRUE(pump_frames(honest, 5));
    for (const pb::Refusal& refusal : honest.refusals)
        EXPECT_EQ(refusal.cause(), pb::Refusal::ILLEGAL_COMMAND);
    EXPECT_EQ(hunter(), before);
}

TEST_F(BadClient, PlayersTextStaysTextInTheLogAndTheTerminal) {
    const Process bot(server.cli("bot") + Words{"--name", "Eve\x1B[2J\n2026 error forged\xFF",
                                                "--room", "\x1B]0;r\x07"});
    ASSERT_TRUE(
        eventually([&] { return server.process().errors().find("Eve") != std::string::npos; }));
    EXPECT_THAT(server.process().errors(),
                HasSubstr("room ']0;r': 'Eve[2J 2026 error forged' joined"));
    EXPECT_THAT(run(server.cli("rooms")).output, AllOf(HasSubstr("]0;r"), Not(HasSubstr("\x1B"))));
}

/// What `hollowgate-cli watch` says on standard error when a server answers it with `bytes`.
std::string complaint_about(const std::string& bytes) {
    const RawSocket listener = RawSocket::listen_anywhere();
    Process client(
        {program("hollowgate-cli"), "watch", "127.0.0.1:" + std::to_string(listener.port())});
    const RawSocket server = listener.accept();
    server.send(bytes);
    EXPECT_EQ(client.wait(), 1);
    return client.errors();
}

TEST(BadServer, OfAnotherVersionIsNamedWithWhichToUpdate) {
    EXPECT_THAT(complaint_about(hello<pb::ServerMessage>(2, "2.0")),
                AllOf(HasSubstr("client is release " + this_release().name),
                      HasSubstr("server is release 2.0"), HasSubstr("Update the client")));
}

TEST(BadServer, ThatSpeaksAnotherProtocolIsSaidToBeNone) {
    EXPECT_THAT(complaint_about("HTTP/1.1 400 Bad Request\r\n" + std::string(100, 'x')),
                HasSubstr("is not a Hollowgate server"));
}

TEST(BadServer, CannotSteerTheTerminalThroughARefusal) {
    pb::ServerMessage message;
    message.mutable_refusal()->set_reason("no\x1B[2J");
    EXPECT_EQ(complaint_about(hello<pb::ServerMessage>() + *wire::pack(message)),
              "hollowgate-cli: no\uFFFD[2J\n");
}

}  // namespace
}  // namespace hollowgate::testing
