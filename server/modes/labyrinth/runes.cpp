// Raises guards, springs snares and ages noises.
#include "server/modes/labyrinth/runes.hpp"

#include "common/modes/labyrinth/sight.hpp"
#include "server/modes/labyrinth/harm.hpp"
#include "server/modes/labyrinth/moves.hpp"
#include "server/modes/labyrinth/orders.hpp"
#include "server/modes/labyrinth/warden.hpp"

namespace hollowgate::labyrinth {
namespace {

constexpr Ticks arming_time = std::chrono::seconds(2);  ///< From laying a snare until it can catch.
constexpr Ticks noise_time = std::chrono::seconds(3);   ///< For how long a noise is told of.
constexpr Length snare_radius = motion::cell_size * 3 / 4;  ///< How near a hunter springs one.

/// Lets the guard numbered `nth` of `rune` stand in `hunt`. Once there are many, it takes the place
/// of the raised guard that has been dead longest.
void stand_up(Hunt& hunt, const Rune& rune, std::int32_t nth) {
    const Angle facing = Angle::of(hunt.random.below(Angle::turn));
    const Vec aside =
        nth == 0 ? Vec{} : along(facing, (motion::cell_size / 2) - motion::body_radius - 2);
    Guard guard = risen_guard(hunt, rune.kind, motion::middle_of(rune.cell) + aside, facing);
    guard.station =
        hunt.kind_of(guard).speed_percent > 0 ? station_near(hunt, rune.station, nth) : rune.cell;
    if (hunt.guards.size() < most_guards_in(hunt.maze)) return hunt.guards.push_back(guard);
    Guard& oldest = *std::ranges::min_element(
        hunt.guards.begin() + std::ssize(hunt.maze.posts), hunt.guards.end(), {},
        [](const Guard& each) { return std::pair(each.body.alive(), each.body.wounded_at); });
    if (!oldest.body.alive()) oldest = guard;
}

/// Plays one tick for the rising guard of `rune` in `hunt`, and says whether that ends the rune. It
/// crumbles if it meets a hunter's eye, and half its price comes back.
bool play_rising(Hunt& hunt, const Rune& rune) {
    const Vec place = motion::middle_of(rune.cell);
    const Recruit& recruit = *hunt.maze.recruit_of(rune.kind);
    const auto sees_it = [&](const auto& entry) {
        return entry.second.exposed(hunt.tick) &&
               motion::in_sight(hunt.terrain(), entry.second.body.position, place);
    };
    if (std::ranges::any_of(hunt.hunters, sees_it)) {
        earn(hunt, recruit.cost / 2);
        make_noise(hunt, Noise::Sort::crumble, place);
        return true;
    }
    if (hunt.tick < ready_at(hunt, rune)) return false;
    for (std::int32_t nth = 0; nth < recruit.count; ++nth) stand_up(hunt, rune, nth);
    return true;
}

/// Plays one tick for the snare `rune` in `hunt`, and says whether it has caught anyone.
bool play_snare(Hunt& hunt, const Rune& rune) {
    if (hunt.tick < ready_at(hunt, rune)) return false;
    const Powers& powers = hunt.maze.powers();
    const Vec place = motion::middle_of(rune.cell);
    bool sprung = false;
    for (auto& [seat, hunter] : hunt.hunters) {
        if (!hunter.exposed(hunt.tick) || !within(hunter.body.position, place, snare_radius))
            continue;
        const Victim victim{.hunter = &hunter};
        hunter.slowed_until = hunt.tick + powers.snare_slow;
        strike(hunt, victim,
               {damage_to(hunt, victim, powers.snare_damage_percent),
                hunter.body.position - place,
                0,
                Seat::none,
                {Cause::Sort::snare}});
        sprung = true;
    }
    if (sprung) make_noise(hunt, Noise::Sort::snare, place);
    return sprung;
}

}  // namespace

Ticks ready_at(const Hunt& hunt, const Rune& rune) {
    return rune.made_at +
           (rune.sort == Rune::Sort::rising ? hunt.maze.powers().rise_time : arming_time);
}

std::size_t most_guards_in(const Maze& maze) {
    return maze.posts.size() + (maze.has_warden() ? 2 * maze.powers().most_guards : 0);
}

void make_noise(Hunt& hunt, Noise::Sort sort, Vec place) {
    hunt.warden->noises.push_back({++hunt.warden->last_id, sort, place, hunt.tick});
}

void overhear_shot(Hunt& hunt, Vec place) {
    const auto hears = [&](const Guard& guard) {
        return is_awake(hunt, guard) && within(guard.body.position, place, earshot);
    };
    if (std::ranges::any_of(hunt.guards, hears))
        make_noise(hunt, Noise::Sort::shot, motion::middle_of(motion::cell_of(place)));
}

void burn_snares(Hunt& hunt, Vec from, Vec to) {
    const Vec path = to - from;
    const std::int64_t span = std::max<std::int64_t>(dot(path, path), 1);
    std::erase_if(hunt.warden->runes, [&](const Rune& rune) {
        const Vec place = motion::middle_of(rune.cell);
        const std::int64_t along_it = std::clamp<std::int64_t>(dot(place - from, path), 0, span);
        if (rune.sort != Rune::Sort::snare ||
            !within(from + scaled(path, along_it, span), place, motion::cell_size * 2 / 5))
            return false;
        make_noise(hunt, Noise::Sort::fizzle, place);
        return true;
    });
}

void play_runes(Hunt& hunt) {
    Warden& warden = *hunt.warden;
    std::erase_if(warden.noises,
                  [&](const Noise& noise) { return hunt.tick - noise.made_at >= noise_time; });
    for (const Rune& rune : std::exchange(warden.runes, {})) {
        const bool ended =
            rune.sort == Rune::Sort::rising ? play_rising(hunt, rune) : play_snare(hunt, rune);
        if (!ended) warden.runes.push_back(rune);
    }
}

}  // namespace hollowgate::labyrinth
