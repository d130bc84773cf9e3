// What the renderer works out before it calls OpenGL: shapes, skeletons, and the quality.
#include <gtest/gtest.h>

#include "client/render/quality.hpp"
#include "client/scenes/labyrinth/figures.hpp"
#include "client/scenes/labyrinth/perspective.hpp"

namespace hollowgate::testing {
namespace {

/// A made-up machine whose frames a governor judges.
struct Machine {
    /// Draws for `seconds`, where a frame takes `cost` at the finest quality and three quarters as
    /// long with each step down. Returns the frames of the worst whole second.
    int worst_second(int seconds, Seconds cost) {
        int worst = 1000;
        for (int second = 0; second < seconds; ++second) {
            int frames = 0;
            for (Seconds time{}; time < Seconds(1); ++frames) {
                const Seconds took = cost * std::pow(0.75F, static_cast<float>(step));
                time += took;
                const std::size_t next = governor.next(took, finest);
                changes += std::exchange(step, next) != next ? 1 : 0;
            }
            worst = std::min(worst, frames);
        }
        return worst;
    }

    std::size_t finest = 0;            ///< That the player allows.
    render::QualityGovernor governor;  ///< What is tested.
    std::size_t step = 1;              ///< Its last choice.
    int changes = 0;                   ///< How often that has changed.
};

TEST(Quality, ASlowMachineReachesThirtyFramesWithinTwoSecondsAndThenStaysPut) {
    Machine machine;
    machine.worst_second(2, Seconds(0.09F));
    const int changes = machine.changes;
    EXPECT_GE(machine.worst_second(60, Seconds(0.09F)), 30);
    EXPECT_EQ(machine.changes, changes);
}

TEST(Quality, AFightThatCostsHalfAsMuchAgainHasNoSecondUnderThirtyAndTheQualityReturnsAfterIt) {
    Machine machine;
    machine.worst_second(5, Seconds(0.034F));
    EXPECT_GE(machine.worst_second(5, Seconds(0.051F)), 30);
    EXPECT_GT(machine.step, 1U);
    machine.worst_second(20, Seconds(0.012F));
    EXPECT_EQ(machine.step, 0U);
}

TEST(Quality, OneHitchChangesNothing) {
    Machine machine;
    machine.worst_second(5, Seconds(0.01F));
    EXPECT_EQ(machine.governor.next(Seconds(0.25F), 0), 0U);
    const int changes = machine.changes;
    machine.worst_second(5, Seconds(0.01F));
    EXPECT_EQ(machine.changes, changes);
}

TEST(Quality, IsNeverFinerThanThePlayerAsked) {
    Machine machine{.finest = 3};
    machine.worst_second(30, Seconds(0.005F));
    EXPECT_EQ(machine.step, 3U);
}

TEST(Shapes, EveryTriangleOfASolidFacesOutwardsAsItsNormalsDo) {
    render::Shape shape;
    const render::Modeller at = render::Modeller(shape).swung(0.7F).stretched({1, 2, 0.5F});
    at.box({0.3F, 0.2F, 0.1F}, {});
    at.ball(0.4F, {});
    at.lathe({{0, -1}, {0.5F, -1}, {0.5F, 1}, {0, 1}}, {});
    at.blade({{-1, -1}, {0, 1}, {1, 0}}, 0.4F, {});
    ASSERT_GT(shape.indices.size(), 300U);
    for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
        const auto corner = [&](std::size_t nth) {
            return shape.vertices.at(shape.indices[i + nth]);
        };
        const glm::vec3 face = glm::cross(corner(1).position - corner(0).position,
                                          corner(2).position - corner(0).position);
        if (glm::length(face) < 1e-6F) continue;  // At a pole.
        EXPECT_GT(glm::dot(face, corner(0).position), 0) << i;
        EXPECT_GT(glm::dot(face, corner(0).normal), 0) << i;
    }
}

TEST(Shapes, WeldingKeepsEveryTriangleAndSharesEqualCorners) {
    render::Shape shape;
    for (int twice = 0; twice < 2; ++twice) render::Modeller(shape).box({1, 1, 1}, {});
    const render::Shape joined = welded(shape);
    EXPECT_EQ(joined.vertices.size(), 24U);
    ASSERT_EQ(joined.indices.size(), shape.indices.size());
    for (std::size_t i = 0; i < shape.indices.size(); ++i)
        EXPECT_EQ(joined.vertices[joined.indices[i]].position,
                  shape.vertices[shape.indices[i]].position);
}

TEST(Figures, EachGuardPosesExactlyTheBonesThatItsShapeHas) {
    using pb::labyrinth::GuardKind;
    for (int figure = 0; figure <= GuardKind::Figure_MAX; ++figure) {
        GuardKind kind;
        kind.set_figure(static_cast<GuardKind::Figure>(figure));
        const auto body = scenes::labyrinth::guard_figure(kind, render::Joint(), {}).body;
        render::Shape shape;
        body.shape(render::Modeller(shape));
        std::set<float> bones;
        for (const render::Vertex& vertex : shape.vertices) bones.insert(vertex.finish.w);
        EXPECT_EQ(bones.size(), body.bones.size()) << figure;
        EXPECT_LT(*bones.rbegin(), static_cast<float>(body.bones.size())) << figure;
        EXPECT_LE(body.bones.size(), render::most_bones) << figure;
    }
}

TEST(Crosshair, IsWhereALevelShotIsSeenHoweverTheViewIsPitched) {
    for (const float pitch : {-0.4F, 0.F, 0.3F}) {
        const scenes::labyrinth::Perspective view({{5, 1, 5}, 0, pitch}, {1280, 720}, 96);
        const ui::Point shot = view.project({25, 1, 5}).value();
        EXPECT_NEAR(view.aim().x, shot.x, 0.5) << pitch;
        EXPECT_NEAR(view.aim().y, shot.y, 0.5) << pitch;
    }
}

}  // namespace
}  // namespace hollowgate::testing
