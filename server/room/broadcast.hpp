// All that a room sends: a feed for each audience that has a player, and the all-seeing one for the
// recording and the spectators. They count their frames together, from match to match.
#pragma once

#include "server/room/delayed_feed.hpp"
#include "server/room/match.hpp"

namespace hollowgate::room {

/// A room's feeds, and who follows which.
class Broadcast {
public:
    /// One whose spectators are `delay` behind.
    explicit Broadcast(std::chrono::seconds delay) : delayed_(delay) {}

    /// How far behind its spectators are.
    std::chrono::seconds delay() const { return delayed_.delay(); }

    /// Starts `viewer` off afresh with the next frame, or a delayed spectator with the last.
    void add(Viewer& viewer);

    /// Sends all that is held back, and drops every feed and viewer, which it returns. From now on
    /// its spectators are `delay` behind.
    std::vector<Viewer*> restart(std::chrono::seconds delay);

    /// Sends `viewer` no more.
    void remove(const Viewer& viewer) { subscriptions_.erase(place_of(viewer)); }

    /// Notes that `viewer` has received `frames` more.
    void acknowledge(const Viewer& viewer, std::uint32_t frames) {
        place_of(viewer)->acknowledge(frames);
    }

    /// Everyone who is connected.
    std::vector<Viewer*> viewers() const;

    /// Sends a frame of `match` at `now`, and has it recorded. The room's own tables are those of
    /// `room`, or as in the last frame if that is null.
    void publish(const pb::RoomState* room, Match& match, Instant now);

    /// Sends `packet`, which `speaker` said at `now`. Delayed spectators hear players late, and
    /// only those who have fallen in `game` hear them.
    void relay(const Viewer& speaker, const wire::Packet& packet, const Game& game, Instant now);

    /// Sends `packet` to the players of `audience` in `game`, and to spectators who are not late.
    void tell_audience(Audience audience, const wire::Packet& packet, const Game& game) const;

    /// When release() next has something to send, if ever. With nobody to send it to, it can wait.
    std::optional<Instant> wake_at(bool watched) const {
        const std::optional<Instant> due = delayed_.wake_at();
        return due && !watched ? *due + std::chrono::seconds(1) : due;
    }

    /// Sends the delayed spectators all that is old enough at `now`.
    void release(Instant now);

private:
    /// Whether `viewer` sees the room late.
    bool is_delayed(const Viewer& viewer) const {
        return viewer.seat() == Seat::none && delay().count() > 0;
    }

    /// The feed of `audience`, with the present frame of `match` at `now`. The room's tables have
    /// `changed` since the last, or not.
    Feed& feed_for(Audience audience, Match& match, bool changed, Instant now);

    /// Where `viewer` is among the subscriptions, or would be.
    std::vector<Subscription>::iterator place_of(const Viewer& viewer);

    std::vector<Subscription> subscriptions_;  ///< In order of address, as each message finds one.
    std::map<Audience, Feed> feeds_;           ///< Only those that were ever followed.
    DelayedFeed delayed_;                      ///< The all-seeing one, later.
    std::uint32_t step_ = 0;                   ///< Of the last frame.
    pb::ServerMessage frame_;                  ///< The last that any feed made.
    wire::RowWriter room_rows_;                ///< Turns a RoomState into tables.
    wire::Snapshot room_tables_;               ///< The last that it made.
};

}  // namespace hollowgate::room
