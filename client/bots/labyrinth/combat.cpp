// A hunter bot's answers to each kind of guard, which are those that the hints teach people. It
// leaves distant foes alone, as a person would.
#include "client/bots/labyrinth/combat.hpp"

#include <algorithm>

#include "common/modes/labyrinth/orders.hpp"
#include "common/modes/labyrinth/predictor.hpp"
#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::bots {
namespace {

namespace lab = pb::labyrinth;
using motion::cell_size;
using motion::position_of;

constexpr Length fighting_range = 20 * cell_size;  ///< Farther foes are left alone.
constexpr Length duelling_range = 5 * cell_size;   ///< It stands its ground against nearer ones.

/// Someone to shoot at.
struct Foe {
    Vec position;             ///< Where they are.
    Vec velocity;             ///< Per tick.
    const lab::Guard& guard;  ///< An empty row for a rival.
    bool shielded;            ///< Whether their shield, or another's, faces the bot.
};

/// Whether `guard` is winding up `move`.
bool winds_up(const lab::Guard& guard, lab::Guard::Move move) {
    return guard.winding() && guard.move() == move;
}

/// The line that `guard` would cast a beam along.
Ray beam_of(const lab::Guard& guard) {
    return {position_of(guard), along(Angle::from_coarse(guard.facing()), cell_size)};
}

/// The guards and rivals that can be seen `now`, within range.
std::vector<Foe> foes_in_sight(const Situation& now) {
    std::vector<Foe> foes;
    const auto consider = [&](const auto& row, const lab::Guard& guard) {
        const Vec there = position_of(row);
        if (!within(now.here, there, fighting_range) ||
            !motion::in_sight(now.maze.terrain(), now.here, there))
            return;
        const Angle off = angle_of(now.here - there) - Angle::from_coarse(guard.facing());
        foes.push_back({there, velocity_of(row), guard,
                        std::abs(off.signed_units()) < now.maze.kind_of(guard).shield()});
    };
    for (const lab::Guard& guard : now.state.guards()) {
        if (guard.health() > 0) consider(guard, guard);
    }
    // Each bot begins with the seat after its own, so that none is everyone's choice in a tie.
    const auto& hunters = now.state.hunters();
    const auto own = std::ranges::find(hunters, now.self.id(), &lab::Hunter::id) - hunters.begin();
    for (int turn = 1; turn < hunters.size(); ++turn) {
        const lab::Hunter& rival = hunters[static_cast<int>((own + turn) % hunters.size())];
        if (now.state.hunt().versus() && rival.id() != now.self.id() && motion::can_be_hit(rival))
            consider(rival, lab::Guard::default_instance());
    }
    const std::vector<Foe> bare = foes;
    for (Foe& foe : foes) {
        const Ray line{now.here, foe.position - now.here};
        foe.shielded =
            foe.shielded || std::ranges::any_of(bare, [&](const Foe& other) {
                return other.shielded &&
                       within(now.here, other.position, length(line.step) + motion::body_radius) &&
                       line.passes(other.position, motion::touch_distance);
            });
    }
    return foes;
}

/// How far away `foe` counts as `now`, so that the most pressing is the nearest.
Length remoteness(const Situation& now, const Foe& foe) {
    const Length distance = length(foe.position - now.here);
    int cells = foe.shielded ? 20 : 0;
    if (now.skill == Skill::novice) return distance + (cells * cell_size);
    if (winds_up(foe.guard, lab::Guard::HORN) || winds_up(foe.guard, lab::Guard::RAISE)) cells -= 8;
    if (foe.guard.move() == lab::Guard::BITE) cells -= 4;
    if (now.maze.kind_of(foe.guard).figure() == lab::GuardKind::CALLER) cells -= 5;
    return distance + (cells * cell_size);
}

/// The spell with `effect` that the bot can cast `now`; 0 if there is none.
std::int32_t castable(const Situation& now, lab::Spell::Effect effect) {
    for (std::int32_t index = 1; index <= motion::spell_keys && now.skill != Skill::novice;
         ++index) {
        const lab::Spell& spell = now.maze.spell(index);
        if (spell.effect() == effect && motion::knows(now.self.spells(), index) &&
            now.self.mana() >= spell.cost())
            return index;
    }
    return 0;
}

/// Whether a mirror would pay `now`: a beam is aimed at the bot, or several of `foes` wind up.
bool calls_for_mirror(const Situation& now, const std::vector<Foe>& foes) {
    int throwing = 0;
    for (const Foe& foe : foes) {
        if (foe.guard.sees() != now.self.id()) continue;
        if (winds_up(foe.guard, lab::Guard::BEAM) &&
            beam_of(foe.guard).passes(now.here, cell_size / 3))
            return true;
        throwing += winds_up(foe.guard, lab::Guard::THROW) ? 1 : 0;
    }
    return throwing >= 4;
}

/// The spell to throw at `target` `now`, among `foes`.
std::int32_t spell_against(const Situation& now, const Foe& target, const std::vector<Foe>& foes) {
    const Vec apart = target.position - now.here;
    if (!within(apart, {}, 9 * cell_size)) return 0;
    const Ray line{now.here, resized(apart, cell_size)};
    int in_line = 0;
    int in_crowd = 0;
    for (const Foe& foe : foes) {
        in_line += line.passes(foe.position, motion::body_radius) ? 1 : 0;
        if (!foe.guard.frozen() && within(foe.position, target.position, 3 * cell_size))
            in_crowd += foe.guard.move() == lab::Guard::BITE ? 2 : 1;
    }
    const std::int32_t frost = target.guard.frozen() ? 0 : castable(now, lab::Spell::FREEZE);
    const std::int32_t lance = castable(now, lab::Spell::PIERCE);
    if (frost != 0 && in_crowd >= 4) return frost;
    if (lance != 0 && (target.shielded || in_line >= 3 ||
                       (now.maze.kind_of(target.guard).seals() && now.self.mana() > 6)))
        return lance;
    return target.shielded || winds_up(target.guard, lab::Guard::HORN) ? frost : 0;
}

/// The middle of a keg to shoot `now`: one of `foes` is beside it, and no keg is near the bot or
/// an ally.
std::optional<Vec> keg_to_shoot(const Situation& now, const std::vector<Foe>& foes) {
    std::optional<Vec> found;
    for (const motion::KnownThing& thing : now.maze.things()) {
        if (!thing.is(lab::ThingKind::KEG) || thing.stage != lab::ThingState::IDLE) continue;
        const Vec keg = motion::middle_of(thing.cell);
        const auto is_ally_near = [&](const lab::Hunter& other) {
            return !now.state.hunt().versus() && motion::can_be_hit(other) &&
                   within(position_of(other), keg, 4 * cell_size);
        };
        if (within(now.here, keg, 4 * cell_size) ||
            std::ranges::any_of(now.state.hunters(), is_ally_near))
            return std::nullopt;
        const auto beside = [&](const Foe& foe) {
            return within(foe.position, keg, cell_size * 5 / 2);
        };
        if (std::ranges::any_of(foes, beside) &&
            within(motion::first_obstacle(now.maze.terrain(), now.here, keg).value_or(keg), keg,
                   cell_size * 3 / 4)) {
            found = keg;
        }
    }
    return found;
}

/// The direction `now` whose next half second leads farthest round the shield of `foe` or, to
/// `lure` it out of a tight place, farthest from it.
Vec flanking_step(const Situation& now, const Foe& foe, bool lure) {
    const motion::Terrain& terrain = now.maze.terrain();
    Vec best;
    std::int32_t best_score = -1;
    for (std::int32_t sixteenth = 0; sixteenth < 16; ++sixteenth) {
        const Vec step = along(Angle::of(sixteenth * Angle::turn / 16), cell_size / 2);
        if (Ray{now.here, step}.passes(foe.position, motion::body_radius * 2)) continue;
        Vec end = now.here;
        for (int hop = 0; hop < 4 && terrain.at(motion::cell_of(end + step)) != motion::Block::pit;
             ++hop)
            end = motion::slide(terrain, end, step, std::array{foe.position});
        const Angle round = angle_of(end - foe.position) - Angle::from_coarse(foe.guard.facing());
        const std::int32_t score =
            lure ? length(end - foe.position) : std::abs(round.signed_units());
        if (score > best_score && (lure || motion::in_sight(terrain, end, foe.position))) {
            best = step;
            best_score = score;
        }
    }
    return best;
}

/// Where to step `now` in a fight with `target`; zero to stand, and none to walk on. A
/// shield-bearer is circled, unless the bot means to `lure` it.
std::optional<Vec> footing_against(const Situation& now, const Foe& target, bool lure) {
    if (!within(now.here, target.position, duelling_range) || now.state.hunt().versus())
        return std::nullopt;
    // It keeps circling after the shield's edge, which would soon turn back to it.
    const Angle round =
        angle_of(now.here - target.position) - Angle::from_coarse(target.guard.facing());
    if (target.shielded || (now.maze.kind_of(target.guard).shield() > 0 && !target.guard.frozen() &&
                            std::abs(round.signed_units()) < Angle::degrees(120).units))
        return flanking_step(now, target, lure);
    // A shot that only just clears a corner may not, so that is no place to stand.
    const Vec aside = resized({now.here.y - target.position.y, target.position.x - now.here.x}, 16);
    if (!motion::in_sight(now.maze.terrain(), now.here, target.position + aside) ||
        !motion::in_sight(now.maze.terrain(), now.here, target.position - aside))
        return std::nullopt;
    const bool bites = target.guard.move() == lab::Guard::BITE && !target.guard.frozen();
    return bites && now.skill != Skill::novice ? now.here - target.position : Vec{};
}

/// Whether the bot should hold its fire `now` to put out a hearth, as allies there who have later
/// seats are enough for `foes`.
bool is_covered_at_hearth(const Situation& now, const std::vector<Foe>& foes) {
    const auto covers = [&](const lab::Hunter& ally) {
        return ally.id() > now.self.id() && motion::on_foot(ally) &&
               within(position_of(ally), now.here, duelling_range);
    };
    const auto allies = std::ranges::count_if(now.state.hunters(), covers);
    return now.skill == Skill::best && !now.state.hunt().versus() && !foes.empty() && allies >= 2 &&
           std::ssize(foes) <= allies && hearth_in_reach(now) != nullptr;
}

/// Where the Warden's snares lie that the bot has noticed `now`.
std::vector<Vec> snares_seen(const Situation& now) {
    const Length noticed = (now.skill == Skill::best ? 4 : 2) * cell_size;
    std::vector<Vec> snares;
    for (const lab::Rune& rune : now.state.runes()) {
        if (rune.sort() == lab::Rune::SNARE && now.skill != Skill::novice &&
            within(now.here, position_of(rune), noticed))
            snares.push_back(position_of(rune));
    }
    return snares;
}

}  // namespace

std::optional<Attack> choose_attack(const Situation& now, bool lure) {
    const std::vector<Foe> foes = foes_in_sight(now);
    if (is_covered_at_hearth(now, foes)) return std::nullopt;
    if (foes.empty()) {
        const std::vector<Vec> snares = snares_seen(now);
        return snares.empty() ? std::nullopt : std::optional(Attack{.mark = snares.front()});
    }
    const Foe& target =
        *std::ranges::min_element(foes, {}, [&](const Foe& foe) { return remoteness(now, foe); });
    Attack attack{.mark = target.position,
                  .footing = footing_against(now, target, lure),
                  .shielded = target.shielded};
    if (now.skill == Skill::novice) return attack;

    const std::int32_t mirror = now.self.warded() ? 0 : castable(now, lab::Spell::REFLECT);
    if (mirror != 0 && calls_for_mirror(now, foes)) {
        attack.spell = mirror;
        attack.needs_aim = false;
    } else if (const auto keg = now.skill == Skill::best ? keg_to_shoot(now, foes) : std::nullopt) {
        attack.mark = *keg;
    } else {
        attack.spell = spell_against(now, target, foes);
        attack.fire = attack.spell != 0 || !target.shielded;
        const Length speed = motion::spell_speed(
            now.state.hunt().fireball_speed(),
            attack.spell == 0 ? 100 : now.maze.spell(attack.spell).speed_percent());
        const Vec ahead = motion::aim_ahead(now.here, target.position, target.velocity, speed);
        if (motion::in_sight(now.maze.terrain(), now.here, ahead)) attack.mark = ahead;
    }
    const auto beams = [&](const Foe& foe) {
        return winds_up(foe.guard, lab::Guard::BEAM) &&
               beam_of(foe.guard).passes(now.here, cell_size / 3);
    };
    if (now.self.warded() && std::ranges::any_of(foes, beams)) attack.footing = Vec{};
    return attack;
}

const motion::KnownThing* hearth_in_reach(const Situation& now) {
    if (now.state.hunt().hearths() == 0) return nullptr;
    for (const motion::KnownThing& thing : now.maze.things()) {
        const Vec place = motion::middle_of(thing.cell);
        if (thing.is(lab::ThingKind::HEARTH) && !thing.spent() &&
            within(now.here, place, motion::hearth_reach) &&
            motion::in_sight(now.maze.terrain(), now.here, place))
            return &thing;
    }
    return nullptr;
}

Dangers dangers_of(const Situation& now) {
    Dangers dangers;
    if (now.skill == Skill::novice) return dangers;
    for (const motion::KnownThing& thing : now.maze.things()) {
        if (thing.is(lab::ThingKind::TRAP) && thing.stage != lab::ThingState::IDLE)
            dangers.flames.push_back(motion::middle_of(thing.cell));
    }
    std::ranges::copy(snares_seen(now), std::back_inserter(dangers.flames));
    if (now.self.warded()) return dangers;
    const Length watched = (now.skill == Skill::best ? 6 : 2) * cell_size;
    for (const lab::Fireball& each : now.state.fireballs()) {
        const bool hostile =
            each.shooter() == 0 || (now.state.hunt().versus() && each.shooter() != now.self.id());
        if (hostile && each.burst() == lab::Fireball::FLYING &&
            within(now.here, position_of(each), watched) &&
            motion::in_sight(now.maze.terrain(), now.here, position_of(each))) {
            dangers.shots.push_back({position_of(each), velocity_of(each)});
        }
    }
    for (const lab::Guard& guard : now.state.guards()) {
        if (winds_up(guard, lab::Guard::BEAM) && guard.sees() != 0)
            dangers.beams.push_back(beam_of(guard));
    }
    return dangers;
}

}  // namespace hollowgate::bots
