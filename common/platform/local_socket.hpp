// A socket that is named by a file, and that only its owner's programs can talk to.
#pragma once

#include <filesystem>
#include <string>

#include "common/platform/descriptor.hpp"

namespace hollowgate {

/// A stream socket that listens.
struct LocalListener {
    Descriptor socket;     ///< For Asio to take over.
    int family;            ///< Of its addresses.
    std::string password;  ///< What each question must start with; empty if the system checks.
};

/// Listens under the name `path`, at which there is no file yet. Its folder may lie at any depth.
tl::expected<LocalListener, std::error_code> listen_locally(const std::filesystem::path& path);

/// Sends `question` to the local socket at `path`, and returns all that is answered. It gives up
/// after 30 s of silence.
tl::expected<std::string, std::error_code> ask_local_socket(const std::filesystem::path& path,
                                                            std::string_view question);

}  // namespace hollowgate
