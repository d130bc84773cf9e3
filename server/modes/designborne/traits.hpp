// Lasting numbers about a player, which origins, boons and worn items add to, and the conditions
// that players and enemies suffer for a few turns.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hollowgate::designborne {

/// A number for each value of `Key`, an enum that has `count` of them.
template <class Key, std::size_t count>
struct Numbers {
    std::array<std::int32_t, count> values{};  ///< In the order of the enum.

    /// The number for `key`.
    std::int32_t& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    std::int32_t operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }

    /// Adds each number of `other`.
    void operator+=(const Numbers& other) {
        for (std::size_t i = 0; i < count; ++i) values[i] += other.values[i];
    }
};

// clang-format off
/// One lasting number. trait_specs says what each does. Saves rely on this order.
enum class Trait {
    health, armour, damage, hit, recovery, thrift, sight, stealth, ambush, cruelty, flank,
    leech, second_wind, thorns, impact, potency, fireproof, fury, shove, burst, chill, wards,
};
// clang-format on

/// What is fixed about a trait.
struct TraitSpec {
    std::string_view key;    ///< Its name in files.
    std::int32_t least;      ///< The lowest that one source may give.
    std::int32_t most;       ///< The highest.
    std::string_view words;  ///< What it does, with a place for the number.
};

/// Every trait, in the order of the enum.
constexpr std::array<TraitSpec, 22> trait_specs{{
    {"health", -1000, 1000, "{:+} maximum HP"},
    {"armour", 0, 1000, "Enemies' blows deal {} less"},
    {"damage", -50, 200, "{:+}% damage"},
    {"hit", -50, 50, "{:+} to hit"},
    {"recovery", 0, 200, "{:+} stamina each turn"},
    {"thrift", -100, 75, "{:+}% saved on the cost of skills"},
    {"sight", 0, 4, "See {} further in the dark"},
    {"stealth", -50, 50, "{:+} stealth: enemies notice you later"},
    {"ambush", 0, 300, "{:+}% damage to the unaware, stunned or rooted"},
    {"cruelty", 0, 300, "{:+}% damage to the burning or poisoned"},
    {"flank", 0, 300, "{:+}% damage to an enemy beside a friend"},
    {"leech", 0, 1000, "Each kill restores {} HP"},
    {"second_wind", 0, 1000, "Each kill restores {} stamina"},
    {"thorns", 0, 1000, "An enemy that wounds you from beside takes {}"},
    {"impact", 0, 1000, "Enemies that you shove into things take {:+}"},
    {"potency", 0, 300, "Draughts and thrown things are {}% stronger"},
    {"fireproof", 0, 1, "Fire does not burn you"},
    {"fury", 0, 300, "{:+}% damage while you are under half health"},
    {"shove", 0, 100, "{}% of your plain blows push the enemy a cell"},
    {"burst", 0, 1000, "An enemy that you kill deals {} to each enemy beside it"},
    {"chill", 0, 100, "{}% of the enemies that wound you are stunned"},
    {"wards", 0, 9, "A wound that would kill leaves a third of your HP, {} in all"},
}};

using Traits = Numbers<Trait, trait_specs.size()>;  ///< How much of each.

/// Something that holds for a few turns.
enum class Condition {
    burning,   ///< It hurts each turn and sets brush alight, until water douses it.
    poisoned,  ///< It hurts a little each turn.
    stunned,   ///< One does nothing.
    rooted,    ///< One takes no step.
    warded,    ///< One takes half damage.
    enraged,   ///< One's blows deal half as much again.
};

/// The name of each condition, in files and for people.
constexpr std::array<std::string_view, 6> condition_names{"burning", "poisoned", "stunned",
                                                          "rooted",  "warded",   "enraged"};

using Conditions = Numbers<Condition, condition_names.size()>;  ///< The turns left of each.

}  // namespace hollowgate::designborne
