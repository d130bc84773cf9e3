// How the console client reaches a server, which it trusts, and what it tells it.
#include <csignal>

#include <gmock/gmock.h>

#include "tests/support/client_hello.hpp"
#include "tests/support/host.hpp"
#include "tests/support/namespaces.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::HasSubstr;

/// A host with a certificate of their own, and a user who has met it.
class Renewal : public ::testing::Test {
protected:
    void SetUp() override {
        make("authority", "DNS:authority.example");
        make("server", "IP:127.0.0.1");
        host.emplace(Words{"--require-tls", "--tls-certificate", path("server.pem"), "--tls-key",
                           path("server.key")},
                     Words{"env", "HOLLOWGATE_PASSWORD=swordfish"});
        ASSERT_EQ(cli("rooms").status, 0);
    }

    /// The path of the file `name`.
    std::string path(const std::string& name) const { return folder.path() + "/" + name; }

    /// Makes `stem`.pem for `name`, with a new key in `stem`.key, and `options` for OpenSSL.
    void make(const std::string& stem, const std::string& name, const Words& options = {}) const {
        const Finished made = run(Words{"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                                        "ec_paramgen_curve:P-256", "-noenc", "-subj", "/CN=" + stem,
                                        "-addext", "subjectAltName=" + name, "-keyout",
                                        path(stem + ".key"), "-out", path(stem + ".pem")} +
                                  options);
        ASSERT_EQ(made.status, 0) << made.errors;
    }

    /// Restarts the server with a new key for `name`, which the authority signs if `vouched`.
    void renew(const std::string& name, bool vouched) {
        host->stop(SIGTERM);
        make("server", name,
             vouched ? Words{"-CA", path("authority.pem"), "-CAkey", path("authority.key")}
                     : Words{});
        host->start();
    }

    /// Runs the user's `subcommand` with `words`, and with the server's `password`.
    Finished cli(const std::string& subcommand, const Words& words = {},
                 const std::string& password = "swordfish") const {
        return run(Words{"env", "XDG_DATA_HOME=" + folder.path(), "HOLLOWGATE_PASSWORD=" + password,
                         "SSL_CERT_FILE=" + path("authority.pem")} +
                   host->cli(subcommand) + words);
    }

    Scratch folder;            ///< Holds the certificates and the user's profile.
    std::optional<Host> host;  ///< The server.
};

TEST_F(Renewal, ANewKeyIsAcceptedIfTheAuthoritiesVouchForItUnderThatName) {
    renew("DNS:elsewhere.example", true);
    EXPECT_THAT(cli("rooms").errors, HasSubstr("has changed"));
    renew("IP:127.0.0.1", true);
    EXPECT_EQ(cli("rooms").status, 0);
}

TEST_F(Renewal, AnyOtherIsAcceptedByTheCommandThatTheWarningGives) {
    renew("IP:127.0.0.1", false);
    const std::string warning = cli("rooms").errors;
    const std::string command = "hollowgate-cli trust " + host->address().text() + " ";
    ASSERT_THAT(warning, HasSubstr(command));
    const std::string key = warning.substr(warning.find(command) + command.size(), 71);
    EXPECT_THAT(host->process().errors(), HasSubstr(key));

    const Finished wrong = cli("trust", {"SHA256:" + std::string(64, '0')});
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.errors, HasSubstr("not the one that you accepted"));
    EXPECT_EQ(cli("rooms").status, 1);
    EXPECT_THAT(cli("trust", {key}, "").output, HasSubstr("is trusted")) << "with no password";
    EXPECT_EQ(cli("rooms").status, 0);
}

TEST(Connecting, APersonSendsTheSameIdentityEachTimeAndABotSendsNone) {
    const Scratch home;
    const RawSocket listener = RawSocket::listen_anywhere();
    const auto identity_of = [&](const std::string& subcommand) {
        const Process client({"env", "XDG_DATA_HOME=" + home.path(), program("hollowgate-cli"),
                              subcommand, "127.0.0.1:" + std::to_string(listener.port())});
        const pb::Hello greeting = hello_on(listener.accept());
        EXPECT_EQ(greeting.protocol(), protocol_version);
        return greeting.identity();
    };
    EXPECT_EQ(identity_of("play").size(), 32);
    EXPECT_EQ(identity_of("play"), identity_of("games"));
    EXPECT_EQ(identity_of("bot"), "");
}

TEST(Connecting, AHostWhoseFirstAddressIsSilentIsReachedAtItsSecond) {
    // Two new namespaces, joined only to each other. What is sent to the IPv6 address is dropped.
    const std::string script = R"(
        mount -t tmpfs none /run && ip netns add far &&
        ip link add near type veth peer name far netns far &&
        ip address add 10.77.0.1/24 dev near && ip address add 2001:db8::1/64 dev near nodad &&
        ip link set near up && ip neighbour add 2001:db8::2 lladdr 02:00:00:00:00:02 dev near &&
        ip -n far address add 10.77.0.2/24 dev far && ip -n far link set far up &&
        printf '2001:db8::2 attic\n10.77.0.2 attic\n' >/run/hosts && mount --bind /run/hosts /etc/hosts &&
        echo 'multi on' >/run/host.conf && export RESOLV_HOST_CONF=/run/host.conf || exit 77
        mkfifo /run/said
        ip netns exec far "$1" --data /run/data --no-lan >/run/said &
        read -r _ </run/said
        getent ahosts attic | head -1
        "$2" rooms attic)";
    const std::optional<Finished> reached = run_in_namespaces(script);
    if (!reached) GTEST_SKIP() << "No network namespaces with IPv6 here.";
    EXPECT_THAT(reached->output, ::testing::StartsWith("2001:db8::2 ")) << "it is tried first";
    EXPECT_EQ(reached->status, 0) << reached->errors;
}

TEST(Connecting, APlayerOnTheConsoleIsToldAtOnceOfAHomeThatCannotBeWritten) {
    const Host host;
    const Scratch folder;
    const Finished game = run(
        Words{"env", "XDG_DATA_HOME=" + folder.write("a file", "")} + host.cli("play"), "wait\n");
    EXPECT_EQ(game.status, 0);
    EXPECT_THAT(game.errors, HasSubstr("Your games and seats will not be kept"));
}

}  // namespace
}  // namespace hollowgate::testing
