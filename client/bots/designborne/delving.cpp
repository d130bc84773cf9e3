// The bot's tactic in the dark, between the blows of skirmish.cpp: close with what it sees, rest,
// take what is better than it has, explore, and go down. It knows only what the party has seen.
#include <set>

#include "client/bots/designborne/upkeep.hpp"

namespace hollowgate::bots::designborne {
namespace {

/// One turn's thinking.
struct Delver : Upkeep {
    Memory& memory;  ///< From earlier turns.

    /// Waits for an enemy that is about to step up, or else goes for the nearest.
    Choice engage() const {
        const bool comes = std::ranges::any_of(enemies, [&](const db::Enemy* enemy) {
            const db::EnemyKind& kind = kind_of(*enemy);
            return enemy->mood() == db::Enemy::HUNTING &&
                   steps_between(cell_of(*enemy), cell()) == 2 && does(kind, "pursue") &&
                   !does(kind, "keep-away") && enemy->stunned() + enemy->rooted() == 0;
        });
        if (comes && memory.waits == 0 && skill == Skill::best) return option(db::WAIT);
        const auto wanted = [&](const db::Enemy* enemy) {
            return steps_between(cell_of(*enemy), cell()) <= 9;
        };
        const auto nearest = std::ranges::min_element(enemies, {}, [&](const db::Enemy* enemy) {
            return wanted(enemy) ? steps_between(cell_of(*enemy), cell()) : quest::unreached;
        });
        if (nearest != enemies.end() && wanted(*nearest)) memory.quarry = cell_of(**nearest);
        const Choice step = memory.quarry ? step_beside(*memory.quarry) : nullptr;
        if (step == nullptr) memory.quarry.reset();
        return step;
    }

    /// A step towards the nearest enemy, even onto a cell that is about to be struck.
    Choice press_on() const {
        const std::vector<Cell> walk = chart.walk(
            cell(), [&](Cell each) { return chart.safe(each); },
            [&](Cell each) { return enemy_within(each, 1); });
        return walk.empty() ? nullptr : option_at(db::MOVE, walk.front());
    }

    /// The best move in a fight. Where the ground is narrow a boss can keep it stepping aside for
    /// ever, so in the end it takes a blow to deal one.
    Choice fight() const {
        constexpr std::int32_t most_dodges = 20;
        Choice best = skirmish(*this);
        if (best == nullptr) return nullptr;
        if (best->verb() == db::MOVE && memory.dodges >= most_dodges)
            best = first_choice({option(db::ATTACK), press_on(), best});
        memory.dodges = best->verb() == db::MOVE ? memory.dodges + 1 : 0;
        return best;
    }

    /// Rests, takes something or drinks, where the bot stands.
    Choice chore() const {
        return first_choice({rest(),
                             option(db::PICK_UP, [&](auto& each) { return wants(kind_in(each)); }),
                             drink()});
    }

    /// Walks to the nearest item that is wanted, spring that is needed or unseen cell.
    Choice gather() const {
        std::set<Cell> prizes;
        for (const auto& [id, item] : chart.items()) {
            if (wants(kind_of(item))) prizes.insert(cell_of(item));
        }
        const bool thirsty = is_scarred(25);
        return step_to([&](Cell each) {
            return each != cell() && (prizes.contains(each) || (thirsty && is_spring(each)) ||
                                      chart.borders_unknown(each));
        });
    }

    /// Goes through the region's gate, or to it, if that was found and can be opened.
    Choice leave() const {
        for (const db::Gate& gate : state.gates()) {
            const Cell at = cell_of(gate);
            if (gate.region() != self.region() || gate.guardian() > 0 || !chart.knows(at)) continue;
            for (const Choice choice :
                 {option_at(db::TRAVEL, at), option_at(db::UNLOCK, at), step_beside(at)}) {
                if (choice != nullptr) return choice;
            }
        }
        return nullptr;
    }

    /// Looks everywhere again when all was explored but the gate stays shut, to find what guards
    /// it.
    Choice prowl() const {
        const auto look_on = [&] {
            Grid<char>(chart.size().x, chart.size().y).for_each_cell([&](Cell each) {
                if (chart.sees(each)) memory.searched.insert(each);
            });
            return step_to([&](Cell each) { return !memory.searched.contains(each); });
        };
        if (const Choice step = look_on()) return step;
        memory.searched.clear();
        return look_on();
    }

    /// What to do with no enemy to go for.
    Choice roam() const {
        if (const Choice out = skill == Skill::novice ? leave() : nullptr) return out;
        if (const Choice step = gather()) return step;
        const Choice out = leave();
        return out != nullptr ? out : prowl();
    }

    /// What to do this turn.
    Choice decide() const {
        if (std::exchange(memory.region, self.region()) != self.region()) {
            memory.quarry.reset();
            memory.searched.clear();
        }
        // A person is raised even in a fight, as they came to play.
        const bool free = person_down && !enemy_within(cell(), 1) && !is_marked(*this, cell());
        if (const Choice help = free ? rescue() : nullptr) return help;
        if (const Choice move = fight()) return move;
        if (const Choice chosen = boon()) return chosen;
        if (const Choice task = self.threatened() ? nullptr : chore()) return task;
        if (const Choice step = engage()) return step;
        const Choice help = rescue();
        return help != nullptr ? help : roam();
    }
};

}  // namespace

Choice delve(const Situation& situation, Memory& memory) {
    return Delver{{situation}, memory}.decide();
}

}  // namespace hollowgate::bots::designborne
