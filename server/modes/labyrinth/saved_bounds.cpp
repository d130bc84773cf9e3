// Holds each number of a save to its range.
#include "server/modes/labyrinth/saved_bounds.hpp"

#include "server/game/bounds.hpp"
#include "server/modes/labyrinth/hunters.hpp"
#include "server/modes/labyrinth/runes.hpp"

namespace hollowgate::labyrinth {
namespace {

using Saved = pb::labyrinth::Saved;

/// Tells whether the parts of a save are such as a hunt can have.
struct SaveValidator {
    const Saved& saved;             ///< The whole.
    const Hunt& fresh;              ///< As it began.
    const Maze& maze = fresh.maze;  ///< Where it claims to be.

    /// Whether `point` is in the maze, or just beyond its edge.
    bool near_maze(Vec point) const {
        const Cell cell = motion::cell_of(point);
        return in_range(cell.x, -1, maze.terrain.blocks.width()) &&
               in_range(cell.y, -1, maze.terrain.blocks.height());
    }

    /// Whether anything can move by `velocity` in a tick.
    static bool is_pace(Vec velocity) {
        constexpr Length most = 4 * motion::cell_size;
        return in_range(velocity.x, -most, most) && in_range(velocity.y, -most, most);
    }

    /// Whether one who fights with `stats` can have `body`.
    bool sound(const Saved::Body& body, const CombatStats& stats) const {
        const auto within_maze = [](Length offset) {
            constexpr Length most = max_map_height * motion::cell_size;
            return in_range(offset, -most, most);
        };
        const motion::Block ground = maze.terrain.at(motion::cell_of({body.x(), body.y()}));
        return ground != motion::Block::wall && ground != motion::Block::box &&
               is_pace({body.push_x(), body.push_y()}) &&
               in_range(body.pushed_by(), 0, most_seats) &&
               (body.trail().empty() || body.trail_size() == 2 * lag_limit.count()) &&
               std::ranges::all_of(body.trail(), within_maze) && is_pace({body.dx(), body.dy()}) &&
               in_range(body.life(), 0, stats.health * life_per_point) &&
               in_range(body.wounded_at(), 0, saved.tick()) &&
               in_range(body.reload_left(), -most_count, most_count);
    }

    /// Whether `kind` is that of a guard, and `spell` that of a spell.
    bool are_kinds(std::int32_t kind, std::int32_t spell) const {
        return in_range(kind, 0, std::ssize(maze.kinds.guards) - 1) &&
               in_range(spell, 0, std::ssize(maze.kinds.spells) - 1);
    }

    /// Whether `cell` is in the maze.
    bool in_maze(const pb::labyrinth::Cell& cell) const {
        return maze.terrain.blocks.contains({cell.x(), cell.y()});
    }

    /// Whether a `player` can have sent their inputs.
    static bool has_sound_inputs(const Saved::Hunter& player) {
        return player.input() >= 0 && in_range(player.missed(), 0, longest_stall.count()) &&
               are_counts(player.behind_for()) &&
               player.waiting_size() <= static_cast<int>(longest_queue) &&
               ids_rise(player.waiting(), &pb::labyrinth::Command::number, INT32_MAX) &&
               (player.waiting().empty() || player.waiting(0).number() > player.input());
    }

    /// Whether there can be `hunter`.
    bool operator()(const Saved::Hunter& hunter) const {
        return sound(hunter.body(), fresh.rules.hunter) && has_sound_inputs(hunter) &&
               are_counts(hunter.keys(), hunter.spells(), hunter.warded_until(),
                          hunter.slowed_until(), hunter.wins(), hunter.felled_by()) &&
               in_range(hunter.mana(), 0, motion::most_mana) &&
               are_counts(hunter.safe_until(), hunter.taking(), hunter.felled(), hunter.vials(),
                          hunter.wards_used(), hunter.chills_at(), hunter.busy_until()) &&
               in_range(hunter.linger_left(), 0, linger_time.count()) &&
               in_range(hunter.cause(), 0, static_cast<int>(Cause::Sort::snare)) &&
               are_kinds(hunter.cause_kind(), hunter.cause_spell());
    }

    /// Whether there can be the guard at `index`.
    bool operator()(int index) const {
        const Saved::Guard& guard = saved.guards(index);
        const std::int32_t kind = kind_in(saved, index, maze);
        return are_kinds(kind, 0) && sound(guard.body(), fresh.guard_stats[kind]) &&
               in_range(guard.move(), 0, std::ssize(maze.kinds.guards[kind].moves) - 1) &&
               in_maze(guard.station()) &&
               maze.terrain.blocks.contains({guard.goal_x(), guard.goal_y()}) &&
               are_counts(guard.frozen_until(), guard.alert_until(), guard.raisings()) &&
               pb::labyrinth::Guard::Activity_IsValid(guard.activity()) &&
               in_range(guard.sees(), 0, most_seats) &&
               are_counts(guard.wound_up(), guard.search_until()) &&
               near_maze({guard.last_seen_x(), guard.last_seen_y()});
    }

    /// Whether there can be `fireball`.
    bool operator()(const Saved::Fireball& fireball) const {
        const Vec velocity{fireball.x_rate(), fireball.y_rate()};
        return near_maze({fireball.x(), fireball.y()}) && is_pace(velocity) && velocity != Vec{} &&
               pb::labyrinth::Fireball::Burst_IsValid(fireball.burst()) &&
               in_range(fireball.shooter(), 0, most_seats) &&
               are_kinds(fireball.thrower(), fireball.spell()) &&
               in_range(fireball.extra_power(), -100, 5000);
    }

    /// Whether there can be `thing`.
    bool operator()(const Saved::Thing& thing) const {
        return are_counts(thing.since(), thing.until()) && in_range(thing.by(), 0, most_seats) &&
               in_range(thing.progress(), 0, Ticks(std::chrono::minutes(10)).count());
    }

    /// Whether there can be `rune`.
    bool operator()(const Saved::Rune& rune) const {
        return (rune.sort() == pb::labyrinth::Rune::RISING
                    ? maze.recruit_of(rune.kind()) != nullptr
                    : rune.sort() == pb::labyrinth::Rune::SNARE && rune.kind() == 0) &&
               !maze.terrain.solid({rune.cell().x(), rune.cell().y()}) && in_maze(rune.station()) &&
               are_counts(rune.made_at());
    }

    /// Whether there can be `noise`.
    bool operator()(const pb::labyrinth::Noise& noise) const {
        return pb::labyrinth::Noise::Sort_IsValid(noise.sort()) &&
               near_maze({noise.x(), noise.y()}) && are_counts(noise.made_at());
    }

    /// Whether there can be `warden`.
    bool operator()(const Saved::Warden& warden) const {
        const Saved::Hunter& player = warden.player();
        return in_range(player.seat(), player.withdrawn() && player.away() ? 0 : 1, most_seats) &&
               std::ranges::count(saved.hunters(), player.seat(), &Saved::Hunter::seat) == 0 &&
               has_sound_inputs(player) && in_range(warden.inside(), 0, saved.guards_size()) &&
               are_counts(warden.embers(), warden.next_ember_at(), warden.dazed_until(),
                          warden.felled(), warden.last_id()) &&
               ids_rise(warden.runes(), &Saved::Rune::id, warden.last_id()) &&
               ids_rise(warden.noises(), &pb::labyrinth::Noise::id, warden.last_id()) &&
               std::ranges::all_of(warden.runes(), *this) &&
               std::ranges::all_of(warden.noises(), *this);
    }

    /// Whether there can be all the guards.
    bool guards_sound() const {
        for (int index = 0; index < saved.guards_size(); ++index) {
            if (!(*this)(index)) return false;
        }
        return in_range(saved.guards_size(), std::ssize(maze.posts),
                        static_cast<std::int64_t>(most_guards_in(maze)));
    }

    /// Whether there can be the whole.
    bool all_sound() const {
        return guards_sound() && (!maze.has_warden() || (*this)(saved.warden())) &&
               saved.health_boxes_back_at_size() == std::ssize(maze.health_boxes) &&
               saved.quarry_size() <= most_seats && are_counts(saved.tick(), saved.shots()) &&
               are_draws(saved.draws()) &&
               ids_rise(saved.hunters(), &Saved::Hunter::seat, most_seats) &&
               ids_rise(saved.fireballs(), &Saved::Fireball::id, saved.shots()) &&
               std::ranges::all_of(saved.hunters(), *this) &&
               saved.things_size() == std::ssize(maze.things) &&
               std::ranges::all_of(saved.things(), *this) &&
               are_counts(saved.party_keys(), saved.party_spells(), saved.rounds_played(),
                          saved.starts_at(), saved.last_winner()) &&
               (saved.bearer() == 0 || saved.has_loot()) &&
               near_maze({saved.loot().x(), saved.loot().y()}) &&
               std::ranges::all_of(saved.fireballs(), *this);
    }
};

}  // namespace

std::int32_t kind_in(const Saved& saved, int index, const Maze& maze) {
    return index < std::ssize(maze.posts) ? maze.posts[index].kind : saved.guards(index).kind();
}

bool is_possible(const Saved& saved, const Hunt& fresh) {
    return SaveValidator{saved, fresh}.all_sound();
}

}  // namespace hollowgate::labyrinth
