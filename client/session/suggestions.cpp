// Lines the maps up, and looks along them for one that is not beaten.
#include "client/session/suggestions.hpp"

#include <algorithm>
#include <numeric>

#include "common/core/names.hpp"

namespace hollowgate::session {
namespace {

/// The number on the card of the map at `index` in `mode`; 0 if it has none.
int order_of(const pb::ModeSummary& mode, int index) {
    return index < mode.cards_size() ? std::max(0, mode.cards(index).order()) : 0;
}

/// Each map on the path through `mode`, in order.
std::vector<Suggestion> suggestions_in(const pb::ModeSummary& mode) {
    std::vector<Suggestion> all;
    for (const int index : path_through(mode)) {
        Suggestion& each = all.emplace_back();
        each.title = card_of(mode, index).title();
        each.choose.set_mode(mode.mode());
        each.choose.set_map(mode.maps(index));
    }
    return all;
}

}  // namespace

pb::MapSummary card_of(const pb::ModeSummary& mode, int index) {
    pb::MapSummary card = index < mode.cards_size() ? mode.cards(index) : pb::MapSummary();
    card.set_title(clean_line(card.title().empty() ? mode.maps(index) : card.title(), 60));
    card.set_about(clean_line(card.about(), max_chat_length));
    card.set_size(clean_line(card.size(), 60));
    return card;
}

std::vector<int> maps_in_order(const pb::ModeSummary& mode) {
    std::vector<int> indices(static_cast<std::size_t>(mode.maps_size()));
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::stable_sort(indices, {}, [&](int index) {
        const bool plain = index >= mode.cards_size() || !mode.cards(index).second_role();
        return std::tuple(order_of(mode, index) == 0, order_of(mode, index), plain);
    });
    return indices;
}

std::vector<int> path_through(const pb::ModeSummary& mode) {
    std::vector<int> indices = maps_in_order(mode);
    std::erase_if(indices, [&](int index) { return order_of(mode, index) == 0; });
    if (indices.empty() && mode.maps_size() > 0) indices.push_back(0);
    return indices;
}

std::optional<Suggestion> first_unbeaten(const pb::ModeSummary& mode, const Progress& progress,
                                         std::string_view except) {
    for (const Suggestion& each : suggestions_in(mode)) {
        const std::string& map = each.choose.map();
        if (map != except && progress.best(mode.mode(), map) == nullptr) return each;
    }
    return std::nullopt;
}

std::optional<Suggestion> suggest_after(const pb::Lobby& catalog, const Progress& progress,
                                        const std::string& mode, const std::string& map) {
    std::vector<Suggestion> all;
    for (const pb::ModeSummary& each : catalog.modes())
        std::ranges::move(suggestions_in(each), std::back_inserter(all));
    // They go round from the one after this match, or from the start of its mode.
    const auto in_mode = [&](const Suggestion& each) { return each.choose.mode() == mode; };
    const auto is_this = [&](const Suggestion& each) {
        return in_mode(each) && each.choose.map() == map;
    };
    const auto here = std::ranges::find_if(all, is_this);
    std::ranges::rotate(all, here != all.end() ? here : std::ranges::find_if(all, in_mode));
    std::erase_if(all, is_this);
    const auto next = std::ranges::min_element(all, {}, [&](const Suggestion& each) {
        if (progress.best(each.choose.mode(), each.choose.map()) != nullptr) return 2;
        return in_mode(each) ? 0 : 1;
    });
    return next == all.end() ? std::nullopt : std::optional(*next);
}

}  // namespace hollowgate::session
