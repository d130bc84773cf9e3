// The maze of the Warden's tests.
#pragma once

#include <string>

namespace hollowgate::testing {

/// A start behind a door, and a hall with a hearth and a guard at (16, 2). Its Warden wins after
/// `seconds`.
inline std::string small_keep(int seconds) {
    return "warden = " + std::to_string(seconds) +
           "\nlook = keep\nD = door\nF = great-hearth\n\n"
           "+-----+-------------+\n"
           "|C    |             |\n"
           "|     |         G   |\n"
           "|     +-+           |\n"
           "|       D     F   T |\n"
           "+-------+-----------+\n";
}

}  // namespace hollowgate::testing
