// Every event ends in take_stock(), which starts or stops the one wait that there can be. Pages
// turn and chapters close only in a step.
#include "server/modes/pilgrimage/journey.hpp"

#include "server/game/bounds.hpp"
#include "server/modes/pilgrimage/own_clock.hpp"
#include "server/modes/pilgrimage/pages.hpp"
#include "server/modes/pilgrimage/relics.hpp"
#include "server/modes/pilgrimage/voting.hpp"

namespace hollowgate::pilgrimage {
namespace {

/// Whether the chapter of `journey` is under way and takes calls.
bool in_play(const Journey& journey) {
    return journey.game && !journey.ended;
}

/// If the fallen in the chapter of `journey` could wait for days for those who stand, how long it
/// is until their patience starts to run: no time for the away and the idle, and a long think for
/// the rest. A bot's waiting hurries nobody who is connected.
std::optional<Time> grace_for_standing(const Journey& journey) {
    bool waiting = false;
    bool urging = false;
    bool awaited = false;
    bool present = false;
    bool alert = false;
    for (const auto& [seat, pilgrim] : journey.pilgrims) {
        if (journey.game->fallen(seat)) {
            waiting = waiting || !pilgrim.away;
            urging = urging || (!pilgrim.away && pilgrim.leads);
        } else if (pilgrim.entered && !pilgrim.left_behind) {
            awaited = true;
            present = present || !pilgrim.away;
            alert = alert || (!pilgrim.away && !pilgrim.idle);
        }
    }
    if (!awaited || !(present ? urging : waiting)) return std::nullopt;
    return alert ? journey.rules.thinking_time() : Time{};
}

/// Puts `journey` into `phase` at `now`, with nobody's vote given and nobody in a chapter.
void enter_phase(Journey& journey, Phase::Phase phase, Time now) {
    journey.phase = phase;
    journey.began_at = now;
    journey.waiting_since.reset();
    journey.game.reset();
    journey.ended = false;
    journey.brought = {};
    for (auto& [seat, pilgrim] : journey.pilgrims) {
        pilgrim.left_behind = pilgrim.entered = false;
        pilgrim.vote = Vote::UNDECIDED;
        pilgrim.way = 0;
    }
}

/// Opens the page of `phase` in `journey` at `now`.
void open_page(Journey& journey, Phase::Phase phase, Time now) {
    enter_phase(journey, phase, now);
    ++journey.page;
    if (phase == Phase::FORK) journey.legs[journey.chapter].way = 0;
    if (phase != Phase::SETBACK) journey.map = journey.placed() ? journey.place().map : nullptr;
    journey.page_content = page_content_of(journey);
}

/// Opens the first page before the present chapter of `journey` at `now`, or else its ending.
void approach_chapter(Journey& journey, Time now) {
    open_page(journey, journey.route.road && !journey.won() ? Phase::FORK : Phase::STORY, now);
}

/// Begins the chapter of `journey` at `now`. Those who are away enter it when they are back.
void begin_chapter(Journey& journey, Time now) {
    enter_phase(journey, Phase::PLAYING, now);
    ++journey.legs[journey.chapter].tries;
    if (journey.route.road) journey.brought = carry_with_effects(journey);
    journey.game = with_own_clock(journey.map->start(chapter_setup(journey)), now);
    for (auto& [seat, pilgrim] : journey.pilgrims) {
        pilgrim.entered = !pilgrim.away;
        if (pilgrim.entered) journey.game->arrive(seat, now);
    }
}

/// Whether the pilgrim at `seat` of `journey` is the one whom its chapter knows by that seat.
bool took_part(const Journey& journey, Seat seat) {
    return journey.pilgrims.contains(seat) && journey.pilgrims.at(seat).entered;
}

/// Notes in `journey` that its chapter came to `outcome`.
void note_outcome(Journey& journey, const Outcome& outcome) {
    using std::chrono::milliseconds;
    Leg& leg = journey.legs[journey.chapter];
    leg.time +=
        std::chrono::round<milliseconds>(bounded(*journey.waiting_since - journey.began_at));
    leg.time = std::min(leg.time, milliseconds(most_count));
    leg.verdict = outcome.verdict;
    std::erase_if(journey.deeds,
                  [&](const Deed& deed) { return deed.chapter() == journey.chapter; });
    for (const Standing& standing : outcome.standings) {
        if (!took_part(journey, standing.seat)) continue;
        Deed& deed = journey.deeds.emplace_back();
        deed.set_chapter(journey.chapter);
        deed.set_seat(number(standing.seat));
        deed.set_won(standing.won);
        deed.set_feat(standing.feat);
    }
}

/// Gives each pilgrim of `journey` `amount` more of `ware`.
void give_all(Journey& journey, const Ware& ware, std::int32_t amount) {
    for (const auto& [seat, pilgrim] : journey.pilgrims) {
        journey.carry.seats[seat][std::string(ware.name)] =
            ware(ware.of(seat, journey.carry) + amount).second;
    }
}

/// Has the party on the road of `journey` spend an ember on the `outcome` of a lost chapter. It
/// makes them whole.
void spend_ember(Journey& journey, const Outcome& outcome) {
    --journey.embers;
    Loss& loss = journey.losses.emplace_back();
    loss.set_chapter(journey.chapter);
    loss.set_way(journey.legs[journey.chapter].way);
    if (!outcome.standings.empty()) loss.set_feat(outcome.standings.front().feat);
    give_all(journey, carried_health, carried_health.most);
}

/// Gives the party on the road of `journey` the reward of its way, but for relics.
void pay_reward(Journey& journey) {
    const Road& road = *journey.route.road;
    const std::optional<Index> index = journey.way_at(journey.chapter).reward;
    if (!index) return;
    const Reward& reward = road.rewards[*index];
    journey.embers = std::min(journey.embers + reward.embers, road.embers);
    give_all(journey, carried_health, reward.health);
    give_all(journey, carried_vials, reward.vials);
    give_all(journey, carried_mana, reward.mana);
}

/// Has the party of `journey` go on with the `carry` that its chapter hands on, and with what they
/// had that its mode has no use for.
void take_over(Journey& journey, const Carry& carry) {
    const auto spent = [&](const auto& entry) {
        return entry.first == carried_vials.name ||
               std::ranges::any_of(journey.place().part.spends, [&](std::string_view start) {
                   return entry.first.starts_with(start);
               });
    };
    for (const auto& [name, amount] : carry.party) journey.carry.party[name] = amount;
    for (const auto& [seat, belongings] : carry.seats) {
        if (!took_part(journey, seat)) continue;
        Belongings& own = journey.carry.seats[seat];
        std::erase_if(own, spent);
        for (const auto& [name, amount] : belongings) own[name] = amount;
    }
}

/// Closes the ended chapter of `journey` at `now`. The party has won it if anyone has.
void close_chapter(Journey& journey, Time now) {
    const Outcome outcome = journey.game->outcome().value();
    note_outcome(journey, outcome);
    if (std::ranges::none_of(outcome.standings, &Standing::won)) {
        if (journey.route.road) spend_ember(journey, outcome);
        return open_page(journey, Phase::SETBACK, now);
    }
    take_over(journey, outcome.carry);
    if (journey.route.road) pay_reward(journey);
    ++journey.chapter;
    approach_chapter(journey, now);
}

/// Has the chapter of `journey` wait no longer for the pilgrim at `seat`, from `now`.
void leave_behind(Journey& journey, Seat seat, Time now) {
    Pilgrim& pilgrim = journey.pilgrims.at(seat);
    if (pilgrim.entered && !std::exchange(pilgrim.left_behind, true))
        journey.game->withdraw(seat, now);
}

/// Has the chapter of `journey` wait no longer for anyone, from `now`, so that it can end.
void stop_waiting(Journey& journey, Time now) {
    for (auto& [seat, pilgrim] : journey.pilgrims) {
        if (!pilgrim.away && journey.game->fallen(seat)) continue;
        pilgrim.idle = !pilgrim.away;
        leave_behind(journey, seat, now);
    }
}

/// Turns the page of `journey` at `now`, as its pilgrims have voted.
void turn_page(Journey& journey, Time now) {
    for (auto& [seat, pilgrim] : journey.pilgrims)
        pilgrim.idle = !pilgrim.away && pilgrim.vote == Vote::UNDECIDED;
    const bool on_road = journey.route.road.has_value();
    const bool gives_up = anyone_says(journey, Vote::GIVE_UP) && !anyone_says(journey, Vote::GO_ON);
    if (journey.phase == Phase::SUMMARY) {
        journey.over = true;
    } else if (journey.won() || gives_up || (on_road && journey.embers == 0)) {
        open_page(journey, Phase::SUMMARY, now);
    } else if (journey.phase == Phase::FORK) {
        journey.legs[journey.chapter].way = elected_way(journey);
        open_page(journey, Phase::STORY, now);
    } else if (on_road && journey.phase == Phase::SETBACK) {
        approach_chapter(journey, now);
    } else {
        begin_chapter(journey, now);
    }
}

/// When the wait in the chapter of `journey` ends; never if there is none.
Time wait_due(const Journey& journey) {
    if (!journey.waiting_since) return Time::max();
    return *journey.waiting_since +
           (journey.ended ? journey.rules.aftermath : journey.rules.patience);
}

/// When the chapter of `journey` needs its own next step; never if it needs none.
Time chapter_due(const Journey& journey) {
    return journey.ended ? Time::max() : journey.game->due().value_or(Time::max());
}

/// How many chapters before the present one of `journey` have its mode. Added to a seed, it gives
/// the first of each mode the run's own, and makes no two of a mode alike.
std::uint64_t chapters_alike_before(const Journey& journey) {
    const auto mode_of = [](const Chapter& chapter) { return chapter.part.mode.name; };
    const std::span<const Chapter> chapters = journey.route.chapters;
    return std::ranges::count(chapters.first(journey.chapter), mode_of(chapters[journey.chapter]),
                              mode_of);
}

}  // namespace

Journey begin_journey(const Route& route, const Rules& rules) {
    Journey journey{.route = route, .rules = rules, .page = 0};
    journey.legs.resize(route.length());
    if (route.road) {
        journey.ways = lay_ways(*route.road, rules.seed);
        journey.embers = route.road->embers;
    }
    approach_chapter(journey, {});
    return journey;
}

std::uint64_t map_seed(const Journey& journey) {
    if (!journey.route.road) return journey.rules.seed + chapters_alike_before(journey);
    const std::int32_t way = (journey.chapter * 4) + journey.legs[journey.chapter].way;
    return journey.rules.seed + (static_cast<std::uint64_t>(way) << 56U);
}

Setup chapter_setup(const Journey& journey) {
    const Chapter& chapter = journey.place();
    const Mode& mode = chapter.part.mode;
    const std::optional<Road>& road = journey.route.road;
    Setup setup{.settings = chapter.settings,
                .seed = map_seed(journey),
                .skip_start_phase = true,
                .date = journey.rules.date,
                .carry = road ? journey.brought : journey.carry};
    const auto retries = static_cast<std::uint64_t>(journey.legs[journey.chapter].tries - 1);
    if (road) {
        setup.seed += retries << 32U;
        for (const Index peril : journey.way_at(journey.chapter).perils) {
            for (const auto& [key, value] : road->perils[peril].settings)
                (void)setup.settings.set(mode.settings, key, value);  // Reading has checked it.
        }
    } else if (chapter.map != mode.built_in_map || !chapter.map) {
        // Another try has other luck, but a built-in map makes its very ground of the seed.
        setup.seed = journey.rules.dice + chapters_alike_before(journey) + (retries << 32U);
    }
    // A mode that has no difficulty refuses it, and is played as it is.
    (void)setup.settings.set_default(mode.settings, difficulty_setting().key,
                                     journey.rules.difficulty);
    return setup;
}

void join_journey(Journey& journey, Seat seat, Time now) {
    const auto [entry, is_new] = journey.pilgrims.try_emplace(seat);
    Pilgrim& pilgrim = entry->second;
    if (is_new && journey.route.road) pilgrim.relics = journey.route.road->gifts;
    pilgrim.away = pilgrim.withdrawn = pilgrim.left_behind = pilgrim.idle = false;
    if (in_play(journey)) {
        if (!journey.game->fallen(seat)) journey.waiting_since.reset();
        pilgrim.entered = true;
        journey.game->arrive(seat, now);
    }
    take_stock(journey, now);
}

void lose_touch(Journey& journey, Seat seat, Time now) {
    journey.pilgrims.at(seat).away = true;
    if (in_play(journey) && took_part(journey, seat)) journey.game->step_away(seat, now);
    take_stock(journey, now);
}

void withdraw_pilgrim(Journey& journey, Seat seat, Time now) {
    Pilgrim& pilgrim = journey.pilgrims.at(seat);
    pilgrim.away = pilgrim.withdrawn = true;
    if (in_play(journey)) leave_behind(journey, seat, now);
    take_stock(journey, now);
}

void leave_journey(Journey& journey, Seat seat, Time now) {
    if (in_play(journey) && took_part(journey, seat)) journey.game->leave(seat, now);
    journey.pilgrims.erase(seat);
    journey.carry.seats.erase(seat);
    journey.brought.seats.erase(seat);
    std::erase_if(journey.deeds, [&](const Deed& deed) { return Seat{deed.seat()} == seat; });
    take_stock(journey, now);
}

Result<> obey(Journey& journey, Seat seat, const pb::pilgrimage::Command& command, Time now) {
    Pilgrim& pilgrim = journey.pilgrims.at(seat);
    if (!command.has_here()) {
        if (Result<> said = have_say(journey, seat, command); !said) return said;
    } else if (command.here() && in_play(journey)) {
        if (pilgrim.left_behind) join_journey(journey, seat, now);
        if (!journey.game->fallen(seat)) journey.waiting_since.reset();
    }
    pilgrim.leads = pilgrim.leads || command.here();
    pilgrim.idle = command.has_here() && !command.here();
    take_stock(journey, now);
    return {};
}

Result<> pass_on(Journey& journey, Seat seat, std::string_view bytes, Time now) {
    if (!journey.game) return fail("No chapter is under way: vote to turn the page.");
    // A real-time player's inputs keep coming while the end stays in view.
    if (journey.ended) return {};
    return journey.game->command(seat, bytes, now).map([&] {
        // A window goes on sending a real-time chapter's inputs with nobody at it.
        if (!journey.game->fallen(seat) && !journey.pilgrims.at(seat).idle)
            journey.waiting_since.reset();
        take_stock(journey, now);
    });
}

void take_stock(Journey& journey, Time now) {
    if (journey.ended) return;
    std::optional<Time> grace;
    if (journey.game && journey.game->outcome()) {
        journey.ended = true;
        grace = Time{};
        journey.waiting_since.reset();
    } else if (journey.game) {
        grace = grace_for_standing(journey);
    } else if (anyone_says(journey, Vote::GO_ON)) {
        grace = Time{};
    }
    if (!grace) return journey.waiting_since.reset();
    journey.waiting_since =
        std::min(journey.waiting_since.value_or(Time::max()), bounded(now + *grace));
}

std::optional<Time> next_step(const Journey& journey) {
    if (journey.over) return std::nullopt;
    if (!journey.game) return page_due(journey);
    const Time due = std::min(wait_due(journey), chapter_due(journey));
    return due == Time::max() ? std::nullopt : std::optional(due);
}

void step_journey(Journey& journey, Time now) {
    if (next_step(journey).value_or(Time::max()) > now) return;
    if (!journey.game) {
        turn_page(journey, now);
    } else if (journey.ended) {
        close_chapter(journey, now);
    } else if (wait_due(journey) <= now) {
        stop_waiting(journey, now);
    } else {
        journey.game->step(now);
    }
    take_stock(journey, now);
}

}  // namespace hollowgate::pilgrimage
