// Frames wait as deltas, a hundredth of the size of the states that they lead to.
#include "server/room/gallery.hpp"

#include "common/core/messages.hpp"
#include "common/wire/delta.hpp"

namespace hollowgate::room {

void Gallery::hold(const pb::Frame& delta, const Content& content, Instant now) {
    if (!in_use()) return;
    held_.push_back(
        {now + delay_, std::make_shared<std::string>(delta.SerializeAsString()), content});
}

void Gallery::hold(const wire::Packet& packet, Instant now) {
    if (in_use()) held_.push_back({now + delay_, packet, nullptr});
}

std::optional<Instant> Gallery::wake_at() const {
    return held_.empty() ? std::nullopt : std::optional(held_.front().until);
}

void Gallery::release(Instant now) {
    for (; !held_.empty() && held_.front().until <= now; held_.pop_front()) {
        const Held& held = held_.front();
        if (held.content) {
            pb::Frame delta;
            parse_message(*held.bytes, delta);
            feed_.publish(0, wire::apply_frame(feed_.latest(), delta).value(), held.content);
        } else {
            feed_.tell_all(held.bytes);
        }
    }
}

}  // namespace hollowgate::room
