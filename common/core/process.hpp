// What a program asks of the system for itself.
#pragma once

namespace hollowgate {

/// Lets this process open as many files and sockets as the system allows, rather than the
/// customary thousand.
void allow_many_descriptors();

/// Has the calling thread give way to the process's others, wherever they share a core.
void give_way();

/// Has the calling thread run sooner when it wakes, but in shorter turns. Linux heeds it from 6.12.
void ask_for_short_turns();

}  // namespace hollowgate
