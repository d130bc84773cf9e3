// The `generate crossing` subcommand: shows the field that a room would get.
#pragma once

#include <cstdint>

namespace hollowgate::app {

/// What `generate crossing` was asked.
struct FieldOptions {
    std::int32_t obstacles = 40;  ///< How many.
    std::uint64_t seed = 1;       ///< Decides the field.
    bool json = false;            ///< Print one object, rather than lines for people.
};

/// Prints the field of `options`, in pixels.
void print_field(const FieldOptions& options);

}  // namespace hollowgate::app
