// Only keys count, never the characters that they type, so that a keypad press is one turn whether
// NumLock is on or off.
#include "client/scenes/designborne/controls.hpp"

#include "client/scenes/designborne/route.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace std::chrono_literals;
using ui::Action;

constexpr Seconds walking_pace = 110ms;  ///< Between the steps of a held key or a click.

/// The step that `stroke` of `input` stands for, if any; no step at all is a wait.
std::optional<Cell> step_of(const ui::Input& input, ui::Stroke stroke) {
    // Without a keypad, Shift tilts west and east to the north, and Ctrl to the south.
    const std::int32_t tilt = (stroke.control ? 1 : 0) - (stroke.shift ? 1 : 0);
    const std::array<std::pair<Action, Cell>, 9> steps{{{Action::west, {-1, tilt}},
                                                        {Action::east, {1, tilt}},
                                                        {Action::north, {0, -1}},
                                                        {Action::south, {0, 1}},
                                                        {Action::north_west, {-1, -1}},
                                                        {Action::north_east, {1, -1}},
                                                        {Action::south_west, {-1, 1}},
                                                        {Action::south_east, {1, 1}},
                                                        {Action::wait, {}}}};
    for (const auto& [action, step] : steps) {
        if (input.means(stroke, action)) return step;
    }
    return std::nullopt;
}

/// The action that picks the first option with `verb`.
Action action_of(db::Verb verb) {
    switch (verb) {
        case db::WAIT: return Action::wait;
        case db::ATTACK: return Action::attack;
        case db::PICK_UP: return Action::pick_up;
        case db::DROP: return Action::drop;
        case db::CONSUME: return Action::consume;
        case db::USE_SKILL: return Action::focus;
        default: return Action::use;
    }
}

/// Why the player of `view` cannot go to the neighbouring `cell`.
std::string obstacle_at(const View& view, Cell cell) {
    const char ground = ground_at(view.region(), cell);
    const db::Gate* gate = view.find_at(view.state.gates(), cell);
    if (ground == '#') return "A wall is in the way.";
    if (ground == ' ') return "The land ends there.";
    if (gate != nullptr && gate->locked()) return "The gate is locked. Some enemies drop a key.";
    return "Swapping places would put them in danger.";
}

}  // namespace

std::vector<Entry> menu_of(const View& view) {
    std::vector<Entry> menu;
    int digit = 0;
    for (const db::Option& option : view.state.options()) {
        if (option.seat() != number(view.own) || option.verb() == db::MOVE) continue;
        const Action action = action_of(option.verb());
        const bool taken = std::ranges::count(menu, action, &Entry::action) > 0;
        menu.push_back(taken ? Entry{&option, std::nullopt, ++digit} : Entry{&option, action});
    }
    return menu;
}

bool Entry::chosen_by(const ui::Input& input, ui::Stroke stroke) const {
    return action ? input.means(stroke, *action)
                  : digit <= 9 && stroke.key == ui::Key::Num0 + digit;
}

std::string Entry::key_name(const ui::Input& input) const {
    if (!action) return digit <= 9 && !input.on_pad ? std::to_string(digit) : "";
    const bool keyboard_only = input.name_of(*action) == input.bindings->name(*action);
    return input.on_pad && keyboard_only ? "" : input.name_of(*action);
}

std::vector<Control> Controls::list(const Guide& guide) {
    using enum Action;
    if (guide.on_pad) {
        return {{"Left stick", "Walk, or attack what is there"},
                {guide.keys({wait}), "Wait a turn"},
                {guide.keys({pick_up, focus}), "Pick up, Focus"},
                {guide.keys({consume, use}), "Consume, use a gate"},
                {"Right stick, " + guide.keys({leap}), "Pick from the menu of actions"}};
    }
    return {{guide.keys({north, west, south, east}), "Walk, or attack what is there"},
            {guide.keys({north_west, north_east, south_west, south_east}), "The same, diagonally"},
            {guide.keys({wait}), "Wait a turn"},
            {guide.keys({pick_up, focus, use}), "Pick up, Focus, use a gate"},
            {"Click", "Travel there, or attack"},
            {guide.keys({glyphs}), "Pictures or classic glyphs"},
            {guide.keys({zoom_in, zoom_out}), "Zoom"}};
}

std::optional<Hint> Controls::hint(const Guide& guide, const View& view) {
    using enum Action;
    const db::Player& self = view.player(view.own);
    const auto can = [&](db::Verb verb) { return view.option(verb) != nullptr; };
    if (!can(db::WAIT)) return std::nullopt;
    const bool wounded = 2 * self.health() <= view.state.quest().max_health();
    return guide.next(
        {{can(db::PICK_UP), {"designborne.pick_up", {pick_up}, "Pick it up"}},
         {can(db::ATTACK), {"designborne.attack", {}, "Walk into an enemy to strike it"}},
         {wounded && can(db::CONSUME),
          {"designborne.consume", {consume}, "Drink, before it is too late"}},
         {can(db::UNLOCK) || can(db::TRAVEL), {"designborne.use", {use}, "Use the gate"}},
         {self.threatened(), {"designborne.wait", {wait}, "Wait for it to come, and strike first"}},
         {self.threatened() && can(db::USE_SKILL),
          {"designborne.focus", {focus}, "Focus, for harder and surer blows"}},
         {true,
          {"designborne.walk",
           {north, west, south, east},
           guide.on_pad ? "Walk" : "Walk, or click where to go"}}});
}

void Controls::observe(const View& view) {
    const db::Player& self = view.player(view.own);
    if (sent_for_ && view.state.quest().turn() > *sent_for_ && !self.chosen()) sent_for_.reset();
    if (self.health() < before_.health() || self.region() != before_.region()) {
        queue_.clear();
        goal_.reset();
    }
    if (goal_ && self.threatened()) {
        if (!before_.threatened()) complain("An enemy is near.");
        goal_.reset();
    }
    if (brink_ && view.option(db::MOVE, brink_) == nullptr) brink_.reset();
    before_ = self;
}

void Controls::update(const View& view, const ui::Input& input, std::optional<Cell> clicked,
                      Seconds elapsed) {
    constexpr std::size_t longest_queue = 8;
    since_sent_ += elapsed;
    complaint_left_ -= elapsed;

    if (view.option(db::WAIT) == nullptr) return;

    // A held key walks on, but never into a fight or over a brink.
    const bool may_repeat = queue_.empty() && ready(view) && since_sent_ >= walking_pace &&
                            !before_.threatened() && !brink_;
    for (const ui::Stroke stroke : input.strokes) {
        const bool wanted = stroke.repeat ? may_repeat && queue_.empty() && step_of(input, stroke)
                                          : queue_.size() < longest_queue;
        if (wanted) queue_.push_back(stroke);
    }
    if (clicked) click(view, *clicked);
    for (; !queue_.empty() && ready(view); queue_.pop_front()) press(view, input, queue_.front());
    if (goal_ && !sent_for_ && since_sent_ >= walking_pace) travel(view);
}

bool Controls::ready(const View& view) const {
    // During a countdown a new choice replaces the old. One that was never taken is given up on.
    return !sent_for_ ||
           (before_.chosen() ? view.state.quest().countdown_ms() > 0 : since_sent_ > 1s);
}

void Controls::press(const View& view, const ui::Input& input, ui::Stroke stroke) {
    if (const std::optional<Cell> step = step_of(input, stroke)) {
        goal_.reset();
        return *step == Cell{} ? choose(view, *view.option(db::WAIT))
                               : bump(view, cell_of(before_) + *step);
    }
    for (const Entry& entry : menu_of(view)) {
        if (entry.chosen_by(input, stroke)) return choose(view, *entry.option);
    }
}

void Controls::bump(const View& view, Cell cell) {
    brink_.reset();
    if (before_.status() == db::Player::DORMANT) return choose(view, *view.option(db::WAIT));
    for (const db::Verb verb : {db::ATTACK, db::MOVE, db::UNLOCK}) {
        if (const db::Option* option = view.option(verb, cell))
            return option->deadly() ? choose(view, *option) : send(view, *option);
    }
    goal_.reset();
    complain(obstacle_at(view, cell));
}

void Controls::click(const View& view, Cell cell) {
    const Cell away = cell - cell_of(before_);
    queue_.clear();
    goal_.reset();
    brink_.reset();
    if (const db::Option* passage = view.option(db::TRAVEL, cell);
        passage != nullptr && view.option(db::ATTACK, cell) == nullptr) {
        choose(view, *passage);
    } else if (away == Cell{}) {
        const db::Option* take = view.option(db::PICK_UP);
        choose(view, take != nullptr ? *take : *view.option(db::WAIT));
    } else if (std::max(std::abs(away.x), std::abs(away.y)) == 1) {
        bump(view, cell);
    } else {
        goal_ = cell;
    }
}

void Controls::travel(const View& view) {
    const std::vector<Cell> route = route_to(view, *goal_);
    if (route.empty()) complain("There is no way to there.");
    if (route.size() <= 1) goal_.reset();
    if (!route.empty()) bump(view, route.front());
}

void Controls::choose(const View& view, const db::Option& option) {
    goal_.reset();
    brink_.reset();
    if (option.deadly()) {
        brink_ = cell_of(option);
    } else {
        send(view, option);
    }
}

void Controls::answer(const View& view, bool leap) {
    const db::Option* step = view.option(db::MOVE, brink_);
    if (leap && step != nullptr) send(view, *step);
    brink_.reset();
}

void Controls::send(const View& view, const db::Option& option) {
    sent_for_ = view.state.quest().turn();
    since_sent_ = {};
    complaint_left_ = {};
    session_.command(quest::command_for(view.state, option));
}

void Controls::complain(std::string words) {
    complaint_ = std::move(words);
    complaint_left_ = 2500ms;
}

}  // namespace hollowgate::scenes::designborne
