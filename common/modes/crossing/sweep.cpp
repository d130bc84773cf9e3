// A wisp is a point, and all that it can touch is wider by its radius: circles, and lines with
// round ends.
#include "common/modes/crossing/sweep.hpp"

namespace hollowgate::marsh {
namespace {

/// How soon a point at `offset` from the middle of a circle of `radius`, moving by `velocity` a
/// tick, enters it, if that is within this tick. One that is inside enters only by going deeper.
std::optional<Share> time_to_enter(Vec offset, Vec velocity, Length radius) {
    const std::int64_t closing = -dot(offset, velocity);
    const std::int64_t outside = dot(offset, offset) - (std::int64_t{radius} * radius);
    if (closing <= 0) return std::nullopt;
    if (outside <= 0) return 0;
    const std::int64_t speed_squared = dot(velocity, velocity);
    const std::int64_t discriminant = (closing * closing) - (speed_squared * outside);
    if (discriminant < 0) return std::nullopt;
    const std::int64_t time = (closing - square_root(discriminant)) * whole_tick / speed_squared;
    return time <= whole_tick ? std::optional(static_cast<Share>(time)) : std::nullopt;
}

/// Whether any cell of `course` from `first` to `last` is a bank.
bool has_bank(const Course& course, Cell first, Cell last) {
    for (std::int32_t y = first.y; y <= last.y; ++y) {
        for (std::int32_t x = first.x; x <= last.x; ++x) {
            if (course.tile({x, y}) == Tile::bank) return true;
        }
    }
    return false;
}

/// Finds the first thing that a wisp touches in the rest of a tick.
class Sweep {
public:
    /// The sweep of `wisp` over `field` by `velocity`, with the share `left` of its tick to go.
    Sweep(const Field& field, const Wisp& wisp, Vec velocity, Share left)
        : field_(field),
          wisp_(wisp),
          velocity_(velocity),
          stride_(std::abs(velocity.x) + std::abs(velocity.y)),
          left_(left) {
        try_goal();
        if (const Course* course = field.course()) {
            try_course(*course);
        } else {
            try_edges();
        }
        const Length reach = field.spread() + wisp_radius + stride_;
        field.for_each_near(
            wisp.position, {reach, reach}, [&](std::int32_t index, const Obstacle& obstacle) {
                if (obstacle.patrol >= 0 || within(obstacle.home, wisp.position, reach))
                    try_obstacle(index);
            });
    }

    /// What it touches first, if anything.
    const std::optional<Contact>& first() const { return first_; }

private:
    /// How far it flies in `time`.
    Vec travel(Share time) const { return scaled(velocity_, time, whole_tick); }

    /// Keeps `contact` if it is the soonest so far.
    void note(const Contact& contact) {
        if (first_ ? contact.after < first_->after : contact.after <= left_) first_ = contact;
    }

    /// Looks for a contact with the goal.
    void try_goal() {
        const Length reach = goal_radius + wisp_radius + wisp_.flame.gifts.reach;
        if (!within(wisp_.position, field_.goal(), reach + stride_)) return;
        if (const auto after = time_to_enter(wisp_.position - field_.goal(), velocity_, reach))
            note({*after, Contact::Kind::arrive});
    }

    /// Looks for a contact with each of the four edges.
    void try_edges() {
        for (const Cell way : four_ways) {
            const Vec outwards{way.x, way.y};
            const Vec corner = way.x + way.y > 0 ? Vec{} : field_.size();
            const std::int64_t gap = dot(wisp_.position - corner, outwards) - wisp_radius;
            const std::int64_t closing = -dot(velocity_, outwards);
            if (closing <= 0 || gap > closing) continue;
            note({static_cast<Share>(std::max<std::int64_t>(gap, 0) * whole_tick / closing),
                  Contact::Kind::bounce, outwards});
        }
    }

    /// Looks for a contact with the shores and the shut gates of `course`.
    void try_course(const Course& course) {
        const Vec reach = Vec{1, 1} * (wisp_radius + stride_);
        const Cell first = square_at(wisp_.position - reach);
        const Cell last = square_at(wisp_.position + reach);
        if (has_bank(course, first, last + Cell{1, 1})) try_shores(course, first, last);
        for (const Gate& gate : course.gates) {
            if (gate.line.passes(wisp_.position, reach.x) && !gate.is_open(wisp_.tick))
                try_line(gate.line);
        }
    }

    /// Looks for a contact with the shores of `course` in the squares from `first` to `last`.
    void try_shores(const Course& course, Cell first, Cell last) {
        for (std::int32_t y = first.y; y <= last.y; ++y) {
            for (std::int32_t x = first.x; x <= last.x; ++x) {
                const Shore shore = shore_in(course, {x, y});
                for (const Line& line : shore.lines()) try_line(line);
            }
        }
    }

    /// Looks for a contact with `line`, from whichever side the wisp is on.
    void try_line(const Line& line) {
        constexpr Length unit = 1 << 14;
        constexpr Length slant = 11'585;  // Each part of a diagonal of that length.
        for (const Vec end : {line.from, line.to}) {
            if (!within(wisp_.position, end, wisp_radius + stride_)) continue;
            const Vec offset = wisp_.position - end;
            if (const auto after = time_to_enter(offset, velocity_, wisp_radius))
                note({*after, Contact::Kind::bounce, offset + travel(*after)});
        }
        const Vec way = line.to - line.from;
        const Vec across{std::clamp(-way.y, -1, 1), std::clamp(way.x, -1, 1)};
        const Vec outwards = across * (across.x * across.y == 0 ? unit : slant) *
                             (dot(wisp_.position - line.from, across) < 0 ? -1 : 1);
        const std::int64_t gap = (dot(wisp_.position - line.from, outwards) / unit) - wisp_radius;
        const std::int64_t closing = -dot(velocity_, outwards) / unit;
        if (closing <= 0 || gap > closing) return;
        const auto after =
            static_cast<Share>(std::max<std::int64_t>(gap, 0) * whole_tick / closing);
        const std::int64_t gone = dot(wisp_.position + travel(after) - line.from, way);
        if (gone >= 0 && gone <= dot(way, way)) note({after, Contact::Kind::bounce, outwards});
    }

    /// Looks for a contact with the obstacle at `index`, which may itself be moving.
    void try_obstacle(std::int32_t index) {
        const Obstacle& obstacle = field_.obstacles()[index];
        const std::optional<Ticks> turns = turns_at(field_, index, wisp_);
        const Disc disc = field_.place(obstacle, turns, wisp_.tick);
        const Length reach = disc.radius + wisp_radius;
        if (!turns || wisp_.tick <= *turns) {
            const Vec offset = wisp_.position - disc.centre;
            if (const auto after = time_to_enter(offset, velocity_, reach))
                note({*after, Contact::Kind::bounce, offset + travel(*after), index});
            return;
        }
        if (wisp_.tick < wisp_.flame.safe_until ||
            (obstacle.patrol >= 0 && !within(disc.centre, wisp_.position, (2 * reach) + stride_)))
            return;
        const Vec drift = disc.centre - field_.place(obstacle, turns, wisp_.tick - Ticks(1)).centre;
        const Vec offset = wisp_.position - disc.centre + scaled(drift, left_, whole_tick);
        const std::optional<Share> after =
            within(offset, {}, reach) ? 0 : time_to_enter(offset, velocity_ - drift, reach);
        if (after) note({*after, Contact::Kind::bite, offset, index});
    }

    const Field& field_;            ///< What the wisp flies over.
    const Wisp& wisp_;              ///< Where it sets off from.
    Vec velocity_;                  ///< Per tick.
    Length stride_;                 ///< At least the length of that.
    Share left_;                    ///< How much of the tick is to go.
    std::optional<Contact> first_;  ///< The soonest so far.
};

}  // namespace

std::optional<Contact> first_contact(const Field& field, const Wisp& wisp, Vec velocity,
                                     Share left) {
    return Sweep(field, wisp, velocity, left).first();
}

}  // namespace hollowgate::marsh
