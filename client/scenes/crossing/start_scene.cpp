// Draws the start phase: a form on the right, and on the left a wisp that shows how the game is
// played. The form checks its entries with the same function as the server.
#include "client/scenes/crossing/start_scene.hpp"

#include <array>

#include "client/scenes/crossing/figures.hpp"
#include "client/scenes/crossing/ground.hpp"
#include "client/scenes/crossing/wisps.hpp"
#include "common/core/numbers.hpp"
#include "common/core/text.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;
namespace cr = pb::crossing;

constexpr std::string_view story =
    "One soul got out of the maze. It is only a wisp now, too faint to choose its way, and the "
    "marsh lies between it and the lantern that would lead it home. Push it there. Standing stones "
    "will turn it aside. The maws of the Void will devour it.";

/// The numbers of obstacles, and the speeds, that the buttons beside the inputs step through.
constexpr std::array obstacle_steps{0,   10,  20,  30,    40,     50,      75,
                                    100, 200, 500, 1'000, 10'000, 100'000, 1'000'000};
constexpr std::array speed_steps{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};

/// The number in the entry `text`: nothing if that is blank, and -1 if it is no count at all.
std::optional<std::int32_t> count_in(std::string_view text) {
    if (trimmed(text).empty()) return std::nullopt;
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(
        parse_whole(text).value_or(-1), -1, std::numeric_limits<std::int32_t>::max()));
}

/// The entry `text` moved to the next of `steps` in the `direction`, 1 or -1, up to `limit`.
std::string stepped(std::string_view text, int direction, std::span<const int> steps,
                    std::int32_t limit) {
    const std::int32_t now = std::min(count_in(text).value_or(-1), limit);
    const auto next = direction > 0 ? std::ranges::upper_bound(steps, now) - steps.begin()
                                    : std::ranges::lower_bound(steps, now) - steps.begin() - 1;
    return grouped(
        std::min(steps[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(steps) - 1)], limit));
}

/// 1 if a gamepad in `input` goes right, -1 if it goes left, and else 0: it cannot type a number.
int pad_nudge(const Input& input) {
    int nudge = 0;
    for (const Stroke& stroke : input.strokes) {
        if (stroke.pad && stroke.key == Key::Right) ++nudge;
        if (stroke.pad && stroke.key == Key::Left) --nudge;
    }
    return nudge;
}

/// Where the wisp of the picture is `time` seconds in: it rounds a maw, and glances off a stone.
Point rehearsed_place(float time) {
    constexpr std::array<std::pair<float, float>, 4> route{
        {{-170, 215}, {52, 120}, {-62, -70}, {130, -190}}};
    const float legs = std::min(std::fmod(time, 5.4F) / 1.6F, 2.999F);
    const auto leg = static_cast<std::size_t>(legs);
    const float share = legs - std::floor(legs);
    return {std::lerp(route[leg].first, route[leg + 1].first, share),
            std::lerp(route[leg].second, route[leg + 1].second, share)};
}

/// The scene.
class StartScene final : public Scene {
public:
    /// The scene in `context`, with the choices that the server offers.
    explicit StartScene(SceneContext context) : context_(context) {
        const cr::Choices offer =
            marsh::offer_in(reader_.read(context.session.replica().snapshot()));
        obstacles_ = grouped(offer.obstacles());
        speed_ = std::to_string(offer.speed());
        extras_ = {offer.grow(), offer.turn_with_time(), offer.turn_when_hit(), offer.move()};
        complaint_ = complaint_about(offer);
    }

    void observe() override { reader_.read(context_.session.replica().snapshot()); }

    void show(Canvas& canvas, const Input& input, Seconds elapsed) override {
        time_ += elapsed.count() * context_.session.pace();
        // Like any menu it fills the window, so it shrinks where a game would be enlarged.
        const float shrink = std::min(
            {1.F, canvas.bounds().width / 1280, (canvas.bounds().height - context_.foot) / 720});
        Canvas page(canvas.target(), canvas.fonts(), canvas.scale() * shrink);
        Input scaled = input;
        scaled.pointer /= shrink;
        show_page(page, scaled, middle(page.bounds()) - Point{0, context_.foot / shrink / 2});
    }

    std::vector<Control> controls() const override {
        return {{"Up and Down", "Choose an input"},
                {"Enter", "Start"},
                {"Mouse, keys or stick", "Then push the wisp"}};
    }

    audio::Mood mood() const override { return {.locale = audio::Locale::marsh}; }

private:
    /// Shows the picture and the form round `centre` of `canvas`, and acts on `input`.
    void show_page(Canvas& canvas, const Input& input, Point centre) {
        draw_picture(canvas, centre - Point{360, 0});
        const Rect whole = centred(centre + Point{280, 0}, {660, 628});
        panel(canvas, whole);
        Rect area = inset(whole, 30);
        canvas.text("The Crossing", {area.left, middle(take_top(area, 48, 8)).y},
                    {.size = 46, .face = Face::title});
        canvas.paragraph(story, take_top(area, 104, 12), {.colour = colour::ash});
        canvas.text(company(), {area.left, area.top + area.height - 4},
                    {.size = 14, .colour = colour::ash, .max_width = area.width});

        const bool asking = reader_.latest().race().phase() == cr::Race::ASKING;
        if (asking && context_.session.seat() != Seat::none) return show_form(canvas, input, area);
        spinner(canvas, middle(area) - Point{0, 50}, time_);
        canvas.text(asking ? "Waiting for a runner to press Start…" : "The marsh is taking shape…",
                    middle(area), {.align = Align::centre});
    }

    /// The most obstacles that the server allows.
    std::int32_t limit() const { return std::max(0, reader_.latest().race().max_obstacles()); }

    /// What is wrong with `choices`; empty if nothing is.
    std::string complaint_about(const cr::Choices& choices) const {
        const Result<> checked = marsh::check_choices(choices, limit());
        return checked ? "" : checked.error();
    }

    /// A line on who is in the room.
    std::string company() const {
        const auto& seats = context_.session.replica().room().seats();
        if (seats.size() < 2 && context_.solo) return "";
        if (seats.size() < 2) return "Up to 16 runners can join this room, and race.";
        std::string line = fmt::format("{} runners will race:", seats.size());
        for (const pb::Seat& seat : seats) line += fmt::format(" {},", seat.name());
        return line.substr(0, line.size() - 1);
    }

    /// Draws the marsh over all of `canvas`, with the cast of the story round `centre`.
    void draw_picture(Canvas& canvas, Point centre) {
        const Rect whole = canvas.bounds();
        const View view{whole, (middle(whole) - centre) / 1.25F, 1.25F};
        const Point place = rehearsed_place(time_);
        if (!trail_.empty() && size_of(place - trail_.back().place) > 100) trail_.clear();
        if (trail_.size() > 100) trail_.pop_front();
        trail_.push_back({place, time_});
        const auto figure = [&](Point at, float radius, std::int32_t kind) {
            return Figure{view.at(at), radius * view.zoom, time_, kind};
        };
        ground_.draw(canvas, view, time_, context_.preferences.detail);

        draw_stone(canvas, figure({94, 130}, 33, 1), view.at(place), 0);
        draw_stone(canvas, figure({-98, -84}, 28, 2), view.at(place), 0);
        draw_stone(canvas, figure({-150, -190}, 22, 3), view.at(place), 0);
        draw_maw(canvas, figure({-96, 84}, 34, 4), 0);
        draw_maw(canvas, figure({96, -30}, 27, 5), 0);
        draw_lantern(canvas, figure({130, -190}, 40, 0));
        draw_trail(canvas, view, trail_, time_, colour::amber);
        const Point way = polar(direction_of(rehearsed_place(time_ + 0.01F) - place), 1);
        draw_wisp(canvas, figure(place, 10, 0), way, colour::amber);
        if (place.y > 135)
            draw_arrow(canvas, view.at(place - (way * 46.F)), direction_of(way), 11, colour::bone);
    }

    /// Shows the form in `area` of `canvas`, and acts on `input` to it.
    void show_form(Canvas& canvas, const Input& input, Rect area) {
        constexpr std::array<std::string_view, 4> extras{
            "Obstacles grow", "Stones turn in time", "Hit stones turn", "Maws move, ever faster"};
        Widgets widgets(canvas, input, focus_);
        bool start = false;
        int asked = 0;
        const auto ask = [&](std::string_view label, std::string& text, std::span<const int> steps,
                             std::int32_t most) {
            Rect row = take_top(area, 42, 12);
            const int direction = nudge_buttons(canvas, input, take_right(row, 92)) +
                                  (focus_.widget == asked++ ? pad_nudge(input) : 0);
            if (direction != 0) text = stepped(text, direction, steps, most);
            start |= widgets.field(row, label, text, 24,
                                   fmt::format("{} to {}", steps[0], grouped(most)));
        };
        ask("Number of obstacles", obstacles_, obstacle_steps, limit());
        ask("Speed of the wisp", speed_, speed_steps, marsh::top_speed);

        canvas.text("Extras. A stone that turns becomes a maw.",
                    {area.left, middle(take_top(area, 26, 6)).y},
                    {.size = 15, .colour = colour::ash});
        for (std::size_t i = 0; i < extras.size(); i += 2) {
            Rect left = take_top(area, 42);
            const Rect right = take_right(left, (left.width / 2) - 5);
            widgets.toggle(left, extras[i], extras_[i]);
            widgets.toggle(right, extras[i + 1], extras_[i + 1]);
        }
        canvas.paragraph(complaint_, inset(take_top(area, 60, 4), 4),
                         {.size = 16, .colour = colour::amber, .face = Face::bold});
        start |= widgets.button(take_top(area, 52), "Start", Weight::primary);
        if (start) submit();
    }

    /// Asks the server to start with what the form holds, or the player to mend that.
    void submit() {
        cr::Command command;
        cr::Choices& choices = *command.mutable_start();
        if (const auto count = count_in(obstacles_)) choices.set_obstacles(*count);
        if (const auto count = count_in(speed_)) choices.set_speed(*count);
        choices.set_grow(extras_[0]);
        choices.set_turn_with_time(extras_[1]);
        choices.set_turn_when_hit(extras_[2]);
        choices.set_move(extras_[3]);
        complaint_ = complaint_about(choices);
        if (complaint_.empty()) return context_.session.command(command.SerializeAsString());
        const bool obstacles_fine =
            choices.has_obstacles() && choices.obstacles() >= 0 && choices.obstacles() <= limit();
        focus_ = {.widget = obstacles_fine ? 1 : 0};
    }

    SceneContext context_;                 ///< The session.
    wire::StateReader<cr::State> reader_;  ///< The newest state.
    Ground ground_;                        ///< Behind everything.
    std::deque<TrailPoint> trail_;         ///< Of the wisp in the picture.
    float time_ = 0;                       ///< Seconds since the scene began.
    Focus focus_;                          ///< Of the form.
    std::string obstacles_;                ///< As typed.
    std::string speed_;                    ///< As typed.
    std::array<bool, 4> extras_{};         ///< Which are on, in the order of the form.
    std::string complaint_;                ///< Why Start did not start; empty if it was not tried.
};

}  // namespace

std::unique_ptr<Scene> make_start_scene(SceneContext context) {
    return std::make_unique<StartScene>(context);
}

}  // namespace hollowgate::scenes::crossing
