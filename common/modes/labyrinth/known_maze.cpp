// Reads a maze's things from the wire, and follows their rows.
#include "common/modes/labyrinth/known_maze.hpp"

#include <utility>

#include "common/modes/labyrinth/walk.hpp"

namespace hollowgate::motion {

using pb::labyrinth::ThingKind;
using pb::labyrinth::ThingState;

bool KnownThing::owned_by(const pb::labyrinth::Hunter& hunter) const {
    return (is(ThingKind::KEY) && (hunter.keys() & kind->lock()) != 0) ||
           (is(ThingKind::SCROLL) && knows(hunter.spells(), kind->spell()));
}

Result<KnownMaze> KnownMaze::read(const pb::labyrinth::Content& content) {
    Result<Terrain> terrain = terrain_of(content);
    if (!terrain) return tl::unexpected(terrain.error());
    KnownMaze maze(std::move(*terrain));
    maze.kinds_ = std::make_shared<pb::labyrinth::Kinds>(content.kinds());
    maze.powers_ = content.powers();
    for (const pb::labyrinth::Cell& start : content.powers().starts()) {
        if (maze.first_.solid({start.x(), start.y()}))
            return fail("The server sent a maze with a start in a wall.");
    }
    for (const pb::labyrinth::Thing& thing : content.things()) {
        const Cell cell{thing.cell().x(), thing.cell().y()};
        if (maze.first_.at(cell) == Block::wall || maze.things_.size() == most_things)
            return fail("The server sent a maze with impossible things in it.");
        maze.things_.push_back(
            {cell, &row_at(maze.kinds_->things(), thing.kind()), ThingState::IDLE});
    }
    return maze;
}

bool KnownMaze::update(const pb::labyrinth::State& state, Seat seat) {
    const bool afresh = std::exchange(round_, state.hunt().round()) != state.hunt().round();
    for (KnownThing& thing : things_) {
        if (afresh || !thing.spent()) thing = {thing.cell, thing.kind, ThingState::IDLE};
    }
    for (const ThingState& row : state.things()) {
        if (row.id() < 0 || row.id() >= std::ssize(things_)) continue;
        KnownThing& thing = things_[row.id()];
        thing = {thing.cell, thing.kind, row.stage(), row.until(),
                 std::clamp(row.progress(), 0, 100)};
    }
    const pb::labyrinth::Hunter* hunter = row_with(state.hunters(), number(seat));
    bool changed = false;
    for (const KnownThing& thing : things_) {
        if (first_.at(thing.cell) != Block::fixture) continue;
        const bool opens = hunter != nullptr && !thing.is(ThingKind::KEG) && !thing.barred() &&
                           (thing.kind->lock() & ~hunter->keys()) == 0;
        terrain_.blocks[thing.cell] = thing.spent() || thing.open() ? Block::floor : Block::fixture;
        const Block block = opens ? Block::floor : terrain_.blocks[thing.cell];
        changed = std::exchange(walkable_.blocks[thing.cell], block) != block || changed;
    }
    return changed;
}

std::vector<Cell> KnownMaze::refuges() const {
    std::vector<Cell> cells;
    for (const pb::labyrinth::Cell& start : powers_.starts())
        cells.push_back({start.x(), start.y()});
    for (const KnownThing& thing : things_) {
        if (thing.is(ThingKind::HEARTH) && thing.spent()) cells.push_back(thing.cell);
    }
    return cells;
}

void KnownMaze::forget() {
    for (KnownThing& thing : things_) thing.stage = ThingState::IDLE;
    update({}, Seat::none);
}

}  // namespace hollowgate::motion
