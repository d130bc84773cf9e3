// Particles, sounds and news. The server sends no events: each one here is a difference between
// two ticks' states.
#pragma once

#include "client/audio/speaker.hpp"
#include "client/scenes/labyrinth/particles.hpp"
#include "client/scenes/labyrinth/poses.hpp"

namespace hollowgate::scenes::labyrinth {

/// The colour of the spell at `index` in `level`, when it is not cast at the viewer.
vec3 colour_of_spell(const Level& level, std::int32_t index);

/// The colour of `fireball` to the hunter at `viewer` in `state` of `level`: red only if it can
/// hurt them.
vec3 colour_of(const pb::labyrinth::Fireball& fireball, const Level& level,
               const pb::labyrinth::State& state, Seat viewer);

/// The sound of a hunter casting `spell`.
audio::Effect sound_of(const pb::labyrinth::Spell& spell);

/// What is left of the viewer's last shot in their hand.
struct Recoil {
    float kick = 0;          ///< 1 at the instant of the shot, and soon 0 again.
    std::int32_t spell = 0;  ///< The index of what they cast.
};

/// What happens for the eye and the ear alone.
class Effects {
public:
    using State = pb::labyrinth::State;  ///< One tick's.

    /// Effects in `level` that sound through `speaker`, for the player at `own`, who hears their
    /// shots at once.
    Effects(const Level& level, audio::Speaker& speaker, Seat own)
        : level_(level), speaker_(speaker), own_(own), particles_(level) {}

    /// Lets `elapsed` pass, for a viewer at `camera` who has the eyes of the hunter at `viewer`.
    void advance(Seconds elapsed, const Camera& camera, Seat viewer);

    /// Starts the effects of whatever happened between `before` and `after`. The level's things
    /// must be as in `before`.
    void notice(const State& before, const State& after);

    /// Bursts the treasure at `chest` open in light.
    void celebrate(vec3 chest);

    /// Ends every effect at once.
    void forget();

    /// What is in the air.
    const Particles& particles() const { return particles_; }

    /// 1 when a shot of the viewer's has just hit someone, and soon 0 again.
    float hit_mark() const { return hit_mark_; }

    /// The same when it has felled them.
    float kill_mark() const { return kill_mark_; }

    /// 1 when the viewer has just been wounded, and soon 0 again.
    float pain() const { return pain_; }

    /// The same for being healed.
    float relief() const { return relief_; }

    /// The same for a blast nearby, which shakes the view.
    float quake() const { return quake_; }

    /// The viewer's last shot, as the server tells of it.
    const Recoil& recoil() const { return recoil_; }

    /// What the viewer has just found or heard, in a few words; empty if nothing.
    std::string_view news() const { return news_left_ > 0 ? std::string_view(news_) : ""; }

    /// Shows `words` for a few seconds.
    void announce(std::string words);

private:
    /// Starts the effects of the fireballs in `after`, given those in `before`.
    void notice_fireballs(const State& before, const State& after);

    /// Starts the effects of `fireball` bursting at `position` in `colour`.
    void notice_burst(const pb::labyrinth::Fireball& fireball, vec3 position, vec3 colour);

    /// Starts the effects of a guard changing from `was` to `is`. `was` is null for one
    /// that has only now come into sight or earshot.
    void notice_guard(const pb::labyrinth::Guard* was, const pb::labyrinth::Guard& is);

    /// Starts the effects of the move that a guard makes or winds up as it changes from `was` to
    /// `is`.
    void notice_move(const pb::labyrinth::Guard& was, const pb::labyrinth::Guard& is);

    /// Starts the effects of `thing` coming to `stage`.
    void notice_thing(const motion::KnownThing& thing, pb::labyrinth::ThingState::Stage stage);

    /// Starts the effects of `thing`, which is no door, gate or hearth, being spent.
    void notice_spent(const motion::KnownThing& thing);

    /// Starts the effects of the viewer's hunter changing from `was` to `is`.
    void notice_viewer(const pb::labyrinth::Hunter& was, const pb::labyrinth::Hunter& is);

    /// Starts the effects of the viewer being wounded from `yaw`, in radians.
    void notice_wound(float yaw);

    /// Starts the effects of a guard going from `was` to `is` by a wound.
    void notice_hit(const pb::labyrinth::Guard& was, const pb::labyrinth::Guard& is);

    /// Starts the effects of what the Warden did, or had done to them, between `before` and
    /// `after`.
    void notice_warden(const State& before, const State& after);

    /// Starts the effects of `noise`, which is new.
    void notice_noise(const pb::labyrinth::Noise& noise);

    /// Plays `effect` at `gain` as if from `position`. A wall between muffles it.
    void play_at(audio::Effect effect, vec3 position, float gain = 1);

    const Level& level_;            ///< Where they happen.
    audio::Speaker& speaker_;       ///< Plays the sounds.
    Seat own_;                      ///< This client's seat.
    Particles particles_;           ///< See particles().
    Seat viewer_ = Seat::none;      ///< Whose eyes the camera has.
    Camera camera_;                 ///< Where the ears are.
    bool warding_ = false;          ///< Whether the viewer is the Warden.
    std::int32_t newest_shot_ = 0;  ///< The highest id of a fireball so far.
    float hit_mark_ = 0;            ///< See hit_mark().
    float pain_ = 0;                ///< See pain().
    float relief_ = 0;              ///< See relief().
    float kill_mark_ = 0;           ///< See kill_mark().
    Recoil recoil_;                 ///< See recoil().
    float quake_ = 0;               ///< See quake().
    std::string news_;              ///< See news().
    float news_left_ = 0;           ///< For how many more seconds it shows.
};

}  // namespace hollowgate::scenes::labyrinth
