// A viewer gets a delta only if it had the frame before; in every other case it catches up.
#include "server/room/feed.hpp"

#include <algorithm>

#include "common/wire/delta.hpp"

namespace hollowgate::room {

void Feed::add_at_once(Viewer& viewer) {
    add(viewer);
    if (content_) catch_up(*place_of(viewer));
}

void Feed::remove(const Viewer& viewer) {
    std::erase_if(subscribers_, [&](const Subscriber& each) { return each.viewer == &viewer; });
}

const pb::Frame& Feed::publish(std::size_t kept, wire::Snapshot rest, const Content& content) {
    if (content != content_) {
        content_ = content;
        ++epoch_;
    }
    const auto unchanged = std::make_move_iterator(latest_.tables.begin());
    rest.tables.insert(rest.tables.begin(), unchanged,
                       unchanged + static_cast<std::ptrdiff_t>(kept));
    rest.step = latest_.step + 1;
    pb::Frame& frame = *delta_.mutable_frame();
    frame.Clear();
    wire::make_delta(latest_, rest, frame, kept);
    const wire::Packet delta = wire::pack(delta_);
    latest_ = std::move(rest);
    keyframe_.reset();

    for (Subscriber& subscriber : subscribers_) {
        if (subscriber.epoch != epoch_ || subscriber.step + 1 != latest_.step) {
            catch_up(subscriber);
        } else if (subscriber.unacknowledged < frame_window) {
            subscriber.viewer->send(delta);
            ++subscriber.step;
            ++subscriber.unacknowledged;
        }
    }
    frame.clear_step();
    return frame;
}

void Feed::acknowledge(const Viewer& viewer, std::uint32_t frames) {
    const auto subscriber = place_of(viewer);
    if (subscriber == subscribers_.end() || subscriber->viewer != &viewer) return;
    subscriber->unacknowledged -= std::min(frames, subscriber->unacknowledged);
    if (subscriber->epoch != 0 && subscriber->step != latest_.step) catch_up(*subscriber);
}

std::vector<Feed::Subscriber>::iterator Feed::place_of(const Viewer& viewer) {
    return std::ranges::lower_bound(subscribers_, &viewer, std::less<const Viewer*>(),
                                    &Subscriber::viewer);
}

void Feed::catch_up(Subscriber& subscriber) {
    Viewer& viewer = *subscriber.viewer;
    if (subscriber.unacknowledged > frame_window / 2) return;
    if (subscriber.epoch != epoch_) viewer.send_all(Pieces(content_));
    if (!keyframe_) {
        pb::ServerMessage message;
        wire::make_keyframe(latest_, *message.mutable_frame());
        keyframe_ = wire::pack(message);
    }
    viewer.send(keyframe_);
    subscriber = {&viewer, epoch_, latest_.step, subscriber.unacknowledged + 1};
}

}  // namespace hollowgate::room
