// One's own wisp, ahead of the server. WispPredictor replays the inputs that are on their way;
// OwnWisp paces a person's pushes by it. Neither decides anything: each frame replaces their start.
#pragma once

#include <deque>

#include "common/modes/crossing/messages.hpp"

namespace hollowgate::marsh {

/// Numbers a wisp's inputs, and runs the unconfirmed ones ahead of the server.
class WispPredictor {
public:
    /// A predictor for the wisp at `seat` on `field`, which must outlive it.
    WispPredictor(const Field& field, Seat seat) : field_(field), seat_(seat) {}

    /// Starts again from `state`.
    void correct(const pb::crossing::State& state);

    /// Whether another input may be sent: the wisp is free to fly, and the server is keeping up.
    bool ready() const;

    /// Whether the wisp's clock runs. Until then there is nothing to send but a push.
    bool timed() const { return timed_ || wisp_.set_off(); }

    /// How far the prediction is ahead of the wisp's clock in the last frame; negative if behind.
    Ticks lead() const { return wisp_.tick - clock_; }

    /// Plays the next tick with `push` and `effort`, and returns the command to send. It stands for
    /// any earlier ticks with neither too, whose commands need not be sent.
    std::string advance(std::optional<Angle> push, Effort effort = {});

    /// The wisp after the latest input.
    const Wisp& wisp() const { return wisp_; }

private:
    const Field& field_;             ///< What the wisp flies over.
    Seat seat_;                      ///< Whose wisp it is.
    bool free_ = false;              ///< Whether a frame has shown it, and no countdown.
    bool timed_ = false;             ///< Whether that frame had its clock running.
    Ticks clock_{};                  ///< What the clock showed.
    std::deque<Input> unconfirmed_;  ///< Sent, and not yet applied by the server.
    Wisp wisp_;                      ///< The prediction.
};

/// Turns the pushes of each drawn frame into one input a tick. A tick's input is sent as the tick
/// ends, so a push bends the tick that is being drawn, and what is drawn is what the server gets.
class OwnWisp {
public:
    /// The wisp at `seat` on `field`, which must outlive it.
    OwnWisp(const Field& field, Seat seat) : field_(field), predictor_(field, seat) {}

    /// Takes the server's word in `state`.
    void correct(const pb::crossing::State& state) { predictor_.correct(state); }

    /// Lets `elapsed` pass after `push`, if there is one, and `effort`, and returns the commands to
    /// send.
    std::vector<std::string> update(std::optional<Angle> push, Seconds elapsed, Effort effort = {});

    /// The wisp as this tick began.
    const Wisp& wisp() const { return predictor_.wisp(); }

    /// The wisp as this tick will end, unless it is pushed again.
    const Wisp& next() const { return next_; }

    /// How much of this tick has passed, from 0 to 1.
    float phase() const { return phase_; }

    /// Where to draw the wisp now.
    Vec position() const;

private:
    const Field& field_;         ///< What the wisp flies over.
    WispPredictor predictor_;    ///< Holds wisp().
    Wisp next_;                  ///< See next().
    std::optional<Angle> push_;  ///< The latest in this tick.
    Effort effort_;              ///< Any dash in this tick, and the latest brake.
    float phase_ = 0;            ///< See phase().
};

}  // namespace hollowgate::marsh
