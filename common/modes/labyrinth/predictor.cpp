// Replays unconfirmed inputs from the server's latest word on the hunter.
#include "common/modes/labyrinth/predictor.hpp"

#include <algorithm>

#include "common/core/messages.hpp"
#include "proto/labyrinth.pb.h"

namespace hollowgate::motion {

const pb::labyrinth::Hunter* find_hunter(const pb::labyrinth::State& state, Seat seat) {
    return row_with(state.hunters(), number(seat));
}

bool on_foot(const pb::labyrinth::Hunter& hunter) {
    return hunter.status() == pb::labyrinth::Hunter::HUNTING ||
           hunter.status() == pb::labyrinth::Hunter::SAFE;
}

bool has_body(const pb::labyrinth::Hunter& hunter) {
    return !hunter.hidden() && (hunter.status() != pb::labyrinth::Hunter::AWAY || hunter.lingers());
}

bool can_be_hit(const pb::labyrinth::Hunter& hunter) {
    return has_body(hunter) && hunter.health() > 0 &&
           hunter.status() != pb::labyrinth::Hunter::SAFE;
}

std::optional<Vec> loot_of(const pb::labyrinth::Hunt& hunt) {
    if (hunt.loot_x() <= 0) return std::nullopt;
    return Vec{hunt.loot_x() & place_mask, hunt.loot_y() & place_mask};
}

Vec home_of(const pb::labyrinth::Hunter& hunter) {
    return {hunter.home_x() & place_mask, hunter.home_y() & place_mask};
}

std::optional<std::int32_t> Predictor::read_hunter(const pb::labyrinth::State& state) {
    const pb::labyrinth::Hunter* hunter = find_hunter(state, seat_);
    if (hunter == nullptr) return std::nullopt;
    start_ = position_of(*hunter);
    speed_ = on_foot(*hunter) ? std::clamp(state.hunt().hunter_speed(), 0, cell_size) : 0;
    slowed_until_ = Ticks(hunter->slowed_until());
    laden_ = state.hunt().bearer() == hunter->id();
    looted_ = loot_of(state.hunt()).has_value();
    push_ = {hunter->push_x() % cell_size, hunter->push_y() % cell_size};
    for (const auto& guard : state.guards()) {
        if (guard.activity() != pb::labyrinth::Guard::DEAD) foes_.push_back(position_of(guard));
    }
    return hunter->input();
}

std::optional<std::int32_t> Predictor::read_guard(const pb::labyrinth::State& state) {
    const pb::labyrinth::Warden& warden = state.warden();
    const pb::labyrinth::Guard* guard = row_with(state.guards(), warden.guard());
    if (!warden.inside() || guard == nullptr) return std::nullopt;
    start_ = position_of(*guard);
    speed_ = std::clamp(warden.speed(), 0, cell_size);
    push_ = {warden.push_x() % cell_size, warden.push_y() % cell_size};
    for (const auto& hunter : state.hunters()) {
        if (can_be_hit(hunter)) foes_.push_back(position_of(hunter));
    }
    return warden.input();
}

Vec Predictor::correct(const pb::labyrinth::State& state) {
    foes_.clear();
    is_warden_ = seat_ != Seat::none && Seat{state.warden().seat()} == seat_;
    const std::optional<std::int32_t> applied = is_warden_ ? read_guard(state) : read_hunter(state);
    known_ = applied.has_value();
    if (!known_) return {};

    tick_ = Ticks(std::min(state.hunt().tick(), 1 << 30));
    starts_at_ = Ticks(state.hunt().starts_at());
    last_number_ = std::max(last_number_, *applied);
    std::erase_if(unconfirmed_, [&](const Input& input) { return input.number <= *applied; });

    const Vec predicted = latest_.position;
    latest_ = {start_, false};
    for (const Input& input : unconfirmed_) apply(input);
    return latest_.position - predicted;
}

bool Predictor::ready() const {
    constexpr std::size_t most_unconfirmed = 45;
    return known_ && unconfirmed_.size() < most_unconfirmed;
}

std::string Predictor::advance(Input input) {
    input.number = ++last_number_;
    unconfirmed_.push_back(input);
    apply(input);
    return command_of(input).SerializeAsString();
}

void Predictor::apply(const Input& input) {
    const Length full = started() ? speed_ : 0;
    const Length speed = walking_speed(full, ++tick_ < slowed_until_, laden_);
    // Teleporters carry no guard, and chests stop none.
    latest_ = is_warden_
                  ? Stride{slide(terrain_, latest_.position, step_of(input, speed), foes_), false}
                  : stride(terrain_, latest_.position, input, speed, foes_, looted_);
    if (push_ == Vec{}) return;
    latest_.position = slide(terrain_, latest_.position, push_, {});
    push_ = push_after_tick(push_);
}

}  // namespace hollowgate::motion
