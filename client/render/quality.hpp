// How finely a frame is drawn, and the choice of that by how fast the frames come.
#pragma once

#include <array>
#include <vector>

#include "common/core/time.hpp"

namespace hollowgate::render {

/// How finely a frame is drawn.
struct Quality {
    float resolution;  ///< The share of the window's width and height that is drawn.
    bool smooth;       ///< Whether that is stretched smoothly rather than in blocks.
    bool trilinear;    ///< Whether two sizes of a texture are blended, at twice the cost.
};

/// From the finest to the fastest. Each takes at least two thirds of the time of the one before.
constexpr std::array<Quality, 6> qualities{{{1, true, true},
                                            {1, true, false},
                                            {0.75F, true, false},
                                            {0.62F, true, false},
                                            {0.5F, false, false},
                                            {1.F / 3, false, false}}};

/// Keeps the frame rate above 30 a second. It lowers the quality at once when frames come late, and
/// raises it when they have long come early.
class QualityGovernor {
public:
    /// Takes in a frame that took `elapsed`, and returns the index in `qualities` for the next,
    /// which is `finest` or after it.
    std::size_t next(Seconds elapsed, std::size_t finest);

private:
    /// Goes to the index `step`, and judges it afresh.
    void change_to(std::size_t step);

    std::size_t step_ = 1;         ///< The last index. The first is kept for a machine proved fast.
    std::vector<Seconds> recent_;  ///< The last few frames at it.
    Seconds early_for_{};          ///< How long they have all been early.
    Seconds patience_{2};          ///< How long that must be. It doubles with each rise that fails.
    Seconds since_rise_{1000};     ///< How long ago the quality was raised.
};

}  // namespace hollowgate::render
