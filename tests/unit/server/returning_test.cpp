// No way of leaving a match and coming back gains anything, in any mode.
#include <gmock/gmock.h>

#include "client/cli/roles.hpp"
#include "server/game/random.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using room::Departure;

/// The ways to go and come back.
enum class Trick { drop, leave, watch, take_own_seat, restart, count };

/// A match in which one bot plays on, and another keeps going and coming back.
class Returning {
public:
    /// Starts one as `options` say, with bots of `role`.
    Returning(const Catalog& catalog, const cli::BotRole& role, JoinAs options)
        : catalog_(catalog), role_(role), options_(std::move(options)), server(catalog) {
        options_.role = role.role;
        options_.room = "r";
        options_.spectator_delay = 0;
        other = &join("other");
        subject = &join("subject");
    }

    /// Lets the match go on for `count` frames, or for two seconds if that is less.
    void run_frames(int count) {
        const std::size_t wanted = other->frames + static_cast<std::size_t>(count);
        server.run_until([&] { return other->frames >= wanted; }, 2s);
    }

    /// Has the subject go by `trick`, stay away for `absence` frames, and come back.
    void play(Trick trick, int absence) {
        if (trick == Trick::drop) server.depart(*subject, Departure::dropped);
        if (trick == Trick::leave) server.depart(*subject, Departure::left);
        if (trick == Trick::watch) change_role(false);
        subject->pilot.reset();
        if (absence > 0 && trick < Trick::take_own_seat) run_frames(absence);
        if (trick == Trick::restart) {
            server.restart(catalog_);
            other = &join("other", other->joined.token());
        }
        if (trick != Trick::watch) {
            subject = &join("subject", trick == Trick::leave ? "" : subject->joined.token());
            return;
        }
        change_role(true);
        subject->pilot.emplace(role_.make);
    }

    /// Each number in the subject's own rows of the game's tables, by table and column.
    std::map<std::string, std::int32_t> own_rows() const {
        const room::Match& match = other->room()->match();
        const auto copy = match.config().map->restore(match.config().setup, match.game().save());
        wire::Snapshot state;
        replay::GameRows().write(**copy, Time(), state);
        std::map<std::string, std::int32_t> cells;
        const std::set<std::string> of_players{"hunters", "players", "runners", "pilgrims"};
        for (const wire::Table& table : state.tables) {
            const auto row = std::ranges::find(table.ids(), 2);
            if (!of_players.contains(table.layout().name) || row == table.ids().end()) continue;
            const auto numbers = table.numbers(static_cast<std::size_t>(row - table.ids().begin()));
            for (std::size_t i = 0; i < numbers.size(); ++i)
                cells[table.layout().name + "." + table.layout().numbers[i]] = numbers[i];
        }
        return cells;
    }

    /// Whether the subject is dead.
    bool fallen() const { return other->room()->match().game().fallen(Seat{2}); }

private:
    /// The bot called `who`, who joins with `token`.
    Visitor& join(const std::string& who, const std::string& token = "") {
        JoinAs options = options_;
        options.identity = who;
        options.token = token;
        return server.join(options, role_.make);
    }

    /// Has the subject ask to `play`, or else to watch.
    void change_role(bool play) {
        pb::ClientMessage message;
        message.mutable_change_role()->set_play(play);
        server.say(*subject, message);
    }

    const Catalog& catalog_;    ///< What is offered.
    const cli::BotRole& role_;  ///< What the bots play.
    JoinAs options_;            ///< How they join.

public:
    SimulatedServer server;  ///< Has the room.
    Visitor* other;          ///< In seat 1.
    Visitor* subject;        ///< In seat 2.
};

/// `cells` without those that are about the connection rather than the character. A
/// Designborne player comes back dormant, and so can do nothing until they wake.
std::map<std::string, std::int32_t> of_character(std::map<std::string, std::int32_t> cells) {
    std::erase_if(cells, [](const auto& cell) {
        return std::ranges::any_of(
            std::array{"input", "_rate", "clock", "waited", "patience", "players.status",
                       "players.chosen"},
            [&](const char* part) { return cell.first.find(part) != std::string::npos; });
    });
    return cells;
}

/// Has the subject of `match` play random tricks as `luck` says, and returns how many.
int try_tricks(Returning& match, Random& luck) {
    int tricks = 0;
    for (; tricks < 12; ++tricks) {
        match.run_frames(luck.between(1, 20));
        if (match.other->match().over()) break;
        const auto before = match.own_rows();
        const bool was_fallen = match.fallen();
        const auto trick = static_cast<Trick>(luck.below(static_cast<int>(Trick::count)));
        const int absence = luck.chance(50) ? 0 : luck.between(1, 10);
        SCOPED_TRACE(fmt::format("trick {} for {} frames", static_cast<int>(trick), absence));
        match.play(trick, absence);
        if (match.other->room()->match().ended_at()) break;

        EXPECT_EQ(match.subject->seat(), Seat{2});
        const auto after = match.own_rows();
        EXPECT_TRUE(match.fallen() || !was_fallen);
        if (absence == 0) {
            EXPECT_EQ(of_character(after), of_character(before));
        }
        for (const char* good : {"hunters.health", "hunters.vials", "players.health"}) {
            if (!before.contains(good) || !after.contains(good)) continue;
            EXPECT_LE(after.at(good), before.at(good)) << good;
        }
    }
    return tricks;
}

TEST(Returning, InEveryModeAPlayerComesBackAsTheyWent) {
    const Catalog catalog = shipped_catalog();
    for (const cli::BotRole& role : cli::bot_roles) {
        int tricks = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            SCOPED_TRACE(fmt::format("{} with seed {}", role.mode, seed));
            JoinAs options{.seed = seed};
            if (role.role == "hunter" && seed % 2 == 0) options.settings = {{"teams", "versus"}};
            Returning match(catalog, role, options);
            Random luck(seed);
            tricks += try_tricks(match, luck);
        }
        EXPECT_GT(tricks, 30) << role.mode;
    }
}

}  // namespace
}  // namespace hollowgate::testing
