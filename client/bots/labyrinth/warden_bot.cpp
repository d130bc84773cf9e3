// The Warden's bot. From above it gives what strategist.hpp chooses, at a person's pace. With its
// embers spent it steps into a guard that is fighting, and duels until the hunters are gone.
#include "client/bots/labyrinth/warden_bot.hpp"

#include "client/bots/labyrinth/aim.hpp"
#include "client/bots/labyrinth/hunter_bot.hpp"
#include "client/bots/labyrinth/situation.hpp"
#include "client/bots/labyrinth/steering.hpp"
#include "client/bots/labyrinth/strategist.hpp"
#include "common/modes/labyrinth/orders.hpp"
#include "common/modes/labyrinth/predictor.hpp"
#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::bots {
namespace {

/// The bot.
class WardenBot final : public Bot {
public:
    /// A bot of `skill` for `seat` in `maze`, which guards `treasures`.
    WardenBot(motion::KnownMaze maze, std::vector<Cell> treasures, Seat seat, Skill skill)
        : maze_(std::move(maze)),
          seat_(seat),
          skill_(skill),
          predictor_(maze_.walkable(), seat),
          strategist_(maze_, std::move(treasures), skill),
          aim_(skill, seat) {}

    std::optional<std::string> think(const session::Replica& replica) override {
        const pb::labyrinth::State& state = reader_.read(replica.snapshot());
        const pb::labyrinth::Warden& warden = state.warden();
        maze_.update(state, seat_);
        predictor_.correct(state);
        if (Seat{warden.seat()} != seat_ || warden.waiting()) return std::nullopt;
        strategist_.observe(state);
        --pause_;
        if (warden.inside()) return duel(state);
        unseen_for_ = 0;
        if (pause_ > 0 ||
            state.hunt().tick() < std::max(warden.dazed_until(), state.hunt().starts_at()))
            return std::nullopt;
        pause_ = std::array{45, 20, 8}.at(static_cast<std::size_t>(skill_));
        return strategist_.choose_order(state);
    }

private:
    /// Where the nearest hunter is in `state` that can be seen from `here`, and their velocity.
    std::optional<Ray> prey_from(Vec here, const pb::labyrinth::State& state) const {
        std::optional<Ray> nearest;
        for (const pb::labyrinth::Hunter& hunter : state.hunters()) {
            const Vec there = motion::position_of(hunter);
            if (motion::can_be_hit(hunter) && motion::in_sight(maze_.terrain(), here, there) &&
                (!nearest || within(here, there, length(nearest->from - here))))
                nearest = Ray{there, velocity_of(hunter)};
        }
        return nearest;
    }

    /// The command for a tick of `state` inside a guard.
    std::optional<std::string> duel(const pb::labyrinth::State& state) {
        const Vec here = predictor_.latest().position;
        const std::optional<Ray> prey = prey_from(here, state);
        unseen_for_ = prey ? 0 : unseen_for_ + 1;
        const bool is_needed =
            std::int64_t{state.warden().embers()} + 2 >= state.warden().most_embers();
        if (pause_ <= 0 && (unseen_for_ > 20 || is_needed)) {
            pause_ = 8;
            return motion::order_of(pb::labyrinth::Order::RELEASE);
        }
        if (!predictor_.ready()) return std::nullopt;

        const bool bites = row_or_empty(state.guards(), state.warden().guard()).move() ==
                           pb::labyrinth::Guard::BITE;
        const Vec apart = prey ? prey->from - here : Vec{};
        const bool on_target = aim_.react(prey.has_value()) && aim_.aim_at(angle_of(apart));
        const bool is_near = within(apart, {}, (bites ? 3 : 6) * motion::cell_size / 2);
        Dangers dangers;
        for (const pb::labyrinth::Fireball& shot : state.fireballs()) {
            if (shot.shooter() != 0 && shot.burst() == pb::labyrinth::Fireball::FLYING)
                dangers.shots.push_back({motion::position_of(shot), velocity_of(shot)});
        }
        motion::Input input =
            steer(maze_.walkable(), here, std::clamp(state.warden().speed(), 0, motion::cell_size),
                  aim_.facing(), is_near && !bites ? Vec{-apart.y, apart.x} : apart, dangers);
        input.fire = on_target && (is_near || !bites);
        input.aimed_at = Ticks(state.hunt().tick());
        return predictor_.advance(input);
    }

    motion::KnownMaze maze_;                          ///< Where it is played.
    Seat seat_;                                       ///< Who it is.
    Skill skill_;                                     ///< How well it plays.
    motion::Predictor predictor_;                     ///< Where its guard is.
    Strategist strategist_;                           ///< What it does from above.
    Aim aim_;                                         ///< Where its guard looks.
    wire::StateReader<pb::labyrinth::State> reader_;  ///< What it sees.
    int pause_ = 0;                                   ///< Ticks until its next order.
    int unseen_for_ = 0;                              ///< Ticks since its guard saw a hunter.
};

}  // namespace

Result<std::unique_ptr<Bot>> make_warden_bot(const session::Replica& replica, Seat seat,
                                             Skill skill) {
    return make_in_maze<WardenBot>(replica, seat, skill);
}

Result<std::unique_ptr<Bot>> make_maze_bot(const session::Replica& replica, Seat seat,
                                           Skill skill) {
    const MakeBot make = replica.player(seat).second_role() ? make_warden_bot : make_hunter_bot;
    return make(replica, seat, skill);
}

}  // namespace hollowgate::bots
