// The fuzz targets, without a fuzzer: on their seeds, and on all that once broke them.
#include <gtest/gtest.h>

#include "tests/fuzz/targets.hpp"
#include "tests/support/paths.hpp"

namespace hollowgate::testing {
namespace {

/// Tests of one target.
class FuzzTarget : public ::testing::TestWithParam<std::size_t> {
public:
    const fuzz::Target target = fuzz::all_targets().at(GetParam());  ///< Which.
};

INSTANTIATE_TEST_SUITE_P(Each, FuzzTarget,
                         ::testing::Range<std::size_t>(0, fuzz::all_targets().size()));

TEST_P(FuzzTarget, AcceptsItsSeedsButNotNonsenseAndSurvivesItsFindings) {
    const fuzz::Seeds seeds = target.seeds();
    ASSERT_FALSE(seeds.empty()) << target.name;
    for (std::size_t i = 0; i < seeds.size(); ++i)
        EXPECT_TRUE(target.run(seeds[i])) << target.name << " " << i;
    EXPECT_FALSE(target.run("\x01[ nonsense")) << target.name;

    std::error_code none;
    const std::filesystem::path findings = source_root() / "tests/fuzz/findings" / target.name;
    for (const auto& file : std::filesystem::directory_iterator(findings, none))
        EXPECT_NO_THROW(target.run(contents_of(file))) << file;
}

}  // namespace
}  // namespace hollowgate::testing
