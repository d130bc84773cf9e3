// Each part cuts what it needs off the top of the panel, and the log takes the rest.
#include "client/scenes/designborne/side_panel.hpp"

#include "client/scenes/designborne/warnings.hpp"
#include "client/scenes/marks.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;

/// Writes `left` in `style` and a lesser `right` at the two ends of `row` of `canvas`.
void write_ends(Canvas& canvas, const Rect& row, std::string_view left, std::string_view right,
                TextStyle style) {
    const float taken = canvas.text(right, {row.left + row.width, middle(row).y},
                                    {.size = 14, .colour = colour::ash, .align = Align::right});
    style.max_width = row.width - taken - 8;
    canvas.text(left, {row.left, middle(row).y}, style);
}

/// Draws the heading `words`, with `remark`, at the top of `area` of `canvas`.
void draw_heading(Canvas& canvas, Rect& area, std::string_view words,
                  std::string_view remark = {}) {
    const Rect row = take_top(area, 24, 6);
    write_ends(canvas, row, words, remark,
               {.size = 18, .colour = colour::ash, .face = Face::title});
    canvas.block({row.left, row.top + row.height, row.width, 1}, colour::slate);
}

/// Draws the bar `name`, at `level` of `most` in `colour`, at the top of `area` of `canvas`.
void draw_gauge(Canvas& canvas, Rect& area, std::string_view name, int level, int most,
                Colour colour) {
    const Rect row = take_top(area, 18, 3);
    canvas.text(name, {row.left, middle(row).y}, {.size = 14, .face = Face::bold});
    canvas.text(fmt::format("{} / {}", level, most), {row.left + row.width, middle(row).y},
                {.size = 14, .align = Align::right, .face = Face::bold});
    meter(canvas, take_top(area, 11, 8), share_of(level, most), colour);
}

/// Draws the health, stamina and blow of the followed player of `view` at the top of `area`.
void draw_vitals(Canvas& canvas, const View& view, Rect& area) {
    const db::Player& player = view.subject();
    const db::Quest& quest = view.state.quest();
    const std::int32_t most = quest::most_health(view.state, player);
    const Rect bar{area.left, area.top + 21, area.width, 11};
    draw_gauge(canvas, area,
               player.scars() > 0 ? fmt::format("HP  ·  {} scarred", player.scars()) : "HP",
               player.health(), most, player.health() <= most / 3 ? colour::harm : colour::amber);
    // Scars, which rest does not heal, hatch the end of the bar.
    const float scarred = bar.width * std::clamp(share_of(player.scars(), most), 0.F, 1.F);
    for (int stripe = 0; static_cast<float>(stripe * 5) + 3 < scarred; ++stripe) {
        const float x = bar.left + bar.width - 3 - static_cast<float>(stripe * 5);
        canvas.line({x, bar.top + 1}, {x - 3, bar.top + 10}, 1.5F, colour::harm.faded(0.8F));
    }
    draw_gauge(canvas, area, "Stamina", player.stamina(), quest.max_stamina(),
               colour::moss.lit(1.25F));
    std::string skill;
    for (const db::Item& item : view.state.items()) {
        if (item.holder() == player.id() && item.skill_turns() > 0)
            skill = fmt::format("{} +{}%: {}", view.kind_of(item).skill(), item.boost(),
                                counted(item.skill_turns(), "turn"));
    }
    for (const auto& [name, turns] : quest::conditions_of(player))
        skill += fmt::format("{}{} {}", skill.empty() ? "" : ", ", name, turns);
    write_ends(canvas, take_top(area, 20, 8), skill,
               fmt::format("{} damage, {}% to hit", player.damage(), player.hit()),
               {.size = 14, .colour = colour::amber, .face = Face::bold});
}

/// Draws the weather of `view` and what it does, if it has any, at the top of `area` of `canvas`.
void draw_weather(Canvas& canvas, const View& view, Rect& area) {
    const db::Sky* sky = sky_over(view);
    if (sky == nullptr) return;
    draw_heading(canvas, area, sky->name(),
                 "for " + counted(view.state.quest().sky_turns(), "turn"));
    // It always takes two lines, so that the menu does not move with the weather.
    for (int line = 0; line < 2; ++line) {
        write_ends(canvas, take_top(area, 17, line == 0 ? 0 : 6),
                   line < sky->about_size() ? sky->about(line) : "", "", {.size = 13});
    }
}

/// Some things of one kind that a player has.
struct Stack {
    const db::Guise* guise = nullptr;  ///< What.
    int count = 0;                     ///< How many.
    std::int32_t level = 0;            ///< How often they were improved.
    bool boon = false;                 ///< Whether it is an origin or a boon, rather than an item.
};

/// What the followed player of `view` carries, gear first, and then their boons.
std::vector<Stack> stacks_of(const View& view) {
    std::map<std::tuple<bool, std::int32_t, std::int32_t>, Stack> items;
    for (const db::Item& item : view.state.items()) {
        if (item.holder() == 0 || item.holder() != view.subject().id()) continue;
        const db::ItemKind& kind = view.kind_of(item);
        Stack& stack =
            items[{kind.slot().empty() && kind.damage() == 0, item.kind(), item.level()}];
        stack = {&kind.guise(), stack.count + 1, item.level()};
    }
    std::vector<Stack> stacks;
    stacks.reserve(items.size());
    for (const auto& [key, stack] : items) stacks.push_back(stack);
    for (const db::Boon& boon : view.state.boons()) {
        if (boon.seat() == view.subject().id())
            stacks.push_back(
                {.guise = &row_at(view.content.boons(), boon.kind()).guise(), .boon = true});
    }
    return stacks;
}

/// Draws those at the top of `area`, and returns the guise of the one under `pointer`, if any.
const db::Guise* draw_pack(Canvas& canvas, const View& view, Point pointer, Rect& area) {
    const std::vector<Stack> stacks = stacks_of(view);
    const std::int32_t runes = view.subject().runes();
    draw_heading(canvas, area, "Inventory",
                 view.content.dream() || runes > 0 ? fmt::format("{} runes", runes)
                                                   : (stacks.empty() ? "empty" : ""));
    const std::size_t rows = view.content.descent() ? 2 : 1;
    const std::size_t columns =
        std::max<std::size_t>(4 + (2 * rows), (stacks.size() + rows - 1) / rows);
    const Point pitch{(area.width + 4) / static_cast<float>(columns), rows == 1 ? 52.F : 40.F};
    const Rect grid = take_top(area, pitch.y * static_cast<float>(rows), 4);
    const db::Guise* pointed = nullptr;
    for (std::size_t index = 0; index < rows * columns; ++index) {
        const std::size_t row = index / columns;
        const Rect slot{grid.left + (pitch.x * static_cast<float>(index % columns)),
                        grid.top + (pitch.y * static_cast<float>(row)), pitch.x - 4, pitch.y - 4};
        const Stack stack = index < stacks.size() ? stacks[index] : Stack{};
        const float radius = std::min(slot.width, slot.height) / 2;
        canvas.rounded(slot, stack.boon ? radius : 7,
                       colour::slate.faded(stack.guise == nullptr ? 0.35F : 0.9F));
        if (stack.guise == nullptr) continue;
        if (stack.boon) canvas.border(slot, radius, 1.2F, colour::amber.faded(0.7F));
        view.figures.draw(
            {canvas, middle(slot), std::min(pitch.x, pitch.y) * (stack.boon ? 0.8F : 1)},
            *stack.guise, 0);
        if (slot.contains(pointer)) pointed = stack.guise;
        const TextStyle style{.size = 13, .align = Align::right, .face = Face::bold};
        const float right = slot.left + slot.width - 3;
        if (stack.count > 1)
            canvas.text(std::to_string(stack.count), {right, slot.top + slot.height - 9}, style);
        if (stack.level > 0)
            canvas.text(fmt::format("+{}", stack.level), {right, slot.top + 9}, style);
    }
    return pointed;
}

/// The colour of `event` in the log.
Colour ink_of(const db::Event& event) {
    switch (event.kind()) {
        case db::Event::WOUND:
        case db::Event::DEATH: return colour::harm.towards(colour::bone, 0.25F);
        case db::Event::KILL:
        case db::Event::BOON:
        case db::Event::TRADE:
        case db::Event::UNLOCKED:
        case db::Event::ESCAPE: return colour::amber;
        default: return colour::bone;
    }
}

/// Fills `area` of `canvas` with the log of `view`, the newest first.
void draw_log(Canvas& canvas, const View& view, Rect area) {
    draw_heading(canvas, area, "Log");
    const auto& log = view.state.log();
    for (auto event = log.rbegin(); event != log.rend(); ++event) {
        const TextStyle style{
            .size = 14,
            .colour = ink_of(*event).faded(event->turn() == log.rbegin()->turn() ? 1 : 0.6F)};
        const auto lines = canvas.wrap(view.tell(*event), area.width, style);
        if (19 * static_cast<float>(lines.size()) > area.height) return;
        for (const std::string& line : lines)
            canvas.text(line, {area.left, middle(take_top(area, 19, 0)).y}, style);
        take_top(area, 3, 0);
    }
}

/// Draws `row` of a menu, with `label`, `detail` and `key_name`, and says whether `input` clicks
/// it.
bool show_row(Canvas& canvas, const Input& input, const Rect& row, std::string_view label,
              std::string_view detail, std::string_view key_name) {
    canvas.rounded(row, 6, colour::slate.lit(row.contains(input.pointer) ? 1.4F : 0.85F));
    const float cap =
        key_name.empty() ? 0 : key_cap(canvas, key_name, {row.left + row.width - 4, middle(row).y});
    write_ends(canvas, {row.left + 9, row.top, row.width - cap - 20, row.height}, label, detail,
               {.size = 14});
    return input.clicked(row);
}

/// Draws the list of the open `entry` of `view` at the top of `area`, with what its marked line
/// does, and hands what `input` does to it to `controls`.
void show_list(Canvas& canvas, const Input& input, const View& view, const Entry& entry,
               Controls& controls, Rect& area) {
    constexpr std::size_t page = 7;
    const std::size_t marked = controls.picker().marked(entry);
    const std::size_t first = marked / page * page;
    const std::size_t end = std::min(entry.list.size(), first + page);
    draw_heading(canvas, area, entry.label);
    if (show_row(canvas, input, take_top(area, 28, 3), "Back", "",
                 input.name_of(Action::step_back)))
        return controls.picker().close();
    for (std::size_t index = first; index < end; ++index) {
        const Entry& line = entry.list[index];
        const Rect row = take_top(area, 28, 3);
        const bool costly = line.options[0]->price() > 0;
        const std::string key =
            index == marked ? input.name_of(Action::leap) : line.key_name(input);
        if (row.contains(input.pointer) && input.pointer_moved) controls.picker().mark(index);
        if (show_row(canvas, input, row, line.label,
                     costly ? std::to_string(line.options[0]->price()) : line.detail, key)) {
            controls.picker().mark(index);
            controls.confirm(view, entry);
        }
        if (index == marked) canvas.border(row, 6, 2, colour::amber);
    }
    if (entry.list.size() > page && show_row(canvas, input, take_top(area, 28, 3), "More…", "", ""))
        controls.picker().mark(end % entry.list.size());
    const db::Option& option = *entry.list[marked].options[0];
    take_top(area, 4, 0);
    if (option.price() > 0)
        take_top(area,
                 canvas.paragraph(option.detail(), area, {.size = 14, .colour = colour::amber}), 3);
    for (const std::string& line : quest::subject_of(view.content, view.state, option).about()) {
        if (area.height > 30)
            take_top(area, canvas.paragraph(line, area, {.size = 14, .colour = colour::ash}), 3);
    }
}

}  // namespace

void SidePanel::show(Canvas& canvas, const Input& input, const View& view, const Menu& menu,
                     Controls& controls, Rect area, bool hovering) {
    const Rect board{0, 0, area.left, area.height};
    canvas.block(area, colour::panel);
    canvas.block({area.left, area.top, 1, area.height}, colour::stone.faded(0.5F));
    area = inset(area, 16);
    const std::string title =
        view.followed == view.own ? view.region().name() : view.name_of(view.followed);
    write_ends(canvas, take_top(area, 32, 8), title,
               fmt::format("Turn {}", view.state.quest().turn()),
               {.size = title.size() > 17 ? 21.F : 27.F, .face = Face::title});
    draw_vitals(canvas, view, area);
    draw_weather(canvas, view, area);
    const db::Guise* pointed = draw_pack(canvas, view, input.pointer, area);
    considered_.clear();
    const Entry* open = controls.picker().entry(menu);
    if (open != nullptr && !open->list.empty() && !open->offers_boons()) {
        show_list(canvas, input, view, *open, controls, area);
    } else if (const Entry* picked = show_menu(canvas, input, menu, area)) {
        controls.picker().close();
        controls.choose(view, *picked);
    }
    if (area.height > 50) draw_log(canvas, view, area);
    // An entry tells of its item, but a plain attack or drop needs no telling.
    const Entry* entry = find_entry(menu, considered_);
    if (entry != nullptr && !entry->options.empty() && entry->options[0]->verb() != db::ATTACK &&
        entry->options[0]->verb() != db::DROP)
        pointed = &quest::subject_of(view.content, view.state, *entry->options[0]);
    // A pointer that was left lying on the panel must not cover the board while keys are used.
    if (pointed != nullptr && !pointed->name().empty() && (hovering || marked_))
        draw_card(canvas, about(*pointed), {board.width - card_width - 10, 200}, board.height - 8);
}

const Entry* SidePanel::steer(const Input& input, const Menu& menu) {
    const bool was_tilted = std::exchange(tilted_, std::abs(input.right_stick.y) > 0.5F);
    if (tilted_ && !was_tilted) {
        const std::size_t step = input.right_stick.y > 0 ? 1 : menu.size() - 1;
        marked_ = marked_ ? (*marked_ + step) % menu.size() : 0;
    }
    if (marked_ >= menu.size()) marked_.reset();
    const Entry* chosen = marked_ && input.pressed(Action::leap) ? &menu[*marked_] : nullptr;
    // Any other press may change the menu under the mark, or ask about the Void.
    if (!input.strokes.empty() || !input.clicks.empty()) marked_.reset();
    return chosen;
}

const Entry* SidePanel::show_menu(Canvas& canvas, const Input& input, const Menu& menu,
                                  Rect& area) {
    constexpr std::size_t most_rows = 8;
    constexpr float pitch = 31;
    if (menu.empty()) return nullptr;
    draw_heading(canvas, area, "Actions");
    // Room for five lines is always kept, so that the log seldom jumps.
    const std::size_t lines = std::clamp<std::size_t>(menu.size(), 5, most_rows);
    Rect rows = take_top(area, pitch * static_cast<float>(lines), 4);
    const bool paged = menu.size() > most_rows;
    const std::size_t page = most_rows - (paged ? 1 : 0);
    const Entry* clicked = steer(input, menu);
    if (!paged || first_entry_ >= menu.size()) first_entry_ = 0;
    if (marked_) first_entry_ = *marked_ / page * page;
    const std::size_t end = std::min(menu.size(), first_entry_ + page);
    for (std::size_t index = first_entry_; index < end; ++index) {
        const Entry& entry = menu[index];
        const Rect row = take_top(rows, pitch - 3, 3);
        if (show_row(canvas, input, row, entry.label, entry.detail,
                     index == marked_ ? input.name_of(Action::leap) : entry.key_name(input)))
            clicked = &entry;
        if (index == marked_ || row.contains(input.pointer)) considered_ = entry.label;
        if (index == marked_) canvas.border(row, 6, 2, colour::amber);
    }
    if (paged && (show_row(canvas, input, take_top(rows, pitch - 3), "More actions…", "",
                           input.on_pad ? "" : input.name_of(Action::more)) ||
                  input.pressed(Action::more)))
        first_entry_ = end;
    return clicked;
}

}  // namespace hollowgate::scenes::designborne
