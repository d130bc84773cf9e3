// A room's stream of frames. Each is encoded once, and the same packet goes to every viewer.
//
// The kernel would buffer megabytes for a viewer who stopped reading, so viewers acknowledge
// frames. One who falls a second behind gets none until it has caught up, and then a keyframe:
// the same way in that a newcomer takes.
#pragma once

#include <vector>

#include "common/wire/snapshot.hpp"
#include "server/game/game.hpp"
#include "server/room/viewer.hpp"

namespace hollowgate::room {

/// The most frames that are sent to a viewer ahead of its acknowledgements.
constexpr std::uint32_t frame_window = 32;

/// Sends a room's content and frames to its viewers.
class Feed {
public:
    /// Starts `viewer` off with the next frame that is published.
    void add(Viewer& viewer) { subscribers_.insert(place_of(viewer), {&viewer}); }

    /// Starts `viewer` off with the last frame that was, if any.
    void add_at_once(Viewer& viewer);

    /// Sends `viewer` no more.
    void remove(const Viewer& viewer);

    /// Sends the next frame, after `content` if that is new. Its state is the first `kept` tables
    /// of the last, which must have no rates, and then those of `rest`. Returns its delta, without
    /// the step, which is valid until the next.
    const pb::Frame& publish(std::size_t kept, wire::Snapshot rest, const Content& content);

    /// The state after the last frame.
    const wire::Snapshot& latest() const { return latest_; }

    /// Sends `packet`, which is no frame, to every viewer.
    void tell_all(const wire::Packet& packet) const {
        for (const Subscriber& each : subscribers_) each.viewer->send(packet);
    }

    /// Notes that `viewer`, if it is one of its own, has received `frames` more, which may let it
    /// catch up.
    void acknowledge(const Viewer& viewer, std::uint32_t frames);

private:
    /// How far along one viewer is.
    struct Subscriber {
        Viewer* viewer;                    ///< Who.
        std::uint32_t epoch = 0;           ///< Of the content that it has; 0 for none.
        std::uint32_t step = 0;            ///< Of the last frame that it was sent.
        std::uint32_t unacknowledged = 0;  ///< In frames.
    };

    /// Sends `subscriber` what it lacks and a keyframe, if it has read enough of what it was sent
    /// before.
    void catch_up(Subscriber& subscriber);

    /// Where `viewer` is among the subscribers, or would be.
    std::vector<Subscriber>::iterator place_of(const Viewer& viewer);

    std::vector<Subscriber> subscribers_;  ///< In order of address, as each message looks one up.
    wire::Snapshot latest_;                ///< See latest().
    pb::ServerMessage delta_;              ///< That frame. Reused, to keep its memory.
    wire::Packet keyframe_;                ///< Of that state, once someone needs it.
    Content content_;                      ///< The game's content.
    std::uint32_t epoch_ = 0;              ///< Counts the changes of content.
};

}  // namespace hollowgate::room
