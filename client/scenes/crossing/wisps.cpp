// Moves and draws the wisps. Events are found by comparing a wisp with what it was, so a predicted
// bounce rings at once, and not again when the server confirms it.
#include "client/scenes/crossing/wisps.hpp"

#include <array>

#include "client/scenes/crossing/figures.hpp"
#include "client/scenes/crossing/sounds.hpp"
#include "client/ui/noise.hpp"

namespace hollowgate::scenes::crossing {
namespace {

using namespace ui;
using marsh::Fate;

constexpr float trail_life = 0.9F;  ///< In seconds.
constexpr float burst_life = 0.7F;  ///< In seconds.

/// The direction of `wisp` at length one; zero unless it is flying.
Point course_of(const marsh::Wisp& wisp) {
    return wisp.fate == Fate::flying ? pixels(along(wisp.heading, marsh::pixel)) : Point{};
}

/// Draws `burst` in `view` on `canvas`, `share` of the way through its life.
void draw_burst(Canvas& canvas, const View& view, const Burst& burst, float share) {
    constexpr std::int32_t sparks = 12;
    const Point at = view.at(burst.place);
    const float spread = 1 - ((1 - share) * (1 - share));
    const Colour colour = burst.colour.faded(1 - share);
    canvas.arc(at, (burst.radius + (34 * spread)) * view.zoom, 0, tau, 3 * (1 - share), colour);
    for (std::int32_t spark = 0; spark < sparks; ++spark) {
        const float angle = (tau * scatter(spark)) + (burst.time * 7);
        const float reach = burst.radius + ((20 + (44 * scatter(spark, 1))) * spread);
        canvas.circle(at + polar(angle, reach * view.zoom), 2 * (1 - share), colour);
    }
    canvas.glow(at, (burst.radius + 50) * view.zoom, colour.faded(0.35F));
}

/// Draws what the flame of `sprite`, which is at `at`, is doing on `canvas` at `zoom` in `tint`:
/// its dash, its brake and its wards.
void draw_aura(Canvas& canvas, const WispSprite& sprite, Point at, float zoom, Colour tint) {
    const marsh::Flame& flame = sprite.wisp.flame;
    const float way = direction_of(course_of(sprite.wisp));
    if (flame.braking) {
        for (const float radius : {17.F, 23.F})
            canvas.arc(at, radius * zoom, way - 0.8F, way + 0.8F, 2.4F * zoom,
                       colour::bone.faded(tint.a * 13 / radius));
    } else if (flame.dash_left > Ticks{}) {
        canvas.glow(at, 90 * zoom, tint.faded(0.5F));
        for (const float side : {-0.42F, -0.2F, 0.2F, 0.42F}) {
            const Point from = at - polar(way + (2 * side), 17 * zoom);
            canvas.line(from, from - polar(way + (side / 4), (70 - (80 * std::abs(side))) * zoom),
                        1.6F, colour::bone.faded(0.55F * tint.a));
        }
    }
    for (std::int32_t ward = 0; ward < flame.wards; ++ward)
        canvas.arc(at, (15 + (3.5F * static_cast<float>(ward))) * zoom, 0, tau, 1.3F,
                   colour::bone.faded(0.7F * tint.a));
}

/// Draws the light of `flame` on `canvas` as arcs round `at`, at `zoom`: one for each dash.
void draw_light_ring(Canvas& canvas, const marsh::Flame& flame, Point at, float zoom) {
    const auto angle = [](std::int32_t light) {
        return (tau * share_of(light, marsh::full_light)) - (tau / 4);
    };
    const std::int32_t cost = flame.dash_cost();
    for (std::int32_t from = 0; from < flame.light; from += cost) {
        const bool whole = flame.light - from >= cost;
        const float to = std::min(angle(flame.light), angle(from + cost) - 0.16F);
        if (to > angle(from) + 0.16F)
            canvas.arc(at, 29 * zoom, angle(from) + 0.16F, to, whole ? 3 : 1.4F,
                       colour::amber.faded(whole ? 0.85F : 0.5F));
    }
}

}  // namespace

Colour wisp_colour(bool followed) {
    return followed ? colour::amber : Colour{120, 200, 235, 0.7F};
}

void draw_trail(Canvas& canvas, const View& view, const std::deque<TrailPoint>& trail, float time,
                Colour tint) {
    for (std::size_t i = 1; i < trail.size(); ++i) {
        const float life = std::max(0.F, 1 - ((time - trail[i].time) / trail_life));
        const std::array ends{view.at(trail[i - 1].place), view.at(trail[i].place)};
        const float width = (trail[i].dashing ? 1.8F : 1) * life;
        canvas.stroke(ends, 13 * width * view.zoom, tint.faded(0.3F * life));
        canvas.stroke(ends, 4 * width * view.zoom,
                      tint.towards(colour::bone, 0.5F).faded(0.6F * life));
        const auto ember = static_cast<std::int32_t>(trail[i].time * 1000);
        if (scatter(ember) < 0.3F && ends[0] != ends[1]) {
            canvas.circle(ends[1] + polar(tau * scatter(ember, 1), 22 * (1 - life) * view.zoom),
                          1.8F * view.zoom, tint.faded(life));
        }
    }
}

void Wisps::observe(const pb::crossing::State& state, Seat own) {
    constexpr float long_ago = 60;    // In seconds.
    constexpr int most_runners = 64;  // More than any server seats.
    std::erase_if(sprites_, [&](const auto& entry) {
        return marsh::find_runner(state, entry.first) == nullptr;
    });
    for (int i = 0; i < std::min(state.runners_size(), most_runners); ++i) {
        const pb::crossing::Runner& runner = state.runners(i);
        marsh::Wisp wisp = marsh::wisp_of(runner, state);
        const auto [entry, is_new] = sprites_.try_emplace(Seat{runner.id()});
        WispSprite& sprite = entry->second;
        if (is_new)
            sprite = {.wisp = wisp,
                      .place = pixels(wisp.position),
                      .tick = static_cast<float>(wisp.tick.count()),
                      .ended_for = wisp.done() ? long_ago : 0};
        sprite.away = runner.away();
        sprite.waited = marsh::ticks_of(runner.waited());
        if (entry->first != own) update(sprite, std::move(wisp));
    }
}

void Wisps::predict(Seat seat, const marsh::OwnWisp& own) {
    const auto entry = sprites_.find(seat);
    if (entry == sprites_.end()) return;
    WispSprite& sprite = entry->second;
    update(sprite, own.wisp());
    sprite.wisp.heading = own.next().heading;
    sprite.place = pixels(own.position());
    sprite.tick = static_cast<float>(own.wisp().tick.count()) + own.phase();
}

void Wisps::settle() {
    for (auto& [seat, sprite] : sprites_) {
        sprite.place = pixels(sprite.wisp.position);
        sprite.tick = static_cast<float>(sprite.wisp.tick.count());
    }
}

void Wisps::forget() {
    sprites_.clear();
    bursts_.clear();
}

void Wisps::advance(Seconds elapsed, const View& view, Seat own) {
    constexpr Seconds glide_half_life{0.05F};
    constexpr float mark_interval = 0.025F;
    const float glide = 1 - std::exp2(-elapsed / glide_half_life);
    view_ = view;
    time_ += elapsed.count();
    while (!bursts_.empty() && time_ - bursts_.front().time > burst_life) bursts_.pop_front();
    for (auto& [seat, sprite] : sprites_) {
        if (seat != own) {
            sprite.place += (pixels(sprite.wisp.position) - sprite.place) * glide;
            sprite.tick += (static_cast<float>(sprite.wisp.tick.count()) - sprite.tick) * glide;
        }
        if (sprite.wisp.swallowed()) {
            const Point bitten = pixels(sprite.wisp.position);
            const Point home = pixels(field_.checkpoint(sprite.wisp.flame.checkpoint));
            sprite.place = bitten + ((home - bitten) * ramp(0.35F, 0.95F, sprite.returned()));
        }
        sprite.ended_for = sprite.wisp.done() ? sprite.ended_for + elapsed.count() : 0;
        std::deque<TrailPoint>& trail = sprite.trail;
        if (trail.empty() || time_ - trail.back().time > mark_interval)
            trail.push_back({sprite.place, time_, sprite.wisp.flame.dash_left > Ticks{}});
        while (time_ - trail.front().time > trail_life) trail.pop_front();
        if (sprite.wisp.swallowed()) trail.clear();
    }
}

void Wisps::update(WispSprite& sprite, marsh::Wisp wisp) {
    const bool ended = wisp.done() && !sprite.wisp.done();
    const bool bounced = wisp.bounced_at > sprite.wisp.bounced_at;
    const Point place = pixels(wisp.position);
    if (ended && wisp.fate == Fate::arrived) {
        announce({pixels(field_.goal()), pixels(marsh::goal_radius), colour::amber, time_},
                 sound::victory);
    } else if (ended || wisp.flame.bites > sprite.wisp.flame.bites) {
        announce({place, 10, colour::harm, time_}, sound::devoured);
    } else if (wisp.flame.wards < sprite.wisp.flame.wards) {
        announce({place, 16, colour::bone, time_}, sound::ward);
    } else if (bounced && wisp.touched >= 0 && wisp.touched < std::ssize(field_.obstacles())) {
        const marsh::Disc stone =
            field_.place(field_.obstacles()[wisp.touched], std::nullopt, wisp.tick);
        announce({pixels(stone.centre), pixels(stone.radius), colour::bone.faded(0.8F), time_},
                 sound::stones[wisp.touched % std::ssize(sound::stones)]);
    } else if (bounced) {
        announce({place, 0, colour::ash.faded(0.5F), time_}, sound::bank);
    }
    if (const auto heard = sprites_.find(heard_);
        heard != sprites_.end() && &heard->second == &sprite) {
        announce_flame(sprite, wisp);
        announce_gates(sprite.wisp.tick, wisp.tick);
    }
    sprite.wisp = std::move(wisp);
}

void Wisps::announce_flame(WispSprite& sprite, const marsh::Wisp& wisp) {
    const marsh::Flame& was = sprite.wisp.flame;
    const marsh::Flame& flame = wisp.flame;
    const Point place = pixels(wisp.position);
    if (flame.dash_left > was.dash_left)
        announce({place, 6, colour::amber.faded(0.7F), time_}, sound::dash);
    if (flame.braking && !was.braking) sound_at(place, sound::brake);
    if (const std::int32_t dashes = flame.light / flame.dash_cost();
        dashes > was.light / flame.dash_cost())
        sound_at(place, sound::kindled[std::min(dashes, 3) - 1]);
    if (sprite.wisp.swallowed() && !wisp.swallowed())
        announce({place, 6, colour::amber, time_}, sound::returned);
    if (flame.checkpoint > was.checkpoint) {
        announce({place, 24, colour::amber, time_}, sound::checkpoint);
        sprite.lit_at = static_cast<float>((wisp.tick + sprite.waited).count());
    }
    const marsh::Course* course = field_.course();
    if (course == nullptr) return;
    if (flame.dash_left == Ticks{} && in_mud(*course, wisp.position) &&
        !in_mud(*course, sprite.wisp.position))
        announce({place, 0, {150, 118, 76}, time_}, sound::mud);
    if (drift_at(*course, wisp.position) != Vec{} &&
        drift_at(*course, sprite.wisp.position) == Vec{})
        sound_at(place, sound::current);
}

void Wisps::announce_gates(Ticks before, Ticks after) {
    if (field_.course() == nullptr) return;
    for (const marsh::Gate& gate : field_.course()->gates) {
        const Point place = pixels(gate.line.middle());
        if (gate.is_open(before) != gate.is_open(after) && view_.area.contains(view_.at(place)))
            sound_at(place,
                     gate.is_open(after) ? audio::Effect(sound::gate_opens) : sound::gate_shuts);
    }
}

bool Wisps::sound_at(Point place, audio::Effect effect) {
    const Point offset = (place - view_.centre) * std::min(view_.zoom, 1.F);
    const float gain = std::min(1.F, 1.8F - (size_of(offset) / 800));
    if (gain > 0) speaker_.play(effect, gain, std::clamp(offset.x / 800, -1.F, 1.F));
    return gain > 0;
}

void Wisps::announce(const Burst& burst, audio::Effect effect) {
    constexpr std::size_t most_bursts = 256;
    if (bursts_.size() <= most_bursts && sound_at(burst.place, effect)) bursts_.push_back(burst);
}

void Wisps::draw(Canvas& canvas, const View& view, Seat followed) const {
    for (const Burst& burst : bursts_)
        draw_burst(canvas, view, burst, (time_ - burst.time) / burst_life);
    // The followed one comes last, on top.
    for (const bool on_top : {false, true}) {
        for (const auto& [seat, sprite] : sprites_) {
            if ((seat == followed) == on_top &&
                inset(view.area, -300).contains(view.at(sprite.place)))
                draw_sprite(canvas, view, sprite, number(seat), on_top);
        }
    }
}

void Wisps::draw_sprite(Canvas& canvas, const View& view, const WispSprite& sprite,
                        std::int32_t kind, bool followed) const {
    const Colour tint = wisp_colour(followed).faded(sprite.away ? 0.4F : 1);
    draw_trail(canvas, view, sprite.trail, time_, tint);
    Figure figure{view.at(sprite.place), view.wisp_radius(), time_, kind};
    if (sprite.wisp.done()) {
        // At its end it shrinks away, into the lantern or down the maw.
        const float left = 1 - (sprite.ended_for / 0.45F);
        if (left <= 0) return;
        const Point pull = sprite.wisp.fate == Fate::arrived
                               ? pixels(field_.goal()) - sprite.place
                               : pixels(along(sprite.wisp.heading, 16 * marsh::pixel));
        figure.at = view.at(sprite.place + (pull * (1 - left)));
        figure.radius *= left;
    } else if (sprite.wisp.swallowed()) {
        figure.radius *= 0.1F + (0.7F * ramp(0.3F, 1, sprite.returned()));
    } else if (view.close()) {
        draw_aura(canvas, sprite, figure.at, view.zoom, tint);
        if (followed) draw_light_ring(canvas, sprite.wisp.flame, figure.at, view.zoom);
    }
    draw_wisp(canvas, figure, course_of(sprite.wisp), tint);
}

}  // namespace hollowgate::scenes::crossing
