// The only source of chance in the rules. The standard distributions differ between libraries, so
// this reduces PCG's output to a range by itself.
#pragma once

#include <cstdint>

#include <pcg_random.hpp>

namespace hollowgate {

/// A stream of random numbers that its seed decides.
class Random {
public:
    /// The stream of `seed`, after `draws` numbers were taken from it.
    explicit Random(std::uint64_t seed, std::uint64_t draws = 0);

    /// A number from 0 up to but not including the positive `bound`, each exactly as likely.
    std::int32_t below(std::int32_t bound);

    /// A number from `least` to `most`, both included.
    std::int32_t between(std::int32_t least, std::int32_t most) {
        return least + below(most - least + 1);
    }

    /// True exactly `percent` times in 100.
    bool chance(std::int32_t percent) { return below(100) < percent; }

    /// How many numbers were taken. With the seed, that is all there is to save.
    std::uint64_t draws() const { return draws_; }

private:
    pcg32 engine_;         ///< Makes 32 bits at a time.
    std::uint64_t draws_;  ///< How often it has.
};

}  // namespace hollowgate
