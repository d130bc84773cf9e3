// Supplies are picked up on the way. Gear takes a decision, so it ends the errand instead.
#include "common/modes/designborne/errand.hpp"

namespace hollowgate::quest {
namespace {

/// Whether an item of `kind` is worth having whatever one carries.
bool is_supply(const db::ItemKind& kind) {
    return kind.slot().empty() && kind.damage() == 0;
}

/// Whether `gate` stands where `self` is, and `chart` shows it.
bool is_found(const Chart& chart, const db::Gate& gate, const db::Player& self) {
    return gate.region() == self.region() && !gate.absent() && chart.knows(cell_of(gate));
}

}  // namespace

Result<const db::Option*> Errand::next(const Chart& chart, const db::State& state,
                                       const db::Player& self) {
    const bool begun = health_.has_value();
    if (Result<> calm = look(chart, state, self); !calm) return tl::unexpected(calm.error());
    if (kind_ == Kind::explore) return explore(chart, state, self);
    if (const db::Option* rest = find_option(state, self.id(), db::REST)) return rest;
    // Where there is no rest, a puddle may do for it.
    const db::Option* drink =
        content_->dream() ? find_option(state, self.id(), db::DRINK) : nullptr;
    if (drink != nullptr && self.health() < most_health(state, self)) return drink;
    if (content_->dream() && drink == nullptr)
        return fail("Stand in a puddle, to drink your fill.");
    if (self.scars() > 0) return fail("Rest cannot heal scars. Draughts, springs and stairs do.");
    return fail("{}", begun ? "You are rested." : "Rest can do nothing for you now.");
}

Result<> Errand::look(const Chart& chart, const db::State& state, const db::Player& self) {
    const std::optional<std::int32_t> before = std::exchange(health_, self.health());
    if (self.threatened()) return fail("{}", warning_of(*content_, state, self));
    if (before && self.health() < *before) return fail("You are hurt.");
    Result<> news;
    for (const auto& [id, item] : chart.items()) {
        const db::ItemKind& kind = row_at(content_->items(), item.kind());
        if (!is_supply(kind) && noticed_.insert(id).second && before)
            news = fail("You see: {}.", kind.guise().name());
    }
    for (const db::Gate& gate : state.gates()) {
        if (is_found(chart, gate, self) && noticed_.insert(~gate.id()).second && before)
            news = fail("You see the {}.", gate.name());
    }
    return news;
}

Result<const db::Option*> Errand::explore(const Chart& chart, const db::State& state,
                                          const db::Player& self) const {
    if (!content_->dark())
        return fail("There is nothing to explore: all of this place is in sight.");
    std::set<Cell> supplies;
    for (const auto& [id, item] : chart.items()) {
        if (!is_supply(row_at(content_->items(), item.kind()))) continue;
        for (const db::Option& option : state.options()) {
            if (option.seat() == self.id() && option.verb() == db::PICK_UP && option.item() == id)
                return &option;
        }
        supplies.insert(cell_of(item));
    }
    const Cell own = cell_of(self);
    const auto open = [&](Cell cell) { return chart.safe(cell); };
    std::vector<Cell> walk = chart.walk(own, open, [&](Cell cell) {
        return cell != own && (supplies.contains(cell) || chart.borders_unknown(cell));
    });
    for (const db::Gate& gate : state.gates()) {
        if (!walk.empty() || !is_found(chart, gate, self)) continue;
        const auto beside = [&](Cell cell) { return steps_between(cell, cell_of(gate)) <= 1; };
        if (beside(own)) return fail("All is explored, and you are at the {}.", gate.name());
        walk = chart.walk(own, open, beside);
    }
    if (walk.empty()) return fail("There is no safe way to anything new.");
    const db::Option* step = find_option(state, self.id(), db::MOVE, walk.front());
    if (step == nullptr) return fail("The way is blocked.");
    return step;
}

}  // namespace hollowgate::quest
