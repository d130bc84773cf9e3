// Fits a Maze to the Map interface, and a Hunt to the Game interface.
#include "server/modes/labyrinth/labyrinth.hpp"

#include "common/core/messages.hpp"
#include "server/game/bounds.hpp"
#include "server/modes/labyrinth/card.hpp"
#include "server/modes/labyrinth/describe.hpp"
#include "server/modes/labyrinth/drawing.hpp"
#include "server/modes/labyrinth/hunters.hpp"
#include "server/modes/labyrinth/maze_file.hpp"
#include "server/modes/labyrinth/orders.hpp"
#include "server/modes/labyrinth/saving.hpp"
#include "server/modes/labyrinth/treasure.hpp"
#include "server/modes/labyrinth/warden.hpp"

namespace hollowgate::labyrinth {
namespace {

/// A hunt, as a room drives it.
class HuntGame final : public Game {
public:
    /// The game that goes on from `hunt`, whose newcomers bring `carry`.
    HuntGame(Hunt hunt, const Carry& carry) : hunt_(std::move(hunt)) { hunt_.carry = carry; }

    void arrive(Seat seat, Time /*now*/) override {
        if (is_seat(seat) && !is_warden(hunt_, seat)) enter_maze(hunt_, seat);
    }
    void arrive_as_second(Seat seat, Time now) override {
        if (!hunt_.warden || hunt_.hunters.contains(seat)) return arrive(seat, now);
        if (is_seat(seat)) seat_warden(hunt_, seat);
    }
    void step_away(Seat seat, Time /*now*/) override { depart(seat, Attendance::away); }
    void withdraw(Seat seat, Time /*now*/) override { depart(seat, Attendance::withdrawn); }
    void leave(Seat seat, Time /*now*/) override {
        depart(seat, Attendance::withdrawn);
        if (is_warden(hunt_, seat)) hunt_.warden->seat = Seat::none;
        hunt_.hunters.erase(seat);
        hunt_.carry.seats.erase(seat);
    }

    Result<> command(Seat seat, std::string_view bytes, Time /*now*/) override {
        InputQueue* inputs = inputs_of(seat);
        if (inputs == nullptr) return fail("You are not in this maze.");
        pb::labyrinth::Command command;
        if (!parse_message(bytes, command)) {
            return fail("That is not a hunter's command.");
        }
        if (command.has_order()) {
            if (!is_warden(hunt_, seat)) return fail("Only the Warden gives orders.");
            return give_order(hunt_, command.order());
        }
        return motion::input_of(command).and_then(
            [&](const motion::Input& input) { return queue_input(*inputs, input); });
    }

    std::optional<Time> due() const override {
        return std::chrono::ceil<Time>(hunt_.tick + Ticks(1));
    }
    void step(Time /*now*/) override { play_tick(hunt_); }
    Content content() const override { return hunt_.maze.content; }

    const google::protobuf::Message& describe(Time /*now*/) override {
        describe_hunt(hunt_, state_);
        return state_;
    }

    Audience audience_of(Seat seat) const override { return labyrinth::audience_of(hunt_, seat); }

    const google::protobuf::Message& describe_for(Audience audience, Time now) override {
        if (audience == Audience::all_seeing || is_over(hunt_)) return describe(now);
        describe_hunt(hunt_, audience, cache_, part_);
        return part_;
    }

    bool has_rivals() const override { return hunt_.rules.versus || hunt_.warden; }
    std::string progress() const override { return progress_of(hunt_); }

    bool fallen(Seat seat) const override {
        const auto hunter = hunt_.hunters.find(seat);
        return hunter != hunt_.hunters.end() && !hunter->second.body.alive();
    }

    std::optional<Outcome> outcome() const override { return outcome_of(hunt_); }
    std::string save() const override { return save_hunt(hunt_); }

private:
    /// Notes that the player at `seat` is away or has withdrawn, as `how` says.
    void depart(Seat seat, Attendance how) {
        if (is_warden(hunt_, seat)) unseat_warden(hunt_, how);
        if (hunt_.hunters.contains(seat)) leave_maze(hunt_.hunters.at(seat), how);
    }

    /// What the player at `seat` has sent; null unless they are present.
    InputQueue* inputs_of(Seat seat) {
        if (is_warden(hunt_, seat) && hunt_.warden->present()) return &hunt_.warden->inputs;
        const auto hunter = hunt_.hunters.find(seat);
        return hunter != hunt_.hunters.end() && hunter->second.present() ? &hunter->second.inputs
                                                                         : nullptr;
    }

    Hunt hunt_;                   ///< The match.
    pb::labyrinth::State state_;  ///< Reused by describe(), to keep its memory.
    pb::labyrinth::State part_;   ///< The same for describe_for().
    AudienceCache cache_;         ///< Kept from frame to frame, to save time and bytes.
};

/// A maze, as a lobby offers it.
class MazeMap final : public Map {
public:
    /// The map of `maze`, whose file has `heading`.
    MazeMap(Maze maze, Heading heading) : maze_(std::move(maze)), heading_(std::move(heading)) {}

    MapCard card() const override { return card_of(maze_, heading_); }

    std::unique_ptr<Game> start(const Setup& setup) const override {
        return std::make_unique<HuntGame>(begin_hunt(maze_, rules_of(setup.settings), setup.seed),
                                          setup.carry);
    }

    Result<std::unique_ptr<Game>> restore(const Setup& setup,
                                          std::string_view saved) const override {
        Result<Hunt> hunt = restore_hunt(maze_, rules_of(setup.settings), setup.seed, saved);
        if (!hunt) return tl::unexpected(hunt.error());
        return std::make_unique<HuntGame>(std::move(*hunt), setup.carry);
    }

private:
    Maze maze_;        ///< What its games are played in.
    Heading heading_;  ///< What it is called.
};

/// Reads `file` as a maze.
MapReport read_map(const MapFile& file) {
    MapReport report;
    if (auto maze = read_maze(file, report))
        report.map = std::make_shared<MazeMap>(std::move(*maze), heading_of(file));
    return report;
}

}  // namespace

Mode mode() {
    return {.name = "labyrinth",
            .role = "hunter",
            .max_players = most_hunters,
            .settings = setting_specs(),
            .second_role = "warden",
            .rules_version = 3,
            .recognises = looks_like_maze,
            .read_map = read_map,
            .redact = without_remarks};
}

}  // namespace hollowgate::labyrinth
