// TLS, passwords and limits, with real processes.
#include <csignal>
#include <list>

#include <gmock/gmock.h>
#include <openssl/ssl.h>

#include "server/net/certificate.hpp"
#include "tests/support/host.hpp"
#include "tests/support/raw_socket.hpp"

namespace hollowgate::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

/// The request of any hunter.
pb::Join any_hunter() {
    return join_as({.role = "hunter", .room = "r"});
}

TEST(Tls, IsOnTheSamePortAndRequiringItRefusesTheRest) {
    const Host host({"--require-tls"});
    const RawSocket plain = RawSocket::connect_to(host.address().port);
    plain.send("HGAT" + hello<pb::ClientMessage>());
    std::string answer;
    ASSERT_TRUE(eventually([&] { return !plain.receive(answer); }));
    EXPECT_THAT(answer, HasSubstr("only connections with TLS"));

    LiveClient hunter(host.address(), any_hunter());
    ASSERT_TRUE(pump_frames(hunter, 40));
    EXPECT_THAT(host.admin({"players"}).output, HasSubstr("with TLS"));
    EXPECT_EQ(std::filesystem::status(host.data() + "/tls.pem").permissions(),
              std::filesystem::perms(0600));
}

TEST(Tls, AClientRemembersTheFingerprintAndStopsIfItChanges) {
    Host host({"--require-tls"});
    const Scratch home;
    const Words rooms = Words{"env", "XDG_DATA_HOME=" + home.path()} + host.cli("rooms");
    ASSERT_EQ(run(rooms).status, 0);
    const std::string known = contents_of(home.path() + "/hollowgate/known_servers");
    EXPECT_THAT(host.process().errors(), HasSubstr(known.substr(known.find("SHA256:"))));
    host.stop(SIGTERM);
    host.start();
    EXPECT_EQ(run(rooms).status, 0);

    host.stop(SIGTERM);
    std::filesystem::remove(host.data() + "/tls.pem");
    host.start();
    const Finished warned = run(rooms);
    EXPECT_EQ(warned.status, 1);
    EXPECT_THAT(warned.errors, AllOf(HasSubstr("WARNING"), HasSubstr("has changed"),
                                     HasSubstr("hollowgate-cli trust")));
    EXPECT_EQ(contents_of(home.path() + "/hollowgate/known_servers"), known);
}

TEST(Tls, AHostsOwnCertificateIsUsedAndABadOneIsNamed) {
    const Scratch folder;
    ASSERT_TRUE(net::make_certificate(folder.path() + "/own.pem") &&
                net::make_certificate(folder.path() + "/other.pem"));
    Host host({"--require-tls", "--tls-certificate", folder.path() + "/own.pem"});
    EXPECT_EQ(run(host.cli("rooms")).status, 0);
    EXPECT_FALSE(std::filesystem::exists(host.data() + "/tls.pem"));
    host.stop(SIGTERM);
    EXPECT_THAT(
        run(host.command() + Words{"--tls-certificate", folder.write("bad.pem", "?")}).errors,
        HasSubstr("bad.pem as a PEM certificate"));
    EXPECT_THAT(run(host.command() + Words{"--tls-certificate", folder.path() + "/own.pem",
                                           "--tls-key", folder.path() + "/other.pem"})
                    .errors,
                HasSubstr("other.pem as the unencrypted PEM key"));
}

TEST(Tls, AnEmptyCertificateIsNamedWithAdvice) {
    Host host;
    host.stop(SIGTERM);
    std::filesystem::resize_file(host.data() + "/tls.pem", 0);
    EXPECT_THAT(run(host.command()).errors, AllOf(HasSubstr("tls.pem is empty"),
                                                  HasSubstr("delete it to have a new one made")));
}

TEST(Tls, TheMemoryOfARushOfHandshakesIsGivenBack) {
    if (sanitized()) GTEST_SKIP() << "A sanitizer keeps memory that is freed.";
    const std::shared_ptr<SSL_CTX> context(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
    const std::shared_ptr<SSL> client(SSL_new(context.get()), SSL_free);
    SSL_set_bio(client.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    SSL_connect(client.get());
    std::string opening(BIO_ctrl_pending(SSL_get_wbio(client.get())), '\0');
    BIO_read(SSL_get_wbio(client.get()), opening.data(), static_cast<int>(opening.size()));

    Host host;
    const long before = host.process().resident_kib();
    std::list<RawSocket> rush;
    for (int n = 0; n < 400; ++n)
        rush.emplace_back(RawSocket::connect_to(host.address().port)).send(opening);
    ASSERT_TRUE(eventually([&] { return std::ranges::all_of(rush, &RawSocket::readable); }));
    const long grown = host.process().resident_kib() - before;
    LiveClient stays(host.address(), join_as(endless));  // Its room lies above them in the heap.
    pump_frames(stays, 1);
    rush.clear();
    EXPECT_TRUE(
        pump_until({&stays}, [&] { return host.process().resident_kib() - before < grown / 2; }));
}

TEST(Tls, CarriesContentThatIsLargerThanTheSocketTakesAtOnce) {
    const Host host({"--require-tls"});
    LiveClient runner(host.address(),
                      join_as({.role = "runner", .settings = {{"obstacles", "100000"}}}));
    EXPECT_TRUE(pump_until({&runner},
                           [&] { return runner.session.replica().content().size() > 1'000'000; }));
    EXPECT_TRUE(pump_frames(runner, 5));
}

TEST(Reload, TakesANewCertificateAndPasswordOrElseNothing) {
    const Scratch folder;
    const std::string certificate = folder.path() + "/own.pem";
    const auto configure = [&](const std::string& password) {
        return folder.write(
            "c.toml",
            "require_tls = true\ntls_certificate = 'own.pem'\npassword = '" + password + "'");
    };
    ASSERT_TRUE(net::make_certificate(certificate));
    Host host({"--config", configure("")});
    LiveClient hunter(host.address(), any_hunter());
    ASSERT_TRUE(pump_frames(hunter, 1));
    const auto fingerprint_with = [&](const std::string& password) {
        const Scratch home;
        const Finished done =
            run(Words{"env", "XDG_DATA_HOME=" + home.path(), "HOLLOWGATE_PASSWORD=" + password} +
                host.cli("rooms"));
        return done.status == 0 ? contents_of(home.path() + "/hollowgate/known_servers") : "";
    };
    const std::string before = fingerprint_with("");
    ASSERT_NE(before, "");

    configure("new");
    folder.write("own.pem", "half written");
    EXPECT_THAT(host.admin({"reload"}).errors, HasSubstr("own.pem as a PEM certificate"));
    EXPECT_EQ(fingerprint_with(""), before);

    ASSERT_TRUE(net::make_certificate(certificate));
    ASSERT_EQ(host.admin({"reload"}).status, 0);
    EXPECT_EQ(fingerprint_with(""), "");
    EXPECT_THAT(fingerprint_with("new"), AllOf(HasSubstr("SHA256:"), ::testing::Ne(before)));
    EXPECT_TRUE(pump_frames(hunter, 40)) << "those who are in stay";
}

TEST(Passwords, AServersIsAskedForLimitedInGuessesAndNeverLogged) {
    Host host({"--guesses-per-minute", "2"}, {"env", "HOLLOWGATE_PASSWORD=swordfish"});
    const auto rooms_with = [&](const std::string& password) {
        return run(Words{"env", "HOLLOWGATE_PASSWORD=" + password} + host.cli("rooms"));
    };
    EXPECT_THAT(rooms_with("").errors, HasSubstr("A password is needed"));
    EXPECT_EQ(rooms_with("swordfish").status, 0);
    EXPECT_THAT(rooms_with("fish").errors, HasSubstr("wrong password"));
    EXPECT_THAT(rooms_with("swordfish2").errors, HasSubstr("wrong password"));
    EXPECT_THAT(rooms_with("swordfish").errors, HasSubstr("Too many wrong passwords"));
    EXPECT_THAT(host.process().errors(), Not(HasSubstr("fish")));
    EXPECT_EQ(run(host.command() + Words{"--password", "swordfish"}).status, 2)
        << "it would show in the list of processes";
}

TEST(Passwords, ARoomsIsLimitedInGuessesToo) {
    Host host({"--guesses-per-minute", "1"});
    LiveClient creator(host.address(),
                       join_as({.role = "hunter", .room = "r", .password = "swordfish"}));
    ASSERT_TRUE(pump_frames(creator, 1));
    const auto watch_with = [&](const std::string& password) {
        return Words{"env", "HOLLOWGATE_ROOM_PASSWORD=" + password} + host.cli("watch") +
               Words{"--room", "r"};
    };
    EXPECT_THAT(Process(watch_with("swordfish")).first_line(), HasSubstr("step"));
    EXPECT_THAT(run(watch_with("fish")).errors, HasSubstr("wrong password for room 'r'"));
    EXPECT_THAT(run(watch_with("swordfish")).errors, HasSubstr("Too many wrong passwords"));
    EXPECT_THAT(host.process().errors(), Not(HasSubstr("fish")));
}

TEST(Limits, AFullServerSaysSoAndTheLoopbackIsExemptFromTheLimitForAnAddress) {
    const Host host({"--max-connections", "2", "--max-connections-per-address", "1"});
    LiveClient first(host.address(), any_hunter());
    std::optional<LiveClient> second(std::in_place, host.address(), any_hunter());
    ASSERT_TRUE(pump_frames(first, 1) && pump_frames(*second, 1));
    for (const char* subcommand : {"rooms", "watch", "bot", "play"})
        EXPECT_THAT(run(host.cli(subcommand)).errors, HasSubstr("This server is full."));
    second.reset();
    EXPECT_TRUE(eventually([&] { return run(host.cli("rooms")).status == 0; }));
}

TEST(Limits, TheHostsConfigCapsObstaclesRoomsAndChat) {
    const Scratch folder;
    const Host host(
        {"--config",
         folder.write("c.toml",
                      "max_rooms = 1\nchat_per_minute = 1\n[crossing]\nmax_obstacles = 50\n")});
    LiveClient runner(host.address(),
                      join_as({.role = "runner", .room = "r", .settings = {{"obstacles", "51"}}}));
    EXPECT_THAT(refusal_of(runner).reason(), HasSubstr("obstacles must be at most 50"));
    LiveClient hunter(host.address(), any_hunter());
    ASSERT_TRUE(pump_frames(hunter, 1));
    EXPECT_THAT(run(host.cli("bot") + Words{"--room", "more"}).errors,
                HasSubstr("no space for another room"));

    for (int line = 0; line < 6; ++line) hunter.session.say("", "again");
    EXPECT_THAT(refusal_of(hunter).reason(), HasSubstr("Slow down"));
    EXPECT_EQ(hunter.chat, std::vector<std::string>(5, "<Player> again"));
    EXPECT_TRUE(pump_frames(hunter, 1));
}

}  // namespace
}  // namespace hollowgate::testing
