// The Crossing's bot. It chooses where to go: to the lantern, or in company after a person and to
// their pings. flyer.hpp takes it there.
#include "client/bots/crossing/runner_bot.hpp"

#include "client/bots/company.hpp"
#include "client/bots/crossing/flyer.hpp"
#include "common/modes/crossing/predictor.hpp"

namespace hollowgate::bots {
namespace {

using namespace marsh;
namespace cr = pb::crossing;

/// The bot while there is a field.
class RunnerBot final : public Bot {
public:
    /// The bot of `seat` on `field`, with `skill`.
    RunnerBot(Field field, Seat seat, Skill skill)
        : field_(std::move(field)),
          seat_(seat),
          predictor_(field_, seat),
          flyer_(field_, flight_skill_of(skill), number(seat)),
          to_goal_(field_.course(), field_.goal()) {}

    std::optional<std::string> think(const session::Replica& replica) override {
        // Alone, it waits a second before it sets off, so that others who are joining get a race.
        constexpr int courtesy = 30;
        predictor_.correct(reader_.read(replica.snapshot()));
        if (!predictor_.ready() || predictor_.lead() > Ticks(1)) return std::nullopt;
        if (!predictor_.timed() && ++frames_rested_ < courtesy) return std::nullopt;
        while (predictor_.lead() < Ticks{} && predictor_.ready()) predictor_.advance(std::nullopt);
        if (!predictor_.ready()) return std::nullopt;
        const std::optional<Destination> destination = choose_destination(replica);
        if (!destination)
            return predictor_.timed() ? std::optional(predictor_.advance(std::nullopt))
                                      : std::nullopt;
        const Input input = flyer_.steer(predictor_.wisp(), *destination);
        return predictor_.advance(input.push, input.effort);
    }

private:
    /// Where to go in `replica`; nothing while it is to rest.
    std::optional<Destination> choose_destination(const session::Replica& replica) {
        const std::optional<Wisp> leader = leading_person(replica);
        if (!leader) return Destination{to_goal_};
        if (const std::optional<Vec> ping = pinged_place(replica)) {
            // Whoever pings the lantern asks for a race.
            if (within(*ping, field_.goal(), 2 * goal_radius)) return Destination{to_goal_};
            return Destination{distances_to(*ping, tile_size / 2), 0, false};
        }
        if (!leader->set_off() && !predictor_.wisp().set_off()) return std::nullopt;
        const Length berth = (60 + (15 * (number(seat_) % 4))) * pixel;
        return Destination{distances_to(leader->position, tile_size), berth, false};
    }

    /// The wisp that is nearest to the lantern among those of the people in `replica` who still
    /// fly. Nothing if there is none, or once a person has arrived.
    std::optional<Wisp> leading_person(const session::Replica& replica) const {
        std::optional<Wisp> leader;
        for (const cr::Runner& row : reader_.latest().runners()) {
            if (Seat{row.id()} == seat_ || !is_person(replica, Seat{row.id()})) continue;
            Wisp wisp = wisp_of(row, reader_.latest());
            if (wisp.fate == Fate::arrived) return std::nullopt;
            if (!wisp.done() &&
                (!leader || to_goal_.from(wisp.position) < to_goal_.from(leader->position)))
                leader = std::move(wisp);
        }
        return leader;
    }

    /// The place of the ping in `replica`, until the wisp has been there or finds no way.
    std::optional<Vec> pinged_place(const session::Replica& replica) {
        const std::optional<pb::Place> mark = ping_.place(replica);
        if (!mark) return std::nullopt;
        const Vec place = Vec{std::clamp(mark->x(), 0, field_.size().x / pixel),
                              std::clamp(mark->y(), 0, field_.size().y / pixel)} *
                          pixel;
        if (within(place, field_.goal(), 2 * goal_radius)) return place;
        const Vec own = predictor_.wisp().position;
        if (!within(place, own, most_radius + tile_size) &&
            distances_to(place, tile_size / 2).from(own) != Distances::no_way)
            return place;
        ping_.finish(replica);
        return std::nullopt;
    }

    /// The distances to `place`, or to where they last led if that is within `slack` of it.
    const Distances& distances_to(Vec place, Length slack) {
        if (!to_friend_ || !within(to_friend_->target(), place, slack)) {
            to_friend_.emplace(field_.course(), place);
            flyer_.reconsider();
        }
        return *to_friend_;
    }

    Field field_;                          ///< What it crosses.
    Seat seat_;                            ///< Its own.
    WispPredictor predictor_;              ///< Its wisp.
    Flyer flyer_;                          ///< Steers that.
    Distances to_goal_;                    ///< To the lantern.
    std::optional<Distances> to_friend_;   ///< To the person or the ping that it last went after.
    PingTarget ping_;                      ///< Which pings are done with.
    wire::StateReader<cr::State> reader_;  ///< Reads the frames.
    int frames_rested_ = 0;                ///< While its clock had not started.
};

/// The bot in the start phase. It leaves Start to a person, and else to the first bot.
class StarterBot final : public Bot {
public:
    /// The bot of `seat`.
    explicit StarterBot(Seat seat) : seat_(seat) {}

    std::optional<std::string> think(const session::Replica& replica) override {
        const cr::State& state = reader_.read(replica.snapshot());
        const bool left_to_another =
            std::ranges::any_of(replica.room().seats(), [&](const pb::Seat& other) {
                return !other.bot() ? other.id() != number(seat_)
                                    : other.connected() && other.id() < number(seat_);
            });
        if (state.race().phase() != cr::Race::ASKING || left_to_another ||
            std::exchange(asked_, true))
            return std::nullopt;
        cr::Command command;
        *command.mutable_start() = offer_in(state);
        return command.SerializeAsString();
    }

private:
    Seat seat_;                            ///< Its own.
    wire::StateReader<cr::State> reader_;  ///< Reads the frames.
    bool asked_ = false;                   ///< Whether it has pressed Start.
};

}  // namespace

Result<std::unique_ptr<Bot>> make_runner_bot(const session::Replica& replica, Seat seat,
                                             Skill skill) {
    if (replica.content().empty()) {
        wire::StateReader<cr::State> reader;
        const cr::State& state = reader.read(replica.snapshot());
        return check_choices(offer_in(state), state.race().max_obstacles())
            .map([&]() -> std::unique_ptr<Bot> { return std::make_unique<StarterBot>(seat); });
    }
    return field_of(replica.content()).map([&](Field&& field) -> std::unique_ptr<Bot> {
        return std::make_unique<RunnerBot>(std::move(field), seat, skill);
    });
}

}  // namespace hollowgate::bots
