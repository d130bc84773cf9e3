// A recording, played through the same theatre as a room that one watches.
#include "client/screens/overlays.hpp"
#include "client/screens/parts.hpp"
#include "client/screens/theatre.hpp"
#include "client/screens/timeline.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// Writes the file of `reel` among the saved replays, and returns a sentence on how that went.
std::string save(const Reel& reel) {
    // A server chose the name, so it gets no say in where the file goes.
    std::string stem = reel.name.substr(0, 100);
    std::ranges::replace_if(stem, [](unsigned char c) { return std::isalnum(c) == 0; }, '-');
    std::filesystem::path path = replays_folder() / (stem + ".hgr");
    std::error_code ignored;
    for (int copy = 2; std::filesystem::exists(path, ignored); ++copy) {
        if (read_file(path, reel.file.size()) == reel.file) break;
        path.replace_filename(fmt::format("{}-{}.hgr", stem, copy));
    }
    const Result<> written = write_private_file(path, reel.file);
    return written ? "Saved as " + path.string() : written.error();
}

/// The screen.
class ReplayScreen final : public Screen {
public:
    /// The screen for `reel`, whose mode appears as `look`, in `shared`.
    ReplayScreen(Shared& shared, Reel reel, const scenes::ModeLook& look)
        : reel_(std::move(reel)),
          look_(look),
          playback_(reel_.recording),
          timeline_(playback_),
          theatre_(shared, playback_, look, Timeline::height, Timeline::controls()) {
        if (reel_.star != Seat::none) theatre_.follow(reel_.star);
    }

    Next show(Shared& shared, const Frame& frame) override {
        if (const Result<> played = play(frame.elapsed); !played) {
            closed = true;
            return nested_notice("Cannot show this replay", played.error());
        }
        const bool ended = showing_result();
        const Input input = timeline_.rest_of(frame.input, frame.canvas);
        theatre_.show(frame, ended ? input.idle() : input);
        if (ended) {
            show_ending(frame);
        } else {
            theatre_.show_aids({frame.canvas, input, frame.elapsed});
        }
        // The result's buttons have the pad meanwhile.
        Input for_timeline = frame.input;
        if (ended)
            std::erase_if(for_timeline.strokes,
                          [](const Stroke& each) { return each.pad.has_value(); });
        moved_ = std::max(moved_, timeline_.show({frame.canvas, for_timeline, frame.elapsed}));
        show_label(shared, frame);
        const bool leave = shortcut_button(frame.canvas, frame.input, {14, 14, 110, 36}, "Back",
                                           Key::Escape, frame.input.on_pad ? "B" : "Esc") ||
                           frame.input.backs_out();
        closed = closed || (leave && !theatre_.dismiss());
        return nullptr;
    }

    std::string title() const override {
        if (theatre_.showing_scoreboard()) return "Scoreboard";
        return fmt::format("Replay {}, {} - {}", minutes_and_seconds(playback_.time()), state(),
                           theatre_.title(reel_.recording->opening().map()));
    }

    bool in_game() const override { return true; }
    bool nested() const override { return true; }

    bool captures_pointer() const override {
        return theatre_.scene() != nullptr && !showing_result() &&
               theatre_.scene()->captures_pointer();
    }

private:
    /// Whether the result is up.
    bool showing_result() const { return playback_.at_end() && theatre_.showing_result(); }

    /// A word or two on what the playhead does.
    std::string state() const {
        if (playback_.at_end()) return reel_.recording->cut_short() ? "cut short" : "ended";
        if (playback_.paused()) return fmt::format("paused at frame {}", playback_.frame());
        return fmt::format("speed {:g}", playback_.speed());
    }

    /// Lets `elapsed` pass, and tells the scene of all that moved its replica.
    Result<> play(Seconds elapsed) {
        const Timeline::Move moved = std::exchange(moved_, Timeline::Move::none);
        Result<> observed;
        if (moved != Timeline::Move::none)
            observed = theatre_.observe(moved == Timeline::Move::jump);
        if (!timeline_.dragging()) playback_.pass(elapsed);
        while (observed && playback_.poll()) observed = theatre_.observe();
        return observed;
    }

    /// Shows the result in `frame`, and does what its buttons ask.
    void show_ending(const Frame& frame) {
        Rect row = show_result(frame.canvas, playback_, look_, "");
        const Rect leave = take_right(row, (row.width / 2) - 5);
        Widgets widgets(frame.canvas, frame.input, focus_);
        if (widgets.button(row, "Watch again", Weight::primary)) {
            playback_.seek_frame(0);
            playback_.set_paused(false);
            moved_ = Timeline::Move::jump;
        }
        closed = widgets.button(leave, "Back");
    }

    /// Says in `frame` what this is a recording of, and offers the player of `shared` its controls
    /// and to save it.
    void show_label(Shared& shared, const Frame& frame) {
        const Rect all = frame.canvas.bounds();
        Rect row{520, all.height - 40, all.width - 544, 32};
        if (!reel_.file.empty() &&
            shortcut_button(frame.canvas, frame.input, take_right(row, 140, 16), "Save file",
                            Key::F5, "F5"))
            shared.news = save(reel_);
        if (shortcut_button(frame.canvas, frame.input, take_right(row, 120, 16), "Controls",
                            Key::Unknown, "F1"))
            theatre_.pin_controls();
        const bool cut = reel_.recording->cut_short();
        frame.canvas.text(
            fmt::format("{}{} · {}", cut ? "Cut short · " : "", look_.title,
                        reel_.recording->opening().map()),
            {row.left + row.width, middle(row).y},
            {.size = 15, .colour = colour::ash, .align = Align::right, .max_width = row.width});
        if (playback_.at_end() && !playback_.replica().room().match().over()) {
            notice(frame.canvas,
                   cut ? "The recording was cut short here."
                       : "The room closed before the match ended.",
                   {middle(all).x, 110}, colour::amber);
        }
    }

    Reel reel_;                                    ///< What is played.
    const scenes::ModeLook& look_;                 ///< Its mode.
    session::Playback playback_;                   ///< Where in it.
    Timeline timeline_;                            ///< Works that.
    Theatre theatre_;                              ///< Shows it.
    Timeline::Move moved_ = Timeline::Move::jump;  ///< What the scene has yet to be told of.
    Focus focus_;                                  ///< Of the result's buttons.
};

}  // namespace

Next replay_screen(Shared& shared, Reel reel) {
    const scenes::ModeLook* look = shared.look_of(reel.recording->opening().mode());
    if (look == nullptr) {
        return nested_notice("Cannot show this replay",
                             "It is of a mode that this game does not know. Update the game.");
    }
    return std::make_unique<ReplayScreen>(shared, std::move(reel), *look);
}

}  // namespace hollowgate::screens
