// The Crossing's field: stones (the barriers) and maws (the forbidden obstacles) between a start
// and a goal, on the open marsh or on a course. It never changes. Growth, turning and movement are
// functions of the tick, so no obstacle is ever stepped or sent twice.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "common/modes/crossing/course.hpp"

namespace hollowgate::marsh {

constexpr Vec least_size{1280 * pixel, 720 * pixel};  ///< Of the marsh.
constexpr std::int32_t most_obstacles = 1'000'000;    ///< The highest limit that a host may set.
constexpr std::int32_t top_speed = 10;           ///< The highest speed that a player may choose.
constexpr Ticks longest_term{1 << 22};           ///< Of the times in Terms.
constexpr std::int32_t endless_lives = 1 << 20;  ///< More than any wisp uses up.

/// How wisps and obstacles behave on a field.
struct Terms {
    Length speed = 0;              ///< Of a wisp, per tick.
    Length push_ring = 0;          ///< How near a pointer must be to push.
    Ticks rebound_time{};          ///< How long after a bounce a push back is ignored.
    Ticks warning_time{};          ///< How long a stone warns before it turns.
    Ticks grow_time{};             ///< Until obstacles are full grown; zero if they do not grow.
    Ticks turn_time{};             ///< Until the last stone has turned; zero if time turns none.
    bool turn_when_hit = false;    ///< Whether a bounce turns a stone.
    std::int32_t move_pace = 0;    ///< How fast maws gather speed, in percent; zero if they stay.
    bool nimble = false;           ///< Whether wisps have light, and can dash and brake.
    std::int32_t spare_lives = 0;  ///< How many bites only send a wisp back to its checkpoint.
};

/// The obstacles, indexed by where their homes are.
class Field {
public:
    /// An empty field of `size`, played on `terms`.
    Field(Vec size, const Terms& terms);

    /// The field of `course`, played on `terms`.
    Field(std::shared_ptr<const Course> course, const Terms& terms);

    /// Adds `obstacle`, whose home must be on the field.
    void add(const Obstacle& obstacle);

    /// Adds the obstacle that goes on `patrol`.
    void add(const Patrol& patrol);

    /// Makes a stone of the obstacle at `index`.
    void seal(std::int32_t index) { obstacles_[index].forbidden = false; }

    /// Gives the obstacle at `index` room to grow by `growth` and to move by `swing`.
    void give_room(std::int32_t index, Length growth, Vec swing);

    /// Its width and height.
    Vec size() const { return size_; }

    /// Where wisps rest.
    Vec start() const { return start_; }

    /// Where the lantern stands.
    Vec goal() const { return goal_; }

    /// Where a wisp comes back whose last checkpoint has `number`, from 1; else the start.
    Vec checkpoint(std::int32_t number) const;

    /// Its course; null on the marsh.
    const Course* course() const { return course_.get(); }

    /// The farthest from its home or its path that any part of an obstacle ever is.
    Length spread() const {
        if (course_) return most_radius;
        if (terms_.move_pace > 0) return obstacle_reach;
        return terms_.grow_time > Ticks{} ? obstacle_reach - most_swing : most_radius;
    }

    /// What moves along paths.
    std::span<const Patrol> patrols() const { return patrols_; }

    /// How things behave on it.
    const Terms& terms() const { return terms_; }

    /// Every obstacle, in the order that they were added.
    std::span<const Obstacle> obstacles() const { return obstacles_; }

    /// Calls `visit(index, obstacle)` for each one whose home or path is within `reach` of `centre`
    /// along both axes, and for a few more. The cost does not depend on the size of the field.
    template <class Visit>
    void for_each_near(Vec centre, Vec reach, Visit visit) const {
        const Cell first = cell_of(centre - reach);
        const Cell last = cell_of(centre + reach);
        for (std::int32_t y = first.y; y <= last.y; ++y) {
            for (std::int32_t x = first.x; x <= last.x; ++x) {
                for (std::int32_t i = newest_[{x, y}]; i >= 0; i = older_[i])
                    visit(i, obstacles_[i]);
            }
        }
        for (const std::int32_t i : roaming_) {
            if (patrols_[obstacles_[i].patrol].passes(centre, reach)) visit(i, obstacles_[i]);
        }
    }

    /// The tick from which `obstacle` is a maw even if nobody hits it, if there is one.
    std::optional<Ticks> turns_at(const Obstacle& obstacle) const;

    /// What `obstacle` covers at `tick`, if it is a maw from the tick `turns`. It is always wholly
    /// on the field.
    Disc place(const Obstacle& obstacle, std::optional<Ticks> turns, Ticks tick) const;

private:
    static constexpr Length corner_margin = 120 * pixel;  ///< From the edges to start and goal.
    static constexpr Length cell_size = 128 * pixel;      ///< Of the index.

    /// The cell of the index that is nearest to `point`.
    Cell cell_of(Vec point) const {
        return {std::clamp(point.x / cell_size, 0, newest_.width() - 1),
                std::clamp(point.y / cell_size, 0, newest_.height() - 1)};
    }

    Vec size_;                              ///< See size().
    Vec start_;                             ///< See start().
    Vec goal_;                              ///< See goal().
    std::shared_ptr<const Course> course_;  ///< See course().
    std::vector<Patrol> patrols_;           ///< See patrols().
    std::vector<std::int32_t> roaming_;     ///< The index of the obstacle of each.
    Terms terms_;                           ///< See terms().
    std::vector<Obstacle> obstacles_;       ///< See obstacles().
    Grid<std::int32_t> newest_;             ///< The index of each cell's last obstacle, or -1.
    std::vector<std::int32_t> older_;  ///< For each obstacle, the one before it in its cell, or -1.
};

}  // namespace hollowgate::marsh
