// Words the goal and the remarks, and draws the Warden's clock with its hearths.
#include "client/scenes/labyrinth/goal.hpp"

#include "client/scenes/labyrinth/chart_marks.hpp"
#include "client/scenes/labyrinth/rivalry.hpp"
#include "common/core/numbers.hpp"
#include "common/core/text.hpp"
#include "common/modes/labyrinth/orders.hpp"
#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace ui;
namespace lab = pb::labyrinth;

/// The whole seconds of `frame` until the tick `end`, rounded up; at least 0.
int count_until(const FrameView& frame, std::int32_t end) {
    return static_cast<int>(std::ceil(std::max(frame.seconds_until(end), 0.F)));
}

/// What the viewer of `frame` must do now, in a few words.
std::string goal_of(const FrameView& frame) {
    const lab::Hunt& hunt = frame.state.hunt();
    if (frame.warding())
        return hunt.hearths() > 0 ? "Keep a hearth burning" : "Keep them from the treasure";
    if (hunt.hearths() > 0) {
        if (frame.level.has_warden()) return "Put out the hearths";
        return fmt::format("The treasure is sealed: {} to put out",
                           counted(hunt.hearths(), "hearth"));
    }
    for (const lab::Guard& guard : frame.state.guards()) {
        const lab::GuardKind& kind = frame.level.maze.kind_of(guard);
        if (hunt.seals() == 1 && kind.seals() && guard.health() > 0)
            return kind.title() + " seals the treasure";
    }
    if (hunt.seals() > 0)
        return fmt::format("The treasure is sealed: {} left", counted(hunt.seals(), "guard"));
    return hunt.versus() ? goal_of_rivals(frame) : "Find the treasure and stand at it";
}

/// Draws on `canvas` the hearths of `frame`, `goal`, and the time until the Warden wins.
void draw_wardens_clock(Canvas& canvas, const FrameView& frame, const std::string& goal) {
    constexpr std::size_t most_hearths = 8;
    constexpr float step = 27;
    std::vector<const motion::KnownThing*> hearths;
    for (const motion::KnownThing& thing : frame.level.maze.things()) {
        if (thing.is(lab::ThingKind::HEARTH) && hearths.size() < most_hearths)
            hearths.push_back(&thing);
    }
    const float flames = step * static_cast<float>(hearths.size());
    const Rect box =
        centred({middle(canvas.bounds()).x, 30}, {flames + canvas.measure(goal, {}) + 126, 42});
    panel(canvas, box, 0.82F);
    Point pen{box.left + 25, middle(box).y};
    for (const motion::KnownThing* hearth : hearths) {
        if (hearth->stage == lab::ThingState::ACTIVE)
            mark_share(canvas, pen, 13, share_of(hearth->progress, 100), colour::bone);
        mark_flame(canvas, pen, 10, !hearth->spent());
        pen.x += step;
    }
    canvas.text(goal, pen - Point{4, 0});
    const lab::Hunt& hunt = frame.state.hunt();
    const float left = frame.seconds_until(frame.state.warden().ends_at()) -
                       std::max(frame.seconds_until(hunt.starts_at()), 0.F);
    const std::chrono::seconds shown(std::lround(std::ceil(std::max(left - 0.05F, 0.F))));
    const Colour hurry = frame.warding() ? colour::amber : colour::harm;
    const bool waiting = frame.state.warden().waiting();
    canvas.text(waiting ? "–:––" : minutes_and_seconds(shown), {box.left + box.width - 14, pen.y},
                {.size = 26,
                 .colour = left < 60 && !waiting ? hurry : colour::bone,
                 .align = Align::right,
                 .face = Face::bold});
}

/// What opens the shut `door` of `frame` for `self`; empty if it needs nothing.
std::string need_of(const FrameView& frame, const motion::KnownThing& door,
                    const lab::Hunter& self) {
    if (door.barred())
        return fmt::format("The Warden has barred this door for {} s",
                           count_until(frame, door.until));
    const std::int32_t lock = door.kind->lock() & ~self.keys();
    for (const lab::ThingKind& kind : frame.level.maze.kinds().things()) {
        if (lock == 0 || kind.lock() != lock) continue;
        if (kind.role() == lab::ThingKind::PLATE)
            return "Shut. Step on the " + lower_case(kind.title());
        if (kind.role() == lab::ThingKind::KEY || kind.role() == lab::ThingKind::LEVER)
            return "Locked. Find the " + lower_case(kind.title());
    }
    return "";
}

/// What there is to tell `self` of `frame` about `thing`; empty if nothing.
std::string remark_about(const FrameView& frame, const motion::KnownThing& thing,
                         const lab::Hunter& self) {
    const float distance = glm::distance(place_of(self, 0), in_space(thing.cell));
    if (thing.spent()) return "";
    if (thing.is(lab::ThingKind::HEARTH)) {
        if (distance * motion::cell_size > motion::hearth_reach ||
            !motion::in_sight(frame.level.maze.terrain(), motion::position_of(self),
                              motion::middle_of(thing.cell)))
            return "";
        return thing.stage == lab::ThingState::ACTIVE
                   ? fmt::format("Putting out the hearth: {}%", thing.progress)
                   : "To put it out, hold your fire, stay unhurt and keep guards off it";
    }
    if (thing.is(lab::ThingKind::GATE) && thing.open())
        return fmt::format("The {} shuts in {} s", lower_case(thing.kind->title()),
                           count_until(frame, thing.until));
    const bool before_it = distance < 3 && frame.level.doors.contains(thing.cell) &&
                           frame.visibility.shows(in_space(thing.cell));
    return before_it && !thing.open() ? need_of(frame, thing, self) : "";
}

}  // namespace

void draw_goal(Canvas& canvas, const FrameView& frame) {
    if (frame.level.has_warden()) return draw_wardens_clock(canvas, frame, goal_of(frame));
    const std::string par =
        frame.level.par > Ticks{} ? ", par " + minutes_and_seconds(frame.level.par) : "";
    const Time time = std::chrono::ceil<Time>(Ticks(frame.state.hunt().tick()));
    notice(canvas, goal_of(frame) + "   ·   " + minutes_and_seconds(time) + par,
           {middle(canvas.bounds()).x, 32});
}

std::string remark_on(const FrameView& frame, const lab::Hunter& self) {
    if (frame.replica.room().match().over() || !motion::on_foot(self) ||
        frame.state.hunt().tick() < frame.state.hunt().starts_at())
        return "";
    if (self.status() == lab::Hunter::SAFE && !frame.spectating) {
        // The last moments may be a grace that has outlasted the first move.
        const int left = count_until(frame, self.safe_until());
        return fmt::format("Safe and unseen for {} s{}", left,
                           left > 2 ? ", or until you move or fire" : "");
    }
    if (self.taking() > 0) return "Taking the treasure. A wound starts this again";
    if (!frame.effects.news().empty()) return std::string(frame.effects.news());
    for (const motion::KnownThing& thing : frame.level.maze.things()) {
        if (std::string remark = remark_about(frame, thing, self); !remark.empty()) return remark;
    }
    if (self.warded()) return "Your mirror turns shots back";
    return self.slowed_until() > 0 ? "You are slowed" : "";
}

std::string remark_for_warden(const FrameView& frame) {
    const lab::Warden& warden = frame.state.warden();
    if (frame.replica.room().match().over()) return "";
    if (warden.waiting()) return "Waiting for a hunter. The menu can add bots";
    if (const int wait = count_until(frame, frame.state.hunt().starts_at()); wait > 0)
        return fmt::format("The hunters enter in {} s", wait);
    if (const int wait = count_until(frame, warden.dazed_until()); wait > 0)
        return fmt::format("Your guard fell. You are dazed for {} s", wait);
    return std::string(frame.effects.news());
}

}  // namespace hollowgate::scenes::labyrinth
