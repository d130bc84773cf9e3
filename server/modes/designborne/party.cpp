// Deadlines are never stored: each is worked out from who has chosen, and when.
#include "server/modes/designborne/party.hpp"

#include "common/core/numbers.hpp"
#include "server/modes/designborne/actions.hpp"
#include "server/modes/designborne/belongings.hpp"
#include "server/modes/designborne/death.hpp"
#include "server/modes/designborne/descent.hpp"
#include "server/modes/designborne/gear.hpp"
#include "server/modes/designborne/sight.hpp"
#include "server/modes/designborne/turn.hpp"

namespace hollowgate::designborne {
namespace {

using Row = pb::designborne::Player;

/// The least time between turns, which keeps a bot within the messages that it may send.
constexpr std::chrono::milliseconds shortest_turn{5};

/// The same while a player lies fallen, so that they can follow what bots do meanwhile.
constexpr std::chrono::milliseconds watched_turn{120};

/// Whether `holds` of any player of `quest`.
bool anyone(const Quest& quest, const auto& holds) {
    return std::ranges::any_of(quest.players,
                               [&](const auto& entry) { return std::invoke(holds, entry.second); });
}

/// Whether `player` could choose for this turn, and has not.
bool undecided(const Player& player) {
    return player.awake() && !player.away && !player.choice;
}

/// When the first choice for this turn of `quest` was made, if any was.
std::optional<Time> first_choice(const Quest& quest) {
    std::optional<Time> first;
    for (const auto& [seat, player] : quest.players) {
        if (player.choice) first = earliest(first, player.chosen_at);
    }
    return first;
}

/// When this turn of `quest` is played, if anyone has chosen.
std::optional<Time> turn_due(const Quest& quest) {
    const std::optional<Time> first = first_choice(quest);
    if (!first) return std::nullopt;
    const Time due = *first + (anyone(quest, undecided) ? quest.rules.pass_time : Time{});
    const bool watched =
        quest.world.death == Death::fallen &&
        anyone(quest, [](const Player& player) { return player.dead() && !player.away; });
    return std::max<Time>(countdown_end(quest).value_or(due),
                          quest.turned_at + (watched ? watched_turn : shortest_turn));
}

/// Takes `player` off the board of `quest`.
void fall_dormant(Quest& quest, Player& player) {
    player.fled = threatened(quest, player);
    player.status = Row::DORMANT;
    player.choice.reset();
    quest.note(player, Event::NOTE, "turned dormant.");
    look_around(quest);
}

/// Lets those of `quest` turn dormant who are disconnected or keep the others waiting. While
/// nobody is connected the game is only paused.
void excuse_absent(Quest& quest) {
    if (!anyone(quest, std::not_fn(&Player::away))) return;
    for (auto& [seat, player] : quest.players) {
        const bool gone = player.away && (player.linger == 0 || !threatened(quest, player));
        if (player.awake() && (gone || player.lapses >= quest.rules.lapses))
            fall_dormant(quest, player);
    }
}

/// Puts the dormant `player` on the board of `quest` at `spot`, and says whether there was one.
bool wake(Quest& quest, Player& player, std::optional<Spot> spot) {
    if (!spot) return false;
    player.spot = *spot;
    player.status = Row::AWAKE;
    look_around(quest);
    quest.note(player, Event::NOTE,
               fmt::format("woke in the {}.", quest.world.regions[spot->region].name));
    return true;
}

/// Where the dormant `player` of `quest` wakes. Leaving is no way out of a fight, so only one who
/// left in peace is given a safe cell.
std::optional<Spot> waking_spot(const Quest& quest, const Player& player) {
    if (!player.fled) return quest.landing(player.spot);
    return quest.nearest(player.spot, [&](Spot spot) { return quest.vacant(spot); });
}

/// Puts `player`, who is new or has dreamt of dying, where one enters `quest`, and says whether
/// there was room.
bool enter(Quest& quest, Player& player) {
    const Spot entrance = entrance_of(quest);
    return wake(quest, player, quest.vacant(entrance) ? entrance : quest.landing(entrance));
}

/// Brings `player` onto the board of `quest` for asking to do `action`, or says why not.
Result<> come_to(Quest& quest, Player& player, Action action) {
    const auto crowded = fail("There is no room to wake in yet.");
    if (lacks_origin(quest, player)) {
        if (Result<> legal = check_action(quest, player, action); !legal) return legal;
        if (!enter(quest, player)) return crowded;
        perform(quest, player, action);
        look_around(quest);
    } else if (player.dead()) {
        if (!enter(quest, player)) return crowded;
        player.health = most_health(quest, player);
        player.stamina = quest.rules.stamina;
    } else if (!wake(quest, player, waking_spot(quest, player))) {
        return crowded;
    }
    return {};
}

/// Lays a weapon near the start of `quest` for its newest player, unless the grid has one for them.
void provide_weapon(Quest& quest) {
    const World& world = quest.world;
    const Kind weapon = world.catalogue.starting_weapon;
    const auto drawn =
        std::ranges::count(world.regions[world.start.region].items, weapon, &Placed::kind);
    if (quest.arrivals <= drawn || quest.arrivals > max_party) return;
    const auto spot = quest.nearest(world.start, [&](Spot each) {
        return each != world.start && world.ground(each) == world.ground(world.start) &&
               std::ranges::none_of(quest.items, [&](const Item& item) {
                   return item.holder == Seat::none && item.spot == each;
               });
    });
    quest.add_item(weapon, spot.value_or(world.start));
}

/// How `player` died. A save of release 0.1.0 does not say.
std::string fate_of(const Player& player) {
    return player.epitaph.empty() ? "died" : player.epitaph;
}

/// What ended `quest`, which is over, as the start of a sentence.
std::string ending_of(const Quest& quest) {
    if (quest.escapes > 0) return "The way out was found";
    const auto& last = *std::ranges::max_element(quest.players, {}, [](const auto& entry) {
        return std::pair(entry.second.dead(), entry.second.heeded_from);
    });
    return fmt::format("The {} {}",
                       quest.players.size() == 1 ? "Abstracted One" : "last of the party",
                       fate_of(last.second));
}

/// A few words on how `player` of `quest`, who has escaped or died, did.
std::string feat_of(const Quest& quest, const Player& player) {
    const World& world = quest.world;
    std::string fate = player.dead() ? fate_of(player) : "escaped";
    if (world.descent && player.dead()) fate += fmt::format(" on level {}", player.spot.region + 1);
    if (world.death == Death::dream) fate += ", " + counted(player.deaths, "death");
    if (const BoonKind* origin = origin_of(quest, player)) fate = origin->guise.name + ", " + fate;
    return fmt::format("{}, {} defeated", fate, player.kills);
}

/// Plays the turn of `quest` at `now`, and keeps count of who missed it.
void close_turn(Quest& quest, Time now) {
    for (auto& [seat, player] : quest.players) {
        const bool lapsed = undecided(player) && threatened(quest, player);
        if (lapsed) ++player.lapses;
        // One who merely passed may have a step on its way, which is as good in the next turn.
        if (lapsed || player.choice) player.heeded_from = quest.turn + 1;
        if (player.away && player.linger > 0) --player.linger;
    }
    const bool nobody_out = quest.escapes == 0;
    play_turn(quest);
    quest.turned_at = now;
    if (nobody_out && quest.escapes > 0) {
        for (auto& [seat, player] : quest.players) player.idle_since = now;
    }
}

}  // namespace

void join_party(Quest& quest, Seat seat, Time now) {
    const auto [entry, is_new] = quest.players.try_emplace(
        seat,
        Player{seat, entrance_of(quest), quest.rules.health, quest.rules.stamina, Row::DORMANT});
    Player& player = entry->second;
    player.away = false;
    player.withdrawn = false;
    player.idle_since = now;
    if (is_new) {
        player.heeded_from = quest.turn;
        ++quest.arrivals;
        if (!has_origins(quest.world)) provide_weapon(quest);
        // The first level was filled before anyone came, so it grows with those who start together.
        if (quest.turn == 1 && quest.arrivals > 1) quest.populate(0, quest.arrivals);
        unpack(quest, player);
        if (!lacks_origin(quest, player)) enter(quest, player);
    }
    excuse_absent(quest);
}

void lose_touch(Quest& quest, Seat seat) {
    Player& player = quest.players.at(seat);
    player.away = true;
    player.choice.reset();
    player.linger = quest.rules.linger_turns;
    excuse_absent(quest);
}

void withdraw_from(Quest& quest, Seat seat) {
    if (!quest.players.at(seat).away) lose_touch(quest, seat);
    quest.players.at(seat).withdrawn = true;
}

void leave_party(Quest& quest, Seat seat) {
    const Player& player = quest.players.at(seat);
    if (player.status == Row::ESCAPED)
        std::erase_if(quest.items, [&](const Item& item) { return item.holder == seat; });
    spill(quest, player);
    quest.players.erase(seat);
    quest.carry.seats.erase(seat);
    for (Item& item : quest.items) {
        if (item.owner == seat) item.owner = Seat::none;
    }
    look_around(quest);
}

Result<> choose(Quest& quest, Seat seat, std::int32_t turn, Action action, Time now) {
    Player& player = quest.players.at(seat);
    if (player.withdrawn) return fail("You have left this game.");
    // A wait that was meant for the fight is for an earlier turn.
    if (may_concede(quest, player) && action.verb == Verb::WAIT && turn == quest.turn) {
        for (auto& [each, other] : quest.players)
            other.withdrawn = other.withdrawn || !other.dead();
        return {};
    }
    if (player.dead() && quest.world.death != Death::dream)
        return fail("You are dead, and can only watch.");
    if (player.status == Row::ESCAPED) return fail("You have escaped, and can only watch.");
    if (turn > quest.turn) return fail("Turn {} has not begun: this is turn {}.", turn, quest.turn);
    if (turn < player.heeded_from) return fail("Too late: turn {} is over.", turn);
    if (!player.awake()) {
        if (Result<> woken = come_to(quest, player, action); !woken) return woken;
        action = {};
    }
    action = intent_of(quest, player, action);
    if (action == player.choice)
        return fail("You have chosen that for turn {} already.", quest.turn);
    return check_action(quest, player, action).map([&] {
        if (!player.choice) player.chosen_at = now;
        player.choice = action;
        player.idle_since = now;
        player.lapses = 0;
    });
}

std::optional<Time> countdown_end(const Quest& quest) {
    const std::optional<Time> first = first_choice(quest);
    const auto thinking = [&](const Player& player) {
        return undecided(player) && threatened(quest, player);
    };
    if (!first || !anyone(quest, thinking)) return std::nullopt;
    return *first + quest.rules.think_time;
}

std::optional<Time> patience_end(const Quest& quest, const Player& player) {
    if (quest.escapes == 0 || !player.awake() || player.choice) return std::nullopt;
    return player.idle_since + quest.rules.escape_patience;
}

std::optional<Time> next_step(const Quest& quest) {
    std::optional<Time> next = turn_due(quest);
    for (const auto& [seat, player] : quest.players)
        next = earliest(next, patience_end(quest, player));
    return next;
}

void step_quest(Quest& quest, Time now) {
    for (auto& [seat, player] : quest.players) {
        if (patience_end(quest, player).value_or(Time::max()) <= now) fall_dormant(quest, player);
    }
    if (turn_due(quest).value_or(Time::max()) <= now) close_turn(quest, now);
    excuse_absent(quest);
}

std::string progress_of(const Quest& quest) {
    const std::int32_t region = quest.players.empty() || quest.world.descent
                                    ? entrance_of(quest).region
                                    : quest.players.begin()->second.spot.region;
    return fmt::format("{}, turn {}", quest.world.regions[region].name, quest.turn);
}

std::optional<Outcome> outcome_of(const Quest& quest) {
    const bool won = quest.escapes > 0;
    const bool deserted = !anyone(quest, std::not_fn(&Player::withdrawn));
    const auto goes_on = [&](const Player& player) {
        if (player.withdrawn && !deserted) return false;
        return won ? player.awake() : !player.dead() || quest.world.death == Death::dream;
    };
    if (quest.players.empty() || anyone(quest, goes_on)) return std::nullopt;

    const std::int32_t turns = quest.turn - 1;
    const Score score{turns, counted(turns, "turn")};
    Outcome outcome{.verdict = fmt::format("{} after {}.", ending_of(quest), score.text),
                    .carry = carry_of(quest)};
    for (const Status status : {Row::ESCAPED, Row::DEAD}) {
        for (const auto& [seat, player] : quest.players) {
            if (player.status != status) continue;
            outcome.standings.push_back({seat, status == Row::ESCAPED, feat_of(quest, player)});
            if (status == Row::ESCAPED) outcome.standings.back().score = score;
        }
    }
    return outcome;
}

}  // namespace hollowgate::designborne
