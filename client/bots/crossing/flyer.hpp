// Flies a wisp tick by tick along the plans of planner.hpp, with the hand and eye of one skill.
#pragma once

#include <deque>

#include "client/bots/bot.hpp"
#include "client/bots/crossing/planner.hpp"

namespace hollowgate::bots {

/// How well a runner flies.
struct FlightSkill {
    Lookahead lookahead;  ///< How it plans. It sees how a push went only when the move is over.
    int follows = 1;      ///< How many moves of a plan it makes before it plans again.
    int tremor = 0;       ///< The most degrees by which a push misses.
    Ticks delay{};        ///< The most by which a move begins late.
};

/// The flight skill of `skill`.
FlightSkill flight_skill_of(Skill skill);

/// One runner's hand.
class Flyer {
public:
    /// One with `flight_skill` on `field`, which must outlive it. Its `character` decides its lean
    /// and its slips.
    Flyer(const marsh::Field& field, const FlightSkill& flight_skill, std::int32_t character);

    /// What to do in the next tick of `wisp`, on the way to `destination`.
    marsh::Input steer(const marsh::Wisp& wisp, const Destination& destination);

    /// Drops its plan, as the destination has changed.
    void reconsider() { plan_.clear(); }

private:
    /// Begins the next move for `wisp` towards `destination`.
    void begin_move(const marsh::Wisp& wisp, const Destination& destination);

    /// Notes how near `wisp` is to `destination`, and says whether it has long come no nearer.
    bool is_held_up(const marsh::Wisp& wisp, const Destination& destination);

    /// A number from 0 to `most` that looks random.
    std::int32_t slip(std::int32_t most);

    const marsh::Field& field_;                  ///< What it crosses.
    FlightSkill flight_skill_;                   ///< How well.
    Angle lean_;                                 ///< Of its plans.
    std::uint32_t luck_;                         ///< What the next slip comes from.
    std::deque<WispMove> plan_;                  ///< The moves to come.
    std::optional<WispMove> move_;               ///< The present one, as the hand makes it.
    Ticks move_ends_{};                          ///< When the next begins.
    Length nearest_ = marsh::Distances::no_way;  ///< The least way that it has had left.
    Ticks nearest_at_{};                         ///< When that was.
};

}  // namespace hollowgate::bots
