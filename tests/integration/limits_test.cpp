// The limits on a connection, each just under and just over, and a server that runs out of
// descriptors. The servers and clients here have a cap on their memory.
#include <fstream>
#include <list>

#include <gmock/gmock.h>

#include "client/cli/roles.hpp"
#include "tests/support/host.hpp"
#include "tests/support/raw_socket.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// Whether `host` still answers a ping after a greeting and then `bytes`, rather than hang up.
bool tolerates(const Host& host, const std::string& bytes) {
    pb::ClientMessage ping;
    ping.mutable_ping();
    pb::ServerMessage answer;
    answer.mutable_ping();
    const RawSocket socket = RawSocket::connect_to(host.address().port);
    socket.send("HGAT" + hello<pb::ClientMessage>() + bytes + *wire::pack(ping));
    std::string heard;
    eventually([&] { return !socket.receive(heard) || heard.ends_with(*wire::pack(answer)); });
    return heard.ends_with(*wire::pack(answer));
}

/// How the console client's `subcommand` ends after a server has greeted it, let it in, sent it
/// `map` as its content, and said `bytes`.
Finished visit_server_that_says(const std::string& bytes, const char* subcommand = "watch",
                                const std::string& map = {}) {
    const RawSocket listener = RawSocket::listen_anywhere();
    Process client(capped() + Words{program("hollowgate-cli"), subcommand,
                                    fmt::format("127.0.0.1:{}", listener.port())});
    pb::ServerMessage joined;
    joined.mutable_joined()->set_room("r");
    joined.mutable_joined()->set_mode("designborne");
    pb::ServerMessage content;
    content.mutable_content()->set_data(map);
    content.mutable_content()->set_total(static_cast<std::uint32_t>(map.size()));
    pb::ServerMessage farewell;
    farewell.mutable_refusal()->set_reason("That was all.");
    const RawSocket server = listener.accept();
    server.send(hello<pb::ServerMessage>() + *wire::pack(joined) + *wire::pack(content) + bytes +
                *wire::pack(farewell));
    return {client.wait(), "", client.errors()};
}

TEST(LimitOf, AClientsMessageIs16KiB) {
    const Host host({}, capped());
    const auto command_of = [](std::size_t size) {
        pb::ClientMessage message;
        message.set_command(std::string(size - 3, 'x'));
        EXPECT_EQ(message.ByteSizeLong(), size);
        return *wire::pack(message);
    };
    EXPECT_TRUE(tolerates(host, command_of(16384)));
    EXPECT_FALSE(tolerates(host, command_of(16385)));
}

TEST(LimitOf, ABurstIsFourSecondsWorth) {
    const Host host({"--messages-per-second", "50"}, capped());
    EXPECT_TRUE(tolerates(host, std::string(198, '\0'))) << "with the hello and the ping, 200";
    EXPECT_FALSE(tolerates(host, std::string(230, '\0')));
}

TEST(LimitOf, ANameIs24CharactersAndALineOfChat200) {
    const Host host({}, capped());
    for (const std::size_t extra : {0U, 1U}) {
        LiveClient client(host.address(), join_as({.role = "abstracted-one",
                                                   .name = std::string(24 + extra, 'n'),
                                                   .create = true}));
        ASSERT_TRUE(pump_frames(client, 1));
        client.session.say("", std::string(200 + extra, 'c'));
        ASSERT_TRUE(pump_until({&client}, [&] { return !client.chat.empty(); }));
        EXPECT_EQ(client.chat[0],
                  fmt::format("<{}> {}", std::string(24, 'n'), std::string(200, 'c')));
    }
}

TEST(LimitOf, NewRoomsFromOneAddressStopsMakingButNotJoining) {
    const Host host({"--rooms-per-minute", "2", "--no-exempt-loopback"}, capped());
    std::list<LiveClient> clients;
    for (const char* room : {"a", "b", "a"})
        EXPECT_TRUE(pump_frames(
            clients.emplace_back(host.address(), join_as({.role = "hunter", .room = room})), 1));
    LiveClient third(host.address(), join_as({.role = "hunter", .room = "c"}));
    EXPECT_THAT(refusal_of(third).reason(), HasSubstr("2 new rooms a minute"));
}

TEST(LimitOf, DescriptorsLeavesThoseInsidePlayingAndTheRestWaitingQuietly) {
    if (sanitized()) GTEST_SKIP() << "UBSan needs a free descriptor to check a virtual call.";
    Host host({}, {"prlimit", "--nofile=48"});
    LiveClient inside(host.address(),
                      join_as({.role = "hunter", .settings = {{"safe_time", "600"}}}));
    ASSERT_TRUE(pump_frames(inside, 1));
    const Instant began = Clock::now();
    std::list<RawSocket> crowd;
    while (crowd.size() < 60) crowd.push_back(RawSocket::connect_to(host.address().port));
    ASSERT_TRUE(host.logs("cannot accept"));
    EXPECT_TRUE(pump_frames(inside, 60));

    const std::string log = host.process().errors();
    int attempts = 0;
    for (std::size_t at = log.find("cannot accept"); at != std::string::npos;
         at = log.find("cannot accept", at + 1))
        ++attempts;
    EXPECT_LE(attempts, ((Clock::now() - began) / 1s) + 1) << "it tries once a second";
    crowd.clear();
    LiveClient later(host.address(), join_as({.role = "spectator"}));
    EXPECT_TRUE(pump_frames(later, 1));
    EXPECT_THAT(inside.refusals, IsEmpty());
}

TEST(LimitOf, DescriptorsIsMadeRoomForAtTheStartAsGrowingWouldHoldUpSteps) {
    Host host({}, {"prlimit", "--nofile=100:1024"});
    std::ifstream status(fmt::format("/proc/{}/status", host.process().id()));
    std::string word;
    while (status >> word && word != "FDSize:") {
    }
    int size = 0;
    status >> size;
    EXPECT_GE(size, 1024);
}

TEST(LimitOf, AServersMessageIs16MiBAndItsContent128) {
    const auto hello_of = [](std::size_t size) {
        pb::ServerMessage message;
        message.mutable_hello()->set_protocol(1);
        message.mutable_hello()->set_token(std::string(size - 12, 'x'));
        EXPECT_EQ(message.ByteSizeLong(), size);
        return *wire::pack(message);
    };
    EXPECT_THAT(visit_server_that_says(hello_of(wire::max_server_message)).errors,
                HasSubstr("That was all."));
    EXPECT_THAT(visit_server_that_says(hello_of(wire::max_server_message + 1)).errors,
                HasSubstr("too long"));

    pb::ServerMessage piece;
    piece.mutable_content()->set_total(wire::max_content);
    EXPECT_THAT(visit_server_that_says(*wire::pack(piece)).errors, HasSubstr("That was all."));
    piece.mutable_content()->set_total(wire::max_content + 1);
    EXPECT_THAT(visit_server_that_says(*wire::pack(piece)).errors, HasSubstr("do not fit"));
}

TEST(LimitOf, AClientsMemoryHoldsAgainstSmallMessagesThatUnfoldIntoMuch) {
    // Two bytes make a room of a hundred, or a row of a thousand.
    std::string rooms;
    while (rooms.size() < 15'000'000) rooms.append("\x0A\x00", 2);
    std::string lobby = "\x1A";
    wire::append(rooms, lobby);
    std::string listing;
    wire::append(lobby, listing);

    pb::ServerMessage keyframe;
    for (std::uint32_t table = 0; table < 60; ++table) {
        pb::TableLayout& layout = *keyframe.mutable_frame()->add_layouts();
        for (int column = 0; column < 31; ++column) layout.add_texts("t");
        pb::TableDelta& delta = *keyframe.mutable_frame()->add_deltas();
        delta.set_table(table);
        for (int cell = 0; cell < 200'000; ++cell) delta.add_changes((cell + 1) % 2);
    }
    for (const std::string& bytes : {listing, *wire::pack(keyframe)}) {
        const Finished client = visit_server_that_says(bytes);
        EXPECT_EQ(client.status, 1);
        EXPECT_THAT(client.errors, HasSubstr("is faulty"));
    }
}

TEST(LimitOf, AClientHoldsAgainstAWorldOfAMillionEmptyMaps) {
    std::string regions;
    while (regions.size() < 15'000'000) regions.append("\x0A\x00", 2);
    pb::ServerMessage keyframe;
    keyframe.mutable_frame()->add_layouts();
    const Finished client = visit_server_that_says(*wire::pack(keyframe), "play", regions);
    EXPECT_EQ(client.status, 1);
    EXPECT_THAT(client.errors, HasSubstr("a world that makes no sense"));
}

TEST(LimitOf, ChatIsFiveLinesAtOnce) {
    const Host host({"--chat-per-minute", "1"}, capped());
    LiveClient client(host.address(), join_as(endless));
    ASSERT_TRUE(pump_frames(client, 1));
    for (int line = 0; line < 6; ++line) client.session.say("", "word");
    EXPECT_THAT(refusal_of(client).reason(), HasSubstr("Slow down"));
    EXPECT_EQ(client.chat.size(), 5U);
}

TEST(LimitOf, PlayersInARoomIs16Or8) {
    const Host host({}, capped());
    for (const auto& [role, seats] :
         {std::pair{"hunter", 16}, {"runner", 16}, {"abstracted-one", 8}, {"pilgrim", 8}}) {
        std::list<LiveClient> players;
        const pb::Join join = join_as({.role = role, .room = role, .wait = true});
        for (int seat = 1; seat <= seats; ++seat)
            ASSERT_TRUE(pump_frames(players.emplace_back(host.address(), join), 1)) << role;
        EXPECT_EQ(refusal_of(players.emplace_back(host.address(), join)).cause(), pb::Refusal::FULL)
            << role;
    }
}

TEST(LimitOf, SavedGamesStopsOnlyNewLastingOnes) {
    const Host host({"--max-saved-games", "2"}, capped());
    std::list<LiveClient> players;
    const auto join = [&](const char* role) -> LiveClient& {
        return players.emplace_back(host.address(), join_as({.role = role, .create = true}));
    };
    for (const char* role : {"abstracted-one", "abstracted-one"}) {
        LiveClient& player = join(role);
        player.pilot.emplace(bots::make_careful_bot);
        ASSERT_TRUE(pump_frames(player, 2));
    }
    ASSERT_TRUE(eventually(
        [&] { return host.admin({"status"}).output.find("stored games 2") != std::string::npos; }));
    EXPECT_THAT(refusal_of(join("pilgrim")).reason(), HasSubstr("another saved game"));
    EXPECT_TRUE(pump_frames(join("hunter"), 1));
}

}  // namespace
}  // namespace hollowgate::testing
