// Each choice is a card, which is a blank button that is then painted over, so that the mouse, the
// keys and a pad all work it as they do any other.
#include "client/scenes/pilgrimage/fork_scene.hpp"

#include <fmt/ranges.h>

#include "client/scenes/guide.hpp"
#include "client/scenes/pilgrimage/belongings.hpp"
#include "client/scenes/pilgrimage/emblems.hpp"
#include "client/scenes/pilgrimage/landscapes.hpp"
#include "client/scenes/pilgrimage/relic_figures.hpp"
#include "client/scenes/pilgrimage/road_map.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::scenes::pilgrimage {
namespace {

using namespace ui;

/// As a relic is taken.
constexpr std::array<audio::Tone, 2> relic_chime{
    {{audio::Wave::bell, 587, 587, 0.8F, 0.25F}, {audio::Wave::bell, 880, 880, 1.2F, 0.2F, 0.1F}}};

/// Writes `words` from the top of `area` of `canvas` in `ink`, after room for a sign. It takes
/// their room from `area`, and returns where that sign goes.
Point write_entry(Canvas& canvas, Rect& area, std::string_view words, Colour ink) {
    const Rect room{area.left + 28, area.top, area.width - 28, area.height};
    const Point sign{area.left + 10, area.top + 11};
    take_top(area, canvas.paragraph(words, room, {.size = 15, .colour = ink}), 5);
    return sign;
}

/// Paints `relic` over `card` of `canvas`, with what it does in the `next` mode picked out.
void draw_relic_card(Canvas& canvas, Rect card, const pg::Relic& relic, std::string_view next) {
    card = inset(card, 14);
    const Rect head = take_top(card, 68, 8);
    const Point at{head.left + 34, middle(head).y};
    canvas.glow(at, 64, colour::amber.faded(relic.great() ? 0.4F : 0.16F));
    draw_relic(canvas, at, 36, relic.figure());
    canvas.text(relic.title(), at + Point{50, relic.great() ? -8.F : 0},
                {.size = 25, .face = Face::title, .max_width = head.width - 110});
    if (relic.great()) {
        canvas.text("A great relic", at + Point{50, 18},
                    {.size = 14, .colour = colour::amber, .face = Face::bold});
    }
    for (const std::string_view mode : road_modes) {
        const std::string* power = power_of(relic, mode);
        if (power == nullptr) continue;
        const std::string words = fmt::format("{}: {}", kind_of_place(mode), *power);
        const Point sign = write_entry(canvas, card, words, colour::bone);
        draw_place(canvas, sign, 8, mode, mode == next ? colour::amber : colour::ash);
    }
}

/// Paints `way` over `card` of `canvas`, with its landscape as at `time`.
void draw_way_card(Canvas& canvas, Rect card, const pg::Way& way, float time) {
    card = inset(card, 5);
    const Rect picture = take_right(card, card.width * 0.3F, 0);
    canvas.clip(picture);
    draw_landscape(canvas, picture, {middle(picture).x, picture.top + (picture.height * 0.74F)},
                   picture.height / 520, landscape_of(way.mode(), true), time);
    const Colour ink = colour_of_danger(way.danger());
    if (way.danger() > 0) canvas.gradient(picture, ink.lit(0.7F).faded(0.4F), ink.faded(0));
    canvas.clip(canvas.bounds());

    card = inset(card, 11);
    canvas.text(way.place().title(), {card.left, middle(take_top(card, 30, 0)).y},
                {.size = 26, .face = Face::title, .max_width = card.width});
    const char* danger =
        std::array{"Quiet", "Perilous", "Deadly"}.at(std::clamp(way.danger(), 0, 2));
    canvas.text(fmt::format("{}  ·  {}", kind_of_place(way.mode()), danger),
                {card.left, middle(take_top(card, 22, 4)).y},
                {.size = 14, .colour = ink, .face = Face::bold});
    if (way.danger() > way.perils_size()) {  // Then the place is a danger in itself.
        draw_skull(canvas, write_entry(canvas, card, way.place().text(), ink), 8, ink);
    } else {
        draw_place(canvas, write_entry(canvas, card, way.place().text(), colour::ash), 8,
                   way.mode(), colour::ash);
    }
    for (const pg::Way::Note& peril : way.perils())
        draw_skull(canvas, write_entry(canvas, card, peril.title() + ". " + peril.text(), ink), 8,
                   ink);
    if (!way.has_reward()) return;
    const std::string reward = way.reward().title() + ". " + way.reward().text();
    draw_prize(canvas, write_entry(canvas, card, reward, colour::amber), 9, way.prize());
}

/// The scene.
class ForkScene final : public Scene {
public:
    /// The fork with `content` in `context`.
    ForkScene(SceneContext context, pg::Content content)
        : view_(context), content_(std::move(content)), due_(view_.own().relics_due()) {
        reset_focus();
    }

    void observe() override {
        view_.observe();
        const std::int32_t before = std::exchange(due_, view_.own().relics_due());
        if (due_ >= before) return;
        view_.context().speaker.play(relic_chime);
        deaf_until_ = view_.age() + deaf_time;
        reset_focus();
    }

    void show(Canvas& canvas, const Input& input, Seconds elapsed) override {
        view_.pass(elapsed);
        view_.answer_roll(input, view_.own().idle());
        const Rect whole = canvas.bounds();
        canvas.gradient(whole, colour::night, {24, 24, 42});
        const float height = whole.height - view_.context().foot;
        Rect area = centred({middle(whole).x, height / 2},
                            {std::min(whole.width - 80, 1360.F), std::min(height - 16, 800.F)});
        show_heading(canvas, take_top(area, 76, 4));
        const Rect map = take_top(area, area.height - 372, 4);
        show_prompt(canvas, take_top(area, 40, 2));
        const Rect cards = take_top(area, 262, 10);
        const Rect relics{area.left + 196, middle(area).y - 22, area.width - 510, 44};
        Input heard = deaf() ? input.idle() : input;
        const Point pointer = browse(heard, ways_to_come(canvas, map, content_, view_), relics)
                                  .value_or(input.pointer);
        const std::int32_t lane = due_ > 0 ? 0 : show_ways(canvas, heard, cards);
        if (due_ > 0) show_relics(canvas, heard, cards);
        const pg::Way* pointed = draw_road_map(canvas, map, content_, view_, lane, pointer);
        if (pointed != nullptr && heard.clicked(map) && due_ <= 0 &&
            std::ranges::count(fork_of(content_, view_), pointed) > 0)
            vote_for(*pointed);
        show_foot(canvas, area);
        explain_relic(
            canvas, pointer,
            draw_relics(canvas, relics, content_, view_.relics_of(view_.shown().id()), pointer));
        view_.fade_in(canvas);
    }

    std::vector<Control> controls() const override {
        if (view_.own().id() == 0) return {};
        const std::string numbers = Guide{view_.context().preferences}.keys(
            {Action::entry_1, Action::entry_2, Action::entry_3});
        return {{"Left, Right", "Look at another card"},
                {"Enter, or " + numbers, "Take that relic, or vote for that way"},
                {"Up, Down, or point", "Read about your relics, and the ways ahead"}};
    }

    std::string caption() const override {
        if (deaf()) return "";
        return due_ > 0 ? "Take a relic" : "Choose a way";
    }

    bool under_way() const override { return true; }

private:
    /// Whether the cards are too new to take input.
    bool deaf() const { return view_.age() < deaf_until_; }

    /// Steps through the viewer's relics in the row `relics` with Up, and through the `places` of
    /// ways with Down, and takes those keys out of `input`. Returns the place that was come to.
    std::optional<Point> browse(Input& input, const std::vector<Point>& places,
                                const Rect& relics) {
        const std::size_t carried = view_.relics_of(view_.shown().id()).size();
        const int step = (input.pressed(Key::Down) ? 1 : 0) - (input.pressed(Key::Up) ? 1 : 0);
        std::erase_if(input.strokes,
                      [](Stroke each) { return each.key == Key::Up || each.key == Key::Down; });
        browsed_ = std::clamp<std::ptrdiff_t>(
            browsed_ + step, -static_cast<std::ptrdiff_t>(carried), std::ssize(places));
        if (input.pointer_moved || !input.strokes.empty() || !input.clicks.empty()) browsed_ = 0;
        if (browsed_ == 0) return std::nullopt;
        return browsed_ > 0 ? places[browsed_ - 1]
                            : middle(relic_cell(relics, -browsed_ - 1, carried));
    }

    /// Puts the focus on the first relic, or else on the safer way.
    void reset_focus() {
        const auto [left, right] = fork_of(content_, view_);
        focus_ = {.widget = due_ <= 0 && right->danger() < left->danger() ? 1 : 0};
    }

    /// Writes the act's title and story, and draws the embers, in `area` of `canvas`.
    void show_heading(Canvas& canvas, const Rect& area) const {
        const Point top{middle(area).x, area.top + 24};
        canvas.text(content_.title(), top,
                    {.size = 34, .align = Align::centre, .face = Face::title, .max_width = 640});
        canvas.text(content_.story().empty() ? "" : content_.story(0), top + Point{0, 36},
                    {.size = 17,
                     .colour = colour::ash,
                     .align = Align::centre,
                     .face = Face::title,
                     .max_width = area.width});
        draw_embers(canvas, {area.left + area.width, top.y}, 17, view_);
    }

    /// Says in `row` of `canvas` what there is to do, and what the last way brought.
    void show_prompt(Canvas& canvas, const Rect& row) const {
        const pg::Journey& journey = view_.journey();
        std::string prompt = view_.own().id() == 0 ? "The pilgrims choose a way" : "Choose a way";
        if (due_ > 0)
            prompt = due_ == 1 ? "Take a relic" : fmt::format("Take {} relics, one by one", due_);
        const Point at{row.left, middle(row).y};
        const float width =
            canvas.text(prompt, at, {.size = 23, .colour = colour::amber, .face = Face::title});
        std::string news = fmt::format("Chapter {} of {}", std::int64_t{journey.chapter()} + 1,
                                       view_.state().legs_size());
        if (journey.chapter() == 0) news += "  ·  Each win brings a relic, and its way's reward";
        if (journey.date() != 0) news += "  ·  Daily, " + dashed_date(journey.date());
        const pg::Leg& last =
            row_or_empty(view_.state().legs(), std::max(journey.chapter(), 0) - 1);
        const pg::Way& behind = way_in(content_, last.id(), last.way());
        if (due_ > 0 && behind.has_reward()) {
            news = fmt::format("You have passed {}  ·  {}. {}", last.title(),
                               behind.reward().title(), behind.reward().text());
        } else if (journey.guards() > 0 && fork_of(content_, view_)[0]->mode() == "crossing") {
            news += fmt::format("  ·  {} left alive will follow you",
                                counted(journey.guards(), "guard"));
        }
        canvas.text(news, {row.left + row.width, at.y},
                    {.size = 15,
                     .colour = colour::ash,
                     .align = Align::right,
                     .max_width = row.width - width - 30});
    }

    /// Shows a blank card, the one at `index` of `count` in `row`, among `widgets` on `canvas`.
    /// Returns its area, and whether `input` chose it.
    static std::pair<Rect, bool> show_card(Canvas& canvas, Widgets& widgets, const Input& input,
                                           const Rect& row, int index, int count) {
        constexpr float gap = 18;
        const float width = ((row.width + gap) / static_cast<float>(count)) - gap;
        const Rect card{row.left + ((width + gap) * static_cast<float>(index)), row.top, width,
                        row.height};
        const bool chosen = widgets.button(card, "") || input.pressed(entry_action(index + 1));
        canvas.rounded(inset(card, 1.5F), 6, colour::panel.faded(0.7F));
        return {card, chosen};
    }

    /// Shows the relics on offer in `row` of `canvas`, and takes the one that `input` chooses.
    void show_relics(Canvas& canvas, const Input& input, const Rect& row) {
        const std::vector<std::int32_t> offer = view_.relics_of(view_.own().id(), true);
        Widgets widgets(canvas, input, focus_);
        for (int i = 0; i < std::min<std::ptrdiff_t>(std::ssize(offer), 3); ++i) {
            const auto [card, chosen] = show_card(canvas, widgets, input, row, i, 3);
            draw_relic_card(canvas, card, row_or_empty(content_.relics(), offer[i]),
                            fork_of(content_, view_)[0]->mode());
            key_cap(canvas, input.name_of(entry_action(i + 1)),
                    {card.left + card.width - 12, card.top + 24});
            if (!chosen) continue;
            pg::Command command;
            command.set_relic(offer[i]);
            view_.send(command);
            deaf_until_ = view_.age() + deaf_time;
        }
    }

    /// Shows the two ways in `row` of `canvas`, with their voters, and votes as `input` says.
    /// Returns the lane that is being looked at.
    std::int32_t show_ways(Canvas& canvas, const Input& input, const Rect& row) {
        const std::array<const pg::Way*, 2> fork = fork_of(content_, view_);
        Widgets widgets(canvas, input, focus_);
        for (int i = 0; i < 2; ++i) {
            const pg::Way& way = *fork.at(i);
            const auto [card, chosen] = show_card(canvas, widgets, input, row, i, 2);
            draw_way_card(canvas, card, way, view_.age());
            key_cap(canvas, input.name_of(entry_action(i + 1)),
                    {card.left + card.width - 12, card.top + 24});
            const std::string voters = names_of([&](const pg::Pilgrim& pilgrim) {
                return pilgrim.vote() != pg::UNDECIDED && pilgrim.way() == way.lane();
            });
            canvas.text(voters.empty() ? "" : "Chosen by " + voters,
                        {card.left + 16, card.top + card.height - 18},
                        {.size = 15, .face = Face::bold, .max_width = (card.width * 0.7F) - 30});
            if (chosen) vote_for(way);
        }
        return fork.at(focus_.widget == 1 ? 1 : 0)->lane();
    }

    /// Sends the viewer's vote for `way`, if they have one.
    void vote_for(const pg::Way& way) const {
        if (view_.own().id() == 0) return;
        pg::Command command;
        command.set_vote(pg::GO_ON);
        command.set_way(way.lane());
        view_.send(command);
    }

    /// The names of the connected pilgrims who are such that `holds`, as a list.
    std::string names_of(const std::function<bool(const pg::Pilgrim&)>& holds) const {
        std::vector<std::string_view> names;
        for (const pg::Pilgrim& pilgrim : view_.state().pilgrims()) {
            if (!pilgrim.away() && holds(pilgrim)) names.push_back(view_.name_of(pilgrim));
        }
        return fmt::format("{}", fmt::join(names, ", "));
    }

    /// Shows in `row` of `canvas` the viewer's health and vials, and who is awaited.
    void show_foot(Canvas& canvas, const Rect& row) const {
        const pg::Pilgrim& pilgrim = view_.shown();
        const float y = middle(row).y;
        if (view_.counting()) {
            const std::string awaited =
                names_of([](const pg::Pilgrim& each) { return each.vote() == pg::UNDECIDED; });
            canvas.text(
                fmt::format("{} s left for {}", view_.seconds_left(), awaited),
                {row.left + row.width, y},
                {.size = 16, .colour = colour::amber, .align = Align::right, .max_width = 300});
        } else {
            canvas.text("Up: your relics  ·  Down: the ways ahead", {row.left + row.width, y},
                        {.size = 14, .colour = colour::stone.lit(1.2F), .align = Align::right});
        }
        meter(canvas, {row.left, y + 8, 170, 7},
              std::clamp(static_cast<float>(pilgrim.health_percent()) / 100, 0.F, 1.F),
              colour::amber);
        canvas.text(fmt::format("{}% health, {}", pilgrim.health_percent(),
                                counted(pilgrim.vials(), "vial")),
                    {row.left, y - 8}, {.size = 15});
    }

    View view_;            ///< The run.
    pg::Content content_;  ///< The road.
    std::int32_t due_;     ///< How many relics the viewer has yet to take.
    Focus focus_;          ///< Of the cards.
    std::ptrdiff_t browsed_ =
        0;  ///< The way that keys have come to, from 1, or the relic, from -1.
    float deaf_until_ = deaf_time;  ///< The age before which the cards take no input.
};

}  // namespace

std::unique_ptr<Scene> make_fork_scene(SceneContext context, pg::Content content) {
    return std::make_unique<ForkScene>(context, std::move(content));
}

}  // namespace hollowgate::scenes::pilgrimage
