// The hunter bot. Each tick combat.hpp picks what to face, navigator.hpp or escort.hpp a way to go,
// and aim.hpp and steering.hpp turn those into a facing and keys.
#include "client/bots/labyrinth/hunter_bot.hpp"

#include <algorithm>

#include "client/bots/labyrinth/aim.hpp"
#include "client/bots/labyrinth/combat.hpp"
#include "client/bots/labyrinth/escort.hpp"
#include "client/bots/labyrinth/navigator.hpp"
#include "common/modes/labyrinth/predictor.hpp"

namespace hollowgate::bots {
namespace {

/// The bot.
class HunterBot final : public Bot {
public:
    /// A bot of `skill` for `seat` in `maze`, which seeks `treasures`.
    HunterBot(motion::KnownMaze maze, std::vector<Cell> treasures, Seat seat, Skill skill)
        : maze_(std::move(maze)),
          seat_(seat),
          skill_(skill),
          predictor_(maze_.walkable(), seat),
          navigator_(std::move(treasures)),
          aim_(skill, seat) {}

    std::optional<std::string> think(const session::Replica& replica) override {
        const pb::labyrinth::State& state = reader_.read(replica.snapshot());
        maze_.update(state, seat_);
        predictor_.correct(state);
        const pb::labyrinth::Hunter* self = motion::find_hunter(state, seat_);
        if (!predictor_.ready() || !motion::on_foot(*self)) return std::nullopt;

        // Allies set off one after another, or they would walk as one body.
        const bool safe = self->status() == pb::labyrinth::Hunter::SAFE;
        if (safe && !state.hunt().versus() && ++waited_ <= (number(seat_) - 1) * 8)
            return std::nullopt;

        const Situation now{maze_, state, *self, predictor_.latest().position, skill_};
        std::optional<Attack> attack = choose_attack(now, flanked_ % 100 >= 60);
        if (!aim_.react(attack.has_value())) attack.reset();
        // A shield that two seconds of circling have not passed is in too tight a place.
        flanked_ = attack && attack->shielded ? flanked_ + 1 : 0;
        const pb::labyrinth::Hunter* leader = leader_of(now, replica);
        const Vec wish =
            leader != nullptr ? way_with(*leader, now, attack, replica) : way_to_go(now, attack);
        const bool on_target = attack && aim_.aim_at(angle_of(attack->mark - now.here));
        if (!attack && wish != Vec{}) aim_.turn_to(angle_of(wish));

        const Length speed = std::clamp(state.hunt().hunter_speed(), 0, motion::cell_size);
        motion::Input input =
            steer(maze_.walkable(), now.here, speed, aim_.facing(), wish, dangers_of(now));
        const bool casts = attack && attack->fire && (on_target || !attack->needs_aim);
        // A hunter who has neither moved nor fired is safe, and cannot take the treasure.
        input.fire = casts || (input.idle() && safe && leader == nullptr);
        input.spell = casts ? attack->spell : 0;
        input.aimed_at = Ticks(state.hunt().tick());
        input.drink = thirsty(now);
        return predictor_.advance(input);
    }

private:
    /// Whether to drink a vial `now`: one at a time, and when little of it is wasted.
    static bool thirsty(const Situation& now) {
        return now.self.vials() > 0 && now.state.hunt().tick() % 15 == 0 &&
               now.self.health() <= std::int64_t{now.state.hunt().hunter_health()} * 2 / 3;
    }

    /// Whether it is on a trap `now`, which is no place to stand.
    static bool on_trap(const Situation& now) {
        return std::ranges::any_of(now.maze.things(), [&](const motion::KnownThing& thing) {
            return thing.is(pb::labyrinth::ThingKind::TRAP) &&
                   within(now.here, motion::middle_of(thing.cell), motion::cell_size * 3 / 4);
        });
    }

    /// The direction in which to go `now` with `leader`, given its `attack` and the marks of
    /// `replica`; zero to stand.
    Vec way_with(const pb::labyrinth::Hunter& leader, const Situation& now,
                 const std::optional<Attack>& attack, const session::Replica& replica) {
        const bool duels = attack && attack->footing && !on_trap(now);
        const Vec wish = duels ? *attack->footing : escort_.way(now, leader, replica, on_trap(now));
        return leaving_treasure(now, navigator_.treasures(), wish);
    }

    /// Counts a tick `now`, and says whether the bot has made its `attack` from a hearth for five
    /// seconds without felling anyone. It must then get a better shot.
    bool is_stalled_at_hearth(const Situation& now, const std::optional<Attack>& attack) {
        const bool scored = std::exchange(felled_, now.self.felled()) != now.self.felled();
        stalled_ = attack && !scored && hearth_in_reach(now) != nullptr ? stalled_ + 1 : 0;
        return stalled_ > 5 * 30;
    }

    /// The direction in which to go `now`, given its `attack`; zero to stand.
    Vec way_to_go(const Situation& now, const std::optional<Attack>& attack) {
        // With a wound it rests, but not for ever: the rules may allow no recovery.
        constexpr int longest_rest = 12 * 30;
        // A novice dodges nothing, and so needs more health to go on with.
        const int percent = skill_ == Skill::novice ? 90 : 50;
        rested_ =
            now.self.health() <= std::int64_t{now.state.hunt().hunter_health()} * percent / 100
                ? rested_ + 1
                : 0;
        const bool seen =
            std::ranges::count(now.state.guards(), now.self.id(), &pb::labyrinth::Guard::sees) > 0;
        if ((seen && skill_ == Skill::novice) || now.state.hunt().bearer() != 0) rested_ = 0;
        const bool rests = rested_ > 0 && rested_ < longest_rest;
        const std::optional<Vec> footing = attack ? attack->footing : std::nullopt;
        if (footing && *footing != Vec{}) return *footing;
        if (is_stalled_at_hearth(now, attack)) return attack->mark - now.here;
        return (footing || rests) && !on_trap(now) ? Vec{} : navigator_.way(now);
    }

    motion::KnownMaze maze_;                          ///< Where it is played.
    Seat seat_;                                       ///< Who it is.
    Skill skill_;                                     ///< How well it plays.
    motion::Predictor predictor_;                     ///< Where it is.
    Navigator navigator_;                             ///< Where it is going.
    wire::StateReader<pb::labyrinth::State> reader_;  ///< What it sees.
    Aim aim_;                                         ///< Where it looks.
    Escort escort_;                                   ///< Where it is going beside a person.
    int waited_ = 0;                                  ///< Ticks spent letting others go first.
    int flanked_ = 0;                                 ///< Ticks for which a shield has faced it.
    int stalled_ = 0;                                 ///< See is_stalled_at_hearth().
    std::int32_t felled_ = 0;                         ///< Its score in the last tick.
    int rested_ = 0;                                  ///< Ticks since it was last in good health.
};

}  // namespace

Result<std::unique_ptr<Bot>> make_hunter_bot(const session::Replica& replica, Seat seat,
                                             Skill skill) {
    return make_in_maze<HunterBot>(replica, seat, skill);
}

}  // namespace hollowgate::bots
