// Gear and boons are weighed in points, by what their traits and blows are worth.
#include "client/bots/designborne/upkeep.hpp"

namespace hollowgate::bots::designborne {
namespace {

/// What `traits` are worth to the bot, in points that are about one of maximum health each.
double worth_of(const Rows<db::Effect>& traits) {
    static const std::map<std::string_view, double> weights{
        {"health", 1},        {"armour", 12},   {"damage", 2},    {"hit", 2},
        {"recovery", 4},      {"thrift", 0.5},  {"sight", 2},     {"stealth", 0.2},
        {"ambush", 0.2},      {"cruelty", 0.2}, {"leech", 6},     {"thorns", 2.5},
        {"second_wind", 0.6}, {"impact", 0.3},  {"potency", 0.5}, {"fireproof", 15}};
    double sum = 0;
    for (const db::Effect& trait : traits) {
        if (const auto weight = weights.find(trait.name()); weight != weights.end())
            sum += weight->second * trait.amount();
    }
    return sum;
}

/// What carrying an item of `kind` is worth.
double worth_of(const db::ItemKind& kind) {
    return (kind.damage() * (kind.hit() / 100.0)) + worth_of(kind.traits());
}

}  // namespace

Choice Upkeep::boon() const {
    std::vector<Choice> offer = options;
    std::erase_if(offer, [](Choice each) { return each->verb() != db::CHOOSE; });
    if (offer.empty()) return nullptr;
    const auto kind_of = [&](Choice each) -> auto& {
        return row_at(content.boons(), each->item());
    };
    if (kind_of(offer[0]).origin())
        return offer[static_cast<std::size_t>(cell().x + cell().y + (self.id() & 255)) %
                     offer.size()];
    if (skill == Skill::novice) return offer[0];
    return std::ranges::max(offer, {},
                            [&](Choice each) { return worth_of(kind_of(each).traits()); });
}

const db::Item* Upkeep::displaced_by(const db::ItemKind& kind) const {
    std::vector<const db::Item*> held;
    for (const db::Item& item : state.items()) {
        if (item.holder() == self.id() && kind_of(item).slot() == kind.slot())
            held.push_back(&item);
    }
    if (held.empty() || std::ssize(held) < kind.room()) return nullptr;
    return std::ranges::min(held, {}, [&](const db::Item* item) {
        return std::int64_t{kind_of(*item).damage()} * kind_of(*item).hit();
    });
}

bool Upkeep::wants(const db::ItemKind& kind) const {
    if (kind.slot().empty() && kind.damage() > 0) return kind.damage() > self.damage();
    if (kind.slot().empty()) return skill != Skill::novice || kind.heals() > 0 || kind.unlocks();
    const db::Item* old = displaced_by(kind);
    return worth_of(kind) > (old != nullptr ? worth_of(kind_of(*old)) : 0);
}

Choice Upkeep::rescue() const {
    if (skill == Skill::novice || 2 * std::int64_t{self.health()} < most_health()) return nullptr;
    if (const Choice revive = option(db::REVIVE)) return revive;
    for (const db::Player& other : state.players()) {
        if (other.status() == db::Player::DEAD && other.region() == self.region())
            return step_beside(cell_of(other));
    }
    return nullptr;
}

Choice Upkeep::rest() const {
    const std::int64_t missing = most_health() - self.scars() - self.health();
    const bool tired =
        20 * missing > most_health() ||
        10 * std::int64_t{self.stamina()} < 7 * std::int64_t{state.quest().max_stamina()};
    return tired ? option(db::REST) : nullptr;
}

Choice Upkeep::drink() const {
    if (is_scarred(25) && is_spring(cell())) return option(db::DRINK);
    return option(db::CONSUME, [&](const db::Option& each) {
        const db::ItemKind& kind = kind_in(each);
        return (kind.heals() > 0 && is_scarred(45)) ||
               (skill != Skill::novice && amount_of(kind.effects(), "toughen"));
    });
}

}  // namespace hollowgate::bots::designborne
