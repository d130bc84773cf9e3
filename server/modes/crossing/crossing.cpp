// Fits a Race to the Game interface. The marsh is a Map with nothing in it, as each match makes a
// field. A course is a Map that was read from a file.
#include "server/modes/crossing/crossing.hpp"

#include "common/core/messages.hpp"
#include "server/game/bounds.hpp"
#include "server/modes/crossing/cards.hpp"
#include "server/modes/crossing/describe.hpp"
#include "server/modes/crossing/saving.hpp"
#include "server/modes/crossing/standings.hpp"

namespace hollowgate::crossing {
namespace {

/// A race, as a room drives it.
class RaceGame final : public Game {
public:
    /// The game that goes on from `race`.
    explicit RaceGame(Race race) : race_(std::move(race)), plain_(is_plain(race_.rules)) {}

    void arrive(Seat seat, Time /*now*/) override {
        if (is_seat(seat)) enter_race(race_, seat);
    }
    void step_away(Seat seat, Time /*now*/) override {
        if (race_.runners.contains(seat)) race_.runners.at(seat).away = true;
    }
    void withdraw(Seat seat, Time /*now*/) override { withdraw_runner(race_, seat); }
    void leave(Seat seat, Time /*now*/) override {
        race_.runners.erase(seat);
        race_.withdrawn.erase(seat);
    }

    Result<> command(Seat seat, std::string_view bytes, Time /*now*/) override {
        if (!race_.runners.contains(seat)) return fail("You are not in this race.");
        pb::crossing::Command command;
        if (parse_message(bytes, command)) {
            if (command.has_start()) return choose(race_, command.start());
            if (command.has_input())
                return queue_input(race_, seat, marsh::input_of(command.input()));
        }
        return fail("That is not a runner's command.");
    }

    std::optional<Time> due() const override {
        if (!race_.venue) return std::nullopt;
        return race_.opened_at + std::chrono::ceil<Time>(race_.tick + Ticks(1));
    }

    void step(Time /*now*/) override {
        if (race_.venue) play_tick(race_);
    }

    std::optional<Chore> take_chore() override {
        if (race_.asking || race_.venue || std::exchange(chore_taken_, true)) return std::nullopt;
        const auto made = std::make_shared<std::shared_ptr<const Venue>>();
        return Chore{.work = [made, rules = race_.rules,
                              seed = race_.seed] { *made = make_venue(rules, seed); },
                     .finish =
                         [made, this](Time now) {
                             if (*made) open_race(race_, *made, bounded(now));
                         }};
    }

    Content content() const override { return race_.venue ? race_.venue->content : nothing_; }

    const google::protobuf::Message& describe(Time /*now*/) override {
        describe_race(race_, state_);
        if (!plain_) return state_;
        move_marsh_tables(state_, marsh_state_);
        return marsh_state_;
    }

    bool fallen(Seat seat) const override {
        return race_.runners.contains(seat) &&
               race_.runners.at(seat).wisp.fate == marsh::Fate::devoured;
    }

    std::map<std::string, std::string> choices() const override {
        return race_.rules.course ? course_settings() : settings_of(race_.rules.choices);
    }

    // Every race on a course has the same seed, so that the best of them all is the ghost.
    std::optional<std::uint64_t> own_seed() const override {
        return race_.rules.course ? std::optional<std::uint64_t>(0) : std::nullopt;
    }

    std::optional<Outcome> outcome() const override { return outcome_of(race_); }
    std::string save() const override { return save_race(race_); }

private:
    Race race_;                                          ///< The match.
    bool plain_;                                         ///< Whether it has no use for flames.
    bool chore_taken_ = false;                           ///< Whether its field is being made.
    Content nothing_ = std::make_shared<std::string>();  ///< The content until then.
    pb::crossing::State state_;             ///< Reused by describe(), to keep its memory.
    pb::crossing::MarshState marsh_state_;  ///< Likewise.
};

/// The game that goes on from `race`.
std::unique_ptr<Game> game_of(Race race) {
    return std::make_unique<RaceGame>(std::move(race));
}

/// The marsh, as a lobby offers it.
class MarshMap final : public Map {
public:
    std::unique_ptr<Game> start(const Setup& setup) const override {
        Race race{.rules = rules_of(setup.settings, setup.carry), .seed = setup.seed};
        race.asking = !setup.skip_start_phase;
        return game_of(std::move(race));
    }

    Result<std::unique_ptr<Game>> restore(const Setup& setup,
                                          std::string_view saved) const override {
        return restore_race(rules_of(setup.settings, setup.carry), setup.seed, saved).map(game_of);
    }

    MapCard card() const override { return marsh_card(); }
};

/// A course, as a lobby offers it.
class CourseMap final : public Map {
public:
    /// The map of `file`.
    explicit CourseMap(CourseFile file)
        : card_(course_card(file)),
          course_(std::make_shared<marsh::Course>(std::move(file.course))) {}

    std::unique_ptr<Game> start(const Setup& setup) const override {
        Race race{.rules = rules_of(setup.settings, setup.carry, course_),
                  .seed = setup.seed,
                  .asking = false};
        open_race(race, make_venue(race.rules, race.seed), {});
        return game_of(std::move(race));
    }

    Result<std::unique_ptr<Game>> restore(const Setup& setup,
                                          std::string_view saved) const override {
        return restore_race(rules_of(setup.settings, setup.carry, course_), setup.seed, saved)
            .map(game_of);
    }

    MapCard card() const override { return card_; }

private:
    MapCard card_;                                 ///< See card().
    std::shared_ptr<const marsh::Course> course_;  ///< What its games share.
};

/// Reads `file` as a course.
MapReport read_map(const MapFile& file) {
    MapReport report;
    if (std::optional<CourseFile> read = read_course(file, report))
        report.map = std::make_shared<CourseMap>(std::move(*read));
    return report;
}

}  // namespace

Mode mode() {
    return {.name = "crossing",
            .role = "runner",
            .max_players = 16,
            .settings = setting_specs(),
            .has_ghost = true,
            .recognises = looks_like_course,
            .read_map = read_map,
            .built_in_map = std::make_shared<MarshMap>()};
}

}  // namespace hollowgate::crossing
