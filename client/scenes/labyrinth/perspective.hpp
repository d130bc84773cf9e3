// Perspective: from the space of a maze to the canvas.
#pragma once

#include <optional>

#include "client/scenes/labyrinth/space.hpp"

namespace hollowgate::scenes::labyrinth {

/// How a camera maps space to the canvas.
class Perspective {
public:
    /// The perspective that looks `from` a camera, on a canvas of `size`, as wide as `degrees` at
    /// 16 by 9.
    Perspective(const Camera& from, ui::Point size, float degrees);

    /// Where `point` appears on the canvas, if it is before the camera.
    std::optional<ui::Point> project(vec3 point) const;

    /// The same for any `point`: one behind the camera is far off to its side.
    ui::Point locate(vec3 point) const;

    /// Where shots go on the canvas. They fly level, so this is on the horizon, or as near to that
    /// as stays in view.
    ui::Point aim() const;

    /// How far to either side of the camera's yaw anything can be seen, in radians.
    float half_angle() const;

    /// How many points on the canvas a small angle of one radian spans, in the middle.
    float points_per_radian() const { return projection[1][1] * size_.y / 2; }

    Camera camera;    ///< Where it looks from.
    mat4 view;        ///< From space to the camera's axes.
    mat4 projection;  ///< From those to the screen.

private:
    ui::Point size_;  ///< Of the canvas.
};

}  // namespace hollowgate::scenes::labyrinth
