// The store, in real SQLite files: what it keeps, and what is left of that after damage.
#include "server/store/store.hpp"

#include <gmock/gmock.h>
#include <spdlog/spdlog.h>

#include "common/core/messages.hpp"
#include "server/game/random.hpp"
#include "server/store/schema.hpp"
#include "server/store/sql.hpp"
#include "tests/support/paths.hpp"

namespace hollowgate::testing {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// A store in a folder of its own.
class Store : public ::testing::Test {
public:
    Store() { spdlog::set_level(spdlog::level::off); }

    /// Opens it, with backups if `durable`. Its disk's work is done at once.
    Result<std::unique_ptr<store::Store>> open(bool durable = false) const {
        return store::Store::open(folder.path(), {0, durable},
                                  [](const auto& work, const auto& done) {
                                      work();
                                      done(Instant());
                                  });
    }

    /// A game of the room `name` whose save is `bytes`.
    store::SavedGame game(const std::string& name, const std::string& bytes) const {
        store::SavedGame made{.bytes = bytes, .map = map};
        made.index.set_room(name);
        return made;
    }

    /// A win by `name` from `address` on the board of the map `board`.
    static store::MatchResult win(const std::string& board, const std::string& name,
                                  const std::string& address = "192.0.2.1") {
        store::Entry entry{.players = {{.name = name}}};
        entry.players[0].person.set_address(address);
        return {{"labyrinth", board}, {entry}};
    }

    /// Gives it twelve games, a ban and a record, and closes it, with a backup if `durable`.
    void fill(bool durable) const {
        const auto store = open(durable).value();
        for (char letter = 'a'; letter < 'm'; ++letter)
            store->save(store->new_id(),
                        game({letter}, std::string(letter == 'f' ? 9000 : 1500, letter)));
        store->set_rulings({.bans = {{"192.0.2.1", "spam"}}});
        store->add_result(win("maze", "Ann"));
        ASSERT_TRUE(store->close());
    }

    /// The boards of `store` on the map `board`, or on any.
    static pb::Records boards(store::Store& store, const std::string& board = "") {
        pb::ListRecords request;
        request.set_map(board);
        pb::Records found;
        store.ask([&](store::Archive& archive) { return archive.boards().list(request); },
                  [&](const pb::Records& answer, Instant) { found = answer; });
        store.advance(Instant::max());
        return found;
    }

    /// How many of the fourteen things of fill() it has when opened. None may have changed.
    int survivors() const {
        const auto store = open().value();
        for (const auto& [id, index] : store->games()) {
            const Result<store::SavedGame> loaded = store->load_at_start(id);
            EXPECT_EQ(index.room(), std::string(1, static_cast<char>('a' + id - 1)));
            EXPECT_EQ(loaded.value().bytes, std::string(id == 6 ? 9000 : 1500, index.room()[0]));
        }
        const pb::Records all = boards(*store);
        return static_cast<int>(store->games().size() + store->registry().rulings.bans.size()) +
               (all.boards().empty() ? 0 : all.boards(0).records_size());
    }

    /// The number that `sql` gives.
    int ask(const char* sql) const { return SQLite::Database(file).execAndGet(sql).getInt(); }

    Scratch folder;                                            ///< Holds it.
    const std::string file = folder.path() + "/store.sqlite";  ///< Its file.
    const wire::MapSource map{"di\0gest"s,
                              std::make_shared<const std::string>("fi\0les"s)};  ///< For its games.
};

TEST_F(Store, KeepsGamesAndBansAndTreatsNamesAsText) {
    const std::string name = "'); DROP TABLE games; --";
    {
        const auto store = open().value();
        store->save(1, game(name, "old"));
        store->save(1, game(name, "n\0ew"s));
        store->save(2, {.bytes = "no files"});
        store->set_rulings({.bans = {{"192.0.2.1", "it's spam", "id\0"s, name}}});
        ASSERT_TRUE(store->close());
    }
    const auto store = open().value();
    EXPECT_EQ(store->games().at(1).room(), name);
    EXPECT_EQ(store->load_at_start(1).value().bytes, "n\0ew"s);
    EXPECT_EQ(*store->load_at_start(1).value().map.bytes, *map.bytes);
    EXPECT_EQ(store->load_at_start(2).value().bytes, "no files");
    EXPECT_EQ(store->registry().ban_of("id\0"s)->name, name);
    EXPECT_EQ(store->new_id(), 3);

    store->erase(1);
    ASSERT_TRUE(store->close());
    EXPECT_EQ(ask("SELECT count(*) FROM maps"), 0) << "no game needs it";
}

TEST_F(Store, AnOlderVersionIsMigratedWholeOrNotAtAll) {
    fill(false);
    std::vector<store::Migration> steps(store::migrations().begin(), store::migrations().end());
    steps.push_back(
        [](SQLite::Database& old) { old.exec("ALTER TABLE games ADD COLUMN extra DEFAULT 7"); });
    steps.push_back([](SQLite::Database& old) { old.exec("NONSENSE"); });
    SQLite::Database database(file, SQLite::OPEN_READWRITE);
    EXPECT_THROW(store::migrate(database, steps), SQLite::Exception);
    EXPECT_EQ(ask("PRAGMA user_version"), std::ssize(store::migrations()));
    steps.pop_back();
    store::migrate(database, steps);
    EXPECT_EQ(ask("SELECT extra FROM games"), 7);
}

TEST_F(Store, ANewerVersionIsRefusedUntouched) {
    fill(false);
    SQLite::Database(file, SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 99");
    const std::string before = contents_of(file);
    EXPECT_THAT(open().error(), HasSubstr("format version 99"));
    EXPECT_EQ(contents_of(file), before);
}

TEST_F(Store, WithABackupLosesNothingToAnyZeroedPageAndWithoutOneLittle) {
    fill(true);
    const std::string whole = contents_of(file);
    for (const bool backup : {true, false}) {
        int total_losses = 0;
        for (std::size_t page = 0; page < whole.size(); page += 4096) {
            folder.write("store.sqlite", std::string(whole).replace(page, 4096, 4096, '\0'));
            const int left = survivors();
            EXPECT_TRUE(left == 14 || !backup) << left << " after byte " << page;
            total_losses += left < 11 ? 1 : 0;
        }
        EXPECT_LE(total_losses, 3) << "only the schema's pages and the games' root cost many";
        fs::remove_all(folder.path() + "/backups");
    }
}

TEST_F(Store, ADamagedOrEmptyOneIsKeptAsideAndRebuiltAndSoIsAMissingOne) {
    fill(true);
    const std::string whole = contents_of(file);
    const std::vector<std::string> damages{"", "not a database, by any stretch",
                                           whole.substr(0, whole.size() / 2),
                                           std::string(whole).replace(18, 1, "\x03")};
    for (std::size_t i = 0; i < damages.size(); ++i) {
        folder.write("store.sqlite", damages[i]);
        EXPECT_EQ(survivors(), 14) << i;
        EXPECT_EQ(contents_of(file + ".damaged-" + std::to_string(i + 1)), damages[i]);
    }
    fs::remove(file);
    EXPECT_EQ(survivors(), 14);
}

TEST_F(Store, NoFlippedBitInASaveLoadsAsAnotherState) {
    fill(true);
    const std::string whole = contents_of(file);
    const auto save = whole.find(std::string(1500, 'c')) - 15;
    Random luck(1);
    for (int round = 0; round < 20; ++round) {
        std::string flipped = whole;
        char& byte = flipped.at(save + static_cast<std::size_t>(luck.below(1545)));
        byte = static_cast<char>(byte ^ (1 << luck.below(8)));
        folder.write("store.sqlite", flipped);
        EXPECT_EQ(survivors(), 14) << round;
    }
}

TEST_F(Store, KeepsThreeBackupsAndSalvageRevivesNoDeletedGameForNothing) {
    for (int start = 0; start < 5; ++start) fill(true);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path() + "/backups"), {}), 3);
    {
        const auto store = open().value();
        store->erase(1);
        ASSERT_TRUE(store->close());
    }
    const auto bans_page =
        static_cast<std::size_t>(ask("SELECT rootpage - 1 FROM sqlite_master WHERE name = 'bans'"));
    folder.write("store.sqlite", contents_of(file).replace(bans_page * 4096, 4096, 4096, '\0'));
    const auto store = open().value();
    EXPECT_EQ(store->registry().rulings.bans.size(), 1U);
    EXPECT_EQ(store->games().size(), 59U);
}

TEST_F(Store, OneBadBoardDoesNotSpoilTheListing) {
    const auto store = open().value();
    store->add_result(win("bad", "Eve"));
    store->add_result(win("good", "Ann"));
    ASSERT_TRUE(store->close());
    SQLite::Database(file, SQLite::OPEN_READWRITE)
        .exec(
            "UPDATE boards SET map = x'ff', settings = x'fe3dfd0afc' WHERE id = 1;"
            "UPDATE records SET name = x'c3', score = x'80' WHERE id = 1");
    pb::Records received;
    ASSERT_TRUE(parse_message(boards(*store).SerializeAsString(), received));
    EXPECT_EQ(received.boards_size(), 2);
}

TEST_F(Store, OneAddressWithManyBoardsPushesOutOnlyItsOwn) {
    const auto store = open().value();
    store->add_result(win("modest", "Ann"));
    store->add_result(win("shared", "Eve", "192.0.2.2"));
    store->add_result(win("shared", "Ann"));
    store->add_result(win("first", "Eve", "192.0.2.2"));
    ASSERT_TRUE(store->close());
    SQLite::Database(file, SQLite::OPEN_READWRITE)
        .exec(
            fmt::format("WITH RECURSIVE n(i) AS (SELECT 4 UNION SELECT i + 1 FROM n WHERE i < {}) "
                        "INSERT INTO boards SELECT NULL, mode, i, settings, digest, played_at, "
                        "owner, address FROM n, boards WHERE map = 'first'",
                        store::max_boards));
    store->add_result(win("one more", "Eve", "192.0.2.2"));
    std::vector<int> found;
    for (const char* board : {"modest", "shared", "first", "one more"})
        found.push_back(boards(*store, board).boards_size());
    EXPECT_THAT(found, ElementsAre(1, 1, 0, 1));
}

TEST(Registry, ForgetsTheEarliestPlayerOfTheAddressThatHasMost) {
    access::Registry registry;
    pb::Person person;
    for (std::size_t i = 0; i <= access::Registry::most_known; ++i) {
        person.set_id(std::to_string(i));
        person.set_address(i == 0 ? "192.0.2.1" : "192.0.2.2");
        registry.add(person);
    }
    EXPECT_THAT((std::array{registry.knows("0"), registry.knows("1"), registry.knows("2")}),
                ElementsAre(true, false, true));
}

}  // namespace
}  // namespace hollowgate::testing
