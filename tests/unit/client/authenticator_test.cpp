// Which servers a client trusts, and what it tells them of who it is.
#include "client/session/authenticator.hpp"

#include <gmock/gmock.h>

#include "tests/support/paths.hpp"

namespace hollowgate::testing {
namespace {

using session::Address;
using session::Certificate;
using ::testing::HasSubstr;

/// The fingerprint that is `digit` all through.
std::string key_of(char digit) {
    return "SHA256:" + std::string(64, digit);
}

/// A certificate with that key, which the authorities have `vouched` for or not.
Certificate certificate_of(char digit, bool vouched = false) {
    return {key_of(digit), [vouched] { return vouched; }};
}

/// A user, each of whose greetings comes from a newly started client.
struct Caller {
    /// The Hello for the server at `address` that shows `certificate`, with `credentials`.
    Result<pb::Hello> greet(const Address& address, const std::optional<Certificate>& certificate,
                            session::Credentials credentials = {}) const {
        credentials.profile.emplace(folder.path());
        return session::Authenticator(address, credentials).greet(certificate);
    }

    /// The identity in that Hello.
    std::string identity(const Address& address, const std::optional<Certificate>& certificate,
                         const session::Credentials& credentials = {}) const {
        return greet(address, certificate, credentials).value().identity();
    }

    /// What their known_servers has.
    std::string known() const { return contents_of(folder.path() + "/known_servers"); }

    Scratch folder;  ///< Their profile.
};

const Address attic{"attic.example", 27373};    ///< A server.
const Address cellar{"cellar.example", 27373};  ///< Another.

TEST(InvitedKey, MustBeTheOneThatIsShownAndIsThenKnown) {
    const Caller ann;
    const Address invited{attic.host, attic.port, key_of('a'), "swordfish"};
    EXPECT_THAT(ann.greet(invited, certificate_of('b', true)).error(),
                HasSubstr("the invitation's fingerprint"));
    const pb::Hello hello =
        ann.greet(invited, certificate_of('a'), {.password = "another's"}).value();
    EXPECT_EQ(hello.password(), "swordfish");
    EXPECT_THAT(ann.known(), HasSubstr(key_of('a')));
    EXPECT_EQ(hello.identity(), ann.identity(attic, certificate_of('a')));
}

TEST(InvitedKey, NeitherReplacesAKnownKeyNorGetsTheIdentityThere) {
    const Caller ann;
    const std::string own = ann.identity(attic, certificate_of('a'));
    const std::string known = ann.known();
    const Address invited{attic.host, attic.port, key_of('b')};
    const std::string other = ann.identity(invited, certificate_of('b'));
    EXPECT_NE(other, own);
    EXPECT_EQ(ann.identity(invited, certificate_of('b')), other);
    EXPECT_EQ(ann.known(), known);
}

TEST(Identity, IsTheSameEachTimeAtOneServerAndDiffersByServerAndByUser) {
    const Caller ann;
    const std::string first = ann.identity(attic, certificate_of('a'));
    EXPECT_EQ(first.size(), 32);
    EXPECT_EQ(ann.identity({"Attic.Example", 27373}, certificate_of('a')), first);
    EXPECT_NE(ann.identity(cellar, certificate_of('b')), first);
    EXPECT_NE(ann.identity(attic, std::nullopt), first) << "a name that now leads to the loopback";
    EXPECT_NE(Caller().identity(attic, certificate_of('a')), first);
}

TEST(Identity, OnTheLoopbackGoesByThePortAndInSoloGamesByNothing) {
    const Caller ann;
    const auto at = [&](const char* host, std::uint16_t port, bool solo = false) {
        return ann.identity({host, port}, std::nullopt, {.solo = solo});
    };
    EXPECT_EQ(at("localhost", 4000), at("127.0.0.1", 4000));
    EXPECT_NE(at("localhost", 4000), at("localhost", 4001));
    EXPECT_EQ(at("127.0.0.1", 4000, true), at("127.0.0.1", 4001, true));
    EXPECT_NE(at("127.0.0.1", 4000, true), at("127.0.0.1", 4000));
}

TEST(Identity, SurvivesKeysThatAreVouchedForOrAccepted) {
    const Caller ann;
    const std::string first = ann.identity(attic, certificate_of('a'));
    EXPECT_EQ(ann.identity(attic, certificate_of('b', true)), first);
    EXPECT_EQ(ann.identity(attic, certificate_of('c'), {.accepted_key = key_of('c')}), first);
    EXPECT_EQ(ann.identity(attic, certificate_of('c')), first);
    EXPECT_EQ(ann.known(), "attic.example:27373 " + key_of('c') + " " + key_of('a') + "\n");
    EXPECT_FALSE(ann.greet(attic, certificate_of('a'))) << "a replaced key is trusted no more";
}

TEST(Identity, IsNotGivenToAServerThatFirstShowedAnothersKey) {
    const Caller ann;
    const std::string at_attic = ann.identity(attic, certificate_of('a'));
    ASSERT_TRUE(ann.greet(cellar, certificate_of('a'))) << "passed on to the attic";
    EXPECT_NE(ann.identity(cellar, certificate_of('b', true)), at_attic);
}

TEST(Identity, ADamagedSecretIsNamedAndLeftAsItIs) {
    const Caller ann;
    const std::string file = ann.folder.write("secret", "half of it");
    EXPECT_THAT(session::Profile(ann.folder.path()).prepare().error(),
                HasSubstr(file + " is damaged"));
    EXPECT_NE(ann.identity(attic, std::nullopt), ann.identity(attic, std::nullopt));
    EXPECT_EQ(contents_of(file), "half of it");
}

TEST(KnownServers, AChangedKeyIsRefusedUnlessItIsTheVeryOneThatWasAccepted) {
    const Caller ann;
    ASSERT_TRUE(ann.greet(attic, certificate_of('a')));
    const std::string before = ann.known();
    EXPECT_THAT(ann.greet(attic, certificate_of('b')).error(), HasSubstr("has changed"));
    EXPECT_THAT(ann.greet(attic, certificate_of('b'), {.accepted_key = key_of('c')}).error(),
                HasSubstr("not the one that you accepted"));
    EXPECT_EQ(ann.known(), before);
}

TEST(KnownServers, AFileAsAnEditorSavedItIsReadAndItsCommentsAreKept) {
    const Caller ann;
    ann.folder.write("known_servers",
                     "\xEF\xBB\xBF# Bo's\r\n\r\n  ATTIC.example\t" + key_of('A') + " \r\n");
    EXPECT_TRUE(ann.greet(attic, certificate_of('a')));
    EXPECT_FALSE(ann.greet(attic, certificate_of('b')));
    EXPECT_TRUE(ann.greet(cellar, certificate_of('b')));
    EXPECT_THAT(ann.known(), ::testing::StartsWith("# Bo's\n\nATTIC.example"));
}

TEST(KnownServers, OneThatIsDamagedOrUnreadableTrustsNobodyNewAndIsLeftAsItIs) {
    for (const std::string& damaged :
         {"attic.example:27373 " + key_of('a').substr(0, 30), std::string(200, '\0'),
          std::string(max_text_size + 1, '#')}) {
        const Caller ann;
        const std::string file = ann.folder.write("known_servers", damaged);
        EXPECT_THAT(ann.greet(attic, certificate_of('b', true)).error(), HasSubstr(file));
        EXPECT_TRUE(ann.known() == damaged);
    }
}

TEST(KnownServers, AKeyThatCannotBeKeptStillHoldsUntilTheSessionEnds) {
    const Scratch folder;
    const session::Profile nowhere(folder.write("a file", "") + "/hollowgate");
    EXPECT_THAT(nowhere.prepare().error(), HasSubstr("will not be kept"));
    session::Authenticator authenticator(attic, {nowhere});
    const std::string identity = authenticator.greet(certificate_of('a')).value().identity();
    EXPECT_EQ(authenticator.greet(certificate_of('a')).value().identity(), identity);
    EXPECT_FALSE(authenticator.greet(certificate_of('b')));
}

}  // namespace
}  // namespace hollowgate::testing
