// Reads and writes the bindings. A trigger is firm if the player chose it or had it in 0.1.0, and
// is then kept even in a conflict. Any other is a default or a guess, and gives way.
#include "client/app/key_settings.hpp"

#include <algorithm>

#include "common/core/text.hpp"

namespace hollowgate::app {
namespace {

using namespace ui;

constexpr std::string_view by_place = "positions";  ///< The table that the game writes.
constexpr std::string_view by_label = "keys";       ///< The one that it only reads.

/// The triggers that an action is to have.
struct Wish {
    std::vector<Trigger> all;   ///< The main one first.
    std::vector<Trigger> firm;  ///< Those that never give way.

    /// Adds `trigger`, which `is_firm` or not.
    void add(Trigger trigger, bool is_firm) {
        if (std::ranges::count(all, trigger) == 0) all.push_back(trigger);
        if (is_firm) firm.push_back(trigger);
    }
};

/// Whether release 0.1.0 had a key for `action`, be it one that could not be rebound.
bool in_first_release(Action action) {
    using enum Action;
    constexpr std::array newer{spell_1, spell_2, spell_3, dash,    brake,   order_1,
                               order_2, order_3, order_4, order_5, order_6, possess,
                               explore, rest,    hurl,    ping};
    return std::ranges::count(newer, action) == 0;
}

/// Whether that release knew the key of `action` by the character that it typed.
bool went_by_character(Action action) {
    using enum Action;
    return action == frame_back || action == frame_on || action == slower || action == faster;
}

/// Adds to `wish` each key of `layout` that 0.1.0 took for `us_key`, and says whether there is any.
bool add_namesakes(Wish& wish, Scancode us_key, const KeyboardLayout& layout) {
    std::vector<Scancode> keys;
    for (const auto& [key, symbols] : layout) {
        if (symbols.namesake == us_key) keys.insert(key == us_key ? keys.begin() : keys.end(), key);
    }
    for (const Scancode key : keys) wish.add(key, true);
    return !keys.empty();
}

/// Adds to `wish` the key of `layout` that has `label`, or else types it with Shift, and says
/// whether there is one.
bool add_labelled(Wish& wish, std::string_view label, const KeyboardLayout& layout) {
    const std::string wanted = caseless(trimmed(label));
    for (const bool shift : {false, true}) {
        for (const auto& [key, symbols] : layout) {
            if (!is_writing_key(key) || (shift && symbols.shifted == 0)) continue;
            if (caseless(shift ? to_utf8({&symbols.shifted, 1}) : label_of(key, layout)) != wanted)
                continue;
            wish.add(key, !shift);
            return true;
        }
    }
    return false;
}

/// Adds to `wish` what `label` means in `layout`, and says whether it means anything. A name that
/// the layout lacks, as Russian lacks "W", stands for its place.
bool add_by_label(Wish& wish, std::string_view label, const KeyboardLayout& layout) {
    const std::optional<Trigger> named = trigger_named(label);
    const Scancode* key = named ? std::get_if<Scancode>(&*named) : nullptr;
    if ((key != nullptr && add_namesakes(wish, *key, layout)) || add_labelled(wish, label, layout))
        return true;
    if (named) wish.add(*named, key == nullptr || !is_writing_key(*key));
    return named.has_value();
}

/// Adds to `wish` the trigger with `name`, and says whether there is one.
bool add_by_place(Wish& wish, std::string_view name) {
    const std::optional<Trigger> named = trigger_named(name);
    if (named) wish.add(*named, true);
    return named.has_value();
}

/// What `table` of `file` lists for `action`, as one name or several; labels are those of `layout`.
/// Nothing if it has no such entry, or a bad one, of which `complain` hears.
std::optional<Wish> listed_in(const toml::table& file, std::string_view table,
                              const ActionInfo& action, const KeyboardLayout& layout,
                              const Complaint& complain) {
    const toml::node* node = file[table][action.key].node();
    if (node == nullptr) return std::nullopt;
    Wish wish;
    const toml::array* list = node->as_array();
    for (std::size_t i = 0; i < (list != nullptr ? list->size() : 1); ++i) {
        const toml::node& each = list != nullptr ? (*list)[i] : *node;
        const std::string name = each.value_or(std::string());
        if (table == by_label ? add_by_label(wish, name, layout) : add_by_place(wish, name))
            continue;
        complain(each, action.key, R"(a list of keys such as ["W", "Up"])");
        return std::nullopt;
    }
    return wish;
}

/// Where the usual triggers of `action` were in 0.1.0, under `layout`.
Wish as_in_first_release(const ActionInfo& action, const KeyboardLayout& layout) {
    Wish wish;
    for (const Trigger& trigger : action.usual) {
        const Scancode* key = std::get_if<Scancode>(&trigger);
        if (went_by_character(action.action)) {
            add_by_label(wish, name_of(trigger), layout);
        } else if (key == nullptr || !add_namesakes(wish, *key, layout)) {
            wish.add(trigger, key == nullptr);
        }
    }
    return wish;
}

/// Takes from `action` in `bindings` each trigger that another action has too, unless it is `firm`.
/// If that leaves it no key, it gets a free one: its usual, the other action's usual, or a letter.
void give_way(Bindings& bindings, Action action, const std::vector<Trigger>& firm) {
    const auto is_key = [](const Trigger& each) { return std::holds_alternative<Scancode>(each); };
    std::vector<Trigger> kept;
    std::vector<Trigger> spares = info_of(action).usual;
    for (const Trigger& trigger : bindings.of(action)) {
        const std::optional<Action> rival = bindings.rival(action, trigger);
        if (!rival || std::ranges::count(firm, trigger) > 0) {
            kept.push_back(trigger);
        } else {
            std::ranges::copy(info_of(*rival).usual, std::back_inserter(spares));
        }
    }
    if (std::ranges::any_of(bindings.of(action), is_key) && std::ranges::none_of(kept, is_key)) {
        for (char letter = 'A'; letter <= 'Z'; ++letter)
            spares.push_back(*trigger_named({&letter, 1}));
        const auto spare = std::ranges::find_if(spares, [&](const Trigger& each) {
            return is_key(each) && !bindings.rival(action, each);
        });
        if (spare != spares.end()) kept.insert(kept.begin(), *spare);
    }
    bindings.set(action, std::move(kept));
}

/// The table of places in `file`, which is made if there is none.
toml::table& positions_in(toml::table& file) {
    if (!file[by_place].is_table()) file.insert_or_assign(by_place, toml::table());
    return *file[by_place].as_table();
}

/// Puts into `file` what `bindings` have for `action`.
void write_action(toml::table& file, const ActionInfo& action, const Bindings& bindings) {
    toml::array names;
    for (const Trigger& trigger : bindings.of(action.action)) names.push_back(name_of(trigger));
    positions_in(file).insert_or_assign(action.key, std::move(names));
    if (toml::table* labels = file[by_label].as_table()) {
        labels->erase(action.key);
        if (labels->empty()) file.erase(by_label);
    }
}

}  // namespace

void read_bindings(const toml::table& file, Bindings& bindings, const Complaint& complain) {
    for (const std::string_view table : {by_label, by_place}) {
        if (file[table] && !file[table].is_table()) complain(*file.get(table), table, "a table");
    }
    const KeyboardLayout& layout = bindings.layout();
    std::map<Action, std::vector<Trigger>> firm;
    for (const ActionInfo& each : all_actions()) {
        std::optional<Wish> wish = listed_in(file, by_label, each, layout, complain);
        if (!wish) wish = listed_in(file, by_place, each, layout, complain);
        if (!wish && !file.contains(by_place) && in_first_release(each.action))
            wish = as_in_first_release(each, layout);
        if (!wish) continue;
        bindings.set(each.action, std::move(wish->all));
        firm[each.action] = std::move(wish->firm);
    }
    // Mere defaults give way first, and so leave room for guesses at what the player meant.
    for (const ActionInfo& each : all_actions()) {
        if (!firm.contains(each.action)) give_way(bindings, each.action, {});
    }
    for (const auto& [action, triggers] : firm) give_way(bindings, action, triggers);
}

bool binds_by_label(const toml::table& file) {
    const auto listed = [&](const ActionInfo& each) { return !!file[by_label][each.key]; };
    return !file.contains(by_place) || std::ranges::any_of(all_actions(), listed);
}

void write_bindings(toml::table& file, const Bindings& before, const Bindings& now) {
    positions_in(file);  // Even if it stays empty, it tells the file from one of 0.1.0.
    for (const ActionInfo& each : all_actions()) {
        if (now.of(each.action) != before.of(each.action)) write_action(file, each, now);
    }
}

void pin_bindings(toml::table& file, const Bindings& bindings) {
    positions_in(file);
    for (const ActionInfo& each : all_actions()) {
        // A default in a conflict is written too, or it would give way at the next start.
        if (file[by_label][each.key] || bindings.of(each.action) != each.usual ||
            bindings.conflict(each.action))
            write_action(file, each, bindings);
    }
}

}  // namespace hollowgate::app
