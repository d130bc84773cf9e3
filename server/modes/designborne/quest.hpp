// One match of Designborne between turns, and the questions that every rule asks of it.
// actions.hpp has what players do, enemies.hpp what enemies do, turn.hpp their order, and
// party.hpp when a turn is played.
#pragma once

#include <deque>

#include "common/modes/designborne/messages.hpp"
#include "server/game/random.hpp"
#include "server/modes/designborne/terrain.hpp"

namespace hollowgate::designborne {

using Verb = pb::designborne::Verb;              ///< What an action does.
using Status = pb::designborne::Player::Status;  ///< Whether a player is on the board, or why not.
using Event = pb::designborne::Event;            ///< A line of the log.
using Flash = pb::designborne::Flash;            ///< Something for viewers to draw.
using Id = std::int32_t;                         ///< Names an enemy or an item, from 1.

constexpr std::int32_t most_runes = 100'000'000;    ///< In a purse.
constexpr std::int32_t most_toughness = 1'000'000;  ///< That a player can gain.
constexpr Percent most_boost = 100'000;             ///< That a skill adds to a weapon.

/// What a player spends a turn on.
struct Action {
    Verb verb = Verb::WAIT;  ///< What.
    Cell cell;               ///< Its target, if the verb takes one.
    Id item = 0;             ///< Its item, if the verb takes one; 0 for the limbs.

    /// Actions are equal if their parts are.
    friend bool operator==(Action, Action) = default;
};

/// An Abstracted One.
struct Player {
    Seat seat;                                       ///< Whose.
    Spot spot;                                       ///< Where they stand, or last stood.
    std::int32_t health;                             ///< In hit points.
    std::int32_t stamina;                            ///< In points.
    Status status = pb::designborne::Player::AWAKE;  ///< Only the awake are on the board.
    Conditions conditions;                           ///< The turns left of each.
    std::int32_t scars = 0;       ///< Lost hit points that rest does not bring back.
    std::int32_t toughness = 0;   ///< What they have added to their most hit points.
    std::int32_t runes = 0;       ///< In their purse.
    std::vector<Kind> boons;      ///< Their origin, and those since.
    std::int32_t old_boons = 0;   ///< How many of those, but for an origin, they came with.
    Traits relics;                ///< What their relics add, in a campaign.
    std::int32_t wards_used = 0;  ///< How many deaths the trait `wards` has spared them.
    std::int32_t kills = 0;       ///< Enemies defeated.
    std::int32_t deaths = 0;      ///< How often they died.
    std::string epitaph;          ///< How they last did.

    std::int32_t acted = 0;        ///< The last turn in which they acted.
    std::optional<Action> choice;  ///< For this turn.
    Time chosen_at{};              ///< When they first chose for it.
    Time idle_since{};             ///< Their last choice, or the first escape if later.
    std::int32_t heeded_from = 0;  ///< A command for an earlier turn is late.
    std::int32_t lapses = 0;       ///< Countdowns that ran out since they last chose.
    bool away = false;             ///< Whether they are disconnected.
    std::int32_t linger = 0;       ///< If so, for how many turns an enemy can hold them.
    bool withdrawn = false;        ///< Whether they gave up, so that a match may end without them.
    bool fled = false;             ///< Whether they turned dormant with an enemy near.

    /// Whether they are on the board.
    bool awake() const { return status == pb::designborne::Player::AWAKE; }

    /// Whether they are dead, for now or for good.
    bool dead() const { return status == pb::designborne::Player::DEAD; }
};

/// An enemy.
struct Enemy {
    Id id;                                ///< Rises through a quest's list.
    Kind kind;                            ///< What it is.
    Spot spot;                            ///< Where it stands.
    std::int32_t health;                  ///< In hit points; 0 from its death until the next turn.
    Conditions conditions;                ///< The turns left of each.
    bool raised = false;                  ///< Whether it came after the start.
    bool lurking = false;                 ///< Whether it lies in ambush.
    Seat target = Seat::none;             ///< Whom it is after.
    Cell goal;                            ///< Where it last saw them.
    std::int32_t patience = 0;            ///< For how many more turns it looks for them there.
    std::optional<std::int32_t> winding;  ///< The behaviour that it will release next turn.
    std::vector<Cell> marks;              ///< The cells that this will strike.
    std::vector<std::int32_t> ready_at;   ///< By behaviour, the first turn for its next use.
    std::optional<Kind> loot;             ///< What it has stolen.
    std::int32_t extra_health = 0;        ///< Added to its kind's, as it fights a party.
};

/// An item, on the ground or carried.
struct Item {
    Id id;                         ///< Rises through a quest's list.
    Kind kind;                     ///< What it is.
    Spot spot;                     ///< Where it lies, unless it is carried.
    Seat holder = Seat::none;      ///< Who carries it.
    std::int32_t skill_turns = 0;  ///< How much longer its skill lasts.
    Percent boost = 0;             ///< What that adds to its damage multiplier.
    std::int32_t level = 0;        ///< How often it was improved.
    std::int32_t runes = 0;        ///< How many it is, if it is runes.
    Seat owner = Seat::none;       ///< Whose lost purse those are.

    /// Hands it to `seat`, or with none lays it at `place`. That ends its skill.
    void pass_to(Seat seat, Spot place) {
        holder = seat;
        spot = place;
        skill_turns = boost = 0;
    }
};

/// How a gate now stands.
struct GateState {
    std::optional<Spot> spot;  ///< Where; nothing until it appears.
    bool locked;               ///< Whether nobody can pass.
};

/// What the party knows of a run of cells in the dark, a bit for each.
struct Strip {
    static constexpr std::int32_t length = quest::strip_length;  ///< In cells.

    std::int32_t known = 0;  ///< Those that it has ever seen.
    std::int32_t seen = 0;   ///< Those that it sees now.
};

/// All that changes in a match.
struct Quest {
    const World& world;                    ///< Where it is played.
    Rules rules;                           ///< Its settings.
    std::uint64_t seed;                    ///< Decides its chances, and the boons on offer.
    Random random;                         ///< Its chances.
    Terrain terrain;                       ///< Its ground.
    std::int32_t turn = 1;                 ///< The turn that is being chosen.
    Time turned_at{};                      ///< When the one before was played.
    std::map<Seat, Player> players;        ///< Everyone who has a seat.
    std::deque<Enemy> enemies;             ///< Oldest first. Adding one moves no other.
    std::vector<SparseGrid<Id>> occupied;  ///< By region, the living enemy on each cell, or 0.
    std::vector<Item> items;               ///< Oldest first.
    std::vector<GateState> gates;          ///< For each of the world's.
    std::map<Spot, Strip> strips;          ///< By their first cell.
    std::deque<Event> log;                 ///< The latest events, oldest first.
    std::vector<Flash> flashes;            ///< Those of the last turn.
    Id last_id = 0;                        ///< Of the newest enemy or item.
    std::int32_t last_flash = 0;           ///< The id of the newest flash.
    std::int32_t arrivals = 0;             ///< How many players have ever joined.
    std::int32_t escapes = 0;              ///< How many have escaped.
    std::int32_t deepest = 0;              ///< In a descent, the lowest level that was entered.
    Carry carry;                           ///< What players bring when they first wake.

    /// What `item` is.
    const ItemKind& kind_of(const Item& item) const { return world.catalogue.items[item.kind]; }

    /// What `enemy` is.
    const EnemyKind& kind_of(const Enemy& enemy) const {
        return world.catalogue.enemies[enemy.kind];
    }

    /// The most hit points that `enemy` can have.
    std::int32_t most_health(const Enemy& enemy) const {
        return kind_of(enemy).health + enemy.extra_health;
    }

    /// Whether `player` chose in the turn that is being played, or let its countdown run out. One
    /// who merely lets friends walk on does not, and their skills and conditions do not run down.
    bool takes_part(const Player& player) const { return player.heeded_from > turn; }

    /// The living enemy that stands at `spot`; null if there is none.
    const Enemy* enemy_at(Spot spot) const;
    Enemy* enemy_at(Spot spot);

    /// Whether one stands within `range` steps of `spot`.
    bool enemy_within(Spot spot, std::int32_t range) const;

    /// Whether an enemy of `kind` lives.
    bool lives(Kind kind) const;

    /// How many raised enemies of `kind` live in `region`.
    std::int32_t count_raised(Kind kind, std::int32_t region) const;

    /// The seat of the player who stands at `spot`, or none.
    Seat player_at(Spot spot) const;

    /// Whether a player, an enemy or one of the folk stands at `spot`.
    bool taken(Spot spot) const {
        return occupied[spot.region].at(spot.cell) != 0 || player_at(spot) != Seat::none ||
               world.folk_at(spot) != nullptr;
    }

    /// The index of the gate at `spot`, whose ground must be a gate.
    std::size_t gate_at(Spot spot) const {
        return std::ranges::find(gates, spot, &GateState::spot) - gates.begin();
    }

    /// Whether a wall, the map's edge or a locked gate keeps everyone from `spot`.
    bool blocked(Spot spot) const {
        const GroundKind& ground = terrain[spot];
        return ground.solid || (ground.code == Ground::gate && gates[gate_at(spot)].locked);
    }

    /// Whether a player can be put at `spot` and come to no harm by its ground.
    bool vacant(Spot spot) const {
        return !blocked(spot) && !terrain[spot].harmful() && !taken(spot);
    }

    /// The spot nearest to `from`, on foot, that `suits`; nothing if there is none.
    std::optional<Spot> nearest(Spot from, const std::function<bool(Spot)>& suits) const;

    /// The vacant spot nearest to `from` with no enemy beside it; failing that, any vacant one.
    std::optional<Spot> landing(Spot from) const;

    /// Puts a new enemy of `kind` at the free `spot`, and returns it.
    Enemy& add_enemy(Kind kind, Spot spot);

    /// Takes `enemy` off the board.
    void remove(Enemy& enemy);

    /// Lays a new item of `kind` at `spot`, and returns it.
    Item& add_item(Kind kind, Spot spot) { return items.emplace_back(Item{++last_id, kind, spot}); }

    /// Puts the enemies and items that `region` starts with on the board, for the party as it is.
    /// Those for parties below `least` are left out.
    void populate(std::int32_t region, std::int32_t least = 0);

    /// Logs that `player` did `text`, an event of `kind` and `amount`, at `cell` or else their own.
    void note(const Player& player, Event::Kind kind, std::string text,
              std::optional<Cell> cell = std::nullopt, std::int32_t amount = 0);

    /// Logs the sentence `text`, an event of `kind` and `amount` at `spot`, if the party sees that.
    void witness(Spot spot, Event::Kind kind, std::string text, std::int32_t amount = 0);

    /// Shows a flash of `kind` and `colour` at `spot`, coming `from` a cell, if the party sees
    /// that.
    void flash(Flash::Kind kind, Spot spot, Cell from, std::int32_t colour);
};

/// A quest in `world` under `rules`, with nobody and nothing in it, that has taken `draws` random
/// numbers of `seed`.
Quest empty_quest(const World& world, const Rules& rules, std::uint64_t seed, std::uint64_t draws);

/// A new quest in `world` under `rules`, whose chances `seed` decides.
Quest begin_quest(const World& world, const Rules& rules, std::uint64_t seed);

}  // namespace hollowgate::designborne
