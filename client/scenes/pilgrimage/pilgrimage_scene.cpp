// Makes the scene for one page or chapter. Each has its own content, so the play screen asks for a
// new scene at each.
#include "client/scenes/pilgrimage/pilgrimage_scene.hpp"

#include "client/scenes/pilgrimage/belongings.hpp"
#include "client/scenes/pilgrimage/landscapes.hpp"
#include "client/scenes/pilgrimage/page_scene.hpp"
#include "client/scenes/pilgrimage/view.hpp"
#include "common/core/names.hpp"

namespace hollowgate::scenes::pilgrimage {
namespace {

constexpr int longest_warning = 60;  ///< In seconds, before a chapter ends for want of players.

/// A chapter: the scene of its mode, which fades in, a road's embers and relics, and a word when it
/// waits for the absent.
class ChapterScene final : public Scene {
public:
    /// The chapter in `context` that `scene` shows.
    ChapterScene(SceneContext context, std::unique_ptr<Scene> scene)
        : view_(context), scene_(std::move(scene)) {}

    void observe() override {
        view_.observe();
        scene_->observe();
    }

    void jump() override {
        view_.observe();
        scene_->jump();
    }

    void show(ui::Canvas& canvas, const ui::Input& input, Seconds elapsed) override {
        scene_->show(canvas, input, elapsed);
        view_.pass(elapsed);
        if (view_.on_road())
            charms_ = draw_charms(canvas, view_, captures_pointer() ? ui::Point{} : input.pointer);
        const bool closing = view_.counting() && view_.seconds_left() <= longest_warning;
        view_.answer_roll(input, closing || view_.own().idle());
        if (closing) {
            ui::notice(canvas,
                       fmt::format("The fallen are waiting. Unless someone who stands moves, the "
                                   "chapter ends in {} s.",
                                   view_.seconds_left()),
                       {ui::middle(canvas.bounds()).x, 150}, ui::colour::amber);
        }
        view_.fade_in(canvas);
    }

    std::string caption() const override {
        const std::string own = scene_->caption();
        return view_.leg().title() + (own.empty() ? "" : ", ") + own;
    }

    std::vector<ui::Rect> keep_clear() const override {
        std::vector<ui::Rect> areas = scene_->keep_clear();
        if (view_.on_road()) areas.push_back(charms_);
        return areas;
    }

    std::optional<ui::Point> locate(const pb::Place& place) const override {
        return scene_->locate(place);
    }

    bool has_pings() const override { return scene_->has_pings(); }
    std::optional<pb::Place> pointed_place() const override { return scene_->pointed_place(); }
    audio::Mood mood() const override { return scene_->mood(); }
    std::string standing_of(Seat seat) const override { return scene_->standing_of(seat); }
    void refused(const std::string& reason) override { scene_->refused(reason); }
    std::vector<Control> controls() const override { return scene_->controls(); }
    std::optional<Hint> hint() const override { return scene_->hint(); }
    bool under_way() const override { return scene_->under_way(); }
    bool captures_pointer() const override { return scene_->captures_pointer(); }

private:
    View view_;                     ///< The run.
    std::unique_ptr<Scene> scene_;  ///< The chapter.
    ui::Rect charms_;               ///< Where the embers and relics were last drawn.
};

}  // namespace

Result<std::unique_ptr<Scene>> make_scene(SceneContext context, std::span<const ModeInfo> modes) {
    wire::StateReader<pg::State> reader;
    const std::string& mode = reader.read(context.session.replica().snapshot()).journey().mode();
    if (mode.empty()) return make_page_scene(context);
    const auto its = std::ranges::find(modes, mode, &ModeInfo::mode);
    if (its == modes.end())
        return fail("This game does not know the mode of that chapter, {}. Update the game.",
                    in_quotes(mode));
    context.fetch = nullptr;  // The room's best run is of a whole journey, not of this chapter.
    return its->make_scene(context).map(
        [&](std::unique_ptr<Scene>&& scene) -> std::unique_ptr<Scene> {
            return std::make_unique<ChapterScene>(context, std::move(scene));
        });
}

ModeInfo mode_info(Result<std::unique_ptr<Scene>> (*make)(SceneContext context)) {
    return {.mode = "pilgrimage",
            .title = "Pilgrimage",
            .blurb =
                "Village, maze and marsh in one journey. What you do in each follows you into the "
                "next.",
            .won = "Home",
            .lost = "Turned back",
            .make_scene = make,
            .draw_poster = draw_poster};
}

}  // namespace hollowgate::scenes::pilgrimage
