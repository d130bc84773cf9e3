// Judges a quality by the median of a few frames, so that one hitch changes nothing.
#include "client/render/quality.hpp"

#include <algorithm>

namespace hollowgate::render {

std::size_t QualityGovernor::next(Seconds elapsed, std::size_t finest) {
    constexpr std::size_t judged = 7;
    constexpr Seconds late{1.F / 38};   // With room for a fight to begin.
    constexpr Seconds early{1.F / 57};  // A screen of 60 Hz allows no better.
    constexpr Seconds on_trial{10};
    constexpr Seconds most_patience{64};
    if (step_ < finest) change_to(finest);
    since_rise_ += elapsed;
    if (recent_.size() == judged) recent_.erase(recent_.begin());
    recent_.push_back(elapsed);
    if (recent_.size() < judged) return step_;

    std::vector<Seconds> sorted = recent_;
    std::ranges::sort(sorted);
    const Seconds usual = sorted[judged / 2];
    early_for_ = usual < early ? early_for_ + elapsed : Seconds{};
    if (usual > late && step_ + 1 < qualities.size()) {
        if (since_rise_ < on_trial) patience_ = std::min(2 * patience_, most_patience);
        change_to(step_ + 1);
    } else if (early_for_ > patience_ && step_ > finest) {
        since_rise_ = {};
        change_to(step_ - 1);
    }
    return step_;
}

void QualityGovernor::change_to(std::size_t step) {
    step_ = step;
    recent_.clear();
    early_for_ = {};
}

}  // namespace hollowgate::render
