// A record, with its recording, for the window to show.
#pragma once

#include <gtest/gtest.h>

#include "tests/support/host.hpp"

namespace hollowgate::testing {

/// Has a bot fly straight over an empty marsh on `host`, and returns the file of its recording.
inline std::string record_a_straight_flight(const Host& host) {
    run(host.cli("bot") +
        Words{"--as", "runner", "--seed", "1", "--set", "obstacles=0", "--set", "speed=10"});
    const std::filesystem::path folder = host.data() + "/replays";
    EXPECT_TRUE(eventually([&] {
        return run(host.cli("records")).output.find("Bot") != std::string::npos && exists(folder) &&
               !is_empty(folder);
    }));
    return std::filesystem::directory_iterator(folder)->path();
}

}  // namespace hollowgate::testing
