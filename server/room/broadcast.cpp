// An audience's state is described only when someone is there to get it.
#include "server/room/broadcast.hpp"

#include <algorithm>

namespace hollowgate::room {

void Broadcast::add(Viewer& viewer) {
    if (const auto old = place_of(viewer); old != subscriptions_.end() && old->viewer() == &viewer)
        subscriptions_.erase(old);
    Subscription& added = *subscriptions_.emplace(place_of(viewer), viewer);
    if (is_delayed(viewer)) added.follow(delayed_.feed());
}

std::vector<Viewer*> Broadcast::restart(std::chrono::seconds delay) {
    while (const std::optional<Instant> due = delayed_.wake_at()) release(*due);
    std::vector<Viewer*> all = viewers();
    subscriptions_.clear();
    feeds_.clear();
    delayed_ = DelayedFeed(delay);
    return all;
}

std::vector<Viewer*> Broadcast::viewers() const {
    std::vector<Viewer*> all(subscriptions_.size());
    std::ranges::transform(subscriptions_, all.begin(), &Subscription::viewer);
    return all;
}

void Broadcast::publish(const pb::RoomState* room, Match& match, Instant now) {
    ++step_;
    if (room != nullptr) room_rows_.write(*room, room_tables_ = {});
    const Feed& all = feed_for(Audience::all_seeing, match, room != nullptr, now);
    match.record_frame(all.latest(), room_tables_.tables.size(), frame_.frame());
    delayed_.hold(frame_.frame(), all.content(), now);
    for (Subscription& each : subscriptions_) {
        const Viewer& viewer = *each.viewer();
        if (is_delayed(viewer)) continue;
        const Audience audience = viewer.seat() == Seat::none
                                      ? Audience::all_seeing
                                      : match.game().audience_of(viewer.seat());
        each.follow(feed_for(audience, match, room != nullptr, now));
    }
}

Feed& Broadcast::feed_for(Audience audience, Match& match, bool changed, Instant now) {
    Feed& feed = feeds_[audience];
    if (feed.latest().step == step_) return feed;
    const bool keeps = !changed && feed.latest().step + 1 == step_;
    wire::Snapshot next{.step = step_};
    next.tables.reserve(feed.latest().tables.size());
    if (!keeps) next.tables.assign(room_tables_.tables.begin(), room_tables_.tables.end());
    match.describe(audience, now, next);
    feed.publish(keeps ? room_tables_.tables.size() : 0, std::move(next), match.game().content(),
                 frame_);
    return feed;
}

void Broadcast::relay(const Viewer& speaker, const wire::Packet& packet, const Game& game,
                      Instant now) {
    for (const Subscription& each : subscriptions_) {
        Viewer& viewer = *each.viewer();
        if (is_delayed(speaker) ? is_delayed(viewer) || game.fallen(viewer.seat())
                                : !is_delayed(viewer))
            viewer.send(packet);
    }
    if (!is_delayed(speaker)) delayed_.hold(packet, now);
}

void Broadcast::tell_audience(Audience audience, const wire::Packet& packet,
                              const Game& game) const {
    for (Viewer* viewer : viewers()) {
        if (viewer->seat() == Seat::none ? !is_delayed(*viewer)
                                         : game.audience_of(viewer->seat()) == audience)
            viewer->send(packet);
    }
}

void Broadcast::release(Instant now) {
    while (delayed_.wake_at().value_or(Instant::max()) <= now) {
        const wire::Packet said = delayed_.release();
        for (Subscription& each : subscriptions_) {
            if (is_delayed(*each.viewer()))
                said ? each.viewer()->send(said) : each.follow(delayed_.feed());
        }
    }
}

std::vector<Subscription>::iterator Broadcast::place_of(const Viewer& viewer) {
    return std::ranges::lower_bound(subscriptions_, &viewer, std::less<const Viewer*>(),
                                    &Subscription::viewer);
}

}  // namespace hollowgate::room
