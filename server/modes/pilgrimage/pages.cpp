// A tale has a paragraph for each act, made of what its places say was done there.
#include "server/modes/pilgrimage/pages.hpp"

#include "common/core/numbers.hpp"

namespace hollowgate::pilgrimage {
namespace {

using WayRow = pb::pilgrimage::Way;  ///< A way on the wire.

/// `phrases` as a list in a sentence.
std::string listed(const std::vector<std::string>& phrases) {
    std::string list;
    for (const std::string& phrase : phrases) {
        if (!list.empty()) list += &phrase == &phrases.back() ? " and " : ", ";
        list += phrase;
    }
    return list;
}

/// The title of where `lane` of `stage` leads in `journey`, to stand within a sentence.
std::string name_of_way(const Journey& journey, std::int32_t stage, Lane lane) {
    std::string title =
        journey.route.road->sites[journey.ways[stage][lane - 1].site].chapter.opening.title;
    if (title.starts_with("The ")) title[0] = 't';
    return title;
}

/// What the party of `journey` did and lost in `act`; empty if it never got there.
std::string tale_of_act(const Journey& journey, Index act) {
    const Road& road = *journey.route.road;
    std::vector<std::string> feats;
    for (std::int32_t stage = 0; stage < journey.chapter; ++stage) {
        if (road.stages[stage].act == act)
            feats.push_back(road.sites[journey.way_at(stage).site].told);
    }
    std::string tale = feats.empty() ? "" : fmt::format(" You {}.", listed(feats));
    for (const Loss& loss : journey.losses) {
        if (road.stages[loss.chapter()].act != act) continue;
        const bool last = journey.embers == 0 && &loss == &journey.losses.back();
        tale += fmt::format(" {} went out in {}{}.", last ? "The last ember" : "An ember",
                            name_of_way(journey, loss.chapter(), loss.way()),
                            loss.feat().empty() ? "" : " (" + loss.feat() + ")");
    }
    return tale.empty() ? "" : road.acts[act].title + "." + tale;
}

/// The summary of `journey`.
Page summary_of(const Journey& journey) {
    Page page{journey.won() ? "The road behind you" : "The road not finished"};
    for (Index act = 0; journey.route.road && act < std::ssize(journey.route.road->acts); ++act) {
        if (std::string tale = tale_of_act(journey, act); !tale.empty())
            page.story.push_back(std::move(tale));
    }
    return page;
}

/// The words of the page that is open in `journey`.
Page open_page_of(const Journey& journey) {
    const std::optional<Road>& road = journey.route.road;
    if (journey.phase == Phase::SUMMARY) return summary_of(journey);
    if (journey.won()) return journey.route.ending;
    if (journey.phase == Phase::FORK) return road->acts[road->stages[journey.chapter].act];
    if (journey.phase != Phase::SETBACK) return journey.place().opening;
    Page page = journey.place().setback;
    if (!road) return page;
    page.title = journey.embers > 0 ? "An ember goes out" : "The last ember goes out";
    page.story.emplace_back(
        journey.embers > 0
            ? "With its last warmth the ember makes you whole. You stand at the fork again with "
              "all that you had there. Either way is still open."
            : "There is nothing left to carry, and so no reason to get up.");
    return page;
}

/// What `reward` is drawn as: the best thing in it.
WayRow::Prize prize_of(const Reward& reward) {
    if (reward.embers > 0) return WayRow::EMBER;
    if (reward.great) return WayRow::GREAT_RELIC;
    if (reward.relics > 1) return WayRow::MORE_RELICS;
    if (reward.mana > 0) return WayRow::MANA;
    return reward.vials > 0 ? WayRow::VIALS : WayRow::REST;
}

/// Fills `note` with `title` and `text`.
void put_note(const std::string& title, const std::string& text, WayRow::Note& note) {
    note.set_title(title);
    note.set_text(text);
}

/// Fills `row` with `way` of `road`.
void describe_way(const Road& road, const Way& way, WayRow& row) {
    const Site& site = road.sites[way.site];
    row.set_mode(std::string(site.chapter.part.mode.name));
    row.set_danger(way.danger);
    put_note(site.chapter.opening.title, site.about, *row.mutable_place());
    for (const Index peril : way.perils)
        put_note(road.perils[peril].title, road.perils[peril].power.text, *row.add_perils());
    if (!way.reward) return;
    const Reward& reward = road.rewards[*way.reward];
    put_note(reward.title, reward.text, *row.mutable_reward());
    row.set_prize(prize_of(reward));
}

/// Adds the acts of `road`, its `ways` and its relics to `content`.
void describe_road(const Road& road, const Ways& ways, pb::pilgrimage::Content& content) {
    for (std::int32_t stage = 0; stage < std::ssize(ways); ++stage) {
        if (road.stages[stage].act == content.acts_size()) {
            pb::pilgrimage::Act& act = *content.add_acts();
            act.set_title(road.acts[road.stages[stage].act].title);
            act.set_first(stage);
        }
        for (Lane lane = 1; lane <= std::ssize(ways[stage]); ++lane) {
            const Way& way = ways[stage][lane - 1];
            WayRow& row = *content.add_ways();
            row.set_chapter(stage);
            row.set_lane(lane);
            if (stage + 1 < std::ssize(ways))
                row.mutable_onward()->Add(way.onward.begin(), way.onward.end());
            describe_way(road, way, row);
        }
    }
    for (const Relic& relic : road.relics) {
        pb::pilgrimage::Relic& row = *content.add_relics();
        row.set_id(content.relics_size());
        row.set_title(relic.title);
        row.set_figure(relic.figure);
        row.set_great(relic.great);
        for (const auto& [mode, power] : relic.powers) {
            pb::pilgrimage::Relic::Power& added = *row.add_powers();
            added.set_mode(std::string(mode));
            added.set_text(power.text);
        }
    }
}

}  // namespace

Content page_content_of(const Journey& journey) {
    const Page page = open_page_of(journey);
    pb::pilgrimage::Content content;
    content.set_title(page.title);
    for (const std::string& paragraph : page.story) content.add_story(paragraph);
    if (journey.route.road) describe_road(*journey.route.road, journey.ways, content);
    return std::make_shared<const std::string>(content.SerializeAsString());
}

std::string road_verdict(const Journey& journey) {
    const Road& road = *journey.route.road;
    if (journey.won()) {
        return fmt::format("The pilgrims {} after {}, with {} burning.",
                           road.sites[journey.way_at(journey.chapter - 1).site].told,
                           stopwatch(journey.time_played()), counted(journey.embers, "ember"));
    }
    return fmt::format("{} in {}, in chapter {} of {}.",
                       journey.embers == 0 ? "The last ember went out" : "The road was given up",
                       name_of_way(journey, journey.chapter, journey.legs[journey.chapter].way),
                       journey.chapter + 1, journey.route.length());
}

}  // namespace hollowgate::pilgrimage
