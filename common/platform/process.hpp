// What a program asks of the system for itself.
#pragma once

#include <string>

namespace hollowgate {

/// Makes the standard streams, the clock and requests to stop work alike on every system. Each
/// program calls it first.
void prepare_process();

/// Lets this process open as many files and sockets as the system allows, rather than the
/// customary thousand.
void allow_many_descriptors();

/// Has the calling thread give way to the process's others, wherever they share a core.
void give_way();

/// The name of the user whom this process runs as, or else their number.
std::string user_name();

/// What stands between the paths of a list in an environment variable.
char path_list_separator();

}  // namespace hollowgate
