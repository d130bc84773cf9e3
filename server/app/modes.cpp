// A new mode is added here, and in server/CMakeLists.txt.
#include "server/app/modes.hpp"

#include "server/modes/crossing/crossing.hpp"
#include "server/modes/designborne/designborne.hpp"
#include "server/modes/labyrinth/labyrinth.hpp"

namespace hollowgate::app {

std::vector<Mode> all_modes() {
    // Designborne takes any file that is no maze, so it stays last among those that have files.
    return {labyrinth::mode(), designborne::mode(), crossing::mode()};
}

}  // namespace hollowgate::app
