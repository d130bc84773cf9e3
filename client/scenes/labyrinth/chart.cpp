// Draws the maze from above, in layers: the ground, what stands on it, and what moves.
#include "client/scenes/labyrinth/chart.hpp"

#include "client/scenes/labyrinth/chart_marks.hpp"
#include "client/scenes/labyrinth/name_tags.hpp"
#include "client/ui/noise.hpp"
#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace ui;
namespace lab = pb::labyrinth;

constexpr float detailed_scale = 8;  ///< From this many points to a cell, there is room for detail.
constexpr Colour floor_ink{42, 49, 68};  ///< Where one can walk.
constexpr Colour box_ink{132, 88, 46};   ///< Crates.

/// Draws one chart.
struct ChartPainter {
    Canvas& canvas;          ///< On what.
    const FrameView& frame;  ///< Of what.
    const ChartView& view;   ///< Which part.

    /// How large a mark is, in points.
    float size() const { return view.mark_size(); }

    /// Whether the viewer is shown all that the state has, rather than what they have looked at.
    bool shows_all() const { return frame.spectating || frame.warding(); }

    /// Where `position` is on the canvas or, if that is off the chart, the nearest point of its
    /// edge.
    Point on_chart(vec3 position) const {
        const Point apart = at(position) - middle(view.area);
        const Rect room = inset(view.area, 10);
        return middle(view.area) + (apart / std::max({1.F, 2 * std::abs(apart.x) / room.width,
                                                      2 * std::abs(apart.y) / room.height}));
    }

    /// Where `position` is on the canvas.
    Point at(vec3 position) const { return view.at(position); }

    /// Whether what stands in `cell` is on the chart, and the viewer knows of it.
    bool knows(Cell cell) const {
        return (shows_all() || frame.visibility.seen(cell)) &&
               inset(view.area, -20).contains(at(in_space(cell)));
    }

    /// Draws the floor, wall or box in `cell`.
    void draw_cell(Cell cell) const {
        const motion::Terrain& terrain = frame.level.maze.terrain();
        const Rect square = centred(at(in_space(cell)), {view.scale, view.scale});
        const bool detailed = view.scale >= detailed_scale;
        const float wear = detailed ? 0.93F + (0.14F * scatter(cell.x, cell.y)) : 1;
        const bool disguised =
            frame.level.opaque(cell) && !frame.level.wall(cell) && frame.level.doors.at(cell);
        if (frame.level.pit(cell)) {
            canvas.block(square, colour::violet.lit(0.3F * wear));
        } else if (terrain.at(cell) != motion::Block::box && !frame.level.wall(cell) &&
                   !disguised) {
            const Colour floor = floor_ink.lit(wear);
            canvas.gradient(square, floor.lit(terrain.solid(cell - Cell{0, 1}) ? 0.55F : 1), floor);
        } else if (terrain.at(cell) != motion::Block::box) {
            canvas.block(
                square, (frame.level.posters.contains(cell) ? Colour{140, 132, 116} : colour::stone)
                            .lit(wear));
        } else {
            canvas.block(square, box_ink);
            if (detailed) draw_cross(canvas, middle(square), view.scale * 0.7F, {70, 44, 24});
        }
    }

    /// Draws the cells that are in the view.
    void draw_ground() const {
        if (view.plan == nullptr) {
            return view.for_each_cell(frame.level, [&](Cell cell) {
                if (knows(cell) && frame.level.in_maze(cell)) draw_cell(cell);
            });
        }
        const Point cells(sf::Vector2i(frame.level.inside.width(), frame.level.inside.height()));
        canvas.picture(*view.plan, {{}, Point(view.plan->getSize())}, {at({}), cells * view.scale});
    }

    /// Draws `door`, which may be a gate: shut, barred, or as its two posts if it can shut again.
    void draw_door(const motion::KnownThing& door) const {
        const Point place = at(in_space(door.cell));
        const Colour tint = door.kind->lock() != 0 ? ink_of(door.kind->colour()) : box_ink;
        const float half = view.scale / 2;
        if (door.barred()) return mark_bar(canvas, place, size(), rune_ink);
        if (!door.open()) {
            canvas.block(centred(place, {view.scale, view.scale}), tint);
            if (door.kind->lock() != 0) canvas.circle(place, half * 0.45F, colour::night);
        } else if (!door.spent() || frame.level.has_warden()) {
            const bool rests = frame.seconds_until(door.until) > 0;
            const Point across =
                frame.level.wall(door.cell + Cell{0, 1}) ? Point{0, half} : Point{half, 0};
            const Colour usual = door.can_be_barred() ? door_ink : tint;
            const Colour ink = rests ? colour::stone : usual;
            canvas.line(place - across, place + across, 1.5F, ink);
            for (const Point post : {place - across, place + across})
                canvas.circle(post, half * 0.5F, ink);
        }
    }

    /// Draws `hearth`. It is the goal, so one that burns is known from the start, and shows at the
    /// edge of a chart that it is off.
    void draw_hearth(const motion::KnownThing& hearth) const {
        const vec3 position = in_space(hearth.cell);
        const Point place = hearth.spent() ? at(position) : on_chart(position);
        const bool attacked = hearth.stage == lab::ThingState::ACTIVE;
        const float beat = attacked ? 0.5F * std::sin(frame.time * 9) : 0;
        if (!hearth.spent())
            canvas.glow(place, size() * (4 + beat), Colour{255, 128, 48}.faded(0.5F));
        mark_flame(canvas, place, size() * 1.3F, !hearth.spent());
        if (hearth.progress > 0 && !hearth.spent())
            mark_share(canvas, place, size() * (2.1F + beat / 2), share_of(hearth.progress, 100),
                       frame.warding() ? colour::harm : colour::bone);
    }

    /// Draws the Warden's runes, and a ring that spreads from each noise.
    void draw_runes() const {
        for (const lab::Rune& rune : frame.state.runes()) {
            const Point place = at(in_space(motion::position_of(rune)));
            if (rune.sort() == lab::Rune::SNARE) {
                mark_snare(canvas, place, size() * 0.8F, rune_ink);
                continue;
            }
            mark_emblem(canvas, place, size() * 0.65F,
                        row_at(frame.level.maze.kinds().guards(), rune.kind()).figure(), rune_ink);
            mark_share(canvas, place, size(), frame.share_between(rune.made_at(), rune.ready_at()),
                       rune_ink);
        }
        for (const lab::Noise& noise : frame.state.noises()) {
            const float age = std::clamp(-frame.seconds_until(noise.made_at()) / 3, 0.F, 1.F);
            const Colour ink = noise.sort() == lab::Noise::SHOT ? colour::bone : rune_ink;
            for (const float lag : {1.F, 0.55F})
                canvas.arc(at(in_space(motion::position_of(noise))),
                           size() * (0.4F + (3 * std::sqrt(age) * lag)), 0, tau, 1.5F,
                           ink.faded(0.7F * (1 - age)));
        }
    }

    /// Draws `thing`, with its title in `labels` if it is a lock or what opens one.
    void draw_thing(const motion::KnownThing& thing, Labels& labels) const {
        const Point place = at(in_space(thing.cell));
        const Colour tint = ink_of(thing.kind->colour());
        const float half = view.scale / 2;
        switch (thing.kind->role()) {
            case lab::ThingKind::SECRET_WALL: return draw_cell(thing.cell);
            case lab::ThingKind::PIT: return;
            case lab::ThingKind::DOOR:
            case lab::ThingKind::GATE: draw_door(thing); break;
            case lab::ThingKind::KEY: mark_key(canvas, place, size(), tint); break;
            case lab::ThingKind::LEVER:
                canvas.line(place + Point{-half, half}, place + Point{half, -half}, 2, tint);
                canvas.circle(place + Point{half, -half}, size() * 0.45F, tint);
                break;
            case lab::ThingKind::KEG:
                canvas.circle(place, half, box_ink);
                return canvas.circle(place, half * 0.45F, colour::harm);
            case lab::ThingKind::TRAP:
                return canvas.border(
                    centred(place, Point{half, half} * 1.6F), 0, 1,
                    colour::harm.faded(thing.stage == lab::ThingState::IDLE ? 0.4F : 1));
            case lab::ThingKind::PLATE:
                canvas.arc(place, half * 0.7F, 0, tau, 1.5F,
                           thing.kind->lock() != 0 ? tint : colour::ash);
                break;
            default:
                return canvas.polygon(
                    std::array{place - Point{0, size()}, place + Point{size() * 0.6F, 0},
                               place + Point{0, size()}, place - Point{size() * 0.6F, 0}},
                    tint);
        }
        if (view.labelled && thing.kind->lock() != 0)
            labels.write(thing.kind->title(), place + Point{0, size() + 11}, tint);
    }

    /// Draws the things that are left, some named with `labels`.
    void draw_things(Labels& labels) const {
        for (const motion::KnownThing& thing : frame.level.maze.things()) {
            if (thing.is(lab::ThingKind::HEARTH)) {
                draw_hearth(thing);
            } else if ((!thing.spent() || thing.can_be_barred()) && knows(thing.cell)) {
                draw_thing(thing, labels);
            }
        }
    }

    /// Draws the treasure that a heist has moved to `loot`, and the viewer's home if they carry it.
    /// What is off the chart is drawn at its edge, to show the way.
    void draw_heist(Vec loot) const {
        mark_treasure(canvas, on_chart(in_space(loot)), size() * 1.3F, colour::amber);
        const lab::Hunter* viewer = motion::find_hunter(frame.state, frame.viewer);
        if (viewer != nullptr && viewer->id() == frame.state.hunt().bearer())
            canvas.arc(on_chart(in_space(motion::home_of(*viewer))), size() * 1.6F, 0, tau, 2.5F,
                       colour::amber);
    }

    /// Draws the treasures, teleporters and health boxes.
    void draw_fixtures() const {
        for (const auto& [cell, digit] : frame.level.digits) {
            if (knows(cell))
                mark_teleporter(canvas, at(in_space(cell)), size(),
                                view.scale >= detailed_scale ? std::to_string(digit) : "");
        }
        for (const auto& [id, box] : frame.poses.health_boxes) {
            const Cell cell = motion::cell_of(motion::position_of(box));
            if (knows(cell))
                mark_health(canvas, at(in_space(cell)), size() * 0.75F,
                            colour::amber.faded(box.present() ? 1 : 0.25F));
        }
        if (const std::optional<Vec> loot = motion::loot_of(frame.state.hunt()))
            return draw_heist(*loot);
        for (const Cell cell : frame.level.treasures) {
            // Against a clock, nobody should have to search for it.
            const bool wanted = frame.level.has_warden() && !frame.sealed();
            if (wanted || knows(cell))
                mark_treasure(canvas, wanted ? on_chart(in_space(cell)) : at(in_space(cell)),
                              size(), frame.sealed() ? colour::violet : colour::amber);
        }
    }

    /// Draws the living `guard` in `pose`, with lines to whom it sees and to where it was sent.
    void draw_guard(const lab::Guard& guard, const Pose& pose) const {
        const Point place = at(pose.position);
        const bool attacking = guard.activity() == lab::Guard::ATTACK;
        const Colour fierce = frame.warding() ? colour::amber : colour::harm;
        const auto prey = frame.poses.hunters.find(Seat{guard.sees()});
        if (prey != frame.poses.hunters.end())
            canvas.line(place, at(prey->second.position), 1, fierce.faded(0.55F));
        if (guard.goal_x() != 0 && guard.activity() != lab::Guard::WATCH) {
            const Point goal = at(in_space(Vec{guard.goal_x(), guard.goal_y()}));
            canvas.line(place, goal, 1, colour::amber.faded(0.3F));
            canvas.circle(goal, 2.5F, colour::amber);
        }
        Colour tint = attacking || (frame.warding() && !guard.frozen()) ? fierce : watchful_ink;
        if (guard.possessed()) tint = rune_ink;
        if (attacking || guard.possessed()) canvas.arc(place, size() * 1.45F, 0, tau, 1.5F, tint);
        mark_guard(canvas, place, size(), pose.yaw, frame.level.maze.kind_of(guard).figure(),
                   tint.towards(colour::bone, pose.flinch));
        if (const float health = frame.health_of(guard); view.labelled && health < 0.995F)
            meter(canvas, centred(place + Point{0, size() + 5}, {2 * size(), 3}), health, tint);
    }

    /// Draws the guards. A hunter's chart has those in view or attacking, and all of the last few
    /// that seal the treasure, so that nobody combs an empty maze.
    void draw_guards() const {
        const std::int32_t seals = frame.state.hunt().seals();
        for (const lab::Guard& guard : frame.state.guards()) {
            const Pose& pose = frame.poses.guards.at(guard.id());
            const bool dead = guard.activity() == lab::Guard::DEAD;
            const bool noticed = shows_all() || frame.visibility.shows(pose.position) ||
                                 Seat{guard.sees()} == frame.viewer ||
                                 (seals > 0 && seals <= motion::seals_shown);
            if (dead ? !knows(cell_under(pose.position))
                     : !noticed || !view.area.contains(at(pose.position)))
                continue;
            if (dead) {
                draw_cross(canvas, at(pose.position), size() * 0.7F, colour::stone);
            } else {
                draw_guard(guard, pose);
            }
        }
    }

    /// Draws the fireballs that the viewer can see.
    void draw_fireballs() const {
        for (const lab::Fireball& fireball : frame.state.fireballs()) {
            const bool flying = fireball.burst() == lab::Fireball::FLYING;
            const vec3 position = place_of(fireball, flying ? frame.ticks_early : 0);
            if (!shows_all() && !frame.visibility.shows(position)) continue;
            const Colour tint =
                colour_of(fireball, frame.level, frame.state, frame.viewer) == fire::hostile
                    ? colour::harm
                    : colour::amber;
            canvas.glow(at(position), size() * (flying ? 1.8F : 3.5F), tint);
            canvas.circle(at(position), size() * 0.28F, colour::bone);
        }
    }

    /// Draws the hunters, named with `labels`, but no rival that the viewer cannot see.
    void draw_hunters(Labels& labels) const {
        for (const lab::Hunter& hunter : frame.state.hunters()) {
            if (!motion::has_body(hunter)) continue;
            const Seat seat{hunter.id()};
            const Pose& pose = frame.poses.hunters.at(seat);
            const bool hidden = frame.state.hunt().versus() && !frame.spectating &&
                                !frame.visibility.shows(pose.position);
            if (hidden) continue;
            const Colour other = frame.warding() ? colour::harm : colour::bone;
            const Colour tint = seat == frame.viewer ? colour::amber : other;
            if (frame.warding() && view.labelled && hunter.health() > 0)
                meter(canvas, centred(at(pose.position) + Point{0, size() + 7}, {2 * size(), 3}),
                      share_of(hunter.health(), frame.state.hunt().hunter_health()), tint);
            if (hunter.health() == 0) {
                draw_cross(canvas, at(pose.position), size(), tint);
            } else {
                mark_hunter(canvas, at(pose.position), size() * (seat == frame.viewer ? 1.2F : 1),
                            pose.yaw, tint);
            }
            if (view.labelled)
                labels.write(tag_of(frame, hunter), at(pose.position) - Point{0, size() + 13},
                             tint.towards(colour::bone, 0.4F));
        }
    }

    /// Writes what each living guard is doing with `labels`, those who see someone first.
    void label_guards(Labels& labels) const {
        for (const bool seeing : {true, false}) {
            for (const lab::Guard& guard : frame.state.guards()) {
                const Point place = at(frame.poses.guards.at(guard.id()).position);
                if ((guard.sees() != 0) == seeing && guard.health() > 0 &&
                    view.area.contains(place))
                    label_guard(labels, frame, guard, place + Point{0, size() + 11});
            }
        }
    }
};

}  // namespace

void draw_ground(Canvas& canvas, const FrameView& frame, const ChartView& view) {
    ChartPainter{canvas, frame, view}.draw_ground();
}

void draw_marks(Canvas& canvas, const FrameView& frame, const ChartView& view) {
    const ChartPainter painter{canvas, frame, view};
    painter.draw_fixtures();
    Labels thing_labels(canvas);
    painter.draw_things(thing_labels);
    painter.draw_runes();
    painter.draw_guards();
    painter.draw_fireballs();
    Labels labels(canvas);
    painter.draw_hunters(labels);
    if (view.labelled && frame.spectating) painter.label_guards(labels);
}

void draw_chart(Canvas& canvas, const FrameView& frame, const ChartView& view) {
    canvas.clip(view.area);
    draw_ground(canvas, frame, view);
    draw_marks(canvas, frame, view);
    canvas.clip(canvas.bounds());
}

void draw_legend(Canvas& canvas, Point at) {
    constexpr float size = 7;
    Point pen = at - Point{372, 0};
    const auto label = [&](std::string_view words) {
        pen.x += canvas.text(words, pen + Point{16, 0}, {.size = 14, .colour = colour::ash}) + 50;
    };
    mark_hunter(canvas, pen, size, -tau / 4, colour::amber);
    label("Hunter");
    mark_guard(canvas, pen, size, -tau / 4, lab::GuardKind::KNIGHT, watchful_ink);
    label("Guard");
    mark_guard(canvas, pen, size, -tau / 4, lab::GuardKind::KNIGHT, colour::harm);
    canvas.arc(pen, size * 1.45F, 0, tau, 1.5F, colour::harm);
    label("Attacking");
    draw_cross(canvas, pen, size, colour::stone);
    label("Fallen");
    mark_treasure(canvas, pen, size, colour::amber);
    label("Treasure");
    mark_health(canvas, pen, size, colour::amber);
    label("Health");
    mark_teleporter(canvas, pen, size, "");
    label("Teleporter");
}

}  // namespace hollowgate::scenes::labyrinth
