// A client's copy of a room: its content and its state, kept up by the server's messages. It knows
// no mode; a scene or a bot reads its own mode's tables from the snapshot.
#pragma once

#include <map>
#include <string>

#include "common/core/result.hpp"
#include "common/core/seat.hpp"
#include "common/wire/rows.hpp"
#include "proto/session.pb.h"

namespace hollowgate::session {

/// A place that a player pointed out to their party.
struct Mark {
    pb::Place place;           ///< Where, and who.
    std::uint32_t number = 0;  ///< From 1, and higher for each later mark.
};

/// What a viewer knows of a room.
class Replica {
public:
    /// Adds `piece` to the content. Until all of it and a keyframe are in, there is no state.
    Result<> apply(const pb::ContentPiece& piece);

    /// Replaces the content with `content`, all at once. Until a keyframe is in, there is no state.
    void replace_content(std::string content);

    /// Moves the state on by `frame`.
    Result<> apply(const pb::Frame& frame);

    /// Notes that someone in the party marked `place`.
    void apply(const pb::Place& place) { marks_[Seat{place.seat()}] = {place, ++marks_made_}; }

    /// The last mark of each player who has made one in this edition.
    const std::map<Seat, Mark>& marks() const { return marks_; }

    /// Whether there is content, and a state that goes with it.
    bool ready() const { return !snapshot_.tables.empty(); }

    /// How much of the content has arrived, from 0 to 1.
    float progress() const;

    /// Changes whenever a new match or new content begins, so that what was built on the old can
    /// be made anew.
    std::uint32_t edition() const { return edition_; }

    /// The mode's encoded Content message.
    const std::string& content() const { return content_; }

    /// Every table.
    const wire::Snapshot& snapshot() const { return snapshot_; }

    /// The room's own tables.
    const pb::RoomState& room() const { return room_.latest(); }

    /// The row of the player at `seat`, or an empty one if there is none.
    const pb::Seat& player(Seat seat) const;

private:
    std::string content_;                    ///< As much as has arrived.
    std::size_t content_size_ = 0;           ///< How much there will be.
    wire::Snapshot snapshot_;                ///< After the last frame.
    wire::StateReader<pb::RoomState> room_;  ///< The room's part of it.
    std::uint32_t edition_ = 0;              ///< Counts matches and contents.
    std::map<Seat, Mark> marks_;             ///< See marks().
    std::uint32_t marks_made_ = 0;           ///< The number of the last.
};

}  // namespace hollowgate::session
