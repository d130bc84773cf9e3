// A maze as a client knows it: the content, with the doors, kegs and finds as the frames have left
// them. The window and the bots both read it.
#pragma once

#include "common/core/messages.hpp"
#include "common/core/seat.hpp"
#include "common/modes/labyrinth/terrain.hpp"
#include "proto/labyrinth.pb.h"

namespace hollowgate::motion {

/// One thing in a maze.
struct KnownThing {
    Cell cell;                               ///< Where it is.
    const pb::labyrinth::ThingKind* kind;    ///< What it is.
    pb::labyrinth::ThingState::Stage stage;  ///< What it was last known to be doing.
    std::int32_t until = 0;                  ///< See ThingState.until.
    std::int32_t progress = 0;               ///< See ThingState.progress.

    /// Whether it has `role`.
    bool is(pb::labyrinth::ThingKind::Role role) const { return kind->role() == role; }

    /// Whether it has been opened, pulled, taken or blown up.
    bool spent() const { return stage == pb::labyrinth::ThingState::SPENT; }

    /// Whether it is a door or a gate that lets bodies through, if only for now.
    bool open() const {
        return (is(pb::labyrinth::ThingKind::DOOR) || is(pb::labyrinth::ThingKind::GATE) ||
                is(pb::labyrinth::ThingKind::SECRET_WALL)) &&
               (spent() || stage == pb::labyrinth::ThingState::WARNING);
    }

    /// Whether it is a door that the Warden has barred.
    bool barred() const {
        return is(pb::labyrinth::ThingKind::DOOR) && stage == pb::labyrinth::ThingState::ACTIVE;
    }

    /// Whether it is a door that needs no key, and so one that a Warden can bar.
    bool can_be_barred() const { return is(pb::labyrinth::ThingKind::DOOR) && kind->lock() == 0; }

    /// Whether it is a key or a scroll that `hunter` has no more use for.
    bool owned_by(const pb::labyrinth::Hunter& hunter) const;
};

/// A maze's terrain, things and kinds.
class KnownMaze {
public:
    /// A plain maze of `terrain`.
    explicit KnownMaze(Terrain terrain)
        : first_(std::move(terrain)), terrain_(first_), walkable_(first_) {}

    /// The maze that a server sent as `content`; an error if that is not a possible one.
    static Result<KnownMaze> read(const pb::labyrinth::Content& content);

    /// Takes in `state`, for the hunter at `seat` if there is one, and says whether that changed
    /// where they can walk.
    bool update(const pb::labyrinth::State& state, Seat seat);

    /// Forgets all that update() took in.
    void forget();

    /// What stops sight and shots now.
    const Terrain& terrain() const { return terrain_; }

    /// The same with floor for each door that would open for that hunter.
    const Terrain& walkable() const { return walkable_; }

    /// The things, by the id of their rows.
    const std::vector<KnownThing>& things() const { return things_; }

    /// All the kinds; none in a plain maze.
    const pb::labyrinth::Kinds& kinds() const { return *kinds_; }

    /// What its Warden can buy; nothing if it is not fit for one.
    const pb::labyrinth::Powers& powers() const { return powers_; }

    /// Where hunters appear or may return to, if it has a Warden: the starts, and the hearths that
    /// are out. See check_ground().
    std::vector<Cell> refuges() const;

    /// The spell at `index`; an empty one if there is none.
    const pb::labyrinth::Spell& spell(std::int32_t index) const {
        return row_at(kinds_->spells(), index);
    }

    /// The kind of `guard`; an empty one in a plain maze.
    const pb::labyrinth::GuardKind& kind_of(const pb::labyrinth::Guard& guard) const {
        return row_at(kinds_->guards(), guard.kind());
    }

private:
    Terrain first_;     ///< As the hunt began.
    Terrain terrain_;   ///< See terrain().
    Terrain walkable_;  ///< See walkable().
    /// See kinds(). Copies share it, so that their things' pointers hold.
    std::shared_ptr<const pb::labyrinth::Kinds> kinds_ = std::make_shared<pb::labyrinth::Kinds>();
    pb::labyrinth::Powers powers_;    ///< See powers().
    std::vector<KnownThing> things_;  ///< See things().
    std::int32_t round_ = 0;          ///< Of the last state. Each begins with nothing spent.
};

}  // namespace hollowgate::motion
