// A bot that a player adds to their room: hollowgate-cli as a child process, so that it is an
// ordinary client, and never holds up a frame.
#pragma once

#include "client/session/address.hpp"
#include "common/platform/child_process.hpp"
#include "proto/session.pb.h"

namespace hollowgate::session {

/// Starts a bot that plays match after match with `skill`, as `join` says, on the server at
/// `address` with `password` or the address's secret. It is stopped when the result is dropped, or
/// when this process dies.
Result<ChildProcess> send_bot(const Address& address, const std::string& password,
                              const pb::Join& join, std::string_view skill = "best");

}  // namespace hollowgate::session
