// Where one's own hunter, or the guard that the Warden is inside, will be once the server has
// applied the inputs that are on their way. It decides nothing: each frame from the server replaces
// its starting point.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "common/core/seat.hpp"
#include "common/modes/labyrinth/walk.hpp"

namespace hollowgate::pb::labyrinth {
class Hunt;
class Hunter;
class State;
}  // namespace hollowgate::pb::labyrinth

namespace hollowgate::motion {

/// The row of the hunter at `seat` in `state`, or null.
const pb::labyrinth::Hunter* find_hunter(const pb::labyrinth::State& state, Seat seat);

/// Whether `hunter` is alive and their player is there.
bool on_foot(const pb::labyrinth::Hunter& hunter);

/// Whether the row `hunter` places a body, alive or not: it is neither hidden nor out of the maze.
bool has_body(const pb::labyrinth::Hunter& hunter);

/// Whether a foe's fireball would burst on that body.
bool can_be_hit(const pb::labyrinth::Hunter& hunter);

/// Keeps a coordinate that a server sent small enough to compute with.
constexpr Length place_mask = (max_map_height * cell_size * 2) - 1;

/// Where the hunter, guard, fireball or health box `row` is.
template <class Row>
Vec position_of(const Row& row) {
    return {row.x() & place_mask, row.y() & place_mask};
}

/// Where the treasure of `hunt` is, if a heist has moved it.
std::optional<Vec> loot_of(const pb::labyrinth::Hunt& hunt);

/// Where `hunter` must bring it.
Vec home_of(const pb::labyrinth::Hunter& hunter);

/// Numbers a hunter's inputs, and runs the unconfirmed ones ahead of the server.
class Predictor {
public:
    /// A predictor for the hunter at `seat` in `terrain`, which must outlive it. Doors that they
    /// can open must be floor there.
    Predictor(const Terrain& terrain, Seat seat) : terrain_(terrain), seat_(seat) {}

    /// Starts again from `state`, and returns how far that moved the prediction.
    Vec correct(const pb::labyrinth::State& state);

    /// Whether another input should be sent: the hunter is known, and the server is keeping up.
    bool ready() const;

    /// Numbers `input`, moves the prediction by it, and returns the command to send.
    std::string advance(Input input);

    /// The number that the next input will have.
    std::int32_t next_number() const { return last_number_ + 1; }

    /// Whether the next input will come after the round's countdown.
    bool started() const { return tick_ + Ticks(1) >= starts_at_; }

    /// The predicted result of the latest input.
    const Stride& latest() const { return latest_; }

private:
    /// Takes the hunter's part of `state`, and returns the number of their last applied input;
    /// nothing if they are not in it.
    std::optional<std::int32_t> read_hunter(const pb::labyrinth::State& state);

    /// The same for the guard that the Warden is inside.
    std::optional<std::int32_t> read_guard(const pb::labyrinth::State& state);

    /// Moves the prediction by `input`.
    void apply(const Input& input);

    const Terrain& terrain_;         ///< What the hunter walks through.
    Seat seat_;                      ///< Whose hunter it is.
    bool known_ = false;             ///< Whether a frame has shown that hunter.
    bool is_warden_ = false;         ///< Whether the seat is the Warden's.
    bool looted_ = false;            ///< Whether a heist has moved the chest.
    Vec start_;                      ///< Where the server last had the body.
    Length speed_ = 0;               ///< Per tick; zero while the hunter cannot walk.
    Ticks tick_{};                   ///< In which the latest input is likely to be applied.
    Ticks slowed_until_{};           ///< Before this tick the hunter is slowed.
    Ticks starts_at_{};              ///< Before this tick nobody walks.
    bool laden_ = false;             ///< Whether the hunter carries the treasure.
    Vec push_;                       ///< What is left of a blow's push after that tick.
    std::vector<Vec> foes_;          ///< Where those who are in its way were last seen.
    std::deque<Input> unconfirmed_;  ///< Sent, and not yet applied by the server.
    std::int32_t last_number_ = 0;   ///< Of the latest input.
    Stride latest_{};                ///< The prediction.
};

}  // namespace hollowgate::motion
