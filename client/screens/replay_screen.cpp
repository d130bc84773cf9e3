// A recording, played through the same scene host as a room that one watches.
#include "client/screens/overlays.hpp"
#include "client/screens/parts.hpp"
#include "client/screens/scene_host.hpp"
#include "client/screens/timeline.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// Writes the file of `replay` among the saved replays, and returns a sentence on how that went.
std::string save(const Replay& replay) {
    // A server chose the name, so it gets no say in where the file goes.
    std::string stem = replay.name.substr(0, 100);
    std::ranges::replace_if(stem, [](unsigned char c) { return std::isalnum(c) == 0; }, '-');
    std::filesystem::path path = replays_folder() / (stem + ".hgr");
    std::error_code ignored;
    for (int copy = 2; std::filesystem::exists(path, ignored); ++copy) {
        if (read_file(path, replay.file.size()) == replay.file) break;
        path.replace_filename(fmt::format("{}-{}.hgr", stem, copy));
    }
    const Result<> written = write_private_file(path, replay.file);
    return written ? "Saved as " + path.string() : written.error();
}

/// The screen.
class ReplayScreen final : public Screen {
public:
    /// The screen for `replay`, whose mode appears as `info`, in `app`.
    ReplayScreen(AppState& app, Replay replay, const scenes::ModeInfo& info)
        : replay_(std::move(replay)),
          info_(info),
          playback_(replay_.recording),
          timeline_(playback_),
          scene_host_(app, playback_, info, Timeline::height, Timeline::controls) {
        if (replay_.followed != Seat::none) scene_host_.follow(replay_.followed);
    }

    NextScreen show(AppState& app, const Frame& frame) override {
        if (const Result<> played = play(frame.elapsed); !played) {
            closed = true;
            return nested_notice("Cannot show this replay", played.error());
        }
        const bool ended = showing_result();
        const Input input = timeline_.rest_of(frame.input, frame.canvas);
        scene_host_.show(frame, ended ? input.idle() : input);
        if (ended) {
            show_ending(frame);
        } else {
            scene_host_.show_overlays({frame.canvas, input, frame.elapsed});
        }
        // The result's buttons have the pad meanwhile.
        Input for_timeline = frame.input;
        if (ended)
            std::erase_if(for_timeline.strokes,
                          [](const Stroke& each) { return each.pad.has_value(); });
        moved_ = std::max(moved_, timeline_.show({frame.canvas, for_timeline, frame.elapsed}));
        show_label(app, frame);
        const bool leave = shortcut_button(frame.canvas, frame.input, {14, 14, 110, 36}, "Back",
                                           Key::Escape, frame.input.on_pad ? "B" : "Esc") ||
                           frame.input.backs_out();
        closed = closed || (leave && !scene_host_.dismiss());
        return nullptr;
    }

    std::string title() const override {
        if (scene_host_.showing_scoreboard()) return "Scoreboard";
        return fmt::format("Replay {}, {} - {}", minutes_and_seconds(playback_.time()), state(),
                           scene_host_.title(replay_.recording->opening().map()));
    }

    bool in_game() const override { return true; }
    bool nested() const override { return true; }

    bool captures_pointer() const override {
        return scene_host_.scene() != nullptr && !showing_result() &&
               scene_host_.scene()->captures_pointer();
    }

private:
    /// Whether the result is up.
    bool showing_result() const { return playback_.at_end() && scene_host_.showing_result(); }

    /// A word or two on what the playhead does.
    std::string state() const {
        if (playback_.at_end()) return replay_.recording->cut_short() ? "cut short" : "ended";
        std::string speed = fmt::format("speed {:g}", playback_.speed());
        if (!playback_.paused()) return speed;
        return fmt::format("paused at frame {}{}", playback_.frame(),
                           playback_.speed() == 1 ? "" : ", " + speed);
    }

    /// Lets `elapsed` pass, and tells the scene of all that moved its replica.
    Result<> play(Seconds elapsed) {
        const Timeline::Move moved = std::exchange(moved_, Timeline::Move::none);
        Result<> observed;
        if (moved != Timeline::Move::none)
            observed = scene_host_.observe(moved == Timeline::Move::jump);
        if (!timeline_.dragging()) playback_.pass(elapsed);
        while (observed && playback_.poll()) observed = scene_host_.observe();
        return observed;
    }

    /// Shows the result in `frame`, and does what its buttons ask.
    void show_ending(const Frame& frame) {
        Rect row = show_result(frame.canvas, dialog(frame.canvas, result_size + Point{56, 56}),
                               playback_, info_, scene_host_.scene(), "");
        const Rect leave = take_right(row, (row.width / 2) - 5);
        Widgets widgets(frame.canvas, frame.input, focus_);
        if (widgets.button(row, "Watch again", Weight::primary)) {
            playback_.seek_frame(0);
            playback_.set_paused(false);
            moved_ = Timeline::Move::jump;
        }
        closed = widgets.button(leave, "Back");
    }

    /// Says in `frame` what this is a recording of, and offers the player of `app` its controls
    /// and to save it.
    void show_label(AppState& app, const Frame& frame) {
        const Rect all = frame.canvas.bounds();
        Rect row{520, all.height - 40, all.width - 544, 32};
        if (!replay_.file.empty() &&
            shortcut_button(frame.canvas, frame.input, take_right(row, 140, 16), "Save file",
                            Action::save_replay))
            app.toast = save(replay_);
        if (shortcut_button(frame.canvas, frame.input, take_right(row, 120, 16), "Controls",
                            Key::Unknown, frame.input.name_of(Action::controls)))
            scene_host_.pin_controls();
        const bool cut = replay_.recording->cut_short();
        frame.canvas.text(
            fmt::format("{}{} · {}", cut ? "Cut short · " : "", info_.title,
                        app.map_title(info_.mode, replay_.recording->opening().map())),
            {row.left + row.width, middle(row).y},
            {.size = 15, .colour = colour::ash, .align = Align::right, .max_width = row.width});
        if (playback_.at_end() && !playback_.replica().room().match().over()) {
            notice(frame.canvas,
                   cut ? "The recording was cut short here."
                       : "The room closed before the match ended.",
                   {middle(all).x, 110}, colour::amber);
        }
    }

    Replay replay_;                                ///< What is played.
    const scenes::ModeInfo& info_;                 ///< Its mode.
    session::Playback playback_;                   ///< Where in it.
    Timeline timeline_;                            ///< Works that.
    SceneHost scene_host_;                         ///< Shows it.
    Timeline::Move moved_ = Timeline::Move::jump;  ///< What the scene has yet to be told of.
    Focus focus_;                                  ///< Of the result's buttons.
};

}  // namespace

NextScreen replay_screen(AppState& app, Replay replay) {
    const scenes::ModeInfo* info = app.find_mode(replay.recording->opening().mode());
    if (info == nullptr) {
        return nested_notice("Cannot show this replay",
                             "It is of a mode that this game does not know. Update the game.");
    }
    return std::make_unique<ReplayScreen>(app, std::move(replay), *info);
}

}  // namespace hollowgate::screens
