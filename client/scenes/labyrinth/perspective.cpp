// Makes a camera's matrices. A wider window shows more to the sides, and as much vertically.
#include "client/scenes/labyrinth/perspective.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace hollowgate::scenes::labyrinth {
namespace {

/// The angle from the top of the view to its bottom, in radians, if it has `degrees` from side to
/// side at 16 by 9.
float vertical_view(float degrees) {
    return 2 * std::atan(std::tan(degrees * tau / 720) * 9 / 16);
}

}  // namespace

Perspective::Perspective(const Camera& from, ui::Point size, float degrees)
    : camera(from),
      view(glm::lookAt(from.eye, from.eye + heading(from.yaw) + vec3{0, std::tan(from.pitch), 0},
                       {0, 1, 0})),
      projection(
          glm::perspective(vertical_view(degrees), size.x / size.y, 0.03F, view_distance + 2)),
      size_(size) {}

std::optional<ui::Point> Perspective::project(vec3 point) const {
    const glm::vec4 clip = projection * view * glm::vec4(point, 1);
    if (clip.w < 0.1F) return std::nullopt;
    return ui::Point{(1 + (clip.x / clip.w)) * size_.x / 2, (1 - (clip.y / clip.w)) * size_.y / 2};
}

ui::Point Perspective::locate(vec3 point) const {
    const bool on_the_right = (view * glm::vec4(point, 1)).x > 0;
    return project(point).value_or(ui::Point{size_.x * (on_the_right ? 10.F : -9.F), size_.y / 2});
}

ui::Point Perspective::aim() const {
    const float below = std::tan(camera.pitch) * points_per_radian();
    const float most = size_.y * 0.46F;
    return (size_ / 2.F) + ui::Point{0, std::clamp(below, -most, most)};
}

float Perspective::half_angle() const {
    const float nearest_corner =
        std::cos(camera.pitch) - (std::abs(std::sin(camera.pitch)) / projection[1][1]);
    return std::atan2(1 / projection[0][0], nearest_corner) + 0.03F;
}

}  // namespace hollowgate::scenes::labyrinth
