// Where a host's commands find a server: at a socket in its data folder.
#pragma once

#include <filesystem>

namespace hollowgate::wire {

/// The data folder of a server on `port` that was given none.
std::filesystem::path default_data_folder(int port);

constexpr const char* admin_socket_name = "admin.sock";  ///< The socket's name in that folder.

}  // namespace hollowgate::wire
