// The default keys and buttons, none of which may do two things at once.
#include <gtest/gtest.h>

#include "client/scenes/steering.hpp"

namespace hollowgate::ui {
namespace {

TEST(Bindings, NoPresetHasAConflict) {
    for (const Bindings& preset : {Bindings(), Bindings::azerty()}) {
        for (const ActionInfo& each : all_actions())
            EXPECT_FALSE(preset.conflict(each.action)) << each.key;
    }
}

TEST(Bindings, TheRightButtonWalksAHunterButDoesNotSteerAFlatView) {
    const Input input{.buttons = {Button::Right}};
    EXPECT_EQ(scenes::way_of(input, false), Point(0, -1));
    EXPECT_EQ(scenes::way_of(input, true), Point());
}

}  // namespace
}  // namespace hollowgate::ui
