// The bot's tactic with a person in its party. It follows them, fights what comes near, and goes
// where it is sent. It wakes nothing, takes what they have passed over, and leaves keys, the stairs
// and the way out to them.
#include "client/bots/designborne/upkeep.hpp"

namespace hollowgate::bots::designborne {
namespace {

constexpr std::int32_t leash = 8;  ///< How many cells from its leader the bot goes unasked.

/// One turn's thinking.
struct Escort : Upkeep {
    Memory& memory;  ///< From earlier turns.

    /// How many steps the leader is from `target`; very many if they are in another region.
    std::int32_t from_leader(Cell target) const {
        return leader->region() == self.region() ? steps_between(cell_of(*leader), target)
                                                 : quest::unreached;
    }

    /// Goes through the first gate on the way to `region`, or to it. It unlocks none.
    Choice make_for(std::int32_t region) const {
        const Gates way = way_between(state, self.region(), region);
        if (way.empty() || way[0]->locked() || way[0]->absent()) return nullptr;
        const Cell gate = cell_of(*way[0]);
        return first_choice({option_at(db::TRAVEL, gate), step_beside(gate)});
    }

    /// Goes where it was sent. There it takes what lies about, and then stays a while.
    Choice obey() const {
        constexpr std::int32_t stay = 12;
        if (!memory.sent_to) return nullptr;
        const Cell goal = cell_of(*memory.sent_to);
        Choice step = nullptr;
        if (memory.sent_to->area() != self.region()) {
            step = make_for(memory.sent_to->area());
        } else if (goal == cell()) {
            step = option(db::PICK_UP);
        } else {
            step = first_choice({step_beside(goal, 0), step_beside(goal)});
        }
        if (step != nullptr && step->verb() != db::PICK_UP) return step;
        memory.sent_to.reset();
        memory.holding = stay;
        return step;
    }

    /// Whether the bot may have `item`: the leader has no need of it, or has passed it over.
    bool is_spare(const db::Item& item) const {
        const db::ItemKind& kind = kind_of(item);
        if (kind.unlocks() || kind.purse()) return false;
        if (kind.damage() > 0 && kind.slot().empty()) {
            const auto alike = [&](const auto& entry) {
                return entry.second.kind() == item.kind();
            };
            return leader->damage() >= kind.damage() ||
                   std::ranges::count_if(chart.items(), alike) > 1;
        }
        return memory.passed.contains(item.id()) && from_leader(cell_of(item)) > 2;
    }

    /// Takes a spare item that it wants, or walks to one that is near.
    Choice glean() const {
        std::set<Cell> prizes;
        for (const auto& [id, item] : chart.items()) {
            if (from_leader(cell_of(item)) <= 1) memory.passed.insert(id);
            if (from_leader(cell_of(item)) <= leash && is_spare(item) && wants(kind_of(item)))
                prizes.insert(cell_of(item));
        }
        if (prizes.contains(cell())) {
            return option(db::PICK_UP, [&](const db::Option& each) {
                return is_spare(item_in(each)) && wants(kind_in(each));
            });
        }
        if (prizes.empty() || self.threatened()) return nullptr;
        return step_to([&](Cell each) { return prizes.contains(each); });
    }

    /// Steps up to an enemy that is hunting near the leader, or stands beside them.
    Choice defend() const {
        std::vector<Cell> foes;
        for (const db::Enemy* enemy : enemies) {
            const bool hunts =
                enemy->mood() == db::Enemy::HUNTING || enemy->mood() == db::Enemy::WINDING;
            if (from_leader(cell_of(*enemy)) <= (hunts ? leash : 1))
                foes.push_back(cell_of(*enemy));
        }
        if (foes.empty()) return nullptr;
        return step_to([&](Cell each) {
            return std::ranges::any_of(foes,
                                       [&](Cell foe) { return steps_between(foe, each) == 1; });
        });
    }

    /// Keeps near the leader.
    Choice follow() const {
        if (leader->region() != self.region()) return make_for(leader->region());
        return step_beside(cell_of(*leader), 2);
    }

    /// What to do this turn.
    Choice decide() const {
        memory.holding = from_leader(cell()) > leash ? 0 : std::max(0, memory.holding - 1);
        const Choice find = glean();
        if (const Choice fight = first_choice({skirmish(*this), boon()})) return fight;
        if (const Choice errand = obey()) return errand;
        // It rests only while that does not leave it behind.
        const bool at_ease = !self.threatened() && from_leader(cell()) <= leash / 2;
        const Choice chore = at_ease ? first_choice({rest(), drink()}) : nullptr;
        if (memory.holding > 0) return chore;
        const Choice help = content.descent() ? rescue() : nullptr;
        return first_choice({defend(), help, chore, find, follow()});
    }
};

}  // namespace

Choice escort(const Situation& situation, Memory& memory) {
    return Escort{{situation}, memory}.decide();
}

}  // namespace hollowgate::bots::designborne
