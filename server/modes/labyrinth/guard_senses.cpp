// Traces a line from each guard that is awake.
#include "server/modes/labyrinth/guard_senses.hpp"

#include "common/modes/labyrinth/sight.hpp"
#include "server/modes/labyrinth/runes.hpp"

namespace hollowgate::labyrinth {

GuardSenses::GuardSenses(const Hunt& hunt, AudienceCache& cache) : hunt_(hunt), cache_(cache) {
    for (const Guard& guard : hunt.guards) {
        if (is_awake(hunt, guard)) eyes_.push_back(guard.body.position);
    }
}

bool GuardSenses::notices(Seat /*seat*/, const Hunter& hunter) const {
    return hunter.in_maze() && hunt_.tick >= hunter.safe_until && sees(hunter.body.position);
}

const Course& GuardSenses::course_of(Seat seat, const Body& body) const {
    Course& course = cache_.courses[seat];
    course.follow(body, hunt_.tick);
    return course;
}

bool GuardSenses::notices(const Fireball& fireball) const {
    // One that has burst on a wall may lie just inside it.
    return sees(fireball.position - resized(fireball.velocity, 4));
}

bool GuardSenses::sees(Vec point) const {
    const Cell cell = motion::cell_of(point);
    const Horizon horizon = hunt_.maze.horizons.at_or(cell, 0);
    return std::ranges::any_of(eyes_, [&](Vec eye) {
        return !beyond(horizon, cell, motion::cell_of(eye)) &&
               motion::in_sight(hunt_.terrain(), eye, point);
    });
}

}  // namespace hollowgate::labyrinth
