// Draws a page: its words on the left of a landscape of what comes next. summary.hpp draws the
// facts, and fork_scene.hpp is the page on which a road's party chooses.
#include "client/scenes/pilgrimage/page_scene.hpp"

#include "client/scenes/pilgrimage/belongings.hpp"
#include "client/scenes/pilgrimage/fork_scene.hpp"
#include "client/scenes/pilgrimage/landscapes.hpp"
#include "client/scenes/pilgrimage/road_map.hpp"
#include "client/scenes/pilgrimage/summary.hpp"
#include "client/scenes/sounds.hpp"
#include "common/core/messages.hpp"
#include "common/core/numbers.hpp"
#include "common/wire/framing.hpp"

namespace hollowgate::scenes::pilgrimage {
namespace {

using namespace ui;
using audio::Wave;

/// As a page opens.
constexpr std::array<audio::Tone, 3> chime{{{Wave::bell, 294, 294, 1.6F, 0.3F},
                                            {Wave::bell, 440, 440, 1.6F, 0.25F, 0.2F},
                                            {Wave::bell, 587, 587, 2, 0.2F, 0.4F}}};

/// The scene.
class PageScene final : public Scene {
public:
    /// The page with `content` in `context`.
    PageScene(SceneContext context, pg::Content content)
        : view_(context), content_(std::move(content)) {}

    void observe() override { view_.observe(); }

    void show(Canvas& canvas, const Input& input, Seconds elapsed) override {
        view_.pass(elapsed);
        view_.answer_roll(input, view_.own().idle());
        Rect page = canvas.bounds();
        page.height -= view_.context().foot;
        show_landscape(canvas, page);
        Rect area = centred(
            middle(page), {std::min(page.width - 120, 1300.F), std::min(page.height - 40, 760.F)});
        take_top(area, 44, 0);
        const Rect foot{area.left, area.top + area.height - 62, area.width, 46};
        area.height -= 80;
        if (is(pg::Journey::SUMMARY)) {
            show_heading(canvas, area);
            if (view_.on_road()) {
                show_tale(canvas, area, input.pointer);
            } else {
                draw_summary(canvas, area, view_);
            }
        } else {
            const Rect side = take_right(area, area.width * 0.44F, 50);
            if (view_.on_road()) {
                draw_embers(canvas, {side.left + side.width, side.top + 24}, 26, view_);
            } else {
                draw_road(canvas, {side.left, side.top, side.width, 60}, view_);
            }
            draw_party(canvas, {side.left, side.top, side.width, foot.top + foot.height - side.top},
                       view_);
            show_heading(canvas, area);
            if (is(pg::Journey::SETBACK)) {
                const TextStyle cause{.colour = colour::violet.towards(colour::bone, 0.5F)};
                take_top(area, canvas.paragraph(view_.leg().verdict(), area, cause), 14);
            }
            if (is(pg::Journey::STORY)) draw_briefing(canvas, area, content_, view_);
            show_story(canvas, area);
        }
        const bool over = view_.context().session.replica().room().match().over();
        if (!over)
            show_choices(canvas, view_.age() < deaf_time ? input.idle() : input,
                         {foot.left, foot.top, area.width, foot.height});
        view_.fade_in(canvas);
    }

    std::vector<Control> controls() const override {
        if (!votes()) return {};
        return {{"Enter", "Turn the page"}, {"Tab", "Choose another button"}};
    }

    std::string caption() const override {
        return view_.age() < deaf_time ? "" : "Page: " + content_.title();
    }

    bool under_way() const override { return true; }

private:
    /// Whether this is a page of `phase`.
    bool is(pg::Journey::Phase phase) const { return view_.journey().phase() == phase; }

    /// Whether this is the page after a road's last ember went out.
    bool spent() const {
        return is(pg::Journey::SETBACK) && view_.on_road() && view_.journey().embers() == 0;
    }

    /// Whether the viewer has a say in turning it.
    bool votes() const { return view_.context().session.seat() != Seat::none; }

    /// What lies ahead.
    Landscape landscape() const {
        return view_.won() ? Landscape::dawn : landscape_of(view_.leg().mode(), view_.on_road());
    }

    /// Shows a road's map, its tale and who carried what in `area` of `canvas`, and explains what
    /// `pointer` is on.
    void show_tale(Canvas& canvas, Rect area, Point pointer) const {
        const Rect map = take_top(area, std::max(area.height * 0.47F, 200.F), 14);
        const Rect party = take_right(area, area.width * 0.36F, 30);
        show_story(canvas, area);
        draw_road_map(canvas, map, content_, view_, 0, pointer);
        draw_carriers(canvas, party, content_, view_, pointer);
    }

    /// Paints all of `canvas` with what lies ahead, standing in `page`, and shades it for the
    /// words.
    void show_landscape(Canvas& canvas, const Rect& page) const {
        const Rect whole = canvas.bounds();
        draw_landscape(canvas, whole, {page.width * 0.75F, page.height * 0.68F}, page.height / 720,
                       landscape(), view_.age());
        if (is(pg::Journey::SUMMARY)) canvas.block(whole, colour::night.faded(0.5F));
        if (!is(pg::Journey::SETBACK)) return;
        canvas.block(whole, colour::night.towards(colour::violet, 0.1F).faded(0.45F));
        canvas.vignette(colour::violet.lit(0.35F).faded(0.6F));
    }

    /// The small line above the title.
    std::string overline() const {
        const pg::Journey& journey = view_.journey();
        std::string line = fmt::format("Chapter {} of {}", std::int64_t{journey.chapter()} + 1,
                                       view_.state().legs_size());
        if (view_.won()) line = "Epilogue";
        if (is(pg::Journey::SETBACK)) line += "  ·  " + view_.leg().title();
        if (is(pg::Journey::SUMMARY)) line = total_of(view_.state());
        if (const int date = journey.date(); date != 0) line += "  ·  Daily, " + dashed_date(date);
        return line;
    }

    /// Writes the title on `canvas`, and takes its room from the top of `area`.
    void show_heading(Canvas& canvas, Rect& area) const {
        const Colour accent = is(pg::Journey::SETBACK) ? colour::violet.lit(1.05F) : colour::amber;
        canvas.text(overline(), {area.left, middle(take_top(area, 24, 2)).y},
                    {.size = 16, .colour = accent, .face = Face::bold, .max_width = area.width});
        canvas.text(content_.title(), {area.left, middle(take_top(area, 62, 6)).y},
                    {.size = 52, .face = Face::title, .max_width = area.width});
        const Rect rule = take_top(area, 2, 18);
        canvas.block({rule.left, rule.top, 72, rule.height}, accent.faded(0.8F));
    }

    /// Writes the story in `area` of `canvas`, as large as fits, one paragraph after another.
    void show_story(Canvas& canvas, Rect area) const {
        TextStyle style{.size = 22, .face = Face::title};
        const auto height = [&] {
            float lines = 0;
            for (const std::string& words : content_.story())
                lines += static_cast<float>(canvas.wrap(words, area.width, style).size()) + 0.5F;
            return lines * style.size * 1.45F;
        };
        while (style.size > 12 && height() > area.height) style.size -= 1;
        float due = 0.1F;
        for (const std::string& words : content_.story()) {
            style.colour = colour::bone.faded(std::clamp((view_.age() - due) / 0.6F, 0.F, 0.94F));
            take_top(area, canvas.paragraph(words, area, style), style.size * 0.7F);
            due += 0.35F;
        }
    }

    /// What the button says that turns the page.
    std::string_view onward() const {
        if (spent()) return "Look back";
        if (is(pg::Journey::SETBACK)) return view_.on_road() ? "Back to the fork" : "Try again";
        if (is(pg::Journey::SUMMARY)) return "Finish";
        return view_.won() ? "Look back" : "Go on";
    }

    /// Whom or what the page is waiting for, if that needs saying.
    std::string status() const {
        if (view_.counting()) return fmt::format("The page turns in {} s.", view_.seconds_left());
        if (!votes()) return "The pilgrims are reading.";
        return view_.own().vote() == pg::GIVE_UP ? "Everyone must agree." : "";
    }

    /// Whether a press of the button for `vote` counts. Giving up a road takes two, as the keys
    /// that were steering a moment ago also move the focus.
    bool confirmed(pg::Vote vote) {
        return vote != pg::GIVE_UP || !view_.on_road() || std::exchange(asked_, true);
    }

    /// Shows the buttons and the status in `row` of `canvas`, and sends the vote that `input`
    /// gives.
    void show_choices(Canvas& canvas, const Input& input, Rect row) {
        Widgets widgets(canvas, input, focus_);
        const auto offer = [&](pg::Vote vote, std::string_view label, float width, Weight weight) {
            const bool given = view_.own().vote() == vote;
            if (widgets.button({row.left, row.top, width, row.height}, given ? "Waiting…" : label,
                               weight) &&
                !given && confirmed(vote)) {
                pg::Command command;
                command.set_vote(vote);
                view_.send(command);
            }
            row.left += width + 14;
        };
        if (votes()) offer(pg::GO_ON, onward(), 200, Weight::primary);
        if (votes() && is(pg::Journey::SETBACK) && !spent())
            offer(pg::GIVE_UP, asked_ ? "Really?" : "Give up", 140, Weight::normal);
        canvas.text(status(), {row.left, middle(row).y}, {.size = 16, .colour = colour::ash});
    }

    View view_;            ///< The run.
    pg::Content content_;  ///< The page.
    Focus focus_;          ///< Of its buttons.
    bool asked_ = false;   ///< Whether "Give up" has been pressed once.
};

}  // namespace

Result<std::unique_ptr<Scene>> make_page_scene(SceneContext context) {
    constexpr std::size_t most_bytes = 1 << 18;  // Twice what the largest road takes.
    const std::string& bytes = context.session.replica().content();
    pg::Content content;
    if (bytes.size() > most_bytes || !parse_message(bytes, content))
        return fail("The server sent a page that cannot be read.");
    const auto phase = View(context).journey().phase();
    context.speaker.play(phase == pg::Journey::SETBACK ? audio::Effect(common_sound::knell)
                                                       : chime);
    if (phase == pg::Journey::FORK) return make_fork_scene(context, std::move(content));
    return std::make_unique<PageScene>(context, std::move(content));
}

}  // namespace hollowgate::scenes::pilgrimage
