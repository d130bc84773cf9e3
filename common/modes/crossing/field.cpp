// Each cell of the index holds a linked list. A maw swings along a line through its home.
#include "common/modes/crossing/field.hpp"

#include "common/core/angle.hpp"

namespace hollowgate::marsh {
namespace {

/// How far from its home `maw` is after swinging for `age` at `pace`. Its phase goes as the age to
/// the power 1.5, so it sets off from rest and never stops gathering speed.
Vec swing_after(const Obstacle& maw, Ticks age, std::int32_t pace) {
    constexpr Length unit = 1 << 14;
    const std::int64_t ticks = age.count();
    const std::int64_t power = (ticks * square_root(ticks << 32)) >> 16;
    const std::int64_t tempo = std::int64_t{pace} * ((2 * lots) + maw.lot) / lots;
    return scaled(maw.swing, along(Angle::of(power * tempo / 16), unit).y, unit);
}

}  // namespace

Field::Field(Vec size, const Terms& terms)
    : size_(size),
      start_{corner_margin, size.y - corner_margin},
      goal_{size.x - corner_margin, corner_margin},
      terms_(terms),
      newest_((size.x / cell_size) + 1, (size.y / cell_size) + 1, -1) {}

Field::Field(std::shared_ptr<const Course> course, const Terms& terms)
    : Field(Vec{course->tiles.width(), course->tiles.height()} * tile_size, terms) {
    course_ = std::move(course);
    start_ = course_->start;
    goal_ = course_->goal;
    for (const Obstacle& obstacle : course_->obstacles) add(obstacle);
    for (const Patrol& patrol : course_->patrols) add(patrol);
}

void Field::add(const Obstacle& obstacle) {
    std::int32_t& newest = newest_[cell_of(obstacle.home)];
    older_.push_back(newest);
    newest = static_cast<std::int32_t>(obstacles_.size());
    obstacles_.push_back(obstacle);
}

void Field::add(const Patrol& patrol) {
    roaming_.push_back(static_cast<std::int32_t>(obstacles_.size()));
    older_.push_back(-1);
    obstacles_.push_back({.home = patrol.corners().front(),
                          .radius = patrol.radius(),
                          .forbidden = true,
                          .patrol = static_cast<std::int16_t>(patrols_.size())});
    patrols_.push_back(patrol);
}

Vec Field::checkpoint(std::int32_t number) const {
    if (!course_ || number < 1 || number > std::ssize(course_->checkpoints)) return start_;
    return course_->checkpoints[number - 1].middle();
}

void Field::give_room(std::int32_t index, Length growth, Vec swing) {
    obstacles_[index].growth = growth;
    obstacles_[index].swing = swing;
}

std::optional<Ticks> Field::turns_at(const Obstacle& obstacle) const {
    if (obstacle.forbidden) return Ticks{};
    if (terms_.turn_time == Ticks{}) return std::nullopt;
    return terms_.warning_time + (terms_.turn_time * (obstacle.lot + 1) / lots);
}

Disc Field::place(const Obstacle& obstacle, std::optional<Ticks> turns, Ticks tick) const {
    if (obstacle.patrol >= 0) return {patrols_[obstacle.patrol].at(tick), obstacle.radius};
    auto [centre, radius] = Disc{obstacle.home, obstacle.radius};
    if (const Ticks full = terms_.grow_time; full > Ticks{}) {
        radius += static_cast<Length>(std::int64_t{obstacle.growth} * std::min(tick, full).count() /
                                      full.count());
    }
    if (terms_.move_pace > 0 && turns && tick > *turns)
        centre = centre + swing_after(obstacle, tick - *turns, terms_.move_pace);
    return {{std::clamp(centre.x, radius, size_.x - radius),
             std::clamp(centre.y, radius, size_.y - radius)},
            radius};
}

}  // namespace hollowgate::marsh
