// Admin commands, metrics, logs and the search of a local network, with real processes.
#include <csignal>

#include <gmock/gmock.h>

#include "client/bots/labyrinth/hunter_bot.hpp"
#include "tests/support/host.hpp"
#include "tests/support/json_lines.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/raw_socket.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// The request of the hunter `name`, who is safe for long.
pb::Join hunter_called(const std::string& name) {
    return join_as(
        {.role = "hunter", .room = "r", .settings = {{"safe_time", "600"}}, .name = name});
}

/// The whole HTTP answer to a GET of `path` from `port`.
std::string http_get(std::uint16_t port, const std::string& path) {
    const RawSocket socket = RawSocket::connect_to(port);
    socket.send("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
    std::string answer;
    eventually([&] { return !socket.receive(answer); });
    return answer;
}

/// What a search that is too short to answer, `hollowgate-cli rooms` and then `search` print in one
/// new network namespace, of a server with `arguments` in another. The two are joined to nothing
/// but each other.
std::optional<Finished> search_between_namespaces(const std::string& arguments) {
    const std::string script = R"(
        mount -t tmpfs none /run && ip netns add far &&
        ip link add near type veth peer name far netns far &&
        ip address add 10.77.0.1/24 dev near && ip link set near up &&
        ip -n far address add 10.77.0.2/24 dev far && ip -n far link set far up || exit 77
        mkfifo /run/said
        ip netns exec far "$1" --data /run/data --port 4000 $3 >/run/said &
        read -r _ </run/said
        exec 3<>/dev/udp/10.77.0.2/27373
        printf 'HGAT\012\001x' >&3
        timeout 1 head -c 1 <&3 2>/dev/null && echo "answered a short question at length"
        "$2" rooms 10.77.0.2:4000 && cat "$XDG_DATA_HOME/hollowgate/known_servers" && "$2" search --json)";
    return run_in_namespaces(script, arguments);
}

TEST(Admin, ShowsStatusAndPlayersAndOnlyItsOwnerCanOpenTheSocket) {
    Host host;
    LiveClient ann(host.address(), hunter_called("Ann"));
    ASSERT_TRUE(pump_frames(ann, 1));
    EXPECT_THAT(host.admin({"status"}).output,
                AllOf(HasSubstr("rooms 1\n"), HasSubstr("players 1\n")));
    EXPECT_EQ(host.admin({"players"}).output, "1 'Ann' plays in 'r' from 127.0.0.1\n");
    EXPECT_THAT(host.admin({"kik", "Ann"}).errors, HasSubstr("Did you mean 'kick'?"));
    EXPECT_EQ(host.admin({"kick", "Bob"}).status, 1);
    EXPECT_EQ(std::filesystem::status(host.data() + "/admin.sock").permissions(),
              std::filesystem::perms(0600));
    host.stop(SIGKILL);
    EXPECT_THAT(host.admin({"status"}).errors, HasSubstr("No server answers"));
}

TEST(Admin, SaysToEveryoneAndKicksWithAReasonAndForGood) {
    const Host host;
    LiveClient ann(host.address(), hunter_called("Ann"), nullptr, 60s);
    LiveClient bob(host.address(), hunter_called("Bob"));
    ASSERT_TRUE(pump_frames(ann, 1) && pump_frames(bob, 1));
    ASSERT_EQ(host.admin({"say", "Be", "nice"}).status, 0);
    ASSERT_EQ(host.admin({"kick", "Ann", "not nice"}).status, 0);
    EXPECT_EQ(refusal_of(ann).reason(), "You were kicked by the host: not nice");
    EXPECT_TRUE(ann.session.ended());
    EXPECT_TRUE(pump_until({&bob}, [&] {
        return !bob.chat.empty() && bob.session.replica().room().seats_size() == 1;
    }));
    EXPECT_THAT(bob.chat, ElementsAre("The host says: Be nice"));
}

TEST(Admin, ABanSaysSoAndLastsAcrossARestartUntilItIsLifted) {
    Host host;
    LiveClient ann(host.address(), hunter_called("Ann"), nullptr, 60s);
    ASSERT_TRUE(pump_frames(ann, 1));
    EXPECT_EQ(host.admin({"ban", "Ann", "cheating"}).output,
              "banned 127.0.0.1 ('Ann' and newcomers)\n");
    EXPECT_EQ(refusal_of(ann).cause(), pb::Refusal::BANNED);
    host.stop(SIGTERM);
    host.start();
    for (const char* subcommand : {"rooms", "watch", "bot", "play"}) {
        EXPECT_THAT(run(host.cli(subcommand)).errors,
                    HasSubstr("You are banned from this server: cheating"));
    }
    EXPECT_EQ(host.admin({"unban", "127.0.0.1"}).status, 0);
    EXPECT_EQ(run(host.cli("rooms")).status, 0);
}

TEST(Admin, ReloadsMapsAndDrains) {
    const Scratch maps;
    Host host({"--maps", maps.path()});
    maps.write("new.txt", "+------+\n|C    T|\n+------+\n");
    EXPECT_THAT(host.admin({"reload", "maps"}).output, HasSubstr("labyrinth maps 8"));
    LiveClient hunter(host.address(), join_as({.role = "hunter", .map = "new"}));
    ASSERT_TRUE(pump_frames(hunter, 1));

    ASSERT_EQ(host.admin({"drain"}).status, 0);
    EXPECT_THAT(run(host.cli("bot")).errors, HasSubstr("closing down"));
    ASSERT_TRUE(pump_frames(hunter, 45));
    hunter.pilot.emplace(bots::make_hunter_bot);
    ASSERT_TRUE(pump_until({&hunter}, [&] { return hunter.session.ended(); }));
    EXPECT_EQ(hunter.session.replica().player(Seat{1}).result(), pb::Seat::WON);
    EXPECT_EQ(host.process().wait(), 0);
}

TEST(Metrics, AreOffUnlessAskedForAndCountWhatHappens) {
    EXPECT_THAT(Host().process().errors(), Not(HasSubstr("metrics")));
    Host host({"--metrics", "--metrics-port", "0"});
    const std::string log = host.process().errors();
    const auto port =
        static_cast<std::uint16_t>(std::stoi(log.substr(log.find("metrics are on port ") + 20)));
    LiveClient ann(host.address(), hunter_called("Ann"));
    run(host.cli("bot") + Words{"--map", "none"});
    ASSERT_TRUE(pump_frames(ann, 45));

    EXPECT_THAT(http_get(port, "/healthz"), StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(http_get(port, "/metrics"),
                AllOf(HasSubstr("\nhollowgate_rooms 1\n"), HasSubstr("\nhollowgate_players 1\n"),
                      HasSubstr("\nhollowgate_late_steps_total "),
                      ContainsRegex("\nhollowgate_step_seconds_count [1-9]"),
                      ContainsRegex("\nhollowgate_sent_bytes_total [1-9]"),
                      HasSubstr("\nhollowgate_refusals_total{cause=\"bad_option\"} 1\n"),
                      Not(HasSubstr("Ann"))));
}

TEST(Logs, InJsonAreOneObjectALineWhateverPlayersAreCalled) {
    Host host({"--log-format", "json"});
    LiveClient eve(host.address(), hunter_called("\"}\n{\\ {} %v"));
    ASSERT_TRUE(pump_frames(eve, 1));
    std::vector<std::string> messages;
    for (const Json& line : objects_in(host.process().errors()))
        messages.push_back(line.at("message"));
    EXPECT_THAT(messages, ::testing::Contains("room 'r': '\"} {\\ {} %v' joined as hunter"));
}

TEST(Lan, ASearchFindsAServerUnlessItsHostSwitchedThatOffAndClientsUseTlsThere) {
    const std::optional<Finished> found = search_between_namespaces("--name Attic");
    if (!found) GTEST_SKIP() << "No network namespaces here.";
    EXPECT_THAT(found->output,
                AllOf(StartsWith("10.77.0.2:4000 SHA256:"),
                      HasSubstr(R"({"address":"10.77.0.2:4000","name":"Attic","players":0})")))
        << found->errors;
    const Finished hidden = search_between_namespaces("--no-lan").value();
    EXPECT_EQ(hidden.status, 0);
    EXPECT_THAT(hidden.output, Not(HasSubstr("address")));
}

}  // namespace
}  // namespace hollowgate::testing
