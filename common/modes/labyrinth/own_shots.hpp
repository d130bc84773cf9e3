// One's own fireballs, from the moment that they are thrown until the server's word on them shows.
// They are only for the eye: what they hit is the server's to say.
#pragma once

#include <vector>

#include "common/core/seat.hpp"
#include "common/modes/labyrinth/known_maze.hpp"
#include "common/modes/labyrinth/predictor.hpp"

namespace hollowgate::motion {

/// A fireball that the server has not shown yet.
struct OwnShot {
    std::int32_t input;  ///< The number of the input that fires it.
    Vec from;            ///< Where it was thrown.
    Vec velocity;        ///< Per tick.
    std::int32_t spell;  ///< Its index.
    Length range;        ///< How far it can fly before a wall or a box.
    float age = 0;       ///< In ticks.

    /// Where it is.
    Vec position() const {
        return from + scaled(velocity, static_cast<std::int64_t>(age * 64), 64);
    }
};

/// Counts a hunter's reload as the server does, and flies the shots that follow from it.
class OwnShots {
public:
    /// The shots of the hunter at `seat` in `maze`, which must outlive them.
    OwnShots(const KnownMaze& maze, Seat seat) : maze_(maze), seat_(seat) {}

    /// Takes the rules from `state`, the newest, and sets the reload by any new shot in it.
    void correct(const pb::labyrinth::State& state);

    /// Whether the next input would fire. The Warden's never does: a guard winds up first.
    bool loaded() const { return speed_ > 0 && reload_after_tick(reload_left_) <= FineTime{}; }

    /// Whether the hunter knows `spell`, and can pay for it after those on their way.
    bool can_cast(std::int32_t spell) const;

    /// Casts the spell of `aim` from `from`, for the next input, which has `number`.
    void launch(std::int32_t number, Vec from, const Input& aim);

    /// Counts the input `number` as sent.
    void count_input(std::int32_t number);

    /// Moves the shots on by `ticks`.
    void fly(float ticks);

    /// Ends the shots that `shown`, the state being drawn, has taken over or has a foe in the way
    /// of.
    void hand_over(const pb::labyrinth::State& shown);

    /// The shots to draw.
    const std::vector<OwnShot>& in_flight() const { return in_flight_; }

    /// The number of the last input that fires; 0 before any.
    std::int32_t last_fired() const { return last_fired_; }

    /// The spell of that input.
    std::int32_t last_spell() const { return last_spell_; }

private:
    const KnownMaze& maze_;                       ///< What they fly through.
    Seat seat_;                                   ///< Whose they are.
    Length speed_ = 0;                            ///< Per tick; zero until a hunter is known.
    FineTime reload_{};                           ///< From one to the next.
    FineTime reload_left_{};                      ///< After the last input that was sent.
    std::int32_t last_sent_ = 0;                  ///< The number of that input.
    std::int32_t last_fired_ = 0;                 ///< See last_fired().
    std::int32_t last_spell_ = 0;                 ///< See last_spell().
    std::int32_t spells_ = 0;                     ///< Those that the hunter has learnt.
    std::int32_t mana_ = 0;                       ///< Theirs, by the newest state.
    std::map<std::int32_t, std::int32_t> costs_;  ///< Of the inputs that it lacks, by number.
    std::int32_t last_seen_ = 0;      ///< The id of the newest that the server has told of.
    std::vector<OwnShot> in_flight_;  ///< See in_flight().
};

}  // namespace hollowgate::motion
