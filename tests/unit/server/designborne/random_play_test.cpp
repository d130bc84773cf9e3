// Parties that do anything legal at random: what always holds, and that a save loses nothing.
#include <set>

#include "server/modes/designborne/menu.hpp"
#include "server/modes/designborne/saving.hpp"
#include "tests/support/designborne.hpp"
#include "tests/support/property.hpp"

namespace hollowgate::testing {
namespace {

using namespace designborne;

/// Two small maps, crowded with everything.
const Files crowded{
    {"a.txt", "#####..n.\n#_@1#.-..\n#a_u_..=.\n#####t..+\n"},
    {"b.txt", "=..n.\n.__.&\n+..-=\n"},
    {"w.toml",
     "start = 'a'\n"
     "maps.a = {grid = 'a.txt', gates = [{at = [7, 2], to = 'b', arrive = [1, 0]}]}\n"
     "[maps.b]\ngrid = 'b.txt'\ngraveyards = 'hollow-soldier'\n"
     "gates = [{at = [0, 0], to = 'a', arrive = [6, 2]}, {at = [4, 2], exit = true}]\n"}};

/// Has each of four seats of `quest` come, go, idle or act as `dice` say, and steps on from `now`.
void play_at_random(Quest& quest, Random& dice, Time& now) {
    for (const Seat seat : {Seat{1}, Seat{2}, Seat{3}, Seat{4}}) {
        if (!quest.players.contains(seat) || quest.players.at(seat).away) {
            if (dice.chance(30)) join_party(quest, seat, now);
            continue;
        }
        const std::vector<Action> actions = legal_actions(quest, quest.players.at(seat));
        if (actions.empty() || dice.chance(1)) {
            leave_party(quest, seat);
        } else if (dice.chance(2)) {
            lose_touch(quest, seat);
        } else if (dice.chance(85)) {
            const Action action = actions[dice.below(static_cast<std::int32_t>(actions.size()))];
            const bool awake = quest.players.at(seat).awake();
            RC_ASSERT(choose(quest, seat, quest.turn, action, now).has_value() || !awake);
        }
    }
    now = std::max(now, next_step(quest).value_or(now));
    step_quest(quest, now);
}

/// Whether everyone in `quest` stands where they may, alone, with HP and stamina in range.
bool in_order(const Quest& quest) {
    std::set<std::pair<std::int32_t, Cell>> taken;
    const auto stands = [&](Spot spot) {
        return !quest.blocked(spot) && quest.world.ground(spot) != Ground::the_void &&
               taken.emplace(spot.region, spot.cell).second;
    };
    const auto sound_enemy = [&](const Enemy& enemy) {
        return enemy.health == 0 ||
               (stands(enemy.spot) && quest.enemy_at(enemy.spot) &&
                quest.world.ground(enemy.spot) != Ground::floor && enemy.health > 0 &&
                enemy.health <= quest.kind_of(enemy).health);
    };
    const auto sound_player = [&](const auto& entry) {
        const Player& player = entry.second;
        return (!player.awake() || stands(player.spot)) && player.health >= 0 &&
               player.health <= 150 && (player.health == 0) == (player.status == Row::DEAD) &&
               player.stamina >= 0 && player.stamina <= 200;
    };
    return std::ranges::all_of(quest.enemies, sound_enemy) &&
           std::ranges::all_of(quest.players, sound_player);
}

TEST(DesignborneRandomPlay, NeverPutsAnyoneWhereTheyMayNotBeOrOutOfRange) {
    for (const bool shipped : {false, true}) {
        EXPECT_TRUE(holds(
            [&] {
                const int seed = any_from(1, 1'000'000);
                Trial trial(shipped ? shipped_world() : crowded,
                            shipped ? "abandoned-village.toml" : "w.toml", seed);
                Random dice(seed + 1);
                for (int turn = 0; turn < 400; ++turn) {
                    play_at_random(trial.quest, dice, trial.now);
                    RC_ASSERT(in_order(trial.quest));
                }
            },
            40));
    }
}

TEST(DesignborneSaving, ARestoredQuestGoesOnIdentically) {
    EXPECT_TRUE(holds(
        [] {
            const int seed = any_from(1, 1'000'000);
            Trial trial(crowded, "w.toml", seed);
            Random dice(seed + 1);
            for (int turn = any_from(0, 150); turn > 0; --turn)
                play_at_random(trial.quest, dice, trial.now);
            std::ignore = trial.quest.players.contains(Seat{1}) && trial.choose(1, {});
            Quest copy =
                restore_quest(trial.world, trial.quest.rules, seed, save_quest(trial.quest))
                    .value();
            RC_ASSERT(next_step(copy) == next_step(trial.quest));
            for (Quest* quest : {&trial.quest, &copy}) {
                Random same_dice = dice;
                Time now = std::max(trial.now, next_step(*quest).value_or(trial.now));
                step_quest(*quest, now);
                for (int turn = 0; turn < 100; ++turn) play_at_random(*quest, same_dice, now);
            }
            RC_ASSERT(save_quest(copy) == save_quest(trial.quest));
        },
        60));
}

TEST(DesignborneSaving, ADamagedSaveOrOneOfAnotherWorldIsRefused) {
    const Trial small("@");
    const Trial large("....\n..@t");
    for (const std::string& bytes :
         {std::string(), std::string("\xFF\xFF"), save_quest(large.quest)})
        EXPECT_FALSE(restore_quest(small.world, small.quest.rules, 1, bytes));
}

}  // namespace
}  // namespace hollowgate::testing
