// Courses through the real room loop: medals, records, saves, recordings, relics and the bots.
#include <gmock/gmock.h>

#include "client/bots/crossing/runner_bot.hpp"
#include "common/modes/crossing/predictor.hpp"
#include "server/replay/verifier.hpp"
#include "tests/support/course_runs.hpp"
#include "tests/support/recording_server.hpp"
#include "tests/unit/crossing/sample_course.hpp"

namespace hollowgate::testing {
namespace {

using namespace std::chrono_literals;
using marsh::Fate;

/// A short straight course whose gold takes a dash, and one with a maw in the way.
const Files short_courses{
    {"sprint.toml", course_text({"................", "S..............L", "................"})},
    {"snare.toml", course_text({"..C.......", "S.C..x...L", "..C......."})}};

/// A room on a course, and ways to act in it.
class CourseRace : public ::testing::Test {
protected:
    /// A person who has joined the room on `map`.
    Visitor& join(const std::string& map) {
        Visitor& visitor =
            simulated.join({.role = "runner", .room = "r", .map = map, .create = true});
        simulated.run_for(50ms);
        return visitor;
    }

    /// A bot that has joined that room.
    Visitor& add_bot() {
        return simulated.join({.role = "runner", .room = "r", .bot = true}, bots::make_runner_bot);
    }

    /// The wisp of `visitor`.
    static marsh::Wisp own_wisp(const Visitor& visitor) {
        const auto state =
            wire::StateReader<pb::crossing::State>().read(visitor.replica.snapshot());
        return marsh::wisp_of(*marsh::find_runner(state, visitor.seat()), state);
    }

    /// Has `visitor` send the encoded Command `bytes`.
    void send(Visitor& visitor, const std::string& bytes) {
        pb::crossing::Command command;
        EXPECT_TRUE(command.ParseFromString(bytes));
        simulated.command(visitor, command);
    }

    /// Has `visitor` push their wisp along `heading` in its next tick, with `effort`.
    void push(Visitor& visitor, Angle heading, marsh::Effort effort = {}) {
        send(visitor, marsh::command_of({own_wisp(visitor).tick + Ticks(1), heading, effort}));
    }

    /// Has `bot` hear of a ping at `place`.
    static void ping(Visitor& bot, Vec place) {
        pb::Place mark;
        mark.set_x(place.x / marsh::pixel);
        mark.set_y(place.y / marsh::pixel);
        mark.set_seat(1);
        bot.replica.apply(mark);
    }

    Catalog catalog = shipped_catalog(short_courses);  ///< What is offered.
    SimulatedServer simulated{catalog, {}, 1 << 30};   ///< Holds the room, and records it.
};

TEST_F(CourseRace, ItHasNoStartPhaseAndATimeEarnsItsMedal) {
    for (const auto& [dash, feat, medal, verdict] :
         {std::tuple(false, "4.467 s, silver", 2, "That is silver; gold takes 4 s."),
          std::tuple(true, "3.767 s, gold", 3, "That is gold.")}) {
        Visitor& player = join("sprint");
        push(player, {}, {.dash = dash});
        ASSERT_TRUE(simulated.run_until([&] { return player.match().over(); }, 10s));
        EXPECT_EQ(player.feat(), feat);
        EXPECT_EQ(player.replica.room().standings(0).medal(), medal);
        EXPECT_THAT(player.match().verdict(), ::testing::EndsWith(verdict));
        simulated.depart(player, room::Departure::left);
    }
}

TEST_F(CourseRace, DashesBrakingAndBitesArePredictedExactly) {
    Visitor& player = join("snare");
    const marsh::Field field = marsh::field_of(player.replica.content()).value();
    marsh::WispPredictor predictor(field, player.seat());
    predictor.correct(wire::StateReader<pb::crossing::State>().read(player.replica.snapshot()));
    std::vector<marsh::Wisp> predicted;
    std::vector<marsh::Wisp> confirmed;
    player.on_frame = [&] {
        if (own_wisp(player).tick.count() > std::ssize(confirmed))
            confirmed.push_back(own_wisp(player));
    };
    for (int tick = 0; tick < 150; ++tick) {
        send(player, predictor.advance(Angle{}, {.dash = tick % 40 == 5, .brake = tick % 20 > 15}));
        predicted.push_back(predictor.wisp());
        simulated.run_for(std::chrono::ceil<Time>(Ticks(1)));
    }
    simulated.run_for(200ms);
    EXPECT_GT(predicted.back().flame.bites, 1);
    EXPECT_TRUE(predicted == confirmed);
}

TEST(CourseRecords, TheBestRunIsTheGhostWhateverTheSeedOrDifficultyAndItsRecordingVerifies) {
    RecordingServer server;
    const Visitor& first = server.play(
        {.role = "runner", .map = "the-last-lantern", .name = "Moth"}, bots::make_runner_bot);
    EXPECT_EQ(first.replica.room().records(0).name(), "Moth");
    const Visitor& second = server.simulated.join({.role = "runner",
                                                   .map = "the-last-lantern",
                                                   .seed = 9,
                                                   .settings = {{"difficulty", "hard"}}});
    server.simulated.run_for(1s);
    EXPECT_EQ(second.replica.room().ghost().recording(), first.match().recording());
    const auto verified =
        replay::verify(contents_of(server.path_of(first.match().recording())), server.catalog);
    EXPECT_EQ(verified ? verified->verdict : verified.error(), first.match().verdict());
}

/// A match with what pilgrims carry, for one runner.
class CarriedRace : public ::testing::Test {
protected:
    /// The field of a new game on `map` with `carry`, which has the runner at seat 1.
    marsh::Field begin(const std::string& map, const Carry& carry) {
        config.emplace(
            configure_match(
                *offer_of(catalog, "crossing"),
                join_as({.map = map, .seed = 3, .settings = {{"move", "on"}, {"grow", "on"}}}))
                .value());
        config->setup.carry = carry;
        game = config->map->start(config->setup);
        game->arrive(Seat{1}, {});
        if (const std::optional<Chore> chore = game->take_chore()) {
            chore->work();
            chore->finish({});
        }
        return marsh::field_of(*game->content()).value();
    }

    /// Has the runner of `played` push east and dash for the ticks from `first` to before `last`.
    static void dash_east(Game& played, int first, int last) {
        for (int tick = first; tick < last; ++tick) {
            EXPECT_TRUE(played.command(
                Seat{1}, marsh::command_of({Ticks(tick), Angle{}, {.dash = true}}), {}));
            played.step({});
        }
    }

    Catalog catalog = shipped_catalog(short_courses);  ///< What is offered.
    std::optional<MatchConfig> config;                 ///< Of the game.
    std::unique_ptr<Game> game;                        ///< What is played.
};

TEST_F(CarriedRace, ARestoredCourseGoesOnIdenticallyFromAnyTick) {
    begin("snare", {.seats = {{Seat{1}, {{"wards", 1}, {"speed", -10}}}}});
    for (int tick = 1; tick < 150; tick += 7) {
        const std::unique_ptr<Game> restored =
            config->map->restore(config->setup, game->save()).value();
        dash_east(*game, tick, tick + 7);
        dash_east(*restored, tick, tick + 7);
        ASSERT_EQ(restored->save(), game->save()) << tick;
    }
}

TEST_F(CarriedRace, WithLivesACourseCanBeLost) {
    begin("snare", {.party = {{"course_lives", 2}}});
    dash_east(*game, 1, 40);
    EXPECT_FALSE(game->outcome());
    dash_east(*game, 40, 120);
    EXPECT_THAT(game->outcome().value().verdict, ::testing::StartsWith("A maw devoured the wisp"));
}

TEST_F(CarriedRace, OneWhoRestsAtACheckpointDoesNotKeepTheDevouredWaitingForEver) {
    begin("snare", {.party = {{"course_lives", 2}}});
    dash_east(*game, 1, 120);
    game->arrive(Seat{2}, {});
    ASSERT_TRUE(game->command(Seat{2}, marsh::command_of({Ticks(1), Angle{}}), {}));
    for (Ticks tick{}; tick < 70s; ++tick) game->step({});
    EXPECT_TRUE(game->outcome());
}

TEST_F(CarriedRace, AnArrivalStandsThoughItsRunnerLeavesBeforeTheEnd) {
    begin("sprint", {});
    dash_east(*game, 1, 10);
    game->arrive(Seat{2}, {});
    for (Ticks tick{}; tick < 10s; ++tick) game->step({});
    game->withdraw(Seat{1}, {});
    for (Ticks tick{}; tick < 60s; ++tick) game->step({});
    const Standing first = game->outcome().value().standings.at(0);
    EXPECT_EQ(std::pair(first.seat, first.won), std::pair(Seat{1}, true));
}

TEST_F(CarriedRace, GuardsWhoFollowPaceTheMarshOrTheCourseAndAreNamedForADeath) {
    for (const std::string map : {"marsh", "the-shallows"}) {
        const marsh::Field field = begin(map, {.party = {{"guards", 5}}});
        ASSERT_EQ(std::ranges::count_if(field.patrols(), &marsh::Patrol::guard), 5) << map;
        const marsh::Patrol& guard = field.patrols().back();
        EXPECT_NE(guard.at(Ticks(20)), guard.at({}));
        marsh::Wisp wisp{.position = guard.at({})};
        marsh::fly(field, wisp, Angle{});
        EXPECT_EQ(biter_of(field, wisp), "A guard from the maze");
    }
    EXPECT_TRUE(begin("marsh", {}).patrols().empty());
}

TEST_F(CarriedRace, RelicsReachTheMarshAndTheWispsOnIt) {
    const auto maws = [](const marsh::Field& field) {
        return std::ranges::count(field.obstacles(), true, &marsh::Obstacle::forbidden);
    };
    const marsh::Field plain = begin("marsh", {});
    EXPECT_EQ(game->describe({}).GetDescriptor()->field_count(), 4) << "as release 0.1.0 recorded";
    const marsh::Field field =
        begin("marsh", {.party = {{"calm", 50}, {"sealed", 50}, {"nimble", 1}},
                        .seats = {{Seat{1},
                                   {{"wards", 1},
                                    {"speed", 2},
                                    {"thrift", 3},
                                    {"flint", 4},
                                    {"reach", 5},
                                    {"ghost", 1}}}}});
    EXPECT_EQ(std::tuple(maws(field), field.terms().move_pace, field.terms().grow_time),
              std::tuple(maws(plain) / 2, 50, 2 * plain.terms().grow_time));
    const auto& state = dynamic_cast<const pb::crossing::State&>(game->describe({}));
    const marsh::Flame flame{
        .light = marsh::full_light, .wards = 1, .gifts = {2, 3, 4, 5 * marsh::pixel, true}};
    EXPECT_TRUE(marsh::wisp_of(state.runners(0), state).flame == flame);
}

TEST(ShippedCourses, OnEachTheBestBotMakesGoldAFifthFasterThanOneThatOnlyPushes) {
    const Catalog catalog = shipped_catalog();
    const std::vector<std::string> names = course_names(catalog);
    EXPECT_EQ(names.size(), 12U);
    for (const std::string& name : names) {
        const marsh::Field field = course_field(catalog, name);
        const auto [bronze, silver, gold] = field.course()->medals;
        const marsh::Wisp best = fly_across(field, bots::flight_skill_of(bots::Skill::best));
        const marsh::Wisp pusher = fly_across(field, only_pushing());
        ASSERT_EQ(std::pair(best.fate, pusher.fate), std::pair(Fate::arrived, Fate::arrived))
            << name;
        EXPECT_TRUE(best.ended >= 30s && best.ended <= gold && bronze <= 90s) << name;
        EXPECT_LE((best.ended * 5).count(), (pusher.ended * 4).count()) << name;
        EXPECT_TRUE(pusher.ended > gold && pusher.ended <= silver) << name;
    }
}

TEST(ShippedCourses, OnEachAPersonsReactionsMakeGoldWithinFiveTriesAndANoviceFinishes) {
    const Catalog catalog = shipped_catalog();
    for (const std::string& name : course_names(catalog)) {
        const marsh::Field field = course_field(catalog, name);
        EXPECT_TRUE(std::ranges::any_of(std::array{1, 2, 3, 4, 5}, [&](int attempt) {
            const marsh::Wisp wisp =
                fly_across(field, bots::flight_skill_of(bots::Skill::fair), attempt);
            return wisp.done() && wisp.ended <= field.course()->medals.back();
        })) << name;
        const marsh::Wisp novice = fly_across(field, bots::flight_skill_of(bots::Skill::novice));
        EXPECT_EQ(std::pair(novice.fate, novice.flame.light),
                  std::pair(Fate::arrived, marsh::full_light))
            << name;
    }
}

TEST_F(CourseRace, ABotWaitsForAPersonFollowsThemAndLeavesThemTheLantern) {
    Visitor& person = join("sprint");
    const Visitor& bot = add_bot();
    simulated.run_for(10s);
    EXPECT_FALSE(own_wisp(bot).set_off());
    push(person, {});
    simulated.run_for(3'500ms);
    push(person, Angle::degrees(90));
    simulated.run_for(10s);
    EXPECT_EQ(own_wisp(bot).fate, Fate::flying);
    EXPECT_TRUE(within(own_wisp(bot).position, own_wisp(person).position, 200 * marsh::pixel));
    simulated.depart(person, room::Departure::left);
    EXPECT_TRUE(simulated.run_until([&] { return own_wisp(bot).fate == Fate::arrived; }, 5s));
}

TEST_F(CourseRace, ABotGoesWhereItIsPingedAndRacesIfThatIsTheLantern) {
    for (const std::string map : {"embers", "marsh"}) {
        Visitor& person = simulated.join({.role = "runner", .room = "r", .map = map, .seed = 1});
        Visitor& bot = add_bot();
        simulated.run_for(4s);
        const marsh::Field field = marsh::field_of(bot.replica.content()).value();
        const Vec place = map == "marsh" ? Vec{640, 360} * marsh::pixel : field.checkpoint(2);
        ping(bot, place);
        EXPECT_TRUE(simulated.run_until(
            [&] { return within(own_wisp(bot).position, place, 90 * marsh::pixel); }, 30s))
            << map;
        simulated.run_for(30s);
        EXPECT_TRUE(within(own_wisp(bot).position, field.start(), 200 * marsh::pixel)) << map;
        ping(bot, field.goal());
        EXPECT_TRUE(simulated.run_until([&] { return own_wisp(bot).fate == Fate::arrived; }, 50s))
            << map;
        for (Visitor* each : {&person, &bot}) simulated.depart(*each, room::Departure::left);
    }
}

}  // namespace
}  // namespace hollowgate::testing
