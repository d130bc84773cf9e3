// Lists the Warden's powers, and finds what each would act on.
#include "client/scenes/labyrinth/warden_orders.hpp"

#include "common/core/names.hpp"
#include "common/core/numbers.hpp"
#include "common/modes/labyrinth/orders.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

namespace lab = pb::labyrinth;

/// What a Warden should know of the sort of guard `figure`. A kind's own hint is for hunters.
std::string_view use_of(lab::GuardKind::Figure figure) {
    switch (figure) {
        case lab::GuardKind::HOUND: return "Fast and frail. It scouts, and bites in a pack.";
        case lab::GuardKind::BEARER: return "No fireball passes its shield. It holds a corridor.";
        case lab::GuardKind::SENTINEL: return "It never moves. Its beam commands a long hall.";
        case lab::GuardKind::HERALD: return "Its horn calls the others.";
        case lab::GuardKind::CALLER: return "It raises the fallen.";
        default: return "It throws fire at whoever it sees.";
    }
}

}  // namespace

std::vector<Power> powers_of(const motion::KnownMaze& maze) {
    using ui::Action;
    constexpr std::array keys{Action::order_1, Action::order_2, Action::order_3, Action::order_4};
    std::vector<Power> powers;
    for (const lab::Powers::Recruit& recruit : maze.powers().recruits()) {
        if (powers.size() == keys.size()) break;
        const lab::GuardKind& kind = row_at(maze.kinds().guards(), recruit.kind());
        const std::string title = clean_line(title_of(kind), 24);
        powers.push_back(
            {lab::Order::RAISE, recruit.kind(), recruit.count(), recruit.cost(),
             keys.at(powers.size()), title,
             fmt::format("{} One that a hunter sees rising crumbles.", use_of(kind.figure()))});
    }
    powers.push_back({lab::Order::BAR, 0, 0, maze.powers().bar_cost(), Action::order_5,
                      "Bar a door",
                      "Shuts a door for a few seconds, to split the hunters or to hold them."});
    powers.push_back({lab::Order::SNARE, 0, 0, maze.powers().snare_cost(), Action::order_6, "Snare",
                      "Wounds and slows a hunter, and tells you where they are."});
    powers.push_back({lab::Order::POSSESS, 0, 0, 0, Action::possess, "Step in",
                      "Fight as a guard, made faster and tougher. You give no orders meanwhile."});
    return powers;
}

const motion::KnownThing* door_near(const motion::KnownMaze& maze, vec3 place) {
    const motion::KnownThing* nearest = nullptr;
    float reach = 3;
    for (const motion::KnownThing& thing : maze.things()) {
        const float distance = glm::distance(in_space(thing.cell), place);
        if (!thing.can_be_barred() || distance > reach) continue;
        nearest = &thing;
        reach = distance;
    }
    return nearest;
}

const lab::Guard* guard_near(const FrameView& frame, vec3 place, float reach) {
    const lab::Guard* nearest = nullptr;
    for (const lab::Guard& guard : frame.state.guards()) {
        const float distance = glm::distance(place_of(guard, frame.ticks_early), place);
        if (guard.health() <= 0 || distance > reach) continue;
        nearest = &guard;
        reach = distance;
    }
    return nearest;
}

Result<Cell> target_of(const Power& power, const FrameView& frame, vec3 place) {
    const motion::KnownMaze& maze = frame.level.maze;
    if (frame.state.warden().embers() < power.cost)
        return fail("That takes {}.", counted(power.cost, "ember"));
    if (power.verb == lab::Order::POSSESS) {
        const lab::Guard* guard = guard_near(frame, place, 1e6F);
        if (guard == nullptr) return fail("No guard stands.");
        return motion::cell_of(motion::position_of(*guard));
    }
    if (power.verb == lab::Order::BAR) {
        const motion::KnownThing* door = door_near(maze, place);
        if (door == nullptr) return fail("Point at a door.");
        return door->cell;
    }
    return motion::check_ground(frame.level.terrain, maze.refuges(), cell_under(place)).map([&] {
        return cell_under(place);
    });
}

}  // namespace hollowgate::scenes::labyrinth
