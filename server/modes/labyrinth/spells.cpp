// Checks and pays for a hunter's spell, and starts its effect.
#include "server/modes/labyrinth/spells.hpp"

#include <algorithm>

#include "server/modes/labyrinth/fireballs.hpp"
#include "server/modes/labyrinth/runes.hpp"

namespace hollowgate::labyrinth {

void cast(Hunt& hunt, Seat seat, const motion::Input& input) {
    Hunter& hunter = hunt.hunters.at(seat);
    Body& body = hunter.body;
    const std::vector<Spell>& spells = hunt.maze.kinds.spells;
    // A spell is asked for by one input, which jitter may bring a little before the reload ends. It
    // is cast all the same, and the next reload is that much longer.
    const Ticks leeway{input.spell != 0 ? 3 : 0};
    if (body.reload_left > leeway || input.spell >= std::ssize(spells)) return;
    const Spell& spell = spells[input.spell];
    if (!motion::knows(hunter.spells, input.spell) || hunter.mana < spell.cost) return;

    hunter.mana -= spell.cost;
    body.reload_left += hunt.rules.hunter.reload;
    hunter.busy_until = hunt.tick + busy_time;
    if (hunt.warden) overhear_shot(hunt, body.position);
    if (const auto* ward = std::get_if<Reflect>(&spell.effect)) {
        hunter.warded_until = hunt.tick + ward->time;
        return;
    }
    const Angle heading = stray(hunt, body, hunt.rules.hunter, input.facing);
    launch(hunt, body.position, seat, heading, input.spell).head_start = lag_of(hunt, input);
}

}  // namespace hollowgate::labyrinth
