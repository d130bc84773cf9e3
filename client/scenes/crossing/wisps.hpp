// The wisps as they are drawn: where each is between ticks, its trail, and the rings, sparks and
// sounds of what happens to it.
#pragma once

#include <deque>

#include "client/audio/speaker.hpp"
#include "client/scenes/crossing/view.hpp"
#include "common/modes/crossing/predictor.hpp"

namespace hollowgate::scenes::crossing {

/// A place where a wisp was.
struct TrailPoint {
    ui::Point place;       ///< On the field.
    float time;            ///< When, in seconds of the scene.
    bool dashing = false;  ///< Whether it was in a dash.
};

/// One wisp on the screen.
struct WispSprite {
    marsh::Wisp wisp;              ///< The newest that is known of it.
    bool away = false;             ///< Whether its runner is disconnected.
    ui::Point place;               ///< Where it is drawn, on the field.
    float tick = 0;                ///< The moment of its flight that this is, in its ticks.
    std::deque<TrailPoint> trail;  ///< Where it was lately, oldest first.
    float ended_for = 0;           ///< Seconds since its flight was seen to end.
    Ticks waited{};                ///< While its runner was away, which adds to its time.
    float lit_at = 0;  ///< What its clock showed at its last checkpoint, if that was seen.

    /// How far it has come back from a bite, from 0 to 1, while it is swallowed.
    float returned() const {
        return std::clamp(1 - ((static_cast<float>(wisp.flame.returns_at.count()) - tick) /
                               marsh::return_time.count()),
                          0.F, 1.F);
    }

    /// What its clock shows, in ticks.
    float clock() const { return tick + static_cast<float>(waited.count()); }

    /// The same as a time, which is exact once its flight is over.
    std::chrono::milliseconds time() const {
        using std::chrono::milliseconds;
        return std::chrono::round<milliseconds>(waited) +
               (wisp.done() ? wisp.ended
                            : std::chrono::round<milliseconds>(Seconds(Ticks(1)) * tick));
    }
};

/// A ring and sparks that spread from a place.
struct Burst {
    ui::Point place;    ///< On the field.
    float radius;       ///< From which it spreads, in the field's pixels.
    ui::Colour colour;  ///< Of its light.
    float time;         ///< When it began, in seconds of the scene.
};

/// Every wisp of a race.
class Wisps {
public:
    /// The wisps on `field`, heard through `speaker`. Both must outlive it.
    Wisps(const marsh::Field& field, audio::Speaker& speaker) : field_(field), speaker_(speaker) {}

    /// Takes every wisp from `state`, but for that of the seat `own`, if it is known already.
    void observe(const pb::crossing::State& state, Seat own);

    /// Puts the wisp at `seat` exactly where `own` predicts it.
    void predict(Seat seat, const marsh::OwnWisp& own);

    /// Lets `elapsed` pass, heard from the middle of `view`. All wisps but that of the seat `own`
    /// glide after the frames.
    void advance(Seconds elapsed, const View& view, Seat own);

    /// Ends the glide: every wisp is drawn just where the last frame has it.
    void settle();

    /// Forgets every wisp and burst, so that the next frame is taken in silence.
    void forget();

    /// Has the small sounds be those of the wisp at `seat`. The others' would be a din.
    void listen_to(Seat seat) { heard_ = seat; }

    /// The wisps, by seat.
    const std::map<Seat, WispSprite>& sprites() const { return sprites_; }

    /// Draws the wisps and bursts in `view` on `canvas`, with that of the seat `followed` in amber.
    void draw(ui::Canvas& canvas, const View& view, Seat followed) const;

private:
    /// Draws `sprite`, which `kind` varies and which may be `followed`, in `view` on `canvas`.
    void draw_sprite(ui::Canvas& canvas, const View& view, const WispSprite& sprite,
                     std::int32_t kind, bool followed) const;

    /// Makes `wisp` that of `sprite`, and shows and plays what has happened to it.
    void update(WispSprite& sprite, marsh::Wisp wisp);

    /// Shows and plays what has become of the flame of `sprite` in `wisp`, and the ground under it.
    void announce_flame(WispSprite& sprite, const marsh::Wisp& wisp);

    /// Plays the gates that open or shut for a wisp that goes on from the tick `before` to `after`.
    void announce_gates(Ticks before, Ticks after);

    /// Plays `effect` from `place` on the field, and says whether that is within hearing.
    bool sound_at(ui::Point place, audio::Effect effect);

    /// Starts `burst`, and plays `effect` from its place.
    void announce(const Burst& burst, audio::Effect effect);

    const marsh::Field& field_;           ///< What they fly over.
    audio::Speaker& speaker_;             ///< Plays their sounds.
    std::map<Seat, WispSprite> sprites_;  ///< See sprites().
    std::deque<Burst> bursts_;            ///< Oldest first.
    View view_;                           ///< What was last seen, which places the sounds.
    Seat heard_ = Seat::none;             ///< See listen_to().
    float time_ = 0;                      ///< Seconds since the scene began.
};

/// The colour of a wisp: amber if it is the `followed` one, else a cold blue.
ui::Colour wisp_colour(bool followed);

/// Draws `trail` through `view` on `canvas` in `tint`, as it has faded by `time`.
void draw_trail(ui::Canvas& canvas, const View& view, const std::deque<TrailPoint>& trail,
                float time, ui::Colour tint);

}  // namespace hollowgate::scenes::crossing
