// libFuzzer's way in. HOLLOWGATE_FUZZ names the target; without it, the names are printed. With
// HOLLOWGATE_FUZZ_SEEDS, the target's seeds are first written to that folder.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>

#include <fmt/format.h>

#include "tests/fuzz/targets.hpp"

namespace {

/// The target that the environment names, with its seeds written; else the program ends.
hollowgate::fuzz::Target chosen_target() {
    const char* name = std::getenv("HOLLOWGATE_FUZZ");
    const char* folder = std::getenv("HOLLOWGATE_FUZZ_SEEDS");
    for (const hollowgate::fuzz::Target& target : hollowgate::fuzz::all_targets()) {
        if (name == nullptr) fmt::print("{}\n", target.name);
        if (name == nullptr || target.name != name) continue;
        int number = 0;
        for (const std::string& seed :
             folder != nullptr ? target.seeds() : hollowgate::fuzz::Seeds())
            std::ofstream(fmt::format("{}/seed-{}", folder, ++number), std::ios::binary) << seed;
        return target;
    }
    if (name != nullptr) fmt::print(stderr, "There is no fuzz target {}.\n", name);
    std::exit(name == nullptr ? 0 : 2);
}

/// The same, chosen once.
const hollowgate::fuzz::Target& target() {
    static const hollowgate::fuzz::Target chosen = chosen_target();
    return chosen;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.

/// Chooses the target before libFuzzer reads its corpus.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    target();
    return 0;
}

/// Runs the target on the `size` bytes at `data`.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    target().run({reinterpret_cast<const char*>(data), size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
