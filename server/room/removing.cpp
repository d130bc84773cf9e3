// What a party's leader, or a moderator, does about its people: handing on the lead, and removing
// someone for good. The room's owner cannot be removed by a leader, or kept out by their address.
#include <spdlog/spdlog.h>

#include "common/core/names.hpp"
#include "server/room/room.hpp"

namespace hollowgate::room {

Granted<> Room::moderate(const Viewer& asker, const pb::Moderate& request, Instant now) {
    if (!asker.moderator && (asker.seat() == Seat::none || asker.seat() != leader()))
        return refuse(pb::Refusal::OTHER, "Only the party's leader can do that.");
    const Seat seat = roster_.seat_called(request.name());
    const Granted<Viewer*> viewer = viewer_called(request.name());
    if (seat == Seat::none && !viewer) return tl::unexpected(viewer.error());
    const std::string name = in_quotes(roster_.name_of(asker));
    const bool promotes = request.action() == pb::Moderate::PROMOTE;
    if (promotes) {
        if (seat == Seat::none || !Lead::can_lead(roster_.players.at(seat)))
            return refuse(pb::Refusal::OTHER, "Only a person with a seat can lead.");
        lead_.give(seat);
    } else if (Granted<> removed = remove(asker, seat, viewer.value_or(nullptr), now); !removed) {
        return removed;
    }
    spdlog::info("room {}: {} {} {}", in_quotes(label_.name), name,
                 promotes ? "gave the lead to" : "removed", in_quotes(request.name()));
    after_event(now);
    return {};
}

Granted<> Room::remove(const Viewer& asker, Seat seat, const Viewer* target, Instant now) {
    constexpr std::size_t most_removed = 64;  // Past it, the earliest is forgotten.
    pb::Person barred = target != nullptr ? target->person() : roster_.players.at(seat).person;
    if (target == &asker) return refuse(pb::Refusal::OTHER, "To go yourself, leave the room.");
    if (target != nullptr && target->moderator)
        return refuse(pb::Refusal::OTHER, "A moderator cannot be removed.");
    if (is_owner(barred) && !is_owner(asker.person()))
        return refuse(pb::Refusal::OTHER, "This room is theirs, so they cannot be removed.");

    // An identity costs nothing, so the address is kept out too, unless it is the asker's own.
    if (barred.address() == asker.person().address()) barred.clear_address();
    if (barred.id() == asker.person().id()) barred.clear_id();
    if (roster_.removed.size() == most_removed) roster_.removed.erase(roster_.removed.begin());
    if (barred.ByteSizeLong() > 0) roster_.removed.push_back(barred);

    const Refusal refusal{pb::Refusal::KICKED, fmt::format("{} removed you from the room.",
                                                           in_quotes(roster_.name_of(asker)))};
    std::vector<Seat> seats{seat};
    for (Viewer* each : broadcast_.viewers()) {
        if (each != target && (barred.id().empty() || each->person().id() != barred.id())) continue;
        seats.push_back(each->seat());
        let_out(*each, Departure::left, now);
        each->dismiss(refusal);
    }
    for (const Seat each : seats) {
        if (roster_.players.contains(each)) disown(each, now);
    }
    return {};
}

Granted<Viewer*> Room::viewer_called(const std::string& name) const {
    const std::string key = name_key(clean_name(name, ""));
    for (Viewer* viewer : broadcast_.viewers()) {
        if (name_key(roster_.name_of(*viewer)) == key) return viewer;
    }
    return refuse(pb::Refusal::OTHER, "Nobody who is connected here is called {}.",
                  in_quotes(name));
}

}  // namespace hollowgate::room
