// One run of a route: pages and chapters in turn, and who is on the road. A chapter is a Game with
// a clock of its own, which gets the calls that a room would make. voting.hpp decides pages,
// relics.hpp has what a road adds to a chapter, and pages.hpp and describe.hpp tell of the run.
#pragma once

#include "server/modes/pilgrimage/route.hpp"
#include "server/modes/pilgrimage/rules.hpp"
#include "server/modes/pilgrimage/ways.hpp"

namespace hollowgate::pilgrimage {

using Vote = pb::pilgrimage::Vote;      ///< What a pilgrim says to a page.
using Phase = pb::pilgrimage::Journey;  ///< Names the phases.
using Deed = pb::pilgrimage::Deed;      ///< How a pilgrim did in a chapter.
using Loss = pb::pilgrimage::Loss;      ///< A try that cost an ember.

/// A player.
struct Pilgrim {
    bool away = false;            ///< Disconnected.
    bool withdrawn = false;       ///< Whether they also gave up, and are not shown.
    bool left_behind = false;     ///< Whether the chapter under way waits for them no longer.
    bool entered = false;         ///< Whether the chapter under way knows of them.
    Vote vote = Vote::UNDECIDED;  ///< On the page that is open.
    Lane way = 0;                 ///< That they voted for, at the fork that is open.
    bool idle = false;   ///< Whether they let a countdown run out, and have said nothing since.
    bool leads = false;  ///< Whether they have turned a page or said "here", as no bot does.
    std::vector<Index> relics;  ///< Those of the road that they carry, in the order of taking.
};

/// How a chapter has gone.
struct Leg {
    std::int32_t tries = 0;            ///< How often it was begun.
    std::chrono::milliseconds time{};  ///< Of those that have ended, together.
    std::string verdict;               ///< On the last of those.
    Lane way = 0;                      ///< On a road, the one that was taken; 0 until then.
};

/// All that changes in a run.
struct Journey {
    const Route& route;                 ///< What is played.
    Rules rules;                        ///< Its settings.
    Phase::Phase phase = Phase::STORY;  ///< Whether a chapter is under way, or which page is open.
    std::int32_t chapter = 0;  ///< The next or present one; past the last when all are won.
    std::int32_t page = 1;     ///< Counts the pages.
    Time began_at{};           ///< When the present page or chapter did.
    std::optional<Time>
        waiting_since;  ///< For the undecided or the absent, or since a chapter's end.
    bool over = false;  ///< Whether the summary was closed.
    std::map<Seat, Pilgrim> pilgrims;  ///< Everyone who has a seat.
    Carry carry;                       ///< What the present chapter begins with, at each try.
    std::vector<Leg> legs;             ///< One for each chapter.
    std::vector<Deed> deeds;           ///< By chapter, and then best first.
    Content page_content;              ///< Of the page that is or was last open.
    std::shared_ptr<const Map> map;    ///< Of the chapter; null while it is being generated.
    std::shared_ptr<Game> game;        ///< The chapter under way, on that map; null on a page.
    bool ended = false;                ///< Whether that has its outcome, and only stays in view.

    // These are empty unless the route is a road.
    Ways ways;                 ///< Its map, which follows from the seed.
    std::int32_t embers = 0;   ///< How many burn.
    std::vector<Loss> losses;  ///< Oldest first.
    Carry brought;             ///< What the chapter under way began with: the carry, and effects.

    /// Whether every chapter is won.
    bool won() const { return chapter == route.length(); }

    /// The way that was taken through `stage` of a road.
    const Way& way_at(std::int32_t stage) const { return ways[stage][legs[stage].way - 1]; }

    /// The ways into the present chapter of a road.
    Fork fork() const { return chapter == 0 ? outer_fork : way_at(chapter - 1).onward; }

    /// What is played as the chapter at `index`; null until a road's party has chosen that.
    const Chapter* chapter_at(std::int32_t index) const {
        if (!route.road) return &route.chapters[index];
        return legs[index].way == 0 ? nullptr : &route.road->sites[way_at(index).site].chapter;
    }

    /// Whether there is a present chapter, and what is played as that is settled.
    bool placed() const { return !won() && chapter_at(chapter) != nullptr; }

    /// What that is.
    const Chapter& place() const { return *chapter_at(chapter); }

    /// How long all tries that have ended took.
    std::chrono::milliseconds time_played() const {
        std::chrono::milliseconds time{};
        for (const Leg& leg : legs) time += leg.time;
        return time;
    }

    /// Whether the next chapter cannot begin until its map is generated.
    bool lacks_map() const { return placed() && phase != Phase::SUMMARY && !map; }
};

/// A new run of `route` under `rules`, at its first page.
Journey begin_journey(const Route& route, const Rules& rules);

/// The seed of the map of the present chapter of `journey`. It is the same at each try.
std::uint64_t map_seed(const Journey& journey);

/// The setup of the present try at that chapter.
Setup chapter_setup(const Journey& journey);

/// Brings the player at `seat`, who is new or was away, into `journey` at `now`.
void join_journey(Journey& journey, Seat seat, Time now);

/// Notes that the pilgrim at `seat` of `journey` is disconnected from `now` on.
void lose_touch(Journey& journey, Seat seat, Time now);

/// Notes that the pilgrim at `seat` of `journey` gave up at `now`. What they carry and did is kept.
void withdraw_pilgrim(Journey& journey, Seat seat, Time now);

/// Takes the pilgrim at `seat` out of `journey` at `now`, with all that they carried and did.
void leave_journey(Journey& journey, Seat seat, Time now);

/// Does what the pilgrim at `seat` of `journey` says in `command` at `now`, or says why not.
Result<> obey(Journey& journey, Seat seat, const pb::pilgrimage::Command& command, Time now);

/// Passes the command `bytes` from `seat` to the chapter of `journey` at `now`, or says why not.
Result<> pass_on(Journey& journey, Seat seat, std::string_view bytes, Time now);

/// Takes in that the chapter of `journey` or its pilgrims may have changed at `now`.
void take_stock(Journey& journey, Time now);

/// When `journey` next needs a step; nothing while it waits for a command or a chore.
std::optional<Time> next_step(const Journey& journey);

/// Does what is due in `journey` at `now`: a step of the chapter, its close, or a page's turning.
void step_journey(Journey& journey, Time now);

}  // namespace hollowgate::pilgrimage
