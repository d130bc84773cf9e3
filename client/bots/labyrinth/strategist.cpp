// Tries each of the Warden's orders in turn, the most urgent first. A novice only raises and sends.
#include "client/bots/labyrinth/strategist.hpp"

#include "common/modes/labyrinth/orders.hpp"
#include "common/modes/labyrinth/predictor.hpp"
#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::bots {
namespace {

using Verb = pb::labyrinth::Order;

constexpr std::int32_t near_stake = 16;  ///< In steps: where guards are raised and wait.
constexpr std::int32_t at_stake = 9;     ///< In steps: from where hunters threaten it.
constexpr std::int32_t fresh_news = 45;  ///< In ticks: for how long a sighting holds.

/// The cell of the hunter, guard, rune or noise `row`.
Cell cell_under(const auto& row) {
    return motion::cell_of(motion::position_of(row));
}

/// How many runes of `sort` there are in `state`.
std::ptrdiff_t runes_in(const pb::labyrinth::State& state, pb::labyrinth::Rune::Sort sort) {
    return std::ranges::count(state.runes(), sort, &pb::labyrinth::Rune::sort);
}

}  // namespace

void Strategist::observe(const State& state) {
    if (!ground_) {
        ground_ = maze_.terrain();
        for (const motion::KnownThing& thing : maze_.things()) {
            if (thing.barred()) ground_->blocks[thing.cell] = motion::Block::floor;
        }
        if (const std::vector<Cell> refuges = maze_.refuges(); !refuges.empty())
            front_ = refuges.back();
        front_at_ = state.hunt().tick() - std::int64_t{fresh_news};
    }
    std::optional<Cell> news;
    for (const pb::labyrinth::Noise& noise : state.noises()) {
        if (noise.id() <= last_noise_) continue;
        last_noise_ = noise.id();
        news = cell_under(noise);
    }
    // Of several in sight, the one nearest the stake matters most.
    std::int32_t least = motion::no_route;
    for (const pb::labyrinth::Hunter& hunter : state.hunters()) {
        const std::int32_t steps = to_stake_.steps_from(cell_under(hunter));
        if (!motion::can_be_hit(hunter) || steps > least) continue;
        least = steps;
        news = cell_under(hunter);
    }
    if (!news || ground_->at(*news) != motion::Block::floor) return;
    front_ = *news;
    front_at_ = state.hunt().tick();
}

void Strategist::choose_stake() {
    std::vector<Cell> stakes;
    for (const motion::KnownThing& thing : maze_.things()) {
        if (thing.is(pb::labyrinth::ThingKind::HEARTH) && !thing.spent())
            stakes.push_back(thing.cell);
    }
    if (stakes.empty()) stakes = treasures_;
    if (stakes.empty()) return;
    const motion::Routes from_front(*ground_, std::array{front_}, motion::Walker::guard);
    const Cell stake =
        std::ranges::min(stakes, {}, [&](Cell cell) { return from_front.steps_from(cell); });
    if (std::exchange(stake_, stake) != stake)
        to_stake_ = motion::Routes(*ground_, std::array{stake_}, motion::Walker::guard);
}

std::optional<std::string> Strategist::choose_order(const State& state) {
    if (maze_.powers().recruits().empty()) return std::nullopt;
    choose_stake();
    // Hunters who were lost from sight are taken to have walked on, at half their speed.
    const std::int64_t walked = (state.hunt().tick() - front_at_) / 12;
    pressed_ = to_stake_.steps_from(front_) - walked <= at_stake;
    const bool subtle = skill_ != Skill::novice;
    Order order = subtle ? bar(state) : std::nullopt;
    if (!order) order = send(state);
    if (!order && subtle) order = snare(state);
    if (!order) order = raise(state);
    if (!order && subtle) order = possess(state);
    return order;
}

bool Strategist::is_hidden_ground(const State& state, Cell cell) const {
    const auto sees_it = [&](Cell from) {
        return motion::in_sight(*ground_, motion::middle_of(from), motion::middle_of(cell));
    };
    const auto is_watching = [&](const pb::labyrinth::Hunter& hunter) {
        return motion::can_be_hit(hunter) && sees_it(cell_under(hunter));
    };
    const auto is_here = [&](const pb::labyrinth::Rune& rune) { return cell_under(rune) == cell; };
    return !sees_it(front_) && cell != stake_ && std::ranges::none_of(state.runes(), is_here) &&
           std::ranges::none_of(state.hunters(), is_watching) &&
           std::ranges::count(maze_.things(), cell, &motion::KnownThing::cell) == 0 &&
           motion::check_ground(*ground_, maze_.refuges(), cell);
}

std::vector<Cell> Strategist::hunters_path() const {
    std::vector<Cell> path;
    for (std::optional<Cell> cell = front_; cell; cell = to_stake_.next_from(*ground_, *cell))
        path.push_back(*cell);
    return path;
}

Strategist::Order Strategist::bar(const State& state) const {
    if (state.hunt().tick() - front_at_ >= fresh_news ||
        state.warden().embers() < maze_.powers().bar_cost())
        return std::nullopt;
    std::vector<Cell> ahead = hunters_path();
    ahead.resize(std::min<std::size_t>(ahead.size(), 7));
    for (const motion::KnownThing& thing : maze_.things()) {
        if (thing.can_be_barred() && thing.spent() && thing.until <= state.hunt().tick() &&
            std::ranges::count(ahead, thing.cell) > 0)
            return motion::order_of(Verb::BAR, thing.cell);
    }
    return std::nullopt;
}

Strategist::Order Strategist::snare(const State& state) const {
    const auto is_near = [&](const pb::labyrinth::Rune& rune) {
        return rune.sort() == pb::labyrinth::Rune::SNARE &&
               to_stake_.steps_from(cell_under(rune)) <= near_stake;
    };
    if (pressed_ || state.warden().embers() < maze_.powers().snare_cost() ||
        runes_in(state, pb::labyrinth::Rune::SNARE) >= maze_.powers().most_snares() ||
        std::ranges::any_of(state.runes(), is_near))
        return std::nullopt;
    for (const Cell cell : hunters_path()) {
        if (to_stake_.steps_from(cell) <= at_stake - 2 && is_hidden_ground(state, cell))
            return motion::order_of(Verb::SNARE, cell);
    }
    return std::nullopt;
}

Strategist::Order Strategist::raise(const State& state) {
    const pb::labyrinth::Powers& powers = maze_.powers();
    const pb::labyrinth::Warden& warden = state.warden();
    // Only a wave gets through, so it fills its store and then spends it all. While hunters are
    // far it spends just what would overflow, on guards that wait at the stake.
    const std::int64_t room = std::int64_t{warden.most_embers()} - warden.embers();
    const bool is_full = room <= 2 || skill_ == Skill::novice;
    const std::size_t kinds =
        pressed_ ? std::min(powers.recruits_size(), 3) : powers.recruits_size();
    const pb::labyrinth::Powers::Recruit& recruit =
        powers.recruits(static_cast<int>(raised_ % kinds));
    const auto standing = std::ranges::count_if(
        state.guards(), [](const pb::labyrinth::Guard& guard) { return guard.health() > 0; });
    const auto rising =
        std::int64_t{recruit.count()} + (3 * runes_in(state, pb::labyrinth::Rune::RISING));
    const bool can_raise =
        warden.embers() >= recruit.cost() && standing + rising <= powers.most_guards();
    mustering_ = can_raise && pressed_ && (mustering_ || is_full);
    if (!can_raise || (!mustering_ && !is_full)) return std::nullopt;
    const std::vector<Cell> path = hunters_path();
    const auto is_exposed = [&](Cell cell) {
        return pressed_ && std::ranges::any_of(path, [&](Cell from) {
                   return motion::in_sight(*ground_, motion::middle_of(from),
                                           motion::middle_of(cell));
               });
    };
    // The square round the stake is tried in a scattered order, so that guards come from all sides.
    const std::size_t reach = pressed_ ? near_stake : 5;
    const std::size_t side = (2 * reach) + 1;
    for (std::size_t tried = 0; tried < side * side; ++tried) {
        const std::size_t place = ((raised_ * 101) + (tried * 37)) % (side * side);
        const Cell cell = stake_ + Cell{static_cast<std::int32_t>((place % side) - reach),
                                        static_cast<std::int32_t>((place / side) - reach)};
        if (to_stake_.steps_from(cell) > static_cast<std::int32_t>(reach) + 4 ||
            !is_hidden_ground(state, cell) || is_exposed(cell))
            continue;
        ++raised_;
        return motion::order_of(Verb::RAISE, cell, recruit.kind());
    }
    mustering_ = false;
    return std::nullopt;
}

Strategist::Order Strategist::send(const State& state) const {
    std::vector<std::int32_t> idle;
    for (const pb::labyrinth::Guard& guard : state.guards()) {
        const Cell goal = motion::cell_of(
            {guard.goal_x() & motion::place_mask, guard.goal_y() & motion::place_mask});
        const std::int32_t steps = to_stake_.steps_from(cell_under(guard));
        // The maze's own guards stay on patrol as its eyes, unless they are near.
        const bool stays =
            guard.goal_x() == 0 ? steps > 2 * near_stake : to_stake_.steps_from(goal) <= 2;
        if (guard.health() <= 0 || stays || steps > 150 ||
            maze_.kind_of(guard).figure() == pb::labyrinth::GuardKind::SENTINEL)
            continue;
        idle.push_back(guard.id());
    }
    const bool gathers = skill_ != Skill::novice && pressed_ &&
                         (mustering_ || runes_in(state, pb::labyrinth::Rune::RISING) > 0);
    if (idle.empty() || gathers) return std::nullopt;
    return motion::order_of(Verb::SEND, stake_, 0, idle);
}

Strategist::Order Strategist::possess(const State& state) const {
    if (mustering_ || state.warden().embers() > state.warden().most_embers() / 2 ||
        runes_in(state, pb::labyrinth::Rune::RISING) > 0)
        return std::nullopt;
    const pb::labyrinth::Guard* fittest = nullptr;
    for (const pb::labyrinth::Guard& guard : state.guards()) {
        if (guard.sees() != 0 && !guard.frozen() &&
            (fittest == nullptr || guard.health() > fittest->health()))
            fittest = &guard;
    }
    if (fittest == nullptr) return std::nullopt;
    return motion::order_of(Verb::POSSESS, {}, 0, std::array{fittest->id()});
}

}  // namespace hollowgate::bots
