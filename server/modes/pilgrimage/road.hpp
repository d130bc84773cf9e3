// A road as its files describe it: what each run's ways are put together from, and its relics.
// ways.hpp lays those ways out, and relics.hpp says what is offered and what it does.
#pragma once

#include "proto/pilgrimage.pb.h"
#include "server/modes/pilgrimage/chapter.hpp"

namespace hollowgate::pilgrimage {

using Index = std::int32_t;  ///< A position in one of a road's lists.

constexpr std::int32_t top_danger = 2;  ///< Of a way. The least is 0.

/// What something does in one mode.
struct Power {
    std::string text;    ///< For people.
    Belongings effects;  ///< Amounts of the mode's effects.
};

using Powers = std::map<std::string_view, Power>;  ///< By the name of the mode.

/// Something that a pilgrim carries to the end of the road.
struct Relic {
    std::string id;                        ///< Its name in files.
    std::string title;                     ///< For people.
    pb::pilgrimage::Relic::Figure figure;  ///< What it is drawn as.
    bool great = false;                    ///< Whether only a reward offers it.
    Powers powers;                         ///< In two modes or more.
};

/// What makes a way one step more dangerous.
struct Peril {
    std::string id;                               ///< Its name in files.
    std::string title;                            ///< For people.
    std::string_view mode;                        ///< Of the places that can have it.
    Power power;                                  ///< What it does to every pilgrim.
    std::map<std::string, std::string> settings;  ///< Of that mode, as they are written.
};

/// What winning a way brings.
struct Reward {
    std::string id;           ///< Its name in files.
    std::string title;        ///< For people.
    std::string text;         ///< Likewise.
    std::int32_t danger = 0;  ///< Of the ways that have it.
    std::int32_t embers = 0;  ///< How many it lights again.
    std::int32_t relics = 1;  ///< How many each pilgrim takes.
    bool great = false;       ///< Whether those are great ones.
    std::int32_t health = 0;  ///< For each pilgrim, in percent of their most.
    std::int32_t vials = 0;   ///< For each pilgrim.
    std::int32_t mana = 0;    ///< Likewise.
};

/// Where a way can lead. It is a place in the files.
struct Site {
    std::string id;             ///< Its name in files.
    Chapter chapter;            ///< What is played there.
    std::string about;          ///< One line on what awaits.
    std::string told;           ///< What the tale says that the party did there.
    std::int32_t danger = 0;    ///< Without a peril.
    std::vector<Index> perils;  ///< Those that it can have.
    Belongings effects;         ///< On every pilgrim there.
};

/// One chapter of a road.
struct Stage {
    Index act;                 ///< Which it is in.
    std::vector<Index> sites;  ///< Where it can be played; at least one.
};

/// All of a road.
struct Road {
    std::int32_t embers = 3;      ///< At the start, and at most.
    std::vector<Page> acts;       ///< What the first fork of each says.
    std::vector<Stage> stages;    ///< In order; at least one.
    std::vector<Site> sites;      ///< Those that the stages name, and maybe more.
    std::vector<Peril> perils;    ///< Those that the sites can have.
    std::vector<Reward> rewards;  ///< Those that the ways can have.
    std::vector<Relic> relics;    ///< Those that can be offered.
    std::vector<Index> gifts;     ///< The relics that every pilgrim starts with.
    std::map<std::string, Powers, std::less<>> handicaps;  ///< On everyone, by difficulty.
};

}  // namespace hollowgate::pilgrimage
