// Looks up bans and mutes, and keeps the list of known players within its bound.
#include "server/access/registry.hpp"

#include <algorithm>

#include "common/core/calendar.hpp"

namespace hollowgate::access {
namespace {

/// The first in `list` that is in force and that `holds` is true of, or null.
const Ban* first_in_force(const std::vector<Ban>& list, const auto& holds) {
    const auto found =
        std::ranges::find_if(list, [&](const Ban& each) { return holds(each) && each.in_force(); });
    return found == list.end() ? nullptr : &*found;
}

}  // namespace

bool Ban::in_force() const {
    return until == 0 || calendar_now() < until;
}

std::string Ban::term() const {
    return until == 0 ? "" : " until " + format_utc(until, "%Y-%m-%d %H:%M UTC");
}

Refusal Ban::refusal(std::string_view what) const {
    return {pb::Refusal::BANNED, fmt::format("You are {} this server{}{}{}", what, term(),
                                             reason.empty() ? "." : ": ", reason)};
}

std::optional<std::string> Registry::add(const pb::Person& person) {
    known_.insert(person.id());
    by_address_[person.address()].push_back(person.id());
    if (known_.size() <= most_known) return std::nullopt;
    const auto fullest = std::ranges::max_element(
        by_address_, {}, [](const auto& each) { return each.second.size(); });
    std::string forgotten = std::move(fullest->second.front());
    fullest->second.pop_front();
    if (fullest->second.empty()) by_address_.erase(fullest);
    known_.erase(forgotten);
    return forgotten;
}

const Ban* Registry::ban_of(const std::string& player) const {
    if (player.empty()) return nullptr;
    return first_in_force(rulings.bans, [&](const Ban& each) { return each.player == player; });
}

const Ban* Registry::ban_for(const pb::Person& person, bool has_seat) const {
    if (const Ban* own = ban_of(person.id())) return own;
    const bool newcomer = !has_seat && !knows(person.id());
    return first_in_force(rulings.bans, [&](const Ban& each) {
        return each.address == person.address() && (newcomer || each.player.empty());
    });
}

const Ban* Registry::mute_of(const pb::Person& person) const {
    return first_in_force(rulings.mutes, [&](const Ban& each) {
        if (!each.player.empty() && each.player == person.id()) return true;
        return each.address == person.address() && (each.player.empty() || !knows(person.id()));
    });
}

}  // namespace hollowgate::access
