// Places each thing's shape, and adds its flames, motes and light.
#include "client/scenes/labyrinth/figures.hpp"
#include "client/scenes/labyrinth/staging.hpp"
#include "client/scenes/labyrinth/thing_props.hpp"
#include "client/scenes/marks.hpp"
#include "common/modes/labyrinth/orders.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using pb::labyrinth::ThingKind;
using pb::labyrinth::ThingState;

/// Adds one thing to a frame.
struct ThingStager {
    const FrameView& frame;            ///< What is shown.
    Stage& stage;                      ///< So far.
    const motion::KnownThing& thing;   ///< Which.
    float moved;                       ///< How far it has opened, sunk or heated, from 0 to 1.
    vec3 foot = in_space(thing.cell);  ///< The middle of its floor.
    vec3 dye = light_of(thing.kind->colour());  ///< Its kind's colour.

    /// Adds `count` glows of `colour` and `radius` that rise from `depth` under its floor by
    /// `height`, `rate` times a second.
    void add_rising(int count, vec3 colour, float radius, float depth, float height,
                    float rate) const {
        for (int i = 0; i < count; ++i) {
            const auto luck = [&](int salt) {
                return ui::scatter((thing.cell.x * 31) + i, thing.cell.y, salt);
            };
            const float age = std::fmod((frame.time * rate) + luck(1), 1.F);
            stage.glows.push_back({foot + vec3{0.7F * (luck(2) - 0.5F), (age * height) - depth,
                                               0.7F * (luck(3) - 0.5F)},
                                   radius * (1 - (0.6F * age)), colour * (1 - age)});
        }
    }

    /// Adds it as a door, which faces along its passage.
    void add_door() const {
        const bool passes_east =
            frame.level.wall(thing.cell + Cell{0, 1}) || frame.level.wall(thing.cell - Cell{0, 1});
        const Joint sill(foot, passes_east ? 0 : tau / 4);
        // One that is about to shut trembles at the top of its frame.
        const float slip =
            thing.stage == ThingState::WARNING ? 0.07F + (0.008F * std::sin(frame.time * 45)) : 0;
        stage.add(door_at(sill, *thing.kind, std::max(0.F, moved - slip)), {.dye = dye});
        if (!thing.barred() || moved > 0) return;
        stage.add(model_bars, sill, {.ember = fire::warden});
        for (const float side : {-0.6F, 0.6F})
            stage.lights.push_back({sill.at({side, 1, 0}).position(), fire::warden, 3});
    }

    /// Adds it as a secret wall, which sinks into the floor.
    void add_secret_wall() const {
        if (moved >= 1) return;
        const float sunk = ceiling_height * moved;
        stage.secret_walls.emplace_back(thing.cell, sunk);
        for (const Cell way : four_ways) {
            if (frame.level.terrain.solid(thing.cell + way)) continue;
            stage.add(model_cracks, Joint(foot + (direction_of(way) * 0.5F) - vec3{0, sunk, 0},
                                          radians_of(angle_of({way.x, way.y}))));
        }
    }

    /// Adds it as something to pick up, unless the viewer has it.
    void add_find() const {
        if (thing.spent() ||
            thing.owned_by(row_or_empty(frame.state.hunters(), number(frame.viewer))))
            return;
        const vec3 place = foot + vec3{0, 0.6F + (0.05F * std::sin(frame.time * 2.4F)), 0};
        stage.add(find_at(Joint(place, frame.time * 1.5F), *thing.kind), {.dye = dye});
        stage.glows.push_back({place, 0.6F, dye * 0.3F});
        stage.lights.push_back({place, dye * 0.9F, 3});
    }

    /// Adds it as a trap.
    void add_trap() const {
        stage.add(model_grate, Joint(foot), {.ember = fire::hostile * (0.025F + (1.2F * moved))});
        if (thing.stage == ThingState::WARNING)
            add_rising(4, fire::hostile + 0.2F, 0.06F, 0, 0.7F, 2);
        if (thing.stage != ThingState::ACTIVE) return;
        add_rising(6, {1.6F, 0.45F, 0.08F}, 0.45F, -0.1F, 1.6F, 2.2F);
        add_rising(5, {1.8F, 1.3F, 0.5F}, 0.24F, 0, 0.9F, 2.9F);
        stage.lights.push_back({foot + vec3{0, 0.7F, 0}, fire::torch * 1.6F, 4});
    }

    /// Adds it as a hearth. Its fire sinks as it is put out, and a ring of sparks on the floor
    /// shows where to stand, and how far that has got.
    void add_hearth() const {
        if (thing.spent()) {
            stage.add(model_hearth, Joint(foot), {.ember = vec3(0.015F)});
            return stage.add_motes(foot, fire::watchful * 0.5F, 0.4F, 1, frame.time);
        }
        const float left = 1 - (0.7F * share_of(thing.progress, 100));
        stage.add(model_hearth, Joint(foot), {.ember = dye * left});
        add_rising(10, glm::sqrt(dye), 0.5F * left, -0.25F, 1.7F * left, 1.3F);
        add_rising(7, glm::sqrt(dye) + 0.4F, 0.24F * left, -0.2F, left, 1.9F);
        stage.lights.push_back({foot + vec3{0, 1, 0}, dye * 2.2F * left, 6});
        constexpr int sparks = 40;
        for (int spark = 0; spark < sparks; ++spark) {
            const vec3 out = heading(part_of_turn(spark, sparks)) *
                             share_of(motion::hearth_reach, motion::cell_size);
            const bool done = spark * 100 < thing.progress * sparks;
            stage.glows.push_back({foot + out + vec3{0, 0.04F, 0}, done ? 0.13F : 0.08F,
                                   (done ? fire::watchful : dye) + 0.2F});
        }
    }

    /// Adds it as what it is.
    void add() const {
        const bool warns = thing.stage == ThingState::WARNING;
        switch (thing.kind->role()) {
            case ThingKind::DOOR:
            case ThingKind::GATE: return add_door();
            case ThingKind::SECRET_WALL: return add_secret_wall();
            case ThingKind::LEVER:
                return stage.add(lever_at(Joint(foot, 0.6F), moved),
                                 {.ember = dye * (1 - (0.9F * moved))});
            case ThingKind::KEG:
                if (thing.spent()) return stage.add_shadow(foot, 1.1F);
                return stage.add(model_kegs, Joint(foot), {.flash = warns ? 0.7F : 0});
            case ThingKind::PIT:
                return add_rising(2, fire::arcane + 0.2F, 0.06F, 0.6F, 1.3F, 0.25F);
            case ThingKind::TRAP: return add_trap();
            case ThingKind::HEARTH: return add_hearth();
            case ThingKind::PLATE:
                return stage.add(
                    plate_at(Joint(foot), moved),
                    {.ember = (thing.kind->lock() != 0 ? dye : fire::friendly) * (0.35F + moved)});
            default: return add_find();
        }
    }
};

/// Adds `rune` of `frame` to `stage`: a snare, or a guard that rises through the floor.
void stage_rune(const FrameView& frame, const pb::labyrinth::Rune& rune, Stage& stage) {
    const vec3 foot = in_space(motion::position_of(rune));
    const float ready = frame.share_between(rune.made_at(), rune.ready_at());
    if (rune.sort() == pb::labyrinth::Rune::SNARE) {
        const float pulse = 0.6F + (0.3F * std::sin(frame.time * 4));
        return stage.add(model_snare, Joint(foot), {.ember = fire::warden * (ready * pulse)});
    }
    const pb::labyrinth::GuardKind& kind = row_at(frame.level.maze.kinds().guards(), rune.kind());
    const Joint feet(foot - vec3{0, height_of(kind) * (1 - ready), 0}, ready * tau / 2);
    stage.add(model_sigil, Joint(foot, frame.time), {.ember = fire::warden});
    stage.add(guard_figure(kind, feet, {}).body, {.dye = livery_of(kind), .ember = fire::warden});
    stage.add_motes(foot, fire::warden, 0.45F, 1.6F, frame.time * 2);
    stage.lights.push_back({foot + vec3{0, 0.5F, 0}, fire::warden * 1.5F, 4});
}

}  // namespace

void stage_things(const FrameView& frame, Stage& stage) {
    const std::vector<motion::KnownThing>& things = frame.level.maze.things();
    for (std::size_t i = 0; i < things.size(); ++i) {
        if (frame.visibility.shows(in_space(things[i].cell)))
            ThingStager{frame, stage, things[i], frame.poses.things.at(i)}.add();
    }
    for (const pb::labyrinth::Rune& rune : frame.state.runes()) {
        if (frame.visibility.shows(in_space(motion::position_of(rune))))
            stage_rune(frame, rune, stage);
    }
}

}  // namespace hollowgate::scenes::labyrinth
