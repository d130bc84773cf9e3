// Puts the parts together. Each frame: the animations play, the camera follows, the controls send,
// and the board, what floats over it and the side panel are drawn.
#include "client/scenes/designborne/designborne_scene.hpp"

#include "client/scenes/designborne/board_camera.hpp"
#include "client/scenes/designborne/hud.hpp"
#include "client/scenes/designborne/notices.hpp"
#include "client/scenes/designborne/poster.hpp"
#include "client/scenes/designborne/route.hpp"
#include "client/scenes/designborne/side_panel.hpp"
#include "client/scenes/designborne/warnings.hpp"
#include "client/scenes/marks.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;
using namespace std::chrono_literals;

/// Where the parts of the scene are in one frame.
struct BoardLayout {
    Lens lens{};                   ///< The board.
    Lens minimap{};                ///< The small map.
    Rect side;                     ///< The side panel.
    std::optional<Rect> boss_bar;  ///< A boss's health, if that shows.
    std::optional<Cell> pointed;   ///< The cell under the pointer, if any.
};

/// The scene.
class DesignborneScene final : public Scene {
public:
    /// The scene in `context` of the world `content`.
    DesignborneScene(SceneContext context, db::Content content)
        : context_(context),
          content_(std::move(content)),
          chart_(content_),
          animations_(context.speaker),
          controls_(context.session),
          cameras_(context),
          guide_{context.preferences} {}

    void refused(const std::string& reason) override { controls_.complain(reason); }

    void observe() override {
        constexpr float turn_shown = 0.35F;  // Seconds in which steps end and blows land.
        read();
        animations_.observe(view());
        controls_.observe(view());
        if (paused())
            animations_.in_region == 0 ? animations_.jump(view()) : animations_.advance(turn_shown);
    }

    void jump() override {
        read();
        animations_.jump(view());
        camera_.cut();
    }

    void show(Canvas& canvas, const Input& input, Seconds elapsed) override {
        guide_.on_pad = input.on_pad;
        Rect area = clear_area(canvas, context_);
        shown_.side = take_right(area, SidePanel::width, 0);
        camera_.steer(view(), controls_.rest_of(view(), input), area, elapsed, cameras_,
                      watching());
        direct(elapsed);
        play(elapsed * context_.session.pace());
        const View seen = view();
        const Board board{
            canvas, seen, animations_,
            camera_.aim(seen, cameras_.mode(), area, canvas.scale(), elapsed,
                        shake(context_.preferences.shake ? 5 * pain() * pain() : 0, time_.count())),
            time_.count()};
        animations_.ear =
            cameras_.tracking() ? centre_of(cell_of(seen.subject())) : camera_.centre();
        hovering_ = input.pointer_moved || (hovering_ && input.strokes.empty());
        shown_.lens = board.lens;
        shown_.boss_bar = boss_bar(board);
        // On a narrow canvas it makes way for the region's name.
        shown_.minimap = minimap_of(board, watching() && area.width < 920 ? 44 : 0);
        if (cameras_.mode() == CameraMode::whole) shown_.minimap.area = {};
        const std::optional<Cell> pointed = shown_.pointed = cell_under(seen, input);
        const auto clicked = input.clicks.contains(Button::Left) ? pointed : std::nullopt;
        // A key that was meant for the fight must not wake a dreamer before they see how it ended.
        const bool dazed = dreaming() && clocks_.ended_for < 1s;
        controls_.update(seen, dazed ? input.idle() : input, dazed ? std::nullopt : clicked,
                         elapsed);

        const Menu menu = menu_of(seen);
        canvas.target().clear(to_sfml(colour::night));
        canvas.clip(area);
        const Entry* open = controls_.picker().entry(menu);
        draw_board(board, hovering_ && open == nullptr ? pointed : std::nullopt);
        if (const Entry* entry =
                open == nullptr ? find_entry(menu, panel_.considered()) : nullptr) {
            if (!entry->options.empty()) draw_area(board, *entry->options[0]);
        }
        show_prompt(board, input, open, clicked);
        canvas.clip(canvas.bounds());
        panel_.show(canvas, input, seen, menu, controls_, shown_.side, hovering_);
        if (!context_.session.replica().room().match().over() &&
            shortcut_button(canvas, input, {278, 14, 110, 36}, glyphs_ ? "Pictures" : "Glyphs",
                            Action::glyphs))
            glyphs_ = !glyphs_;
    }

    std::vector<Control> controls() const override {
        if (!watching()) return Controls::list(guide_);
        return Cameras::controls(guide_,
                                 {{guide_.keys({Action::zoom_in, Action::zoom_out}), "Zoom"},
                                  {guide_.keys({Action::rise, Action::sink}), "See another region"},
                                  {guide_.keys({Action::glyphs}), "Pictures or classic glyphs"}});
    }

    std::optional<Hint> hint() const override {
        return watching() ? cameras_.hint(guide_) : Controls::hint(guide_, view());
    }

    std::string standing_of(Seat seat) const override {
        const db::Player* player = row_with(reader_.latest().players(), number(seat));
        if (player == nullptr) return {};
        const bool awake = player->status() == db::Player::AWAKE;
        return fmt::format(
            "{} defeated · {}", player->kills(),
            awake ? fmt::format("{} HP", player->health()) : word_on(view(), *player));
    }

    std::vector<std::string> last_moments() const override {
        std::vector<std::string> lines;
        for (const db::Event& event : reader_.latest().log()) lines.push_back(view().tell(event));
        return lines;
    }

    bool under_way() const override { return view().option(db::CHOOSE) != nullptr; }

    std::string caption() const override { return watching() ? cameras_.caption() : ""; }

    bool has_pings() const override { return true; }

    std::optional<pb::Place> pointed_place() const override {
        const Cell cell =
            controls_.gaze().value_or(shown_.pointed.value_or(cell_of(view().subject())));
        pb::Place place;
        place.set_x(cell.x);
        place.set_y(cell.y);
        place.set_area(region_);
        return place;
    }

    std::optional<Point> locate(const pb::Place& place) const override {
        if (place.area() != region_) return std::nullopt;
        return shown_.lens.project(cell_of(place));
    }

    std::vector<Rect> keep_clear() const override {
        const Rect& area = shown_.lens.area;
        std::vector<Rect> parts{
            shown_.side, inset(shown_.minimap.area, -8), {0, area.height - 52, area.width, 52}};
        if (shown_.boss_bar) parts.push_back(*shown_.boss_bar);
        for (const db::Mark& mark : reader_.latest().marks())
            parts.push_back(
                centred(shown_.lens.project(cell_of(mark)), {shown_.lens.tile, shown_.lens.tile}));
        for (const auto* actors : {&animations_.players, &animations_.enemies}) {
            for (const auto& [id, actor] : *actors) {
                // What an enemy has in mind is written above it.
                const Rect part = centred(shown_.lens.project(actor.place - Point{0, 0.4F}),
                                          Point{2, 2.4F} * shown_.lens.tile);
                if (part.intersects(area)) parts.push_back(part);
            }
        }
        return parts;
    }

    audio::Mood mood() const override { return mood_of(view()); }

private:
    /// The cell of `seen` that the pointer of `input` is on, on the board or the small map, if any.
    std::optional<Cell> cell_under(const View& seen, const Input& input) const {
        if (controls_.brink() || input.on_pad) return std::nullopt;
        if (shown_.minimap.area.contains(input.pointer))
            return safe_cell_near(seen, shown_.minimap.cell_at(input.pointer));
        if (!world_area(shown_.lens.area).contains(input.pointer)) return std::nullopt;
        return shown_.lens.cell_at(input.pointer);
    }

    /// The quest as it now shows.
    View view() const {
        View seen{context_.session.replica(), content_, reader_.latest(), context_.session.seat(),
                  cameras_.followed(),        region_,  chart_,           figures_};
        if (cameras_.tracking()) seen.region_index = seen.subject().region();
        return seen;
    }

    /// Whether this is a replay that stands still.
    bool paused() const { return context_.session.pace() == 0; }

    /// Whether this client's player has died or escaped.
    bool ended() const {
        return view().player(context_.session.seat()).status() >= db::Player::DEAD;
    }

    /// Whether that player has died, and may wake from it.
    bool dreaming() const {
        return content_.dream() &&
               view().player(context_.session.seat()).status() == db::Player::DEAD;
    }

    /// Whether this client has nobody to play, and follows others.
    bool watching() const {
        return context_.session.seat() == Seat::none ||
               (clocks_.ended_for > banner_time && !dreaming() &&
                !context_.session.replica().room().match().over());
    }

    /// 1 when the player whose view shows has just been wounded, and soon 0 again.
    float pain() const {
        const auto subject = animations_.players.find(number(cameras_.followed()));
        if (!cameras_.tracking() || subject == animations_.players.end() ||
            subject->second.since_wound < 0)
            return 0;
        return std::max(0.F, 1 - (subject->second.since_wound / 0.45F));
    }

    /// Reads the replica's state.
    void read() {
        clocks_.countdown = std::chrono::milliseconds(
            reader_.read(context_.session.replica().snapshot()).quest().countdown_ms());
        clocks_.patience =
            std::chrono::milliseconds(view().player(context_.session.seat()).patience_ms());
        if (!ended() && std::exchange(clocks_.ended_for, {}) > banner_time &&
            context_.session.seat() != Seat::none) {
            cameras_.follow(context_.session.seat());  // They were raised while they watched.
        }
        if (watching()) cameras_.direct(subjects_of(view()));
        chart_.update(reader_.latest(), view().region_index);
    }

    /// Lets a watcher's camera choose for `elapsed`, and brings the animations to the region that
    /// shows.
    void direct(Seconds elapsed) {
        if (watching()) cameras_.direct(subjects_of(view()), elapsed);
        region_ = view().region_index;
        if (animations_.shows(region_)) return;
        chart_.update(reader_.latest(), region_);
        paused() ? animations_.jump(view()) : animations_.observe(view());
    }

    /// Lets `played` of the match's time pass.
    void play(Seconds played) {
        time_ += played;
        if (!context_.session.replica().room().match().paused()) {
            clocks_.countdown -= played;
            clocks_.patience -= played;
        }
        if (ended()) clocks_.ended_for += played;
        animations_.advance(played.count());
    }

    /// Shows over `board` what asks for `input` or a `clicked` cell: a watcher's buttons, the
    /// `open` entry if that is not null, or else the notices.
    void show_prompt(const Board& board, const Input& input, const Entry* open,
                     std::optional<Cell> clicked) {
        if (watching()) {
            show_cameras(board, input, clicked);
            show_fallen(board, input, controls_);
        } else if (open != nullptr && open->offers_boons()) {
            show_offer(board, input, *open);
        } else if (open != nullptr && open->list.empty()) {
            if (input.pointer_moved && shown_.pointed)
                controls_.picker().aim_at(board.view, *open, *shown_.pointed);
            draw_aim(board, input, *open, controls_.picker().aim(board.view, *open));
        } else if (!context_.session.replica().room().match().over()) {
            show_notices(board, input, controls_, clocks_);
        }
    }

    /// Shows a watcher's buttons over `board`, and acts on `input` to them and on the `clicked`
    /// cell.
    void show_cameras(const Board& board, const Input& input, std::optional<Cell> clicked) {
        const Rect& area = board.lens.area;
        for (const auto& [seat, actor] : animations_.players) {
            if (actor.cell == clicked) cameras_.follow(Seat{seat});
        }
        if (clicked && shown_.minimap.area.contains(input.pointer)) {
            cameras_.choose(CameraMode::free);
            camera_.look_at(centre_of(*clicked));
        }
        cameras_.show_bar(board.canvas, input, area);
        if (content_.regions_size() == 1)
            return notice(board.canvas, board.view.region().name(), {540, 32});
        const bool back = input.pressed(Action::sink);
        const std::string label = board.view.region().name() + "  ·  next region";
        if (shortcut_button(board.canvas, input, {396, 14, 290, 36}, label, Action::rise) || back) {
            const int count = content_.regions_size();
            region_ = (std::clamp(region_, 0, count - 1) + (back ? count - 1 : 1)) % count;
            cameras_.choose(CameraMode::whole);
        }
    }

    /// Draws `board` and what floats over it, with the pointer on `pointed`.
    void draw_board(const Board& board, std::optional<Cell> pointed) {
        glyphs_&& board.lens.close()
            ? draw_glyphs(board)
            : draw_pictures(board, land_, fog_, context_.preferences.detail);
        const std::optional<Cell> goal = controls_.goal() ? controls_.goal() : pointed;
        if (goal && !watching() && !ended()) draw_route(board, *goal);
        draw_labels(board);
        if (pain() > 0) board.canvas.vignette(colour::harm.faded(0.5F * pain()));
        if (animations_.in_region < 0.5F)
            board.canvas.block(board.lens.area,
                               colour::night.faded(1 - (2 * animations_.in_region)));
        if (cameras_.mode() != CameraMode::whole) draw_minimap(board, land_, fog_, shown_.minimap);
        draw_party(board);
        draw_boss(board);
        draw_speech(board);
        if (controls_.gaze()) pointed = controls_.gaze();
        if (controls_.brink()) pointed = controls_.brink();
        if (pointed) draw_hover(board, *pointed);
    }

    /// Shows the origins or boons of `offer` over `board`, and acts on the pointer of `input`.
    void show_offer(const Board& board, const Input& input, const Entry& offer) {
        const auto [over, clicked] =
            show_boons(board, input, offer, controls_.picker().marked(offer));
        if (over) controls_.picker().mark(*over);
        if (clicked) controls_.confirm(board.view, offer);
    }

    SceneContext context_;                 ///< The session and the sound.
    db::Content content_;                  ///< The world.
    wire::StateReader<db::State> reader_;  ///< The quest.
    quest::Chart chart_;                   ///< Of the region that shows.
    Figures figures_;                      ///< Draws its kinds.
    Fog fog_;                              ///< Its dark.
    Animations animations_;                ///< Its motion and sound.
    Land land_;                            ///< Its ground.
    Controls controls_;                    ///< Idle unless there is a player to act.
    SidePanel panel_;                      ///< Beside the board.
    Cameras cameras_;                      ///< Which view shows, and whose.
    Guide guide_;                          ///< Tells of the controls.
    BoardCamera camera_;                   ///< Where that is.
    std::int32_t region_ = 0;              ///< Which shows while the camera follows nobody.
    bool glyphs_ = false;                  ///< Whether the classic glyphs show.
    BoardLayout shown_;                    ///< In the last frame.
    bool hovering_ = false;                ///< Whether the mouse was used since the keyboard.
    Clocks clocks_;                        ///< What its notices count.
    Seconds time_{};                       ///< How long the scene has played.
};

/// Makes the scene in `context`; see ModeInfo.
Result<std::unique_ptr<Scene>> make_scene(SceneContext context) {
    return quest::world_of(context.session.replica().content())
        .map([&](db::Content&& world) -> std::unique_ptr<Scene> {
            return std::make_unique<DesignborneScene>(context, std::move(world));
        });
}

}  // namespace

ModeInfo mode_info() {
    return {
        .mode = "designborne",
        .title = "Designborne",
        .blurb =
            "Wake in a village of the dead. Turn by turn, find a sword, a key and the Hollow Gate.",
        .won = "YOU ESCAPED",
        .lost = "YOU DIED",
        .make_scene = make_scene,
        .draw_poster = draw_poster};
}

}  // namespace hollowgate::scenes::designborne
