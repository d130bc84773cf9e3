// Designborne's messages, as the window, the console and the bot all read and write them. Nothing
// here trusts the server: what lies beyond a map reads as nothing.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "common/core/grid.hpp"
#include "common/core/messages.hpp"
#include "common/core/result.hpp"
#include "proto/designborne.pb.h"

namespace hollowgate::quest {

namespace db = pb::designborne;

/// The cell of `row`, which is any message with an x and a y, kept within what a map may have.
Cell cell_of(const auto& row) {
    return {std::clamp(row.x(), -1, max_map_width), std::clamp(row.y(), -1, max_map_height)};
}

/// The code of the ground at `cell` of `region`; a space beyond its edge.
inline char ground_at(const db::Region& region, Cell cell) {
    if (cell.y < 0 || cell.y >= region.rows_size()) return ' ';
    const std::string& row = region.rows(cell.y);
    return cell.x >= 0 && cell.x < std::ssize(row) ? row[cell.x] : ' ';
}

/// The columns and rows of `region`.
Cell size_of(const db::Region& region);

constexpr std::int32_t strip_length = 30;  ///< How many cells a Strip is about.

/// The bits of the strip of `state` that has the cell of `row`, from that cell's on. They are its
/// `seen` bits if `now`, and else its `known` ones.
std::uint32_t bits_at(const db::State& state, const auto& row, bool now) {
    for (const db::Strip& strip : state.strips()) {
        const std::int64_t place = std::int64_t{row.x()} - strip.x();
        if (strip.y() == row.y() && strip.region() == row.region() && place >= 0 &&
            place < strip_length)
            return static_cast<std::uint32_t>(now ? strip.seen() : strip.known()) >> place;
    }
    return 0;
}

/// Whether the party of `state`, in a dark world, sees the cell of `row`.
bool sees(const db::State& state, const auto& row) {
    return (bits_at(state, row, true) & 1U) != 0;
}

/// Whether it has ever seen it.
bool knows(const db::State& state, const auto& row) {
    return (bits_at(state, row, false) & 1U) != 0;
}

/// The most hit points of `player` in `state`.
inline std::int32_t most_health(const db::State& state, const db::Player& player) {
    constexpr std::int32_t limit = 100'000'000;
    return std::max(1, std::clamp(state.quest().max_health(), 0, limit) +
                           std::clamp(player.extra_health(), -limit, limit));
}

/// The most hit points of `enemy`, which is of `kind`.
inline std::int32_t most_health(const db::EnemyKind& kind, const db::Enemy& enemy) {
    constexpr std::int32_t limit = 1'000'000'000;
    return std::clamp(kind.health(), 1, limit) + std::clamp(enemy.extra_health(), 0, limit);
}

/// The name and the turns left of each condition that `row`, a Player or an Enemy, has.
std::vector<std::pair<std::string_view, std::int32_t>> conditions_of(const auto& row) {
    std::vector<std::pair<std::string_view, std::int32_t>> all{
        {"burning", row.burning()}, {"poisoned", row.poisoned()}, {"stunned", row.stunned()},
        {"rooted", row.rooted()},   {"warded", row.warded()},     {"enraged", row.enraged()}};
    std::erase_if(all, [](const auto& entry) { return entry.second <= 0; });
    return all;
}

/// Whether enemies of `kind` never move, and only strike what comes beside them.
inline bool is_rooted(const db::EnemyKind& kind) {
    return kind.behaviours_size() == 1 && kind.behaviours(0) == "strike";
}

/// The damage that the next blow of `player` would deal `enemy` in `state`, as that now stands.
std::int64_t damage_to(const db::State& state, const db::Player& player, const db::Enemy& enemy);

using Gates = std::vector<const db::Gate*>;  ///< A way through a world.

constexpr std::int32_t outside = -1;  ///< The region that a way out leads to.

/// The gates of `state` on the shortest way from the region `from` to `to`; none if there is none.
Gates way_between(const db::State& state, std::int32_t from, std::int32_t to);

/// What `enemy` is doing and suffering, in a few words; empty if there is nothing to say.
std::string doing_of(const db::Enemy& enemy);

/// The enemy of `state` that is nearest to `player`, of those that the party sees; null if none.
const db::Enemy* nearest_enemy(const db::State& state, const db::Player& player);

/// A sentence that warns `player` of that enemy, by its name in `content`.
std::string warning_of(const db::Content& content, const db::State& state,
                       const db::Player& player);

/// The cells that `option` will hit.
std::vector<Cell> area_of(const db::Option& option);

/// The first option of `seat` in `state` with `verb`, at `cell` if that is given; null if none.
const db::Option* find_option(const db::State& state, std::int32_t seat, db::Verb verb,
                              std::optional<Cell> cell = std::nullopt);

/// What `option` of `state` is about, by `content`: its item, ware or boon; else an empty guise.
const db::Guise& subject_of(const db::Content& content, const db::State& state,
                            const db::Option& option);

/// The world in the encoded Content message `bytes`, unless that is damaged.
Result<db::Content> world_of(const std::string& bytes);

/// The encoded Command message that chooses `option` in `state`.
std::string command_for(const db::State& state, const db::Option& option);

}  // namespace hollowgate::quest
