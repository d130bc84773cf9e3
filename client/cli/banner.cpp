// A small font of five pixels by five, with just the letters that are needed.
#include "client/cli/banner.hpp"

#include <array>
#include <map>

#include <fmt/format.h>

namespace hollowgate::cli {

std::string banner(std::string_view words) {
    // Each letter is five rows of five pixels, with the leftmost in the highest bit.
    static const std::map<char, std::array<int, 5>> letters{{'A', {14, 17, 31, 17, 17}},
                                                            {'C', {15, 16, 16, 16, 15}},
                                                            {'D', {30, 17, 17, 17, 30}},
                                                            {'E', {31, 16, 30, 16, 31}},
                                                            {'I', {31, 4, 4, 4, 31}},
                                                            {'O', {14, 17, 17, 17, 14}},
                                                            {'P', {30, 17, 30, 16, 16}},
                                                            {'S', {15, 16, 14, 1, 30}},
                                                            {'U', {17, 17, 17, 17, 14}},
                                                            {'Y', {17, 10, 4, 4, 4}},
                                                            {' ', {}}};
    std::string text = "\n";
    for (std::size_t row = 0; row < 5; ++row, text += '\n') {
        for (const char letter : words) {
            for (int bit = 6; bit >= 0; --bit)
                text += ((letters.at(letter)[row] >> bit) & 1) != 0 ? '#' : ' ';
        }
    }
    return fmt::format("{}\n{}", text, words);
}

}  // namespace hollowgate::cli
