// A tick is swept from contact to contact. A wisp keeps a heading rather than a velocity, so no
// rounding in a bounce can change its speed.
#include "common/modes/crossing/flight.hpp"

#include <utility>

#include "common/modes/crossing/sweep.hpp"

namespace hollowgate::marsh {
namespace {

constexpr std::int32_t quarter = Angle::turn / 4;  ///< A right angle, in an Angle's units.

/// Mirrors the heading of `wisp` in the surface of `contact`, on `terms`.
void bounce(Wisp& wisp, const Contact& contact, const Terms& terms) {
    // A graze leaves by at least a degree, so that rounding never points it back in.
    constexpr std::int32_t widest = quarter - Angle::degrees(1).units;
    wisp.rebound = angle_of(contact.outwards);
    const Angle mirrored = wisp.rebound - wisp.heading + Angle::of(std::int64_t{2} * quarter);
    wisp.heading = wisp.rebound + Angle::of(std::clamp(mirrored.signed_units(), -widest, widest));
    wisp.bounced_at = wisp.tick;
    // Each hit starts the warning anew, so a stone never turns while the wisp is on it.
    if (terms.turn_when_hit && contact.obstacle != no_obstacle)
        wisp.struck[contact.obstacle] = wisp.tick + terms.warning_time;
}

/// Whether `push` would send `wisp` back into what it has just bounced off, on `terms`.
bool pushes_back(const Wisp& wisp, Angle push, const Terms& terms) {
    return wisp.bounced_at > Ticks{} && wisp.tick - wisp.bounced_at <= terms.rebound_time &&
           std::abs((push - wisp.rebound).signed_units()) > quarter;
}

/// Adds `light` to `flame`, as far as it holds more.
void kindle(Flame& flame, std::int32_t light) {
    flame.light = std::min(flame.light + light, full_light);
}

/// Has `flame` make `effort` in `tick`, and says whether it dashes in that tick.
bool exert(Flame& flame, Effort effort, Ticks tick) {
    constexpr Ticks afterglow{6};  // For a phantom to get out of a maw.
    if (effort.dash && flame.can_dash()) {
        flame.light -= flame.dash_cost();
        flame.dash_left += dash_time;
    }
    flame.braking = effort.brake;
    if (flame.dash_left == Ticks{}) return false;
    --flame.dash_left;
    if (flame.gifts.phantom) flame.safe_until = std::max(flame.safe_until, tick + afterglow);
    return true;
}

/// How far `wisp` flies in this tick on `field`, but for currents. One that is `dashing` skims mud.
Length speed_of(const Field& field, const Wisp& wisp, bool dashing) {
    const Length plain = field.terms().speed * (100 + wisp.flame.gifts.speed) / 100;
    if (wisp.flame.braking) return plain * brake_percent / 100;
    if (dashing) return plain * dash_percent / 100;
    const bool mired = field.course() != nullptr && in_mud(*field.course(), wisp.position);
    return mired ? plain * mud_percent / 100 : plain;
}

/// Ends the flight of `wisp` with `fate`, when the share `left` of its tick is to go.
void end_flight(Wisp& wisp, Fate fate, Share left) {
    wisp.fate = fate;
    wisp.ended = std::chrono::round<std::chrono::milliseconds>(
        Time(std::chrono::ceil<Time>(wisp.tick) -
             (std::chrono::ceil<Time>(Ticks(1)) * left / whole_tick)));
}

/// Has the maw of `contact` bite `wisp` on `terms`, when the share `left` of its tick is to go.
void bite(Wisp& wisp, const Contact& contact, const Terms& terms, Share left) {
    constexpr Ticks grace{15};
    Flame& flame = wisp.flame;
    if (flame.wards > 0) {
        --flame.wards;
        flame.safe_until = wisp.tick + grace;
        wisp.bounced_at = wisp.tick;
        wisp.heading = wisp.rebound = angle_of(contact.outwards);
    } else if (flame.bites < terms.spare_lives) {
        ++flame.bites;
        flame.returns_at = wisp.tick + return_time;
        if (terms.nimble) flame.light = std::clamp(flame.dash_cost(), flame.light, full_light);
        flame.dash_left = {};
        flame.braking = false;
        wisp.fate = Fate::resting;
    } else {
        end_flight(wisp, Fate::devoured, left);
    }
}

/// Flies `wisp` over `field` for a tick at `speed`, from contact to contact.
void travel(const Field& field, Wisp& wisp, Length speed) {
    constexpr int most_bounces = 8;  // In one tick. No corner of a field needs as many.
    Vec drift = field.course() != nullptr ? drift_at(*field.course(), wisp.position) : Vec{};
    Share left = whole_tick;
    for (int bounces = 0; wisp.fate == Fate::flying && bounces < most_bounces; ++bounces) {
        const Vec own = along(wisp.heading, speed);
        const std::optional<Contact> contact = first_contact(field, wisp, own + drift, left);
        wisp.position =
            wisp.position + scaled(own + drift, contact ? contact->after : left, whole_tick);
        if (!contact) return;
        left -= contact->after;
        // A current lets go at a contact, or it would pin the wisp there.
        const bool carried = std::exchange(drift, {}) != Vec{};
        if (contact->kind == Contact::Kind::bounce && carried && dot(own, contact->outwards) >= 0)
            continue;
        wisp.touched = contact->obstacle;
        if (contact->kind == Contact::Kind::arrive) {
            end_flight(wisp, Fate::arrived, left);
        } else if (contact->kind == Contact::Kind::bite) {
            bite(wisp, *contact, field.terms(), left);
        } else {
            bounce(wisp, *contact, field.terms());
            if (contact->obstacle != no_obstacle && field.terms().nimble)
                kindle(wisp.flame, full_light * wisp.flame.gifts.flint / 100);
        }
    }
}

/// Has `wisp` light any later checkpoint of `course` that it is on.
void light_checkpoints(const Course& course, Wisp& wisp) {
    for (std::int32_t i = wisp.flame.checkpoint; i < std::ssize(course.checkpoints); ++i) {
        if (course.checkpoints[i].passes(wisp.position, checkpoint_reach))
            wisp.flame.checkpoint = i + 1;
    }
}

}  // namespace

std::optional<Angle> push_from(Vec pointer, Vec position, const Terms& terms) {
    // Right on top of the wisp, a pointer has no direction worth following.
    if (within(pointer, position, 2 * pixel) || !within(pointer, position, terms.push_ring))
        return std::nullopt;
    return angle_of(position - pointer);
}

std::optional<Ticks> turns_at(const Field& field, std::int32_t index, const Wisp& wisp) {
    const std::optional<Ticks> anyway = field.turns_at(field.obstacles()[index]);
    const auto struck = wisp.struck.find(index);
    return struck == wisp.struck.end() ? anyway : struck->second;
}

std::optional<Disc> nearest_maw(const Field& field, const Wisp& wisp, Length reach) {
    std::optional<Disc> nearest;
    field.for_each_near(wisp.position, Vec{1, 1} * (reach + field.spread()),
                        [&](std::int32_t index, const Obstacle& obstacle) {
                            const std::optional<Ticks> turns = turns_at(field, index, wisp);
                            if (!turns || wisp.tick < *turns) return;
                            const Disc maw = field.place(obstacle, turns, wisp.tick);
                            if (!within(maw.centre, wisp.position, std::max(maw.radius + reach, 0)))
                                return;
                            reach = length(maw.centre - wisp.position) - maw.radius;
                            nearest = maw;
                        });
    return nearest;
}

std::string_view biter_of(const Field& field, const Wisp& wisp) {
    if (wisp.touched < 0 || wisp.touched >= std::ssize(field.obstacles())) return "A maw";
    const Obstacle& biter = field.obstacles()[wisp.touched];
    if (biter.patrol < 0) return biter.forbidden ? "A maw" : "A stone that had turned";
    return field.patrols()[biter.patrol].guard() ? "A guard from the maze" : "A roaming maw";
}

void fly(const Field& field, Wisp& wisp, std::optional<Angle> push, Effort effort) {
    if (wisp.done()) return;
    ++wisp.tick;
    if (wisp.tick <= wisp.flame.returns_at) {
        if (!wisp.swallowed()) wisp.position = field.checkpoint(wisp.flame.checkpoint);
        return;
    }
    if (push && !pushes_back(wisp, *push, field.terms())) {
        wisp.heading = *push;
        wisp.fate = Fate::flying;
    }
    if (wisp.fate != Fate::flying) return;
    const bool nimble = field.terms().nimble;
    const Length speed = speed_of(field, wisp, nimble && exert(wisp.flame, effort, wisp.tick));
    travel(field, wisp, speed);
    if (!nimble || wisp.fate != Fate::flying) return;
    if (wisp.flame.light < full_light && nearest_maw(field, wisp, halo_width))
        kindle(wisp.flame, speed * light_per_pixel / pixel);
    if (field.course() != nullptr) light_checkpoints(*field.course(), wisp);
}

}  // namespace hollowgate::marsh
