// Property tests with RapidCheck, on a fixed seed so that every run tries the same cases.
#pragma once

#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace hollowgate::testing {

/// Whether `property`, a function that uses RC_ASSERT, holds for `cases` generated cases. If not,
/// the result describes the smallest case that fails.
template <class Property>
::testing::AssertionResult holds(Property property, int cases = 200) {
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    const auto result =
        rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata(), parameters);
    if (result.template is<rc::detail::SuccessResult>()) return ::testing::AssertionSuccess();
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    return ::testing::AssertionFailure() << message.str();
}

/// Inside a property: any number from `least` to `most`, from the first case on.
inline int any_from(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

}  // namespace hollowgate::testing
