// Keeps the Warden's clock and embers, and spends those while no player does.
#include "server/modes/labyrinth/warden.hpp"

#include "server/modes/labyrinth/guard_walk.hpp"
#include "server/modes/labyrinth/hearths.hpp"
#include "server/modes/labyrinth/orders.hpp"
#include "server/modes/labyrinth/possession.hpp"
#include "server/modes/labyrinth/runes.hpp"

namespace hollowgate::labyrinth {
namespace {

constexpr Ticks minute = std::chrono::minutes(1);  ///< What incomes and growth are counted by.

/// `first` and `growth` for each minute that `hunt` has been under way, up to an hour.
std::int32_t grown(const Hunt& hunt, std::int32_t first, std::int32_t growth) {
    const Ticks played = under_way(hunt) ? hunt.tick - hunt.round.starts_at : Ticks{};
    return first + (growth * std::min(played, 60 * minute) / minute);
}

/// How many hunters of `hunt` have not withdrawn.
std::int32_t hunters_playing(const Hunt& hunt) {
    return static_cast<std::int32_t>(std::ranges::count_if(hunt.hunters, [](const auto& entry) {
        return entry.second.attendance != Attendance::withdrawn;
    }));
}

/// Tries to raise a guard of any kind near a burning hearth of `hunt`, or else its treasure, to
/// keep watch there. Like a player, it does not know where the hunters are.
void spend_unattended(Hunt& hunt) {
    constexpr std::int32_t spread = 12;  // In cells.
    const auto any_of = [&](const auto& all) {
        return all[hunt.random.below(static_cast<std::int32_t>(all.size()))];
    };
    std::vector<Cell> stakes;
    for (const std::size_t index : hunt.maze.hearths) {
        if (hunt.things[index].since == Ticks{}) stakes.push_back(hunt.maze.things[index].cell);
    }
    const Cell stake = any_of(stakes.empty() ? hunt.maze.treasures : stakes);
    const Recruit recruit = any_of(hunt.maze.powers().recruits);
    const std::int32_t east = hunt.random.between(-spread, spread);
    const Cell cell = stake + Cell{east, hunt.random.between(-spread, spread)};
    if (routes_to(hunt, stake).steps_from(cell) > spread || !raise_guard(hunt, recruit.kind, cell))
        return;
    hunt.warden->runes.back().station = stake;
}

}  // namespace

void set_up_warden(Hunt& hunt) {
    Rules& rules = hunt.rules;
    rules.versus = rules.in_rounds = rules.heist = rules.tactical = rules.must_clear = false;
    rules.respawn_delay = rules.respawn_delay * hunt.maze.powers().return_percent / 100;
    hunt.warden.emplace();
    earn(hunt, hunt.maze.powers().first_embers);
}

bool awaits_hunters(const Hunt& hunt) {
    return hunt.warden && hunt.round.starts_at == Ticks{};
}

void start_countdown(Hunt& hunt) {
    hunt.round.starts_at = hunt.tick + warden_countdown;
    hunt.warden->next_ember_at = hunt.round.starts_at + ember_time(hunt);
}

void stop_countdown_if_deserted(Hunt& hunt) {
    if (hunt.warden && hunters_playing(hunt) == 0) hunt.round.starts_at = {};
}

bool is_warden(const Hunt& hunt, Seat seat) {
    return hunt.warden && seat != Seat::none && hunt.warden->seat == seat;
}

void seat_warden(Hunt& hunt, Seat seat) {
    Warden& warden = *hunt.warden;
    if (std::exchange(warden.seat, seat) != seat) warden.inputs = {};
    warden.inputs.clear();
    warden.attendance = Attendance::present;
    warden.contested = true;
}

void unseat_warden(Hunt& hunt, Attendance how) {
    Warden& warden = *hunt.warden;
    if (warden.attendance != Attendance::withdrawn) warden.attendance = how;
    step_out(hunt);
    warden.inputs.clear();
}

Ticks deadline_of(const Hunt& hunt) {
    if (awaits_hunters(hunt)) return {};
    const auto out = static_cast<std::int32_t>(hunt.maze.hearths.size()) - hearths_left(hunt);
    return hunt.round.starts_at + std::chrono::duration_cast<Ticks>(hunt.maze.clock) +
           (out * hunt.maze.powers().hearth_bonus);
}

bool warden_has_won(const Hunt& hunt) {
    return hunt.warden && under_way(hunt) &&
           (hunt.tick >= deadline_of(hunt) ||
            (hunt.warden->present() && hunters_playing(hunt) == 0));
}

std::int32_t store_of(const Hunt& hunt) {
    const Powers& powers = hunt.maze.powers();
    // It holds a quarter more or less for each hunter over or under three, but always a recruit.
    const std::int32_t size = grown(hunt, powers.store, powers.store_growth);
    return std::max(powers.recruits.back().cost,
                    under_way(hunt) ? size * (1 + hunters_playing(hunt)) / 4 : size);
}

Ticks ember_time(const Hunt& hunt) {
    const Powers& powers = hunt.maze.powers();
    const std::int64_t hundredths = std::int64_t{grown(hunt, powers.income, powers.income_growth)} *
                                    powers.income_percent.at(hunt.rules.difficulty) *
                                    std::max(hunters_playing(hunt), 1) / 3;
    return Ticks(std::max<std::int64_t>(
        divide_rounded(100 * minute.count(), std::max<std::int64_t>(hundredths, 1)), 1));
}

void earn(Hunt& hunt, std::int32_t embers) {
    // A store that shrinks when a hunter leaves keeps what it had, or leaving would empty it.
    std::int32_t& stored = hunt.warden->embers;
    stored = std::max(stored, std::min(stored + embers, store_of(hunt)));
}

void note_fall(Hunt& hunt, const Guard* guard) {
    Warden& warden = *hunt.warden;
    if (guard == nullptr) {
        ++warden.felled;
        earn(hunt, hunt.maze.powers().bounty);
    } else if (hunt.possessed(*guard)) {
        warden.inside.reset();
        warden.dazed_until = hunt.tick + hunt.maze.powers().daze;
    }
}

std::vector<Cell> refuges_of(const Hunt& hunt) {
    std::vector<Cell> cells = hunt.maze.starts;
    for (const std::size_t index : hunt.maze.hearths) {
        if (hunt.things[index].since != Ticks{}) cells.push_back(hunt.maze.things[index].cell);
    }
    return cells;
}

std::optional<Vec> place_of_return(const Hunt& hunt) {
    if (!hunt.warden || hunt.maze.hearths.empty()) return std::nullopt;
    const std::size_t latest = std::ranges::max(
        hunt.maze.hearths, {}, [&](std::size_t index) { return hunt.things[index].since; });
    if (hunt.things[latest].since == Ticks{}) return std::nullopt;
    return motion::middle_of(hunt.maze.things[latest].cell);
}

void play_warden(Hunt& hunt) {
    Warden& warden = *hunt.warden;
    const bool comes = hunt.tick >= warden.next_ember_at;
    earn(hunt, comes ? 1 : 0);
    if (comes) warden.next_ember_at = hunt.tick + ember_time(hunt);
    // Only what would overflow is spent, so that one who comes or returns finds a store.
    if (!warden.present() && warden.embers >= store_of(hunt)) spend_unattended(hunt);
    play_runes(hunt);
}

}  // namespace hollowgate::labyrinth
