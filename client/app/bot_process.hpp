// A bot that a player adds to their room: hollowgate-cli as a child process, so that it is an
// ordinary client, and never holds up a frame.
#pragma once

#include <memory>

#include "client/session/address.hpp"
#include "proto/session.pb.h"

namespace hollowgate::app {

/// Starts a bot that plays one match as `join` says, on the server at `address` with `password`.
/// It is stopped when the result is dropped, or when this process dies.
Result<std::shared_ptr<void>> send_bot(const session::Address& address, const std::string& password,
                                       const pb::Join& join);

}  // namespace hollowgate::app
