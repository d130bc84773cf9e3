// Guards are thrown at the field until each has a beat to pace that is clear of all else.
#include "server/modes/crossing/venue.hpp"

#include "server/game/carry.hpp"
#include "server/game/random.hpp"
#include "server/game/relic_effects.hpp"
#include "server/modes/crossing/course_paths.hpp"
#include "server/modes/crossing/generator.hpp"

namespace hollowgate::crossing {
namespace {

using namespace marsh;

/// Whether a guard may walk over `place` of `field`: in the open, and far from where wisps rest.
bool guard_may_walk(const Field& field, Vec place) {
    constexpr Length elbow_room = 24 * pixel;
    bool clear = !within(place, field.start(), 220 * pixel) &&
                 !within(place, field.goal(), 110 * pixel) &&
                 std::min({place.x, place.y, field.size().x - place.x, field.size().y - place.y}) >
                     elbow_room;
    field.for_each_near(place, Vec{1, 1} * (most_radius + elbow_room),
                        [&](std::int32_t /*index*/, const Obstacle& other) {
                            clear = clear && other.patrol < 0 &&
                                    !within(place, other.home, other.radius + elbow_room);
                        });
    if (const Course* course = field.course()) {
        for_each_corner(place, [&](Cell cell, std::int64_t /*weight*/) {
            clear = clear && course->tile(cell) != Tile::bank;
        });
        for (const Line& line : course->checkpoints)
            clear = clear && !line.passes(place, 3 * tile_size);
        for (const Gate& gate : course->gates)
            clear = clear && !gate.line.passes(place, 2 * tile_size);
    }
    return clear;
}

/// Posts `count` guards on `field`, or as many as find room, by `random`.
void post_guards(Field& field, std::int32_t count, Random& random) {
    constexpr Length half_beat = 55;  // In pixels.
    for (int tries = 0; count > 0 && tries < 4'000; ++tries) {
        Vec post;
        post.x = random.below(field.size().x / pixel) * pixel;
        post.y = random.below(field.size().y / pixel) * pixel;
        const Vec beat = along(Angle::of(random.below(Angle::turn)), half_beat) * pixel;
        if (!std::ranges::all_of(std::array{-2, -1, 0, 1, 2}, [&](int halves) {
                return guard_may_walk(field, post + scaled(beat, halves, 2));
            }))
            continue;
        field.add(Patrol({post, post + beat, post - beat}, least_radius,
                         per_tick(random.between(36, 52)), true));
        --count;
    }
}

/// The marsh of `rules` and `seed`, with those maws made stones that relics seal.
Field sealed_marsh(const Rules& rules, std::uint64_t seed) {
    const std::int32_t count = rules.choices.obstacles();
    Field field = generate_field(count, seed, terms_of(rules));
    const std::int32_t stones = count * 3 / 4;
    const std::int32_t sealed = (count - stones) * marsh_effect::sealed.in(rules.carry.party) / 100;
    for (std::int32_t index = stones; index < stones + sealed; ++index) field.seal(index);
    return field;
}

}  // namespace

std::shared_ptr<const Venue> make_venue(const Rules& rules, std::uint64_t seed) {
    Field field = rules.course ? Field(rules.course, terms_of(rules)) : sealed_marsh(rules, seed);
    Random random(~seed);
    post_guards(field, std::min(carried_guards.in(rules.carry.party), most_guards), random);
    Content content = std::make_shared<std::string>(content_of(field));
    return std::make_shared<Venue>(Venue{std::move(field), std::move(content)});
}

}  // namespace hollowgate::crossing
