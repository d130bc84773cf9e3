// Starts particles and sounds from the differences between two states.
#include "client/scenes/labyrinth/effects.hpp"

#include "client/scenes/labyrinth/figures.hpp"
#include "client/scenes/labyrinth/sounds.hpp"
#include "common/core/messages.hpp"
#include "common/modes/labyrinth/sight.hpp"

namespace hollowgate::scenes::labyrinth {

namespace lab = pb::labyrinth;

namespace {

/// The one of `rows`, which are in order of id, that has the id of `row`; null if there is none.
template <class Row>
const Row* counterpart(const Rows<Row>& rows, const Row& row) {
    const auto found = std::ranges::lower_bound(rows, row.id(), {}, &Row::id);
    return found != rows.end() && found->id() == row.id() ? &*found : nullptr;
}

}  // namespace

vec3 colour_of_spell(const Level& level, std::int32_t index) {
    return index == 0 ? fire::friendly : light_of(level.maze.spell(index).colour());
}

vec3 colour_of(const lab::Fireball& fireball, const Level& level, const lab::State& state,
               Seat viewer) {
    const Seat shooter{fireball.shooter()};
    if (viewer != Seat::none && Seat{state.warden().seat()} == viewer)
        return shooter == Seat::none ? fire::warden : fire::hostile;
    const bool hostile = shooter == Seat::none || (state.hunt().versus() && shooter != viewer);
    return hostile ? fire::hostile : colour_of_spell(level, fireball.spell());
}

audio::Effect sound_of(const lab::Spell& spell) {
    switch (spell.effect()) {
        case lab::Spell::FREEZE: return sound::frost;
        case lab::Spell::PIERCE: return sound::lance;
        case lab::Spell::REFLECT: return sound::mirror;
        default: return sound::shot;
    }
}

void Effects::advance(Seconds elapsed, const Camera& camera, Seat viewer) {
    const float seconds = elapsed.count();
    camera_ = camera;
    if (std::exchange(viewer_, viewer) != viewer) pain_ = 0;
    hit_mark_ = std::max(0.F, hit_mark_ - (seconds * 4));
    relief_ = std::max(0.F, relief_ - (seconds * 1.6F));
    kill_mark_ = std::max(0.F, kill_mark_ - (seconds * 2));
    recoil_.kick *= std::exp(-10 * seconds);
    quake_ *= std::exp(-5 * seconds);
    news_left_ -= seconds;
    pain_ = std::max(0.F, pain_ - (seconds * 1.1F));
    particles_.advance(elapsed, camera.eye);
}

void Effects::celebrate(vec3 chest) {
    particles_.throw_sparks(chest + vec3{0, 0.6F, 0}, fire::friendly, 260, 5);
    particles_.flash(chest + vec3{0, 0.8F, 0}, fire::friendly, 1.1F, 1.6F);
}

void Effects::forget() {
    particles_.clear();
    recoil_ = {};
    newest_shot_ = 0;
    hit_mark_ = pain_ = kill_mark_ = relief_ = quake_ = news_left_ = 0;
}

void Effects::notice(const State& before, const State& after) {
    const std::int64_t countdown = std::int64_t{after.hunt().starts_at()} - after.hunt().tick();
    if (countdown >= 0 && countdown % 30 == 0)
        speaker_.play(countdown > 0 ? audio::Effect(sound::taking) : sound::horn, 0.6F);
    if (after.hunt().round() != before.hunt().round()) return speaker_.play(sound::find);
    if (after.hunt().bearer() != before.hunt().bearer())
        speaker_.play(after.hunt().bearer() != 0 ? audio::Effect(sound::find) : sound::clang);
    warding_ = viewer_ != Seat::none && Seat{after.warden().seat()} == viewer_;
    notice_warden(before, after);
    notice_fireballs(before, after);
    for (const lab::Guard& guard : after.guards()) {
        // Each has its own beat, so that a patrol is heard coming.
        const bool treads = (std::int64_t{after.hunt().tick()} + (5LL * guard.id())) % 14 == 0;
        if (treads && !warding_ && (guard.x_rate() != 0 || guard.y_rate() != 0) &&
            glm::distance(place_of(guard, 0), camera_.eye) < 8)
            play_at(sound::tread, place_of(guard, 0), 0.6F);
    }
    for (const lab::Guard& guard : after.guards())
        notice_guard(counterpart(before.guards(), guard), guard);
    for (const lab::HealthBox& box : after.health_boxes()) {
        const lab::HealthBox* was = counterpart(before.health_boxes(), box);
        if (was == nullptr || !was->present() || box.present()) continue;
        const vec3 position = in_space(motion::position_of(box), 0.5F);
        play_at(sound::heal, position);
        particles_.throw_sparks(position, fire::friendly, 20, 2.5F);
    }
    const std::vector<motion::KnownThing>& things = level_.maze.things();
    for (const lab::ThingState& row : after.things()) {
        const auto index = static_cast<std::size_t>(row.id());
        if (index < things.size() && things[index].stage != row.stage())
            notice_thing(things[index], row.stage());
    }
    const lab::Hunter* was = motion::find_hunter(before, viewer_);
    const lab::Hunter* is = motion::find_hunter(after, viewer_);
    if (was != nullptr && is != nullptr) notice_viewer(*was, *is);
}

void Effects::notice_fireballs(const State& before, const State& after) {
    if (!before.fireballs().empty())
        newest_shot_ = std::max(newest_shot_, before.fireballs().rbegin()->id());
    for (const lab::Fireball& fireball : after.fireballs()) {
        const Seat shooter{fireball.shooter()};
        const bool is_new = fireball.id() > newest_shot_;
        const vec3 colour = colour_of(fireball, level_, after, viewer_);
        const vec3 position = place_of(
            fireball, fireball.burst() == lab::Fireball::FLYING ? 1 : 0.25F, fireball_height);
        const lab::Spell& spell = level_.maze.spell(fireball.spell());
        if (is_new && shooter == Seat::none && fireball.spell() == 0) {
            play_at(sound::guard_shot, position);
        } else if (is_new && (shooter == Seat::none || shooter != own_)) {
            play_at(sound_of(spell), position);
        }
        if (is_new && shooter == viewer_) recoil_ = {1, fireball.spell()};
        if (fireball.burst() == lab::Fireball::FLYING) {
            particles_.throw_sparks(position, colour, 1, 0.8F);
        } else {
            notice_burst(fireball, position, colour);
        }
    }
}

void Effects::notice_burst(const lab::Fireball& fireball, vec3 position, vec3 colour) {
    const bool on_body = fireball.burst() == lab::Fireball::ON_BODY;
    const Seat shooter{fireball.shooter()};
    const bool own = warding_ ? shooter == Seat::none : shooter == viewer_ && shooter != Seat::none;
    if (on_body && own) hit_mark_ = 1;
    const audio::Effect miss =
        fireball.burst() == lab::Fireball::ON_SHIELD ? audio::Effect(sound::clang) : sound::burst;
    play_at(on_body ? audio::Effect(sound::strike) : miss, position);
    // One that bursts in the viewer's face must not blind them.
    if (on_body && glm::distance(position, camera_.eye) < 0.8F)
        return particles_.flash(position, colour * 0.5F, 0.8F, 0.22F);
    if (level_.maze.spell(fireball.spell()).effect() == lab::Spell::FREEZE)
        particles_.throw_sparks(position, colour, 90, 7);
    particles_.throw_sparks(position, colour, 22, 3.6F);
    particles_.flash(position, colour * 0.75F, 0.7F, 0.2F);
    if (fireball.burst() != lab::Fireball::ON_WALL) return;
    const vec3 end = place_of(fireball, 0, fireball_height);
    const vec3 flight = end - place_of(fireball, 1, fireball_height);
    const vec3 back = -flight / std::max(glm::length(flight), 0.01F);
    particles_.scorch(end, flight, colour);
    particles_.smoke(end + (back * 0.2F), 2, 0.26F);
    particles_.throw_splinters(end + (back * 0.15F), back, level_.palette.stone * 0.45F, 3, 0.05F);
}

void Effects::notice_guard(const lab::Guard* was, const lab::Guard& is) {
    const vec3 position = place_of(is, 0, eye_height);
    const auto begins = [&](lab::Guard::Activity activity) {
        return is.activity() == activity && (was == nullptr || was->activity() != activity);
    };
    if (was != nullptr && begins(lab::Guard::DEAD)) play_at(sound::collapse, position);
    if (begins(lab::Guard::ATTACK)) {
        play_at(is.move() == lab::Guard::BITE ? audio::Effect(sound::snarl) : sound::alarm,
                position);
    } else if (was != nullptr) {
        notice_move(*was, is);
    }
    if (was == nullptr) return;
    if (was->health() == 0 && is.health() > 0) play_at(sound::rising, position);
    if (is.frozen() && !was->frozen()) {
        play_at(sound::frost, position, 0.5F);
        particles_.throw_sparks(position, fire::frost, 16, 2);
    }
    if (is.health() < was->health()) notice_hit(*was, is);
}

void Effects::notice_hit(const lab::Guard& was, const lab::Guard& is) {
    const lab::GuardKind& kind = level_.maze.kind_of(is);
    const vec3 position = place_of(is, 0, height_of(kind) * 0.6F);
    const bool falls = is.health() <= 0;
    if (warding_ && was.possessed()) notice_wound(yaw_of(is));
    // A lance, a blast or a relic wounds with no burst on the body.
    particles_.throw_sparks(position, fire::torch, falls ? 30 : 6, 3);
    particles_.throw_splinters(position, {},
                               was.frozen() ? fire::frost : made_of::steel.tint * 1.6F,
                               falls ? 6 : 2, falls ? 0.09F : 0.05F);
    if (!falls) return;
    particles_.throw_splinters(position, {}, livery_of(kind), 4, 0.09F);
    particles_.flash(position, fire::watchful * 0.6F, height_of(kind) * 0.6F, 0.3F);
    particles_.smoke(position, 3, 0.34F);
    if (kind.seals()) quake_ = 1;
}

void Effects::notice_move(const lab::Guard& was, const lab::Guard& is) {
    const vec3 position = place_of(is, 0, eye_height);
    if (is.winding() && !was.winding())
        play_at(is.move() == lab::Guard::BITE ? audio::Effect(sound::snarl) : sound::wind_up,
                position);
    if (was.winding() && was.move() == lab::Guard::HORN && !is.winding() && is.health() > 0 &&
        !is.frozen()) {
        speaker_.play(sound::horn);
        announce("A horn sounds. They are coming");
    }
}

void Effects::notice_thing(const motion::KnownThing& thing, lab::ThingState::Stage stage) {
    const vec3 position = in_space(thing.cell, 0.6F);
    if (thing.is(lab::ThingKind::HEARTH)) {
        if (stage == lab::ThingState::ACTIVE && warding_ && news_left_ < -3) {
            speaker_.play(sound::alarm);
            announce("A hearth is being put out");
        }
        if (stage != lab::ThingState::SPENT) return;
        speaker_.play(warding_ ? audio::Effect(sound::knell) : sound::quench);
        particles_.smoke(position, 8, 0.5F);
        return announce(warding_ ? "A hearth is lost" : "A hearth is out");
    }
    if (thing.is(lab::ThingKind::DOOR) || thing.is(lab::ThingKind::GATE)) {
        const bool opens = stage == lab::ThingState::SPENT || stage == lab::ThingState::WARNING;
        if (opens != thing.open())
            play_at(opens ? audio::Effect(sound::grind) : sound::slam, position);
        return;
    }
    if (stage == lab::ThingState::ACTIVE)
        play_at(thing.is(lab::ThingKind::TRAP) ? audio::Effect(sound::flare) : sound::clack,
                position);
    if (stage == lab::ThingState::SPENT) notice_spent(thing);
}

void Effects::notice_spent(const motion::KnownThing& thing) {
    const vec3 position = in_space(thing.cell, 0.6F);
    if (thing.is(lab::ThingKind::KEG)) {
        play_at(sound::blast, position);
        particles_.throw_sparks(position, fire::torch, 160, 9);
        particles_.throw_splinters(position, {0, 2, 0}, made_of::wood.tint * 1.5F, 18, 0.2F);
        particles_.flash(position, fire::torch * 1.6F, 2.6F, 0.42F);
        particles_.smoke(position, 6, 0.8F);
        quake_ = std::max(quake_, 1 - (glm::distance(position, camera_.eye) / 14));
    } else if (thing.is(lab::ThingKind::LEVER)) {
        play_at(sound::clack, position);
        announce(thing.kind->title() + " pulled. Its gates are open");
    } else if (thing.is(lab::ThingKind::SECRET_WALL)) {
        play_at(sound::grind, position);
        particles_.smoke(position, 5, 0.5F);
        announce("A secret is found");
    } else {
        play_at(sound::find, position);
        particles_.throw_sparks(position, light_of(thing.kind->colour()), 24, 2.5F);
        if (!warding_) announce("Found: " + thing.kind->title());
    }
}

void Effects::announce(std::string words) {
    news_ = std::move(words);
    news_left_ = 3;
}

void Effects::notice_viewer(const lab::Hunter& was, const lab::Hunter& is) {
    if (is.health() < was.health()) {
        notice_wound(radians_of(Angle::from_coarse(is.hit_from())));
    }
    if (is.felled() > was.felled()) kill_mark_ = 1;
    if (is.mana() > was.mana()) speaker_.play(sound::taking, 0.7F);
    if (is.warded() && !was.warded() && is.mana() == was.mana()) {
        speaker_.play(sound::mirror);
        announce("A relic turns death aside");
    }
    if (was.status() == lab::Hunter::SAFE && is.status() == lab::Hunter::HUNTING &&
        motion::position_of(was) == motion::position_of(is)) {
        speaker_.play(sound::clack, 0.6F);
        announce("The guards can see you now");
    }
    if (is.vials() < was.vials()) speaker_.play(sound::drink);
    // Recovery gives a point at a time; more is a vial or a health box.
    if (motion::on_foot(was) && is.health() > was.health() + 4) relief_ = 1;
    if (is.taking() % 10 == 1) speaker_.play(sound::taking);
    if (motion::on_foot(was) && glm::distance(place_of(is, 1), place_of(was, 0)) > 0.9F)
        speaker_.play(sound::travel);
}

void Effects::notice_wound(float yaw) {
    pain_ = 1;
    speaker_.play(sound::wound, 1, 0.8F * std::sin(yaw - camera_.yaw));
}

void Effects::notice_warden(const State& before, const State& after) {
    if (!level_.has_warden()) return;
    for (const lab::Rune& rune : after.runes()) {
        if (counterpart(before.runes(), rune) != nullptr) continue;
        if (rune.sort() == lab::Rune::RISING || warding_)
            play_at(rune.sort() == lab::Rune::RISING ? audio::Effect(sound::rising) : sound::clack,
                    in_space(motion::position_of(rune)));
    }
    for (const lab::Noise& noise : after.noises()) {
        if (counterpart(before.noises(), noise) == nullptr) notice_noise(noise);
    }
    const std::int64_t left = std::int64_t{after.warden().ends_at()} - after.hunt().tick();
    if (left == 60 * 30) speaker_.play(sound::toll);
    if (left > 0 && left <= 10 * 30 && left % 30 == 0) speaker_.play(sound::toll, 0.5F);
    if (!warding_) return;
    if (after.warden().inside() != before.warden().inside()) speaker_.play(sound::travel);
    if (after.warden().felled() > before.warden().felled()) {
        kill_mark_ = 1;
        speaker_.play(sound::find);
        announce("A hunter has fallen");
    }
}

void Effects::notice_noise(const lab::Noise& noise) {
    const vec3 position = in_space(motion::position_of(noise), 0.4F);
    switch (noise.sort()) {
        case lab::Noise::SHOT: return play_at(sound::shot, position, 0.4F);
        case lab::Noise::SNARE:
            play_at(sound::scream, position);
            particles_.flash(position, fire::warden, 1.2F, 0.4F);
            if (warding_) announce("A snare has caught a hunter");
            return particles_.throw_sparks(position, fire::warden, 40, 4);
        case lab::Noise::CRUMBLE:
            play_at(sound::collapse, position);
            if (warding_) announce("A rising guard was seen, and crumbled");
            return particles_.throw_splinters(position, {}, made_of::steel.tint, 12, 0.1F);
        case lab::Noise::FIZZLE:
            play_at(sound::quench, position, 0.5F);
            return particles_.smoke(position, 3, 0.3F);
        default: return;
    }
}

void Effects::play_at(audio::Effect effect, vec3 position, float gain) {
    const vec3 apart = position - camera_.eye;
    const float distance = glm::length(apart);
    if (distance > view_distance && !warding_) return;
    const bool muffled = !level_.aloft(camera_.eye) && distance > 2 &&
                         !motion::in_sight(level_.maze.terrain(), on_ground(camera_.eye),
                                           on_ground(position - (apart * (0.8F / distance))));
    speaker_.play(effect, gain * (muffled ? 0.55F : 1) / (1 + (0.16F * distance)),
                  glm::dot(apart, heading(camera_.yaw + (tau / 4))) / (distance + 0.5F));
}

}  // namespace hollowgate::scenes::labyrinth
