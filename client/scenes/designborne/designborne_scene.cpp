// Puts the parts together. Each frame: the cast moves, the camera follows, the controls send, and
// the board, what floats over it and the side panel are drawn.
#include "client/scenes/designborne/designborne_scene.hpp"

#include "client/scenes/designborne/hud.hpp"
#include "client/scenes/designborne/side_panel.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;
using namespace std::chrono_literals;

constexpr Seconds banner_time = 3500ms;  ///< How long a player sees their end before the others.

/// The seat `steps` places after `seat` in `state`: among the players on the board, if any are.
Seat player_after(const db::State& state, Seat seat, int steps) {
    std::vector<Seat> seats;
    for (const db::Player& player : state.players()) {
        if (player.status() == db::Player::AWAKE) seats.push_back(Seat{player.id()});
    }
    if (seats.empty())
        return seat != Seat::none || state.players().empty() ? seat : Seat{state.players(0).id()};
    const auto place = std::ranges::count_if(seats, [&](Seat each) { return each < seat; });
    return seats[(place + std::ssize(seats) + steps) % std::ssize(seats)];
}

/// The scene.
class DesignborneScene final : public Scene {
public:
    /// The scene on `stage` of the world `content`.
    DesignborneScene(Stage stage, db::Content content)
        : session_(stage.session),
          content_(std::move(content)),
          cast_(stage.speaker),
          controls_(stage.session),
          followed_(session_.seat()) {}

    void refused(const std::string& reason) override { controls_.complain(reason); }

    void observe() override {
        countdown_ = std::chrono::milliseconds(
            reader_.read(session_.replica().snapshot()).quest().countdown_ms());
        follow(0);
        controls_.observe(view());
    }

    void show(Canvas& canvas, const Input& input, Seconds elapsed) override {
        animate(input, elapsed);
        Rect area = canvas.bounds();
        const Rect side = take_right(area, SidePanel::width, 0);
        const View seen = view();
        const Board board{canvas, seen, cast_, aim(area, canvas.scale(), elapsed), time_.count()};
        // The strips along the top and the bottom belong to buttons and notices.
        const bool pointing = Rect(0, 56, area.width, area.height - 116).contains(input.pointer) &&
                              !controls_.brink();
        const auto pointed =
            pointing ? std::optional(board.lens.cell_at(input.pointer)) : std::nullopt;
        controls_.update(seen, input, input.clicks.contains(Button::Left) ? pointed : std::nullopt,
                         elapsed);

        canvas.clip(area);
        draw_board(board, hovering_ ? pointed : std::nullopt);
        show_notices(board, input);
        canvas.clip(canvas.bounds());
        if (const db::Option* option = panel_.show(canvas, input, seen, side))
            controls_.choose(seen, *option);
        if (shortcut_button(canvas, input, {132, 14, 128, 36}, glyphs_ ? "Pictures" : "Glyphs",
                            Key::Tab, "Tab"))
            glyphs_ = !glyphs_;
    }

    std::vector<Control> controls() const override {
        if (!watching()) return Controls::list();
        return {{"Left and Right", "Follow another player"},
                {"Tab", "Pictures or classic glyphs"},
                {"Wheel, + −", "Zoom"}};
    }

private:
    /// The quest as it now shows.
    View view() const {
        return {session_.replica(), content_, reader_.latest(), session_.seat(), followed_};
    }

    /// Whether this client's player has died or escaped.
    bool ended() const { return view().player(session_.seat()).status() >= db::Player::DEAD; }

    /// Whether this client has nobody to play, and follows others.
    bool watching() const { return session_.seat() == Seat::none || ended_for_ > banner_time; }

    /// Has one who watches follow the player `steps` places on, and brings the cast up to date.
    void follow(int steps) {
        if (watching()) followed_ = player_after(reader_.latest(), followed_, steps);
        cast_.observe(view());
    }

    /// Lets `elapsed` pass, and takes from `input` what changes only the view.
    void animate(const Input& input, Seconds elapsed) {
        time_ += elapsed;
        if (!session_.replica().room().match().paused()) countdown_ -= elapsed;
        if (ended()) ended_for_ += elapsed;
        if (watching() && followed_ == session_.seat()) follow(0);
        hovering_ = input.pointer_moved || (hovering_ && input.strokes.empty());
        if (input.wheel > 0 || input.pressed(Key::Add) || input.pressed(Key::Equal)) tile_ += 8;
        if (input.wheel < 0 || input.pressed(Key::Subtract) || input.pressed(Key::Hyphen))
            tile_ -= 8;
        tile_ = std::clamp(tile_, 28.F, 76.F);
    }

    /// Moves the camera and the cast on by `elapsed`, and returns the lens for `area` at `scale`.
    Lens aim(const Rect& area, float scale, Seconds elapsed) {
        // Cells and their corner fall on whole pixels, so that the painted land stays sharp.
        const auto snap = [&](float points) { return std::round(points * scale) / scale; };
        const float tile = snap(tile_);
        const auto within = [&](float wanted, std::int32_t cells, float points) {
            const float half = static_cast<float>(cells) / 2;
            const float slack = std::max(0.F, half + 2 - (points / tile / 2));
            return std::clamp(wanted, half - slack, half + slack);
        };
        const Cell size = size_of(view().region());
        const Point subject = centre_of(cell_of(view().subject()));
        const Point wanted{within(subject.x, size.x, area.width),
                           within(subject.y, size.y, area.height)};
        camera_ +=
            (wanted - camera_) * (cast_.in_region == 0 ? 1 : 1 - std::exp(-7 * elapsed.count()));
        cast_.advance(elapsed.count());
        const Point origin = middle(area) - (camera_ * tile);
        return {area, {snap(origin.x), snap(origin.y)}, tile};
    }

    /// Draws `board` and what floats over it, with the pointer on `pointed`.
    void draw_board(const Board& board, std::optional<Cell> pointed) {
        board.canvas.target().clear(to_sfml(colour::night));
        glyphs_ ? draw_glyphs(board) : draw_pictures(board, land_);
        const std::optional<Cell> goal = controls_.goal() ? controls_.goal() : pointed;
        if (goal && !watching() && !ended()) draw_route(board, *goal);
        draw_labels(board);
        const auto subject = cast_.players.find(number(followed_));
        const float hurt = subject == cast_.players.end() ? 1 : subject->second.since_wound / 0.45F;
        if (hurt >= 0 && hurt < 1) board.canvas.vignette(colour::harm.faded(0.5F * (1 - hurt)));
        if (cast_.in_region < 0.5F)
            board.canvas.block(board.lens.area, colour::night.faded(1 - (2 * cast_.in_region)));
        draw_minimap(board, land_);
        draw_party(board);
        if (const auto cell = controls_.brink() ? controls_.brink() : pointed)
            draw_hover(board, *cell);
    }

    /// Shows over `board` what the viewer must know or answer, and acts on `input` to that.
    void show_notices(const Board& board, const Input& input) {
        const Point foot{middle(board.lens.area).x, board.lens.area.height - 32};
        const db::Player& self = board.view.player(board.view.own);
        const auto button = [&](float offset, std::string_view label, Key key,
                                std::string_view name) {
            return shortcut_button(board.canvas, input, centred(foot + Point{offset, 0}, {200, 38}),
                                   label, key, name);
        };
        if (session_.replica().room().match().over()) return;
        if (watching()) {
            notice(board.canvas, board.view.region().name(), {foot.x, 32});
            if (button(-105, "Previous player", Key::Left, "←")) follow(-1);
            if (button(105, "Next player", Key::Right, "→")) follow(1);
        } else if (ended()) {
            const bool dead = self.status() == db::Player::DEAD;
            draw_banner(
                board, dead ? look().lost : look().won, dead ? colour::harm : colour::amber,
                std::min({1.F, 2 * ended_for_.count(), 2 * (banner_time - ended_for_).count()}));
        } else if (controls_.brink()) {
            notice(board.canvas, "That is the Void. Whatever steps in dies.", foot - Point{0, 44},
                   colour::violet.lit(1.3F));
            if (button(-105, "Step back", Key::Backspace, "Backspace"))
                controls_.answer(board.view, false);
            if (button(105, "Step in, and die", Key::Enter, "Enter"))
                controls_.answer(board.view, true);
        } else if (!controls_.complaint().empty()) {
            notice(board.canvas, controls_.complaint(), foot, colour::amber);
        } else if (countdown_ > Seconds{}) {
            const bool own = self.threatened() && !self.chosen();
            notice(board.canvas,
                   fmt::format(
                       "{}: {:.0f} s",
                       own ? "The others are waiting. Choose" : "Waiting for a friend in a fight",
                       std::ceil(countdown_.count())),
                   foot, own ? colour::amber : colour::bone);
        } else {
            notice(board.canvas, advice_for(board.view), foot, colour::ash);
        }
    }

    session::Presence& session_;           ///< In the room.
    db::Content content_;                  ///< The world.
    wire::StateReader<db::State> reader_;  ///< The quest.
    Cast cast_;                            ///< Its motion and sound.
    Land land_;                            ///< Its ground.
    Controls controls_;                    ///< Idle unless there is a player to act.
    SidePanel panel_;                      ///< Beside the board.
    Seat followed_;                        ///< Whom the camera follows.
    Point camera_;                         ///< What is in the middle of the board, in cells.
    float tile_ = 52;                      ///< The side of a cell, in points.
    bool glyphs_ = false;                  ///< Whether the classic glyphs show.
    bool hovering_ = false;                ///< Whether the mouse was used since the keyboard.
    Seconds countdown_{};                  ///< Left to those in a fight.
    Seconds ended_for_{};                  ///< Since this client's player died or escaped.
    Seconds time_{};                       ///< Since the scene began.
};

/// Makes the scene on `stage`; see ModeLook.
Result<std::unique_ptr<Scene>> make_scene(Stage stage) {
    db::Content content;
    if (!content.ParseFromString(stage.session.replica().content()) || content.regions().empty())
        return fail("The server sent a world that makes no sense.");
    return std::make_unique<DesignborneScene>(stage, std::move(content));
}

}  // namespace

ModeLook look() {
    return {
        .mode = "designborne",
        .title = "Designborne",
        .blurb =
            "Wake in a village of the dead. Turn by turn, find a sword, a key and the Hollow Gate.",
        .won = "YOU ESCAPED",
        .lost = "YOU DIED",
        .make_scene = make_scene};
}

}  // namespace hollowgate::scenes::designborne
