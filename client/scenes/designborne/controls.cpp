// Only keys count, never the characters that they type, so that a keypad press is one turn whether
// NumLock is on or off.
#include "client/scenes/designborne/controls.hpp"

#include "client/scenes/designborne/route.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace std::chrono_literals;
using ui::Key;

constexpr Seconds walking_pace = 110ms;  ///< Between the steps of a held key or a click.

/// The step that `stroke` stands for, if any; no step at all is a wait.
std::optional<Cell> step_of(ui::Stroke stroke) {
    // Without a keypad, Shift tilts Left and Right to the north, and Ctrl to the south.
    const std::int32_t tilt = (stroke.control ? 1 : 0) - (stroke.shift ? 1 : 0);
    switch (stroke.key) {
        case Key::Left: return Cell{-1, tilt};
        case Key::Right: return Cell{1, tilt};
        case Key::H:
        case Key::Numpad4: return Cell{-1, 0};
        case Key::L:
        case Key::Numpad6: return Cell{1, 0};
        case Key::K:
        case Key::Numpad8:
        case Key::Up: return Cell{0, -1};
        case Key::J:
        case Key::Numpad2:
        case Key::Down: return Cell{0, 1};
        case Key::Y:
        case Key::Numpad7:
        case Key::Home: return Cell{-1, -1};
        case Key::U:
        case Key::Numpad9:
        case Key::PageUp: return Cell{1, -1};
        case Key::B:
        case Key::Numpad1:
        case Key::End: return Cell{-1, 1};
        case Key::N:
        case Key::Numpad3:
        case Key::PageDown: return Cell{1, 1};
        case Key::Space:
        case Key::Numpad5:
        case Key::Period: return Cell{};
        default: return std::nullopt;
    }
}

/// The menu's line for `option`, with the key of its verb.
Entry entry_of(const db::Option& option) {
    switch (option.verb()) {
        case db::WAIT: return {&option, Key::Space, "Space"};
        case db::ATTACK: return {&option, Key::A, "A"};
        case db::PICK_UP: return {&option, Key::G, "G"};
        case db::DROP: return {&option, Key::D, "D"};
        case db::CONSUME: return {&option, Key::C, "C"};
        case db::USE_SKILL: return {&option, Key::F, "F"};
        default: return {&option, Key::E, "E"};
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
        Entry entry = entry_of(option);
        if (std::ranges::count(menu, entry.key, &Entry::key) > 0) {
            entry = ++digit > 9 ? Entry{&option, Key::Unknown}
                                : Entry{&option, static_cast<Key>(Key::Num0 + digit),
                                        std::to_string(digit)};
        }
        menu.push_back(entry);
    }
    return menu;
}

std::vector<Control> Controls::list() {
    return {{"Arrows, keypad", "Walk, or attack what is there"},
            {"H J K L Y U B N", "The same, in eight directions"},
            {"Shift + ← →", "North-west, north-east"},
            {"Ctrl + ← →", "South-west, south-east"},
            {"Space", "Wait a turn"},
            {"G, F, E", "Pick up, Focus, use a gate"},
            {"Click", "Travel there, or attack"},
            {"Tab", "Pictures or classic glyphs"},
            {"Wheel, + −", "Zoom"}};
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
        const bool wanted = stroke.repeat ? may_repeat && queue_.empty() && step_of(stroke)
                                          : queue_.size() < longest_queue;
        if (wanted) queue_.push_back(stroke);
    }
    if (clicked) click(view, *clicked);
    for (; !queue_.empty() && ready(view); queue_.pop_front()) press(view, queue_.front());
    if (goal_ && !sent_for_ && since_sent_ >= walking_pace) travel(view);
}

bool Controls::ready(const View& view) const {
    // During a countdown a new choice replaces the old. One that was never taken is given up on.
    return !sent_for_ ||
           (before_.chosen() ? view.state.quest().countdown_ms() > 0 : since_sent_ > 1s);
}

void Controls::press(const View& view, ui::Stroke stroke) {
    if (const std::optional<Cell> step = step_of(stroke)) {
        goal_.reset();
        return *step == Cell{} ? choose(view, *view.option(db::WAIT))
                               : bump(view, cell_of(before_) + *step);
    }
    for (const Entry& entry : menu_of(view)) {
        if (entry.key == stroke.key) return choose(view, *entry.option);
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
    db::Command command;
    command.set_x(option.x());
    command.set_y(option.y());
    command.set_item(option.item());
    command.set_verb(option.verb());
    command.set_turn(*sent_for_);
    session_.command(command.SerializeAsString());
}

void Controls::complain(std::string words) {
    complaint_ = std::move(words);
    complaint_left_ = 2500ms;
}

}  // namespace hollowgate::scenes::designborne
