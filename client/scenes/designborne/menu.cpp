// Options become entries, then entries are folded, and last each gets its key.
#include "client/scenes/designborne/menu.hpp"

namespace hollowgate::scenes::designborne {
namespace {

/// The action that picks the first entry with `verb`, if any does.
std::optional<ui::Action> action_of(db::Verb verb) {
    using enum ui::Action;
    switch (verb) {
        case db::WAIT: return wait;
        case db::REST: return rest;
        case db::ATTACK: return attack;
        case db::PICK_UP: return pick_up;
        case db::DROP: return drop;
        case db::CONSUME: return consume;
        case db::USE_SKILL: return focus;
        case db::THROW: return hurl;
        case db::CHOOSE: return std::nullopt;
        default: return use;
    }
}

/// The number of an entry with `verb` whose action another entry has. Each verb keeps its own, so
/// that a key never comes to mean something else while one stands on a cell.
int digit_of(db::Verb verb) {
    switch (verb) {
        case db::ATTACK: return 1;
        case db::PICK_UP: return 2;
        case db::CONSUME: return 3;
        case db::USE_SKILL: return 4;
        case db::BUY:
        case db::SELL:
        case db::IMPROVE: return 5;
        case db::CHOOSE: return 6;
        case db::TRAVEL: return 7;
        default: return 8;
    }
}

/// The verb of `entry`, or of the first line of its list.
db::Verb verb_of(const Entry& entry) {
    return (entry.list.empty() ? entry : entry.list[0]).options[0]->verb();
}

/// Folds the entries of `menu` with one of `verbs`, but for the first `kept`, into a list under
/// `label`, if there are at least `least`.
void fold(Menu& menu, std::initializer_list<db::Verb> verbs, std::string_view label,
          std::ptrdiff_t least, std::ptrdiff_t kept = 0) {
    const auto is_such = [&](const Entry& entry) {
        return std::ranges::count(verbs, verb_of(entry)) > 0;
    };
    auto first = std::ranges::find_if(menu, is_such);
    const auto end = std::find_if_not(first, menu.end(), is_such);
    if (end - first < least) return;
    first += kept;
    Entry folded{.label = std::string(label), .list = {first, end}};
    for (int digit = 0; Entry & line : folded.list) line.digit = ++digit;
    menu.insert(menu.erase(first, end), std::move(folded));
}

/// Gives each entry of `menu` its verb's action, or if that is taken its number.
void assign_keys(Menu& menu) {
    for (Entry& entry : menu) {
        const auto action = action_of(verb_of(entry));
        if (action && std::ranges::count(menu, action, &Entry::action) == 0) {
            entry.action = action;
        } else {
            int digit = digit_of(verb_of(entry));
            while (std::ranges::count(menu, digit, &Entry::digit) > 0) ++digit;
            entry.digit = digit;
        }
    }
}

}  // namespace

Menu menu_of(const View& view) {
    Menu menu;
    if (view.fallen()) return menu;
    for (const db::Option& option : view.state.options()) {
        if (option.seat() != number(view.own) || option.verb() == db::MOVE) continue;
        const std::string& label = option.heading().empty() ? option.label() : option.heading();
        if (menu.empty() || menu.back().label != label) menu.push_back({label, option.detail()});
        menu.back().options.push_back(&option);
        if (option.fatal()) menu.back().detail = "into the Void";
        if (option.verb() == db::REST) menu.back().errand = quest::Errand::Kind::rest;
    }
    fold(menu, {db::CHOOSE}, "Choose…", 1);
    fold(menu, {db::ATTACK}, "Other attacks…", 3, 1);
    fold(menu, {db::BUY, db::SELL, db::IMPROVE}, trade_label, 1);
    fold(menu, {db::PICK_UP}, "Pick up another…", 3, 1);
    fold(menu, {db::USE_SKILL}, "Other skills…", 3, 1);
    fold(menu, {db::THROW}, "Throw…", 2);
    fold(menu, {db::CONSUME}, "Consume…", view.content.descent() ? 2 : 3);
    fold(menu, {db::DROP}, drop_label, 1);
    assign_keys(menu);
    if (view.player(view.own).status() != db::Player::AWAKE || menu.empty()) return menu;
    if (view.content.dark() && !view.player(view.own).threatened()) {
        menu.insert(menu.end() - 1, {.label = "Explore",
                                     .errand = quest::Errand::Kind::explore,
                                     .action = ui::Action::explore});
    }
    menu.push_back({.label = "Look"});
    return menu;
}

const Entry* find_entry(const Menu& menu, std::string_view label) {
    for (const Entry& entry : menu) {
        if (entry.label == label) return &entry;
        const auto line = std::ranges::find(entry.list, label, &Entry::label);
        if (line != entry.list.end()) return &*line;
    }
    return nullptr;
}

bool Entry::chosen_by(const ui::Input& input, ui::Stroke stroke) const {
    const std::optional<ui::Action> own = chooser();
    return own && input.means(stroke, *own);
}

std::string Entry::key_name(const ui::Input& input) const {
    const std::optional<ui::Action> own = chooser();
    if (!own) return "";
    const bool keyboard_only = input.name_of(*own) == input.bindings->name(*own);
    return input.on_pad && keyboard_only ? "" : input.name_of(*own);
}

}  // namespace hollowgate::scenes::designborne
