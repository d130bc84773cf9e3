// A player's controls in the Crossing: the pointer and the keys become pushes, dashes and braking,
// which are sent as commands.
#pragma once

#include "client/scenes/crossing/view.hpp"
#include "client/scenes/guide.hpp"
#include "common/modes/crossing/predictor.hpp"

namespace hollowgate::scenes::crossing {

/// Pushes the viewer's own wisp.
class RunnerControls {
public:
    /// The controls of the viewer in `context`, whose wisp flies over `field`, which must outlive
    /// them.
    RunnerControls(SceneContext context, const marsh::Field& field)
        : context_(context), terms_(field.terms()), own_(field, context.session.seat()) {}

    /// The list of them, as `guide` names them, for a wisp that is `nimble` or not.
    static std::vector<Control> list(const Guide& guide, bool nimble);

    /// Takes the server's word in `state`.
    void observe(const pb::crossing::State& state) { own_.correct(state); }

    /// Acts on `input`, given while `view` was on the screen, and lets `elapsed` pass.
    void update(const ui::Input& input, const View& view, Seconds elapsed);

    /// Draws the push ring in `view` on `canvas` at `time`, and where a `pointer` in it would push.
    void draw_ring(ui::Canvas& canvas, const View& view, ui::Point pointer, float time) const;

    /// The predicted wisp.
    const marsh::OwnWisp& own() const { return own_; }

private:
    /// The push that the keys or the stick of `input` give, `elapsed` after the last frame.
    std::optional<Angle> key_push(const ui::Input& input, Seconds elapsed);

    SceneContext context_;     ///< Takes the commands, and plays the sounds.
    marsh::Terms terms_;       ///< Of the field.
    marsh::OwnWisp own_;       ///< See own().
    Vec keys_;                 ///< The way that the keys pointed in the last frame.
    Seconds keys_settling_{};  ///< How much longer the keys that are still held are ignored.
    Seconds since_push_{1};    ///< For the flash of the ring.
};

}  // namespace hollowgate::scenes::crossing
