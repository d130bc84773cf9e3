// Enemies strike a moment after players, as they do in a turn, so that both blows can be read.
#include "client/scenes/designborne/animations.hpp"

#include <fmt/format.h>

#include "client/scenes/designborne/sounds.hpp"
#include "client/scenes/designborne/voices.hpp"
#include "client/scenes/marks.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;

/// The actor for `row` among `actors`, who is new or else sent on to its cell.
Actor& follow(std::map<std::int32_t, Actor>& actors, const auto& row) {
    const Cell cell = cell_of(row);
    Actor& actor = actors.try_emplace(row.id(), Actor{cell, centre_of(cell)}).first->second;
    if (cell.x != actor.cell.x) actor.facing = cell.x > actor.cell.x ? 1 : -1;
    actor.cell = cell;
    actor.conditions = quest::conditions_of(row);
    return actor;
}

/// Lets `elapsed` seconds pass for `actors`, and forgets those who have faded away.
void advance_all(std::map<std::int32_t, Actor>& actors, float elapsed) {
    for (auto& [id, actor] : actors) {
        actor.place += (centre_of(actor.cell) - actor.place) * (1 - std::exp(-16 * elapsed));
        actor.presence = std::min(1.F, actor.presence + (elapsed * (actor.gone ? -1.8F : 3.F)));
        actor.since_strike += elapsed;
        actor.since_wound += elapsed;
    }
    std::erase_if(actors, [](const auto& entry) { return entry.second.presence < 0; });
}

/// The sound of an event of `kind`; empty if it has none.
audio::Effect sound_of(db::Event::Kind kind) {
    switch (kind) {
        case db::Event::HIT: return sound::hit;
        case db::Event::MISS:
        case db::Event::DODGE: return sound::miss;
        case db::Event::WOUND: return sound::wound;
        case db::Event::KILL: return sound::crumble;
        case db::Event::TRADE: return sound::clink;
        case db::Event::RESTORE: return sound::drink;
        case db::Event::BOON:
        case db::Event::SKILL: return sound::focus;
        case db::Event::UNLOCKED: return sound::unlock;
        case db::Event::TRAVELLED: return sound::travel;
        case db::Event::DEATH: return sound::knell;
        case db::Event::ESCAPE: return sound::victory;
        default: return {};
    }
}

}  // namespace

void Animations::observe(const View& view) {
    constexpr std::size_t most_in_motion = 20'000;  // More than any world can have.
    if (std::exchange(region_, view.region_index) != view.region_index ||
        players.size() + enemies.size() + callouts.size() + flashes.size() > most_in_motion)
        clear();
    follow_players(view);
    follow_enemies(view);
    follow_flashes(view);
    follow_pack(view);
    look_ = view.region().look();
    for (const db::Event& event : view.state.log()) {
        if (told_ && event.id() > *told_ && view.shows(event)) stage(view, event);
    }
    told_ = view.state.log().empty() ? 0 : view.state.log().rbegin()->id();
}

void Animations::jump(const View& view) {
    told_.reset();
    flashed_ = 0;
    clear();
    observe(view);
    advance(1);
}

void Animations::clear() {
    players.clear();
    enemies.clear();
    callouts.clear();
    flashes.clear();
    in_region = 0;
}

void Animations::follow_players(const View& view) {
    for (auto& [seat, actor] : players) actor.gone = true;
    for (const db::Player& row : view.state.players()) {
        const bool awake = row.status() == db::Player::AWAKE;
        const auto known = players.find(row.id());
        if (!view.shows(row) || (!awake && known == players.end())) continue;
        if (known != players.end() && known->second.cell != cell_of(row))
            sound_at(ground_at(view.region(), cell_of(row)) == '~' ? audio::Effect(sound::splash)
                                                                   : sound::tread,
                     cell_of(row));
        Actor& actor = follow(players, row);
        actor.gone = !awake;
        actor.health = share_of(row.health(), quest::most_health(view.state, row));
    }
}

void Animations::follow_enemies(const View& view) {
    for (auto& [id, actor] : enemies) actor.gone = true;
    for (const db::Enemy& row : view.state.enemies()) {
        if (!view.shows(row)) continue;
        if (in_region > 0 && !view.content.dark() && !enemies.contains(row.id()))
            sound_at(sound::rise, cell_of(row));
        Actor& actor = follow(enemies, row);
        actor.gone = false;
        actor.tall = view.kind_of(row).boss();
        actor.mood = row.mood();
        actor.intent = row.intent();
        if (row.mood() == db::Enemy::WINDING) actor.facing = row.x() > view.subject().x() ? -1 : 1;
        actor.guise = &view.kind_of(row).guise();
        actor.health = share_of(row.health(), quest::most_health(view.kind_of(row), row));
    }
    for (const db::Enemy& row : view.state.remains()) {
        if (enemies.contains(row.id())) follow(enemies, row);
    }
}

void Animations::stage_blow(const db::Event& event, Actor& player) {
    Actor stand_in{cell_of(event)};  // For an enemy that has moved on since.
    Actor* const found = enemy_at(cell_of(event));
    Actor& enemy = found != nullptr ? *found : stand_in;
    const bool by_player = event.kind() == db::Event::HIT || event.kind() == db::Event::MISS;
    const bool landed = event.kind() == db::Event::HIT || event.kind() == db::Event::WOUND;
    Actor& striker = by_player ? player : enemy;
    Actor& victim = by_player ? enemy : player;
    striker.aim = centre_of(victim.cell) - centre_of(striker.cell);
    if (striker.aim.x != 0) striker.facing = striker.aim.x > 0 ? 1 : -1;
    striker.since_strike = by_player ? 0 : -0.14F;
    if (landed) victim.since_wound = striker.since_strike - 0.06F;

    if (!by_player && found != nullptr) sound_at(voice_of(enemy.guise->figure()), enemy.cell);
    call_out(victim.cell, landed ? std::to_string(event.amount()) : "miss",
             landed ? (by_player ? colour::amber : colour::harm) : colour::ash, landed,
             0.06F - striker.since_strike);
}

void Animations::call_out(Cell cell, std::string words, Colour colour, bool landed, float delay) {
    const Point place = centre_of(cell);
    const auto crowd = std::ranges::count_if(
        callouts, [&](const Callout& each) { return each.place == place && each.age <= 0; });
    callouts.push_back(
        {place, std::move(words), colour, landed, -delay - (0.25F * static_cast<float>(crowd))});
}

Actor* Animations::enemy_at(Cell cell) {
    Actor* found = nullptr;
    for (auto& [id, actor] : enemies) {
        if (actor.cell == cell && (found == nullptr || found->gone)) found = &actor;
    }
    return found;
}

void Animations::stage(const View& view, const db::Event& event) {
    const Cell cell = cell_of(event);
    const auto player = players.find(event.seat());
    Actor* const enemy = enemy_at(cell);
    sound_at(sound_of(event.kind()), cell);
    if (player != players.end() && event.kind() >= db::Event::HIT &&
        event.kind() <= db::Event::DODGE)
        stage_blow(event, player->second);
    if (event.kind() == db::Event::RESTORE)
        call_out(cell, fmt::format("+{}", event.amount()), colour::amber, false, 0);
    if (event.kind() == db::Event::HARM) {
        call_out(cell, std::to_string(event.amount()), colour::bone, true, 0.1F);
        if (enemy != nullptr) enemy->since_wound = -0.1F;
    }
    if (event.kind() == db::Event::ALERT && enemy != nullptr)
        sound_at(voice_of(enemy->guise->figure()), cell);
    for (const db::Region::Person& person : view.region().folk()) {
        if (event.kind() == db::Event::TALK && cell_of(person) == cell)
            sound_at(voice_of(row_at(view.content.folk(), person.kind()).guise().figure()), cell);
    }
}

void Animations::follow_flashes(const View& view) {
    bool blasted = false;
    for (const db::Flash& row : view.state.flashes()) {
        if (!told_ || row.id() <= flashed_ || !view.shows(row)) continue;
        flashes.push_back({row, row.kind() == db::Flash::MISSILE ? 0 : -0.1F});
        if (row.kind() == db::Flash::MISSILE) sound_at(sound::shot, cell_of(row));
        if (row.kind() == db::Flash::BLAST && !std::exchange(blasted, true))
            sound_at(sound::blast, cell_of(row));
    }
    if (!view.state.flashes().empty()) flashed_ = view.state.flashes().rbegin()->id();
}

void Animations::follow_pack(const View& view) {
    std::map<std::int32_t, Guise::Figure> pack;
    for (const db::Item& item : view.state.items()) {
        if (item.holder() != 0 && item.holder() == view.subject().id())
            pack[item.id()] = view.kind_of(item).guise().figure();
    }
    std::vector<std::pair<std::int32_t, Guise::Figure>> changed;
    std::ranges::set_symmetric_difference(pack, pack_, std::back_inserter(changed));
    if (told_ && !changed.empty())
        sound_at(voice_of(changed.back().second), cell_of(view.subject()));
    pack_ = std::move(pack);
}

void Animations::sound_at(audio::Effect effect, Cell cell) {
    constexpr float earshot = 11;
    const Point away = centre_of(cell) - ear;
    const float gain = 1 - (std::hypot(away.x, away.y) / earshot);
    if (!effect.empty() && gain > 0) speaker_.play(effect, gain, std::clamp(away.x / 7, -1.F, 1.F));
}

void Animations::advance(float elapsed) {
    constexpr float lull = 9;  // Seconds from one of the region's own sounds to the next.
    if (std::fmod(in_region + lull - 2, lull) + elapsed >= lull)
        speaker_.play(ambience_of(look_), 1, std::sin(in_region));
    in_region += elapsed;
    for (Flash& flash : flashes) flash.age += elapsed;
    std::erase_if(flashes, [](const Flash& flash) { return flash.age > Flash::life; });
    advance_all(players, elapsed);
    advance_all(enemies, elapsed);
    for (Callout& callout : callouts) callout.age += elapsed;
    std::erase_if(callouts, [](const Callout& callout) { return callout.age > Callout::life; });
}

}  // namespace hollowgate::scenes::designborne
