// A patrol's place is a function of the tick, so it is never stepped or sent twice.
#include "common/modes/crossing/obstacle.hpp"

#include <algorithm>

namespace hollowgate::marsh {

Patrol::Patrol(std::vector<Vec> corners, Length radius, Length speed, bool guard)
    : corners_(std::move(corners)),
      radius_(radius),
      speed_(speed),
      guard_(guard),
      least_(corners_.front()),
      most_(least_) {
    std::int64_t gone = 0;
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        const Vec corner = corners_[i];
        gone += std::max(length(corners_[(i + 1) % corners_.size()] - corner), 1);
        gone_.push_back(gone);
        least_ = {std::min(least_.x, corner.x), std::min(least_.y, corner.y)};
        most_ = {std::max(most_.x, corner.x), std::max(most_.y, corner.y)};
    }
}

Vec Patrol::at(Ticks tick) const {
    const std::int64_t gone = std::int64_t{std::max(tick.count(), 0)} * speed_ % gone_.back();
    const auto leg =
        static_cast<std::size_t>(std::ranges::upper_bound(gone_, gone) - gone_.begin());
    const std::int64_t before = leg == 0 ? 0 : gone_[leg - 1];
    const Vec from = corners_[leg];
    const Vec to = corners_[leg + 1 == corners_.size() ? 0 : leg + 1];
    return from + scaled(to - from, gone - before, gone_[leg] - before);
}

}  // namespace hollowgate::marsh
