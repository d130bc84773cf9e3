// Opening a port on a real UPnP router, miniupnpd. The host, the router and a friend each have a
// new network namespace, and these are joined to nothing but each other.
#include <gmock/gmock.h>

#include "tests/support/namespaces.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::HasSubstr;

/// Lays the network out, starts a server in `home`, and defines the steps of a test. The router
/// takes documentation addresses for private ones, so its outer one is not of those.
constexpr const char* home_network = R"sh(
    server=$1 cli=$2
    mount -t tmpfs none /run && ip netns add home && ip netns add friend &&
    ip link add lan type veth peer name wire netns home &&
    ip link add wan type veth peer name wire netns friend &&
    nft 'add table inet filter; add chain inet filter miniupnpd
         add chain inet filter prerouting_miniupnpd; add chain inet filter postrouting_miniupnpd
         add chain inet filter pre { type nat hook prerouting priority -100; }
         add rule inet filter pre jump prerouting_miniupnpd' || exit 77
    ip address add 192.168.7.1/24 dev lan; ip link set lan up; ip link set lo up
    ip -n home address add 192.168.7.2/24 dev wire; ip -n home link set wire up
    ip -n home link set lo up; ip -n home route add default via 192.168.7.1
    ip -n friend address add 11.0.0.2/24 dev wire; ip -n friend link set wire up
    echo 1 >/proc/sys/net/ipv4/ip_forward
    mkfifo /run/said
    ip netns exec home "$server" --listen 127.0.0.1 --port 0 --data /run/data >/run/said &
    hosting=$!
    read -r _ </run/said

    router() {  # Its outer address, and then lines of its config.
        ip address add "$1/24" dev wan; ip link set wan up
        printf '%s\n' ext_ifname=wan listening_ip=lan secure_mode=yes ipv6_disable=yes \
            uuid=00000000-0000-0000-0000-000000000001 "${@:2}" >/run/router.conf
        miniupnpd -d -f /run/router.conf -P /run/router.pid 2>/run/router.log &
        for _ in $(seq 600); do [[ $(ss -Hul sport = 1900) ]] && return; sleep 0.05; done
        cat /run/router.log; exit 1
    }
    friends() { "$cli" admin --data /run/data friends "$@" 2>&1; }
    open() { { read -r _ _; read -r _ key; read -r _ secret; } <<<"$(friends open)"; }
    visit() {
        ip netns exec friend "$cli" rooms "hollowgate://$1/secret=$secret/key=${key#*:}" 2>&1
    }
    await_rules() {  # Until the router passes on so many ports.
        for _ in $(seq 600); do
            [[ $(nft list ruleset | grep -c dnat) == "$1" ]] && echo "$1 passed on" && return
            sleep 0.05
        done
    }
)sh";

/// What the `steps` print in that network; nothing if this system cannot make one.
std::optional<std::string> behind_a_router(const std::string& steps) {
    const std::optional<Finished> done = run_in_namespaces(home_network + steps);
    return done ? std::optional(done->output) : std::nullopt;
}

TEST(Router, LetsAFriendInOnlyWhileAskedAndIsClosedWhenTheServerStops) {
    const auto said = behind_a_router(R"(
        router 11.0.0.1; open
        visit 11.0.0.1:27373 | cut -d' ' -f2-3
        friends router; await_rules 1; visit 11.0.0.1:27373
        friends close; await_rules 0
        open; friends router; await_rules 1
        kill $hosting; wait $hosting; nft list ruleset | grep -c dnat)");
    if (!said) GTEST_SKIP() << "No network namespaces with nftables here.";
    EXPECT_EQ(*said,
              "Cannot reach\n"
              "address 11.0.0.1:27373\n1 passed on\nNo rooms are open.\n"
              "closed\n0 passed on\n"
              "address 11.0.0.1:27373\n1 passed on\n0\n");
}

TEST(Router, ThatWillNotGiveTheUsualPortIsAskedForTheNext) {
    const auto said = behind_a_router(R"(
        router 11.0.0.1 'deny 27373 0.0.0.0/0 0-65535'; open
        friends router; visit 11.0.0.1:27374)");
    if (!said) GTEST_SKIP() << "No network namespaces with nftables here.";
    EXPECT_EQ(*said, "address 11.0.0.1:27374\nNo rooms are open.\n");
}

TEST(Router, ThatIsSilentRefusesOrIsBehindAnotherIsNamedAsTheCause) {
    for (const auto& [router, cause] : std::map<std::string, std::string>{
             {"true", "No router answered"},
             {"router 11.0.0.1 'deny 0-65535 0.0.0.0/0 0-65535'", "The router refused"},
             {"router 100.64.0.1", "The router has no public address"}}) {
        const auto said = behind_a_router(router + "; open; friends router; await_rules 0");
        if (!said) GTEST_SKIP() << "No network namespaces with nftables here.";
        EXPECT_THAT(*said, ::testing::AllOf(HasSubstr(cause), HasSubstr("0 passed on")));
    }
}

}  // namespace
}  // namespace hollowgate::testing
