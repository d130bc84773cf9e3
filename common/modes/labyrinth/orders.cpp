// Checks the place of an order, and encodes one.
#include "common/modes/labyrinth/orders.hpp"

#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::motion {

Result<> check_ground(const Terrain& terrain, std::span<const Cell> refuges, Cell cell) {
    if (terrain.at(cell) != Block::floor || terrain.teleporters.contains(cell))
        return fail("That is not open floor.");
    for (const Cell refuge : refuges) {
        if (within(middle_of(refuge), middle_of(cell), refuge_radius))
            return fail("That is too near where hunters appear.");
        if (in_sight(terrain, middle_of(refuge), middle_of(cell)))
            return fail("That is in sight of where hunters appear.");
    }
    return {};
}

std::string order_of(pb::labyrinth::Order::Verb verb, Cell cell, std::int32_t kind,
                     std::span<const std::int32_t> guards) {
    pb::labyrinth::Command command;
    pb::labyrinth::Order& order = *command.mutable_order();
    order.set_verb(verb);
    order.mutable_cell()->set_x(cell.x);
    order.mutable_cell()->set_y(cell.y);
    order.set_kind(kind);
    order.mutable_guards()->Add(guards.begin(), guards.end());
    return command.SerializeAsString();
}

}  // namespace hollowgate::motion
