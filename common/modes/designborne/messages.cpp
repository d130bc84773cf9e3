// Decodes the content and the fields that are text, and encodes commands.
#include "common/modes/designborne/messages.hpp"

#include <deque>
#include <map>
#include <sstream>

#include "common/modes/designborne/flood.hpp"

namespace hollowgate::quest {

Cell size_of(const db::Region& region) {
    if (region.rows().empty()) return {};
    return {static_cast<std::int32_t>(std::min<std::size_t>(region.rows(0).size(), max_map_width)),
            std::min(region.rows_size(), max_map_height)};
}

std::int64_t damage_to(const db::State& state, const db::Player& player, const db::Enemy& enemy) {
    const bool flanked = std::ranges::any_of(state.players(), [&](const db::Player& other) {
        return other.id() != player.id() && other.status() == db::Player::AWAKE &&
               other.region() == enemy.region() &&
               steps_between(cell_of(other), cell_of(enemy)) == 1;
    });
    const auto bonus = [](bool holds, std::int32_t percent) {
        return holds ? std::clamp(percent, 0, 10'000) : 0;
    };
    const std::int64_t share =
        100 +
        bonus(enemy.mood() == db::Enemy::UNAWARE || enemy.mood() == db::Enemy::LURKING ||
                  enemy.stunned() > 0 || enemy.rooted() > 0,
              player.ambush()) +
        bonus(enemy.burning() > 0 || enemy.poisoned() > 0, player.cruelty()) +
        bonus(flanked, player.flank());
    const std::int64_t damage = ((player.damage() * share) + 50) / 100;
    return enemy.warded() > 0 ? (damage + 1) / 2 : damage;
}

Gates way_between(const db::State& state, std::int32_t from, std::int32_t to) {
    std::map<std::int32_t, Gates> ways{{from, {}}};
    for (std::deque<std::int32_t> open{from}; !open.empty(); open.pop_front()) {
        for (const db::Gate& gate : state.gates()) {
            if (gate.region() != open.front() || ways.contains(gate.leads_to())) continue;
            auto& way = ways[gate.leads_to()] = ways[gate.region()];
            way.push_back(&gate);
            open.push_back(gate.leads_to());
        }
    }
    return ways[to];
}

std::string doing_of(const db::Enemy& enemy) {
    std::string words;
    switch (enemy.mood()) {
        case db::Enemy::UNAWARE: words = "unaware"; break;
        case db::Enemy::HUNTING: words = "hunting"; break;
        case db::Enemy::WINDING: words = "next turn: " + enemy.intent(); break;
        case db::Enemy::FLEEING: words = "fleeing"; break;
        case db::Enemy::LURKING: words = "lurking"; break;
        default: break;
    }
    for (const auto& [name, turns] : conditions_of(enemy))
        words += fmt::format("{}{} {}", words.empty() ? "" : ", ", name, turns);
    return words;
}

const db::Enemy* nearest_enemy(const db::State& state, const db::Player& player) {
    const db::Enemy* nearest = nullptr;
    const auto distance = [&](const db::Enemy& enemy) {
        return steps_between(cell_of(enemy), cell_of(player));
    };
    for (const db::Enemy& enemy : state.enemies()) {
        if (enemy.region() == player.region() && !enemy.unseen() &&
            (nearest == nullptr || distance(enemy) < distance(*nearest)))
            nearest = &enemy;
    }
    return nearest;
}

std::string warning_of(const db::Content& content, const db::State& state,
                       const db::Player& player) {
    const db::Enemy* enemy = nearest_enemy(state, player);
    if (enemy == nullptr) return "An enemy is near.";
    return "An enemy is near: " + row_at(content.enemies(), enemy->kind()).guise().name() + ".";
}

std::vector<Cell> area_of(const db::Option& option) {
    std::vector<Cell> cells;
    std::istringstream words(option.area());
    char comma = 0;
    for (Cell cell; words >> cell.x >> comma >> cell.y;)
        cells.push_back(
            {std::clamp(cell.x, -1, max_map_width), std::clamp(cell.y, -1, max_map_height)});
    return cells;
}

const db::Option* find_option(const db::State& state, std::int32_t seat, db::Verb verb,
                              std::optional<Cell> cell) {
    for (const db::Option& each : state.options()) {
        if (each.seat() == seat && each.verb() == verb && (!cell || cell == cell_of(each)))
            return &each;
    }
    return nullptr;
}

const db::Guise& subject_of(const db::Content& content, const db::State& state,
                            const db::Option& option) {
    if (option.verb() == db::CHOOSE) return row_at(content.boons(), option.item()).guise();
    if (option.verb() == db::BUY) return row_at(content.items(), option.item()).guise();
    const db::Item* item = row_with(state.items(), option.item());
    return row_at(content.items(), item != nullptr ? item->kind() : -1).guise();
}

Result<db::Content> world_of(const std::string& bytes) {
    db::Content content;
    if (parse_message(bytes, content) && !content.regions().empty()) return content;
    return fail("The server sent a world that makes no sense.");
}

std::string command_for(const db::State& state, const db::Option& option) {
    db::Command command;
    command.set_turn(state.quest().turn());
    command.set_verb(option.verb());
    command.set_item(option.item());
    command.set_x(option.x());
    command.set_y(option.y());
    return command.SerializeAsString();
}

}  // namespace hollowgate::quest
