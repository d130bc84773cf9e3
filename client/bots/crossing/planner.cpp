// A flight is judged in lengths: the way that is left, less what its light will gain, plus a price
// for each risk that it took.
#include "client/bots/crossing/planner.hpp"

namespace hollowgate::bots {
namespace {

using namespace marsh;

/// A flight that the search has come to.
struct Branch {
    Wisp wisp;               ///< At its end.
    std::int64_t price = 0;  ///< Of the risks on its way.
    std::int64_t cost = 0;   ///< Of all of it; lower is better.
    bool over = false;       ///< Whether it arrived or was bitten.
    std::int32_t last = -1;  ///< The index of its last move among those that were kept, or -1.
    WispMove move;           ///< The move after that, while it is not yet kept.
};

/// One search.
class BeamSearch {
public:
    /// The search on `field` towards `destination` with `lookahead`, whose fan is turned by `lean`.
    BeamSearch(const Field& field, const Destination& destination, const Lookahead& lookahead,
               Angle lean)
        : field_(field), destination_(destination), lookahead_(lookahead), lean_(lean) {}

    /// The best moves for `wisp`.
    std::vector<WispMove> run(const Wisp& wisp) {
        std::vector<Branch> beam{{.wisp = wisp}};
        began_ = wisp.tick;
        for (int depth = 0; depth < lookahead_.depth; ++depth) {
            grown_.clear();
            for (const Branch& branch : beam) fan_out(branch);
            beam = best_grown();
        }
        std::vector<WispMove> moves;
        for (std::int32_t i = beam.front().last; i >= 0; i = kept_[i].second)
            moves.insert(moves.begin(), kept_[i].first);
        return moves;
    }

private:
    /// Grows `branch` by each move that is worth a try.
    void fan_out(const Branch& branch) {
        if (branch.over) return grown_.push_back(branch);
        const Angle way = destination_.distances.way_from(branch.wisp.position) + lean_;
        const auto fan = [&](std::initializer_list<int> turns, Effort effort) {
            for (const int turn : turns) grow(branch, way + Angle::degrees(turn), effort);
        };
        fan({0, 16, -16, 40, -40, 80, -80, 180}, {});
        if (!lookahead_.nimble || !field_.terms().nimble) return;
        if (branch.wisp.flame.can_dash()) fan({0, 20, -20}, {.dash = true});
        fan({0}, {.brake = true});
    }

    /// Grows `from` by a move with `push` and `effort`.
    void grow(const Branch& from, Angle push, Effort effort) {
        Branch& branch = grown_.emplace_back(from);
        Wisp& wisp = branch.wisp;
        branch.move = {wisp.position, wisp.tick, push, effort};
        for (Ticks flown{}; flown < lookahead_.step && !branch.over; ++flown) {
            const bool first = flown == Ticks{};
            fly(field_, wisp, first ? std::optional(push) : std::nullopt,
                {effort.dash && first, effort.brake});
            branch.over = wisp.fate != Fate::flying;
            if (wisp.bounced_at == wisp.tick) branch.price += lookahead_.margin + (2 * pixel);
            if (lookahead_.margin > 0 && flown.count() % 2 == 1) branch.price += unease(wisp);
        }
        branch.price += std::int64_t{from.wisp.flame.wards - wisp.flame.wards} * 1'000 * pixel;
        branch.cost = branch.price + (branch.over ? cost_of_end(wisp) : cost_ahead(wisp));
    }

    /// The price of how near `wisp` is to a maw.
    Length unease(const Wisp& wisp) const {
        const Length reach = wisp_radius + lookahead_.margin;
        const std::optional<Disc> maw = nearest_maw(field_, wisp, reach);
        return maw ? 8 * (reach + maw->radius - length(maw->centre - wisp.position)) : 0;
    }

    /// The cost of the arrival or the bite with which the flight of `wisp` has ended.
    std::int64_t cost_of_end(const Wisp& wisp) const {
        constexpr std::int64_t huge = std::int64_t{1} << 40;
        const std::int64_t flown =
            std::int64_t{(wisp.tick - began_).count()} * 2 * field_.terms().speed;
        return wisp.fate == Fate::arrived && destination_.may_arrive ? flown - huge
                                                                     : huge - (flown * 1'000);
    }

    /// The cost of what lies ahead of `wisp`. Light counts for less than it gains, so it is spent.
    std::int64_t cost_ahead(const Wisp& wisp) const {
        const Flame& flame = wisp.flame;
        const std::int64_t way = destination_.distances.from(wisp.position);
        const std::int64_t gain = field_.terms().speed * (dash_percent - 100) / 100;
        const std::int64_t stored =
            lookahead_.nimble ? gain * dash_time.count() * flame.light / flame.dash_cost() : 0;
        return std::abs(way - destination_.stand_off) - (stored * 2 / 3) -
               (gain * flame.dash_left.count() * 9 / 10);
    }

    /// The cheapest of the grown branches, without any that is much like a cheaper one.
    std::vector<Branch> best_grown() {
        const Length apart = field_.terms().speed * lookahead_.step.count() * 2 / 3;
        std::vector<Branch*> ranked;
        ranked.reserve(grown_.size());
        for (Branch& branch : grown_) ranked.push_back(&branch);
        std::ranges::stable_sort(ranked, {}, &Branch::cost);
        std::vector<Branch> beam;
        for (Branch* branch : ranked) {
            const auto alike = [&](const Branch& other) {
                return within(other.wisp.position, branch->wisp.position, apart) &&
                       (other.wisp.flame.dash_left > Ticks{}) ==
                           (branch->wisp.flame.dash_left > Ticks{});
            };
            if (std::ranges::any_of(beam, alike)) continue;
            if (branch->last < 0 || kept_[branch->last].first.at != branch->move.at) {
                kept_.emplace_back(branch->move, branch->last);
                branch->last = static_cast<std::int32_t>(kept_.size()) - 1;
            }
            beam.push_back(std::move(*branch));
            if (std::ssize(beam) == lookahead_.width) break;
        }
        return beam;
    }

    const Field& field_;              ///< What is flown over.
    const Destination& destination_;  ///< Where to.
    const Lookahead& lookahead_;      ///< How.
    Angle lean_;                      ///< Added to every heading.
    Ticks began_{};                   ///< The wisp's tick at the root.
    std::vector<Branch> grown_;       ///< The branches of the present depth.
    std::vector<std::pair<WispMove, std::int32_t>>
        kept_;  ///< Moves, with the index of the one before.
};

}  // namespace

std::vector<WispMove> plan_flight(const Field& field, const Wisp& wisp,
                                  const Destination& destination, const Lookahead& lookahead,
                                  Angle lean) {
    return BeamSearch(field, destination, lookahead, lean).run(wisp);
}

}  // namespace hollowgate::bots
