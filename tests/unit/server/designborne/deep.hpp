// A small dark map with the Deep's kinds, for examples of its rules.
#pragma once

#include "server/modes/designborne/combat.hpp"
#include "server/modes/designborne/describe.hpp"
#include "tests/support/designborne.hpp"

namespace hollowgate::testing {

/// A trial on `grid` with the Deep's kinds and customs, but no origins. Every blow lands, and each
/// enemy that does not lurk has noticed the player.
struct Deep : Trial {
    explicit Deep(const std::string& grid)
        : Trial({{"g.txt", grid},
                 {"w.toml",
                  "include = ['deep/ground.toml', 'deep/items.toml', 'deep/enemies.toml']\n"
                  "light = 7\ndeath = 'fallen'\ntraits = {flank = 30}\n"
                  "rest = {heals = 10, refreshes = 25, scars = 30}\nmaps.g.grid = 'g.txt'\n"}},
                "w.toml") {
        quest.items.clear();
        for (designborne::ItemKind& kind : world.catalogue.items) kind.blow.hit = 100;
        for (designborne::EnemyKind& kind : world.catalogue.enemies) kind.blow.hit = 100;
        for (designborne::Enemy& each : quest.enemies) {
            if (!each.lurking) rouse(quest, each, player());
        }
    }

    /// The enemy at `index`, in the grid's order.
    designborne::Enemy& enemy(std::size_t index = 0) { return quest.enemies.at(index); }

    /// The hit points that it has lost.
    std::int32_t wounds(std::size_t index = 0) {
        return quest.kind_of(enemy(index)).health - enemy(index).health;
    }

    /// What the party is sent.
    pb::designborne::State seen() const {
        pb::designborne::State whole;
        pb::designborne::State part;
        describe_quest(quest, now, whole);
        designborne::describe_to_party(whole, part);
        return part;
    }

    /// The id of the ground at `x` in the first row.
    const std::string& ground(std::int32_t x) const { return quest.terrain[{0, {x, 0}}].id; }
};

}  // namespace hollowgate::testing
