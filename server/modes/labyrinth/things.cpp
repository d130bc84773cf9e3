// Plays each thing, and hands out finds. A party shares what one of it finds. Among rivals,
// supplies go to the first to come, and keys and scrolls stay for all.
#include "server/modes/labyrinth/things.hpp"

#include <algorithm>

#include "server/game/carry.hpp"
#include "server/modes/labyrinth/doors.hpp"
#include "server/modes/labyrinth/hazards.hpp"
#include "server/modes/labyrinth/hearths.hpp"

namespace hollowgate::labyrinth {
namespace {

/// Gives `hunter` `mana` and `vials`, as far as they can carry them.
void supply(Hunter& hunter, std::int32_t mana, std::int32_t vials) {
    hunter.mana = std::min(hunter.mana + mana, motion::most_mana);
    hunter.vials = std::max(hunter.vials, std::min(hunter.vials + vials, carried_vials.most));
}

/// One tick of one thing.
struct ThingPlayer {
    Hunt& hunt;         ///< Where.
    std::size_t index;  ///< Which.

    /// Unless the thing is spent, calls `take` for each hunter who stands at it, until that says
    /// that it is.
    void offer(auto take) const {
        constexpr Length reach = motion::cell_size * 7 / 8;
        const Vec place = motion::middle_of(hunt.maze.things[index].cell);
        for (auto& [seat, hunter] : hunt.hunters) {
            if (hunt.things[index].since != Ticks{}) return;
            if (hunter.present() && hunter.body.alive() &&
                within(hunter.body.position, place, reach) && take(hunter))
                hunt.things[index].since = hunt.tick;
        }
    }

    /// Calls `give` for `finder` and each of their allies who is there.
    void share(Hunter& finder, auto give) const {
        for (auto& [seat, hunter] : hunt.hunters) {
            if (&hunter == &finder || (!hunt.rules.versus && hunter.present())) give(hunter);
        }
    }

    /// See Key.
    void operator()(const Key& key) const {
        offer([&](Hunter& finder) {
            (hunt.rules.versus ? finder.keys : hunt.party_keys) |= key.lock;
            return !hunt.rules.versus;
        });
    }

    /// See Scroll.
    void operator()(const Scroll& scroll) const {
        offer([&](Hunter& finder) {
            if (hunt.rules.versus && motion::knows(finder.spells, scroll.spell)) return false;
            (hunt.rules.versus ? finder.spells : hunt.party_spells) |= 1 << scroll.spell;
            share(finder, [&](Hunter& each) { supply(each, scroll.mana, 0); });
            return !hunt.rules.versus;
        });
    }

    /// See Supply. One who has all the mana that they can hold leaves it lying.
    void operator()(const Supply& found) const {
        offer([&](Hunter& finder) {
            if (found.vials == 0 && finder.mana == motion::most_mana) return false;
            share(finder, [&](Hunter& each) { supply(each, found.mana, found.vials); });
            return true;
        });
    }

    /// See Lever.
    void operator()(const Lever& lever) const {
        offer([&](Hunter& /*finder*/) {
            open_for_good(hunt, lever.lock);
            return true;
        });
    }

    /// See hazards.hpp.
    void operator()(const Keg& keg) const { play_keg(hunt, index, keg); }
    void operator()(const Trap& trap) const { play_trap(hunt, index, trap); }
    void operator()(const Plate& plate) const { play_plate(hunt, index, plate); }

    /// See doors.hpp and hearths.hpp.
    void operator()(const Door& door) const { play_door(hunt, index, door); }
    void operator()(const Hearth& hearth) const { play_hearth(hunt, index, hearth); }

    /// It acts only when a body moves: see push_and_swallow().
    void operator()(const Pit& /*pit*/) const {}
};

}  // namespace

ThingState state_of(const Hunt& hunt, std::size_t index) {
    const ThingKind& kind = hunt.maze.kind_at(index);
    const Ticks since = hunt.things[index].since;
    if (const auto* trap = std::get_if<Trap>(&kind)) return state_of_trap(*trap, since, hunt.tick);
    if (std::holds_alternative<Door>(kind)) return state_of_door(hunt, index);
    if (std::holds_alternative<Hearth>(kind)) return state_of_hearth(hunt.things[index], hunt.tick);
    if (since == Ticks{}) return ThingState::idle;
    if (std::holds_alternative<Plate>(kind))
        return hunt.tick - since < Ticks(10) ? ThingState::active : ThingState::idle;
    return since > hunt.tick ? ThingState::warning : ThingState::spent;
}

void play_things(Hunt& hunt) {
    for (std::size_t i = 0; i < hunt.things.size(); ++i)
        std::visit(ThingPlayer{hunt, i}, hunt.maze.kind_at(i));
    for (auto& [seat, hunter] : hunt.hunters) {
        hunter.keys |= hunt.party_keys;
        hunter.spells |= hunt.party_spells;
    }
}

std::pair<int, int> secrets_of(const Hunt& hunt) {
    std::pair<int, int> secrets;
    for (std::size_t i = 0; i < hunt.things.size(); ++i) {
        const Door* door = std::get_if<Door>(&hunt.maze.kind_at(i));
        if (door == nullptr || !door->secret) continue;
        secrets.first += hunt.things[i].since != Ticks{} ? 1 : 0;
        ++secrets.second;
    }
    return secrets;
}

}  // namespace hollowgate::labyrinth
