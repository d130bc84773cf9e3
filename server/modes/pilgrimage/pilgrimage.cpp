// Fits a Route to the Map interface, and a Journey to the Game interface.
#include "server/modes/pilgrimage/pilgrimage.hpp"

#include "common/core/messages.hpp"
#include "common/core/numbers.hpp"
#include "server/game/bounds.hpp"
#include "server/modes/pilgrimage/card.hpp"
#include "server/modes/pilgrimage/describe.hpp"
#include "server/modes/pilgrimage/saving.hpp"

namespace hollowgate::pilgrimage {
namespace {

/// A run, as a room drives it.
class JourneyGame final : public Game {
public:
    /// The game that goes on from `journey`.
    explicit JourneyGame(Journey journey) : journey_(std::move(journey)) {}

    void arrive(Seat seat, Time now) override {
        if (is_seat(seat)) join_journey(journey_, seat, bounded(now));
    }

    void step_away(Seat seat, Time now) override {
        if (journey_.pilgrims.contains(seat)) lose_touch(journey_, seat, bounded(now));
    }

    void withdraw(Seat seat, Time now) override {
        if (journey_.pilgrims.contains(seat)) withdraw_pilgrim(journey_, seat, bounded(now));
    }

    void leave(Seat seat, Time now) override {
        if (journey_.pilgrims.contains(seat)) leave_journey(journey_, seat, bounded(now));
    }

    Result<> command(Seat seat, std::string_view bytes, Time now) override {
        if (!journey_.pilgrims.contains(seat)) return fail("You are not on this pilgrimage.");
        pb::pilgrimage::Command own;
        if (parse_message(bytes, own) &&
            (own.page() != 0 || own.vote() != Vote::UNDECIDED || own.has_here()))
            return obey(journey_, seat, own, bounded(now));
        return pass_on(journey_, seat, bytes, bounded(now));
    }

    std::optional<Time> due() const override { return next_step(journey_); }

    void step(Time now) override { step_journey(journey_, bounded(now)); }

    std::optional<Chore> take_chore() override {
        return journey_.game ? chapter_chore() : map_chore();
    }

    Content content() const override {
        return journey_.game ? journey_.game->content() : journey_.page_content;
    }

    const google::protobuf::Message& describe(Time now) override {
        describe_journey(journey_, bounded(now), state_);
        return state_;
    }

    Audience audience_of(Seat seat) const override {
        return journey_.game ? journey_.game->audience_of(seat) : Audience::all_seeing;
    }

    const google::protobuf::Message& describe_for(Audience /*audience*/, Time /*now*/) override {
        return state_;  // Only the chapter has anything to hide.
    }

    std::string progress() const override {
        if (journey_.won()) return "The last page";
        return fmt::format("Chapter {} of {}: {}", journey_.chapter + 1, journey_.legs.size(),
                           journey_.placed() ? journey_.place().opening.title : "a fork");
    }

    Game* chapter() override { return journey_.game.get(); }

    bool fallen(Seat seat) const override { return journey_.game && journey_.game->fallen(seat); }

    std::map<std::string, std::string> choices() const override {
        const std::int32_t date = journey_.rules.date;
        if (date == 0) return {};
        return {{"daily", dashed_date(date)}};
    }

    std::optional<std::uint64_t> own_seed() const override {
        return journey_.rules.date != 0 ? std::optional(journey_.rules.seed) : std::nullopt;
    }

    std::optional<Outcome> outcome() const override { return outcome_of(journey_); }

    std::string save() const override { return save_journey(journey_); }

private:
    /// The chore of the chapter under way, if it has one. It may outlive the chapter.
    std::optional<Chore> chapter_chore() {
        std::optional<Chore> chore = journey_.game->take_chore();
        if (!chore) return std::nullopt;
        chore->finish = [this, game = std::weak_ptr(journey_.game),
                         finish = std::move(chore->finish)](Time now) {
            if (game.expired()) return;
            finish(now);
            take_stock(journey_, bounded(now));
        };
        return chore;
    }

    /// The generating of the next chapter's map, which is done while its page is being read.
    std::optional<Chore> map_chore() {
        if (!journey_.lacks_map() || std::exchange(generating_, journey_.page) == journey_.page)
            return std::nullopt;
        const auto made = std::make_shared<std::shared_ptr<const Map>>();
        return Chore{.work = [made, chapter = journey_.place(),
                              seed = map_seed(journey_)] { *made = generate_map(chapter, seed); },
                     .finish =
                         [made, this](Time /*now*/) {
                             if (journey_.lacks_map()) journey_.map = *made;
                         }};
    }

    Journey journey_;               ///< The run.
    std::int32_t generating_ = -1;  ///< The last page on which a map was asked for.
    pb::pilgrimage::State state_;   ///< Reused by describe(), to keep its memory.
};

/// A route, as a lobby offers it.
class RouteMap final : public Map {
public:
    /// The map of `route`.
    explicit RouteMap(Route route) : route_(std::move(route)) {}

    std::unique_ptr<Game> start(const Setup& setup) const override {
        return std::make_unique<JourneyGame>(begin_journey(route_, rules_of(setup)));
    }

    Result<std::unique_ptr<Game>> restore(const Setup& setup,
                                          std::string_view saved) const override {
        Result<Journey> journey = restore_journey(route_, rules_of(setup), saved);
        if (!journey) return tl::unexpected(journey.error());
        return std::make_unique<JourneyGame>(std::move(*journey));
    }

    MapCard card() const override { return card_of(route_); }

private:
    Route route_;  ///< What its games follow.
};

}  // namespace

MapReport read_map(const MapFile& file, std::span<const Part> parts) {
    MapReport report;
    if (auto route = read_route(file, parts, report))
        report.map = std::make_shared<RouteMap>(std::move(*route));
    return report;
}

Mode mode(std::span<const Mode> modes, MapReport (*read)(const MapFile& file)) {
    Mode own{.name = "pilgrimage",
             .role = "pilgrim",
             .max_players = most_pilgrims,
             .settings = setting_specs(),
             .lasting = true,
             .rules_version = 2,
             .recognises = lists_chapters,
             .read_map = read};
    // A change to the rules of any chapter is a change to its own.
    for (const Mode& each : modes) own.rules_version += each.rules_version;
    return own;
}

}  // namespace hollowgate::pilgrimage
