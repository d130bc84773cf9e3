// Only keys count, never the characters that they type, so that a keypad press is one turn whether
// NumLock is on or off.
#include "client/scenes/designborne/controls.hpp"

#include "client/scenes/designborne/route.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace std::chrono_literals;
using ui::Action;

constexpr Seconds walking_pace = 110ms;  ///< Between the steps of a held key or a click.
constexpr Seconds errand_pace = 60ms;    ///< Between the turns of exploring or resting.

/// The step that `stroke` of `input` stands for, if any; no step at all is a wait.
std::optional<Cell> step_of(const ui::Input& input, ui::Stroke stroke) {
    // Without a keypad, a key that is held makes a step west or east a diagonal one.
    const std::array<std::pair<Action, Cell>, 9> steps{{{Action::west, {-1, stroke.veer}},
                                                        {Action::east, {1, stroke.veer}},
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

/// Why the player of `view` cannot go to the neighbouring `cell`.
std::string obstacle_at(const View& view, Cell cell) {
    const db::Gate* gate = view.find_at(view.state.gates(), cell);
    const db::Player& self = view.player(view.own);
    if (ground_at(view.region(), cell) == ' ') return "The land ends there.";
    if (view.chart.ground(cell).solid()) return "A wall is in the way.";
    if (self.stunned() > 0) return "You are stunned, and can only wait.";
    if (self.rooted() > 0) return "You are rooted to the spot.";
    if (gate != nullptr && gate->guardian() > 0) return "It opens only when its guardian falls.";
    if (gate != nullptr && gate->locked()) return "The gate is locked. Some enemies drop a key.";
    return "Swapping places would put them in danger.";
}

}  // namespace

std::vector<Control> Controls::list(const Guide& guide) {
    using enum Action;
    if (guide.on_pad) {
        return {{"Left stick", "Walk, or attack what is there"},
                {guide.keys({wait}), "Wait a turn"},
                {guide.keys({pick_up, focus}), "Pick up or confirm, use a skill"},
                {guide.keys({consume, use}), "Consume, use a gate or talk"},
                {guide.keys({explore, step_back}), "Explore, go back"},
                {"Right stick, " + guide.keys({leap}), "Pick from the menu of actions"}};
    }
    return {{guide.keys({north, west, south, east}), "Walk, or attack what is there"},
            {guide.keys({north_west, north_east, south_west, south_east}), "The same, diagonally"},
            {guide.keys({attack, wait}), "Close in and attack; wait a turn"},
            {guide.keys({pick_up, focus, use}), "Pick up, skill, gate or talk"},
            {guide.keys({consume, hurl}), "Consume, throw"},
            {guide.keys({explore, rest}), "Explore, rest"},
            {"Click", "Travel there, or attack"},
            {guide.keys({glyphs}), "Pictures or classic glyphs"},
            {guide.keys({zoom_in, zoom_out}), "Zoom"}};
}

std::optional<Hint> Controls::hint(const Guide& guide, const View& view) {
    using enum Action;
    const db::Player& self = view.player(view.own);
    const auto can = [&](db::Verb verb) { return view.option(verb) != nullptr; };
    if (!can(db::WAIT) || can(db::CHOOSE)) return std::nullopt;
    const bool wounded = 2 * self.health() <= quest::most_health(view.state, self);
    const db::Enemy* foe = self.threatened() ? quest::nearest_enemy(view.state, self) : nullptr;
    const db::Option* skill = view.option(db::USE_SKILL);
    return guide.next(
        {{!view.state.marks().empty(),
          {"designborne.marks", {}, "Hatched cells are struck next turn: step off them"}},
         {can(db::PICK_UP), {"designborne.pick_up", {pick_up}, "Pick it up"}},
         {can(db::ATTACK), {"designborne.attack", {}, "Walk into an enemy to strike it"}},
         {wounded && can(db::CONSUME) && !can(db::REST),
          {"designborne.consume", {consume}, "Drink, before it is too late"}},
         {can(db::UNLOCK) || can(db::TRAVEL),
          {"designborne.use", {use}, view.content.descent() ? "Take the stairs" : "Use the gate"}},
         {foe != nullptr && foe->mood() == db::Enemy::UNAWARE,
          {"designborne.close_in", {attack}, "It has not noticed you. Close in, or slip by"}},
         {foe != nullptr && view.content.dark(),
          {"designborne.look",
           {},
           guide.on_pad ? "Pick Look, to learn an enemy's ways"
                        : "Point at an enemy, to learn its ways"}},
         {foe != nullptr && !view.content.dark(),
          {"designborne.wait", {wait}, "Wait for it to come, and strike first"}},
         {foe != nullptr && skill != nullptr &&
              (skill->area().empty() ||
               std::ranges::count(quest::area_of(*skill), cell_of(*foe)) > 0),
          {"designborne.focus", {focus}, "Use your weapon's skill"}},
         {wounded && can(db::REST), {"designborne.rest", {rest}, "Rest"}},
         {view.content.dark() && !self.threatened(),
          {"designborne.explore", {explore}, "Explore, until something turns up"}},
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
    if (self.region() != before_.region() || self.status() != db::Player::AWAKE) halt();
    if (goal_ && self.threatened()) {
        complain(quest::warning_of(view.content, view.state, self));
        halt();
    }
    if (brink_ && view.option(db::MOVE, brink_) == nullptr) brink_.reset();
    before_ = self;

    const Menu menu = menu_of(view);
    const Entry* open = picker_.entry(menu);
    // Once a deal cannot be made again, another takes its line, which one more press must not make.
    const std::string deal = sent_for_ ? "" : std::exchange(deal_, {});
    if (open == nullptr || (open->label == trade_label && !deal.empty() &&
                            open->list[picker_.marked(*open)].label != deal))
        picker_.close();
    const auto boons = std::ranges::find_if(menu, &Entry::offers_boons);
    const std::string offer = boons != menu.end() ? boons->list[0].label : "";
    if (std::exchange(offer_, offer) != offer && !offer.empty()) picker_.open(*boons);
}

void Controls::update(const View& view, const ui::Input& input, std::optional<Cell> clicked,
                      Seconds elapsed) {
    constexpr std::size_t longest_queue = 8;
    since_sent_ += elapsed;
    complaint_left_ -= elapsed;

    // No key that was meant for the fight may end the game.
    if (view.fallen()) return queue_.clear();
    if (view.option(db::WAIT) == nullptr && view.option(db::CHOOSE) == nullptr) return;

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
    if (errand_ && !sent_for_ && since_sent_ >= errand_pace) run_errand(view);
}

ui::Input Controls::rest_of(const View& view, const ui::Input& input) const {
    if (input.strokes.empty()) return input;
    const Menu menu = menu_of(view);
    const Entry* open = picker_.entry(menu);
    std::vector<Action> taken;
    for (const Entry& entry : open != nullptr ? open->list : menu) {
        if (!entry.action && entry.chooser()) taken.push_back(*entry.chooser());
    }
    return input.without(taken);
}

bool Controls::ready(const View& view) const {
    // During a countdown a new choice replaces the old. One that was never taken is given up on.
    return !sent_for_ ||
           (before_.chosen() ? view.state.quest().countdown_ms() > 0 : since_sent_ > 1s);
}

void Controls::press(const View& view, const ui::Input& input, ui::Stroke stroke) {
    const Menu menu = menu_of(view);
    const std::optional<Cell> step = step_of(input, stroke);
    if (const Entry* open = picker_.entry(menu)) {
        if (picker_.press(view, *open, input, stroke, step)) confirm(view, *open);
        return;
    }
    if (input.means(stroke, Action::ping)) return;
    if (gaze_) return step ? look(view, *step) : halt();
    errand_.reset();
    if (step && view.option(db::WAIT) != nullptr) {
        halt();
        return *step == Cell{} ? choose(view, *view.option(db::WAIT))
                               : bump(view, cell_of(before_) + *step);
    }
    for (const Entry& entry : menu) {
        if (entry.chosen_by(input, stroke)) return choose(view, entry);
    }
    press_unlisted(view, input, stroke);
}

void Controls::press_unlisted(const View& view, const ui::Input& input, ui::Stroke stroke) {
    if (input.means(stroke, Action::attack) && before_.threatened()) return close_in(view);
    if (input.means(stroke, Action::attack) || input.means(stroke, Action::drop) ||
        input.means(stroke, Action::forward) || input.means(stroke, Action::back))
        complain(fmt::format("To walk here, use {}, {}, {} and {}, or click.",
                             input.name_of(Action::north), input.name_of(Action::west),
                             input.name_of(Action::south), input.name_of(Action::east)));
    if (input.means(stroke, Action::focus))
        complain("No skill has both a target in range and the stamina.");
    if (input.means(stroke, Action::hurl))
        complain("You have nothing to throw, or no target in range.");
    // These are not on the menu when they would do nothing, but their keys should still say why.
    if (input.means(stroke, Action::rest)) errand_.emplace(quest::Errand::Kind::rest, view.content);
    if (input.means(stroke, Action::explore))
        errand_.emplace(quest::Errand::Kind::explore, view.content);
}

void Controls::bump(const View& view, Cell cell) {
    brink_.reset();
    if (before_.status() != db::Player::AWAKE) return choose(view, *view.option(db::WAIT));
    if (const db::Option* talk = view.option(db::TALK, cell)) {
        const Menu menu = menu_of(view);
        if (const Entry* trade = find_entry(menu, trade_label)) picker_.open(*trade);
        return choose(view, *talk);
    }
    for (const db::Verb verb : {db::ATTACK, db::MOVE, db::UNLOCK}) {
        if (const db::Option* option = view.option(verb, cell))
            return option->deadly() ? choose(view, *option) : send(view, *option);
    }
    halt();
    complain(obstacle_at(view, cell));
}

void Controls::click(const View& view, Cell cell) {
    const Cell away = cell - cell_of(before_);
    queue_.clear();
    halt();
    brink_.reset();
    const Menu menu = menu_of(view);
    if (const Entry* open = picker_.entry(menu)) {
        if (picker_.aim_at(view, *open, cell)) return confirm(view, *open);
        if (!open->offers_boons()) picker_.close();
        if (open->list.empty() || open->offers_boons()) return;
    }
    if (view.option(db::WAIT) == nullptr) return;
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
    if (route.size() <= 1) halt();
    if (!route.empty()) bump(view, route.front());
}

void Controls::look(const View& view, Cell step) {
    if (step != Cell{}) {
        if (ground_at(view.region(), *gaze_ + step) != ' ') gaze_ = *gaze_ + step;
        return;
    }
    constexpr std::int32_t farthest = 7;
    std::vector<Cell> cells;
    for (const db::Enemy& enemy : view.state.enemies()) {
        if (view.shows(enemy) && quest::steps_between(cell_of(enemy), cell_of(before_)) <= farthest)
            cells.push_back(cell_of(enemy));
    }
    std::ranges::stable_sort(
        cells, {}, [&](Cell cell) { return quest::steps_between(cell, cell_of(before_)); });
    const auto last = std::ranges::find(cells, *gaze_);
    if (!cells.empty()) gaze_ = cells.end() - last > 1 ? *(last + 1) : cells.front();
}

void Controls::close_in(const View& view) {
    halt();
    const db::Enemy* enemy = quest::nearest_enemy(view.state, before_);
    const std::vector<Cell> route =
        enemy != nullptr ? route_to(view, cell_of(*enemy)) : std::vector<Cell>();
    route.empty() ? complain("There is no safe way to the enemy.") : bump(view, route.front());
}

void Controls::run_errand(const View& view) {
    const Result<const db::Option*> option = errand_->next(view.chart, view.state, before_);
    if (option) return send(view, **option);
    errand_.reset();
    complain(option.error());
}

void Controls::choose(const View& view, const Entry& entry) {
    halt();
    if (entry.looks()) {
        gaze_ = cell_of(before_);
        look(view, {});
    } else if (entry.errand) {
        errand_.emplace(*entry.errand, view.content);
    } else if (entry.options.size() == 1 && entry.ground_aim() == nullptr &&
               (entry.options[0]->heading().empty() ||
                quest::area_of(*entry.options[0]).size() == 1)) {
        choose(view, *entry.options[0]);
    } else {
        picker_.open(entry);
    }
}

void Controls::confirm(const View& view, const Entry& entry) {
    if (entry.list.empty()) {
        choose(view, picker_.aim(view, entry));
        return picker_.close();
    }
    const Entry& line = entry.list[picker_.marked(entry)];
    // A trader's list stays open, for the next deal.
    if (entry.label == trade_label) {
        deal_ = line.label;
    } else {
        picker_.close();
    }
    choose(view, line);
}

void Controls::choose(const View& view, const db::Option& option) {
    halt();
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
