// Parties that do anything legal at random: what always holds, and that a save loses nothing.
#include <set>

#include "server/modes/designborne/actions.hpp"
#include "server/modes/designborne/gear.hpp"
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
        if (dice.chance(actions.empty() ? 20 : 1)) {
            leave_party(quest, seat);
        } else if (actions.empty()) {
            continue;
        } else if (dice.chance(1)) {
            withdraw_from(quest, seat);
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
    const auto stands = [&](Spot spot, bool void_proof = false) {
        return !quest.blocked(spot) && (void_proof || !quest.terrain[spot].deadly) &&
               quest.world.folk_at(spot) == nullptr && taken.emplace(spot.region, spot.cell).second;
    };
    const auto sound_enemy = [&](const Enemy& enemy) {
        return enemy.health == 0 || (stands(enemy.spot, quest.kind_of(enemy).void_proof) &&
                                     quest.enemy_at(enemy.spot) == &enemy &&
                                     quest.world.ground(enemy.spot) != Ground::floor &&
                                     enemy.health > 0 && enemy.health <= quest.most_health(enemy));
    };
    const auto sound_player = [&](const auto& entry) {
        const Player& player = entry.second;
        return (!player.awake() || stands(player.spot)) && player.health >= 0 &&
               player.health + player.scars <= most_health(quest, player) && player.runes >= 0 &&
               (player.health == 0) == (player.status == Row::DEAD) && player.stamina >= 0 &&
               player.stamina <= 200;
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

/// Puts the first player of `trial` somewhere in its world by `dice`, rich and laden with items.
void scatter_party(Trial& trial, Random& dice) {
    Quest& quest = trial.quest;
    Player& player = trial.player();
    std::ignore = trial.pick("Choose");
    const Spot goal{dice.below(static_cast<std::int32_t>(trial.world.regions.size())), {}};
    if (trial.world.descent && goal.region > 0) quest.populate(quest.deepest = goal.region);
    const Region& region = trial.world.regions[goal.region];
    const std::vector<Placed>& sights = region.enemies.empty() ? region.items : region.enemies;
    if (sights.empty()) return;
    const Cell cell = sights[dice.below(static_cast<std::int32_t>(sights.size()))].cell;
    player.spot = quest.landing(goal + cell).value_or(player.spot);
    player.runes = 5000;
    player.toughness = 500;
    player.health = most_health(quest, player) - player.scars;
    for (const ItemKind& kind : trial.world.catalogue.items) {
        if (!kind.purse && dice.chance(50)) trial.give(kind.id);
    }
    fit_health(quest, player);
}

TEST(DesignborneRandomPlay, KeepsOrderAndSurvivesSavingInTheForestAndTheDeep) {
    const Files files = shipped_world();
    for (const char* name : {"the-forest-watcher.toml", "the-deep.toml"}) {
        EXPECT_TRUE(holds(
            [&] {
                const int seed = any_from(1, 1'000'000);
                Trial trial(files, name, seed);
                Random dice(seed + 1);
                scatter_party(trial, dice);
                for (int turn = any_from(1, 120); turn > 0; --turn) {
                    play_at_random(trial.quest, dice, trial.now);
                    RC_ASSERT(in_order(trial.quest));
                }
                Result<Quest> copy =
                    restore_quest(trial.world, trial.quest.rules, seed, save_quest(trial.quest));
                RC_ASSERT(copy.has_value());
                for (Quest* quest : {&trial.quest, &*copy}) {
                    Random same_dice = dice;
                    Time now = trial.now;
                    for (int turn = 0; turn < 60; ++turn) play_at_random(*quest, same_dice, now);
                    RC_ASSERT(in_order(*quest));
                }
                RC_ASSERT(save_quest(*copy) == save_quest(trial.quest));
            },
            60))
            << name;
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
