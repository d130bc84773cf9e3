// The prediction is wrong only after the server had to coast the wisp, so it cuts and never blends.
#include "common/modes/crossing/predictor.hpp"

#include <utility>

namespace hollowgate::marsh {

void WispPredictor::correct(const pb::crossing::State& state) {
    const pb::crossing::Runner* runner = find_runner(state, seat_);
    free_ = runner != nullptr && state.race().countdown() == 0;
    if (!free_) unconfirmed_.clear();
    if (runner == nullptr) return;

    timed_ = runner->timed();
    clock_ = ticks_of(runner->clock());
    wisp_ = wisp_of(*runner, state);
    std::erase_if(unconfirmed_, [&](const Input& input) { return input.tick <= wisp_.tick; });
    for (const Input& input : unconfirmed_) fly(field_, wisp_, input.push, input.effort);
}

bool WispPredictor::ready() const {
    constexpr std::size_t most_unconfirmed = 45;
    return free_ && !wisp_.done() && unconfirmed_.size() < most_unconfirmed;
}

std::string WispPredictor::advance(std::optional<Angle> push, Effort effort) {
    fly(field_, wisp_, push, effort);
    return command_of(unconfirmed_.emplace_back(Input{wisp_.tick, push, effort}));
}

std::vector<std::string> OwnWisp::update(std::optional<Angle> push, Seconds elapsed,
                                         Effort effort) {
    if (push) push_ = push;
    effort_ = {.dash = effort.dash || (effort_.dash && predictor_.timed()), .brake = effort.brake};
    if (predictor_.ready() && (predictor_.timed() || push_)) {
        // It runs a little fast or slow to stay with the server's clock, and is never coasted.
        const Ticks lead = predictor_.lead();
        const float haste = lead < Ticks(-1) ? 1.1F : (lead > Ticks(15) ? 0.9F : 1);
        phase_ += haste * (elapsed / Ticks(1));
    }
    std::vector<std::string> commands;
    for (; phase_ >= 1 && predictor_.ready(); phase_ -= 1) {
        commands.push_back(predictor_.advance(std::exchange(push_, std::nullopt), effort_));
        effort_.dash = false;
    }
    if (!predictor_.ready()) {
        phase_ = 0;
        push_.reset();
        effort_ = {};
    }
    next_ = wisp();
    fly(field_, next_, push_, effort_);
    return commands;
}

Vec OwnWisp::position() const {
    constexpr std::int16_t steps = 1024;
    return wisp().position + scaled(next_.position - wisp().position,
                                    static_cast<std::int64_t>(phase_ * steps), steps);
}

}  // namespace hollowgate::marsh
