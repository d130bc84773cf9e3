// The best run on this field, as a wisp to race. Its recording is played through once, for its
// track; after that it can be placed at any time on a runner's clock.
#pragma once

#include "client/scenes/crossing/view.hpp"
#include "client/session/recording.hpp"
#include "common/core/seat.hpp"

namespace hollowgate::scenes::crossing {

/// One recorded flight.
class Ghost {
public:
    /// The flight of the runner at `seat` in `recording`, over the field whose encoded Content is
    /// `content`. Nothing if they never flew over that.
    static std::optional<Ghost> of(const std::shared_ptr<const session::Recording>& recording,
                                   Seat seat, const std::string& content);

    /// Where it is on the field when its clock shows `ticks`.
    ui::Point place_at(float ticks) const;

    /// What its clock showed when it reached `checkpoint`, if it did.
    std::optional<float> ticks_to(const marsh::Line& checkpoint) const;

    /// Draws it with its trail in `view` on `canvas`, as it is when its clock shows `ticks`, at
    /// `time` in seconds of the scene.
    void draw(ui::Canvas& canvas, const View& view, float ticks, float time) const;

    /// How much of it shows when its clock shows `ticks`: 1, until it fades at the lantern.
    float opacity_at(float ticks) const;

    static constexpr ui::Colour tint{176, 255, 214};  ///< Unlike that of any living wisp.

private:
    /// Where it was at one time.
    struct Sample {
        float ticks;      ///< On its clock.
        ui::Point place;  ///< On the field.
    };

    std::vector<Sample> track_;  ///< In order of time; at least two.
};

}  // namespace hollowgate::scenes::crossing
