// The windowed client from its first frame to its last.
#pragma once

#include <optional>

#include "client/session/address.hpp"
#include "proto/session.pb.h"

namespace hollowgate::app {

/// What hollowgate's command line asked.
struct Launch {
    std::optional<session::Address> address;  ///< The server; with none, a solo one.
    pb::Join join;                            ///< With a role, the room to go straight into.
    std::optional<std::string> replay;        ///< The path of a recording to play instead.
    std::optional<std::pair<unsigned, unsigned>> size;  ///< Of the window, in pixels.
    bool report_fps = false;                            ///< Print the frame rate each second.
};

/// Opens the window as `launch` says, and runs until it is closed.
Result<> play(Launch launch);

}  // namespace hollowgate::app
