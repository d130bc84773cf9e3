// Integer geometry, held against floating point.
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "common/core/angle.hpp"
#include "common/core/sparse_grid.hpp"
#include "tests/support/property.hpp"

namespace hollowgate::testing {
namespace {

TEST(Angle, PointsAlongTheSineAndCosineInEveryDirection) {
    for (int units = 0; units < Angle::turn; ++units) {
        const double radians = units * 2 * std::numbers::pi / Angle::turn;
        const Vec v = along(Angle::of(units), 100'000);
        ASSERT_NEAR(v.x, 100'000 * std::cos(radians), 0.51) << units;
        ASSERT_NEAR(v.y, 100'000 * std::sin(radians), 0.51) << units;
    }
}

TEST(Angle, OfAVectorIsTheAngleThatMadeIt) {
    for (int units = 0; units < Angle::turn; units += 7) {
        const Angle angle = Angle::of(units);
        ASSERT_LE(std::abs((angle_of(along(angle, 1 << 20)) - angle).signed_units()), 1) << units;
    }
    EXPECT_EQ(angle_of({0, 5}), Angle::degrees(90));
    EXPECT_EQ(angle_of({-1, -1}), Angle::degrees(225));
    EXPECT_EQ(angle_of({}), Angle{});
}

TEST(SparseGrid, ReadsAsAGridWithTheSameWritesDoesOnAndOffIt) {
    EXPECT_TRUE(holds(
        [] {
            const Cell size{any_from(1, 70), any_from(1, 70)};
            Grid<int> dense(size.x, size.y, -1);
            SparseGrid<int> sparse(size.x, size.y, -1);
            for (int value = any_from(0, 30); value > 0; --value) {
                const Cell cell{any_from(0, size.x - 1), any_from(0, size.y - 1)};
                dense[cell] = value;
                sparse[cell] = value;
            }
            Grid<char>(110, 110).for_each_cell([&](Cell shifted) {
                const Cell cell = shifted - Cell{20, 20};
                if (sparse.at(cell) != dense.at_or(cell, -1))
                    RC_FAIL(fmt::format("at {}, {}", cell.x, cell.y));
            });
        },
        50));
}

TEST(Vec, SquareRootsRoundDown) {
    EXPECT_TRUE(holds([] {
        const std::int64_t root = any_from(1, 2'000'000'000);
        RC_ASSERT(square_root(root * root) == root);
        RC_ASSERT(square_root((root * root) - 1) == root - 1);
    }));
}

TEST(Vec, ResizingKeepsTheDirectionOfEvenTheShortest) {
    EXPECT_EQ(resized({1, 1}, 1000), (Vec{707, 707}));
    EXPECT_EQ(resized({-3000, 4000}, 5), (Vec{-3, 4}));
    EXPECT_EQ(resized({}, 1000), Vec{});
}

}  // namespace
}  // namespace hollowgate::testing
