// Cells and their corner fall on whole pixels, so that the painted land stays sharp.
#include "client/scenes/designborne/board_camera.hpp"

#include "client/scenes/marks.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;

constexpr float largest_tile = 76;  ///< In points.

/// The side of a cell at which the region of `view` fits into the board's `area`.
float whole_tile(const View& view, const Rect& area) {
    const float fit = scale_to_fit(extent_of(view.region()), inset(world_area(area), 10));
    return std::min(fit > 2 ? std::floor(fit) : fit, largest_tile);
}

}  // namespace

void BoardCamera::steer(const View& view, const Input& input, const Rect& area, Seconds elapsed,
                        Cameras& cameras, bool watching) {
    // In the dark, all that the light reaches must fit on the board.
    if (tile_ == 0) tile_ = view.content.dark() ? 44 : 52;
    if (cameras.tracking()) {
        tile_ = std::clamp(tile_ + (8 * zoom_steps(input)), 28.F, largest_tile);
    } else if (pan_.zoom(input, area, elapsed, std::min(28.F, whole_tile(view, area)),
                         largest_tile)) {
        cameras.choose(CameraMode::free);
    }
    if (watching &&
        pan_.slide(input, world_area(area), elapsed, cameras.mode() == CameraMode::free))
        cameras.choose(CameraMode::free);
}

Lens BoardCamera::aim(const View& view, CameraMode shot, const Rect& area, float scale,
                      Seconds elapsed, Point jolt) {
    const auto snap = [&](float points) { return std::round(points * scale) / scale; };
    const Point size = extent_of(view.region());
    const bool arrived = std::exchange(region_, view.region_index) != view.region_index;
    if (shot == CameraMode::whole) {
        pan_.scale = whole_tile(view, area);
        pan_.centre = size / 2.F;
    } else if (shot != CameraMode::free) {
        const bool cut = std::exchange(pan_.scale, tile_) != tile_ || arrived;
        // In the dark the player stays in the middle, as the edges of the region are a secret.
        const Point wanted =
            view.content.dark()
                ? centre_of(cell_of(view.subject()))
                : framed(centre_of(cell_of(view.subject())),
                         Point{area.width, area.height} / (2 * snap(tile_)), size, 2);
        pan_.centre += (wanted - pan_.centre) * (cut ? 1 : 1 - std::exp(-7 * elapsed.count()));
    }
    pan_.keep_on(size);
    const float tile = pan_.scale > 2 ? snap(pan_.scale) : pan_.scale;
    const Point origin = middle(area) + jolt - (pan_.centre * tile);
    return {area, {snap(origin.x), snap(origin.y)}, tile};
}

std::vector<Subject> subjects_of(const View& view) {
    constexpr float far = 40;  // In cells.
    std::vector<Subject> subjects;
    subjects.reserve(view.state.players().size());
    for (const db::Player& player : view.state.players()) {
        float to_exit = far;
        for (const db::Gate& gate : view.state.gates()) {
            const Point apart = centre_of(cell_of(gate)) - centre_of(cell_of(player));
            if (gate.leads_to() < 0 && gate.region() == player.region())
                to_exit = std::min(to_exit, std::hypot(apart.x, apart.y));
        }
        const float danger = 2 - share_of(player.health(), quest::most_health(view.state, player));
        subjects.push_back({Seat{player.id()}, player.status() == db::Player::AWAKE,
                            1 - (to_exit / far) + (player.threatened() ? danger : 0)});
    }
    return subjects;
}

}  // namespace hollowgate::scenes::designborne
