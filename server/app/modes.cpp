// A new mode is added here, and in server/CMakeLists.txt.
#include "server/app/modes.hpp"

#include "server/modes/designborne/designborne.hpp"
#include "server/modes/labyrinth/labyrinth.hpp"

namespace hollowgate::app {

std::vector<Mode> all_modes() {
    return {labyrinth::mode(), designborne::mode()};
}

}  // namespace hollowgate::app
