// Decides what an audience notices. Sight errs towards sending: it goes by whole cells, and looks
// from every cell that a hunter's client may have predicted them into.
#include "server/modes/labyrinth/perception.hpp"

#include <algorithm>

#include "common/core/numbers.hpp"
#include "common/modes/labyrinth/sight.hpp"
#include "server/modes/labyrinth/treasure.hpp"
#include "server/modes/labyrinth/warden.hpp"

namespace hollowgate::labyrinth {
namespace {

/// The open cells of `terrain` that can be walked to from `start`, without going more than `reach`
/// east, west, north or south of it.
std::vector<Cell> cells_in_reach(const motion::Terrain& terrain, Vec start, Length reach) {
    const Cell least = motion::cell_of(start - Vec{reach, reach});
    const Cell most = motion::cell_of(start + Vec{reach, reach});
    std::vector<Cell> cells;
    cells.reserve(16);
    cells.push_back(motion::cell_of(start));
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for (const Cell way : four_ways) {
            const Cell next = cells[i] + way;
            if (in_range(next.x, least.x, most.x) && in_range(next.y, least.y, most.y) &&
                !terrain.solid(next) && std::ranges::find(cells, next) == cells.end()) {
                cells.push_back(next);
            }
        }
    }
    return cells;
}

/// What is seen in `hunt` from within `reach` of `position`, and beyond each teleporter there.
std::vector<Viewshed> views_from(const Hunt& hunt, Vec position, Length reach) {
    std::vector<Viewshed> views;
    const auto look_from = [&](std::span<const Cell> cells) {
        hunt.viewsheds->add_to(views.emplace_back(cells.front()), hunt.terrain(), cells);
    };
    const std::vector<Cell> near = cells_in_reach(hunt.terrain(), position, reach);
    look_from(near);
    for (const Cell cell : near) {
        const Cell arrival = hunt.terrain().arrival(cell);
        if (arrival != cell)
            look_from(cells_in_reach(hunt.terrain(), motion::middle_of(arrival), reach));
    }
    return views;
}

}  // namespace

Audience audience_of(const Hunt& hunt, Seat seat) {
    constexpr Audience party{-1};
    if (is_warden(hunt, seat)) return warden_audience;
    return hunt.rules.versus && number(seat) > 0 ? Audience{number(seat)} : party;
}

void FieldOfView::move_to(const Hunt& hunt, Vec position) {
    const Length reach = hunt.rules.hunter_speed * lag_limit.count();
    const std::array bounds{motion::cell_of(position),
                            motion::cell_of(position - Vec{reach, reach}),
                            motion::cell_of(position + Vec{reach, reach})};
    position_ = position;
    if (std::exchange(made_for_, bounds) == bounds && made_from_ == hunt.viewsheds) return;

    made_from_ = hunt.viewsheds;
    const auto make = [&] { return views_from(hunt, position, reach); };
    views_ = hunt.viewsheds->field({bounds, reach}, std::cref(make));
}

bool FieldOfView::shows(Vec point) const {
    // A figure, with its last step, reaches half a cell from its middle.
    const Cell first = motion::cell_of(point - motion::middle_of({}));
    return std::ranges::any_of(*views_, [&](const Viewshed& view) {
        return view.contains(first) || view.contains(first + Cell{1, 0}) ||
               view.contains(first + Cell{0, 1}) || view.contains(first + Cell{1, 1});
    });
}

Perception::Perception(const Hunt& hunt, Audience audience, AudienceCache& cache)
    : hunt_(hunt),
      cache_(cache),
      audience_(audience),
      last_seals_(in_range(seals_left(hunt), 1, motion::seals_shown)) {
    members_.reserve(hunt.rules.versus ? 1 : hunt.hunters.size());
    for (const auto& [seat, hunter] : hunt.hunters) {
        if (!includes(seat) || !hunter.present()) continue;
        FieldOfView& field = cache.fields[seat];
        field.move_to(hunt, hunter.body.position);
        members_.push_back(&field);
    }
}

bool Perception::notices(Seat seat, const Hunter& hunter) const {
    return includes(seat) || (hunter.in_maze() && sees(hunter.body.position));
}

const Course& Perception::course_of(Seat seat, const Body& body) const {
    Course& course = cache_.courses[seat];
    course.follow(body, hunt_.tick);
    return course;
}

bool Perception::notices(const Guard& guard, std::size_t index) const {
    const Vec position = guard.body.position;
    // A party knows where its own kills lie, but a corpse would give a rival away.
    if (!guard.body.alive()) return !hunt_.rules.versus || sees(position);
    if (guard.sees != Seat::none && includes(guard.sees)) return true;
    if (guard.activity == Activity::attack && hears(position)) return true;
    return (last_seals_ && is_seal(hunt_, index)) || sees(position);
}

bool Perception::notices(const Fireball& fireball) const {
    return hears(fireball.position) || sees(fireball.position) ||
           (fireball.burst == Burst::flying && sees(fireball.position - fireball.velocity));
}

bool Perception::notices(const Rune& rune) const {
    const Vec place = motion::middle_of(rune.cell);
    if (rune.sort == Rune::Sort::rising) return hears(place);
    return std::ranges::any_of(members_, [&](const FieldOfView* each) {
        return within(each->position(), place, snare_sight) &&
               motion::in_sight(hunt_.terrain(), each->position(), place);
    });
}

bool Perception::notices(const Noise& noise) const {
    // That a shot was heard would give away the guard that heard it.
    return noise.sort != Noise::Sort::shot &&
           (noise.sort == Noise::Sort::hearth || hears(noise.place) || sees(noise.place));
}

bool Perception::notices(Cell cell, bool lasting) const {
    // What lasts is a hunter's doing, so a party knows of it.
    return (lasting && !hunt_.rules.versus) || sees(motion::middle_of(cell));
}

bool Perception::sees(Vec point) const {
    return std::ranges::any_of(members_,
                               [&](const FieldOfView* each) { return each->shows(point); });
}

bool Perception::hears(Vec point) const {
    return std::ranges::any_of(members_, [&](const FieldOfView* each) {
        return within(each->position(), point, earshot);
    });
}

}  // namespace hollowgate::labyrinth
