// The bar under a replay: its buttons and keys, and a track with the deaths and the end marked.
#pragma once

#include "client/scenes/guide.hpp"
#include "client/screens/screen.hpp"
#include "client/session/playback.hpp"

namespace hollowgate::screens {

/// Works a playback.
class Timeline {
public:
    static constexpr float height = 76;  ///< In points.

    /// How it moved the playback's replica.
    enum class Move { none, step, jump };

    /// A timeline of `playback`.
    explicit Timeline(session::Playback& playback) : playback_(playback) {}

    /// What its keys are, as `guide` names them.
    static std::vector<scenes::Control> controls(const scenes::Guide& guide);

    /// `input` without what is meant for a timeline at the bottom of `canvas`.
    ui::Input rest_of(const ui::Input& input, const ui::Canvas& canvas) const;

    /// Shows itself at the bottom of `frame`, and does what the input asks.
    Move show(const Frame& frame);

    /// Whether the playhead is being dragged, and so must not run.
    bool dragging() const { return dragging_; }

private:
    /// Shows the buttons in `frame` from the left of `row`, and does what they or their keys ask.
    Move show_buttons(const Frame& frame, const ui::Rect& row);

    /// Shows the track over `track` of `frame`, and follows a click or a drag on it.
    Move show_track(const Frame& frame, const ui::Rect& track);

    /// Jumps as far as the keys in `input` ask.
    Move skip(const ui::Input& input);

    session::Playback& playback_;  ///< What it works.
    bool dragging_ = false;        ///< See dragging().
};

}  // namespace hollowgate::screens
