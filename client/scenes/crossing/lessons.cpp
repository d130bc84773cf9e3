// On the plain marsh all is taught before the first push, as a hint in flight would hide a maw.
#include "client/scenes/crossing/lessons.hpp"

namespace hollowgate::scenes::crossing {
namespace {

constexpr Length notice_reach = 7 * marsh::tile_size;  ///< From which a thing is taught.

/// Whether the water that `wisp` is heading into on `course` has a tile that is `wanted`.
bool tile_ahead(const marsh::Course& course, const marsh::Wisp& wisp, auto wanted) {
    for (Length ahead = 0; ahead <= notice_reach; ahead += marsh::tile_size) {
        const marsh::Tile tile =
            course.tile(marsh::cell_at(wisp.position + along(wisp.heading, ahead)));
        if (tile == marsh::Tile::bank || wanted(tile)) return tile != marsh::Tile::bank;
    }
    return false;
}

/// What `guide` should teach of the things near `wisp` on `field`, whose course is `course`.
std::optional<Hint> course_hint(const Guide& guide, const marsh::Field& field,
                                const marsh::Course& course, const marsh::Wisp& wisp) {
    using marsh::Tile;
    const bool gate = std::ranges::any_of(course.gates, [&](const marsh::Gate& each) {
        return each.line.passes(wisp.position, notice_reach);
    });
    const bool patrol = std::ranges::any_of(field.patrols(), [&](const marsh::Patrol& each) {
        return each.passes(wisp.position, {notice_reach, notice_reach});
    });
    return guide.next(
        {{gate || patrol,
          {"crossing.brake", {ui::Action::brake}, "Hold to brake, and pick your moment"}},
         {gate, {"crossing.gates", {}, "A gate's dial runs down until it opens or shuts"}},
         {tile_ahead(course, wisp, [](Tile tile) { return tile == Tile::mud; }),
          {"crossing.mud", {ui::Action::dash}, "Mud is slow, but a dash skims over it"}},
         {tile_ahead(course, wisp, [](Tile tile) { return tile >= Tile::east; }),
          {"crossing.currents", {}, "A current carries you along its arrows"}},
         {wisp.flame.checkpoint > 0,
          {"crossing.checkpoints", {}, "A maw only sends you back to the last lit lamps"}}});
}

}  // namespace

std::optional<Hint> runner_hint(const Guide& guide, const marsh::Field& field,
                                const marsh::Wisp& wisp, bool ghost) {
    if (!wisp.set_off()) {
        return guide.next(
            {{std::ranges::any_of(field.patrols(), &marsh::Patrol::guard),
              {"crossing.guards", {}, "The guards that you left standing have followed you"}},
             {ghost, {"crossing.ghost", {}, "A hollow wisp will fly the best run here. Beat it"}},
             {true, {"crossing.maws", {}, "Stones only turn you aside. Never touch a maw"}},
             {!guide.on_pad, guide.movement_hint("crossing.keys", "These push the wisp too")}});
    }
    if (!field.terms().nimble || wisp.done()) return std::nullopt;
    const marsh::Flame& flame = wisp.flame;
    std::optional<Hint> hint = guide.next(
        {{flame.can_dash(),
          {"crossing.dash", {ui::Action::dash}, "Dash. It spends a third of your light"}},
         {flame.light < marsh::full_light,
          {"crossing.light", {}, "Fly through the ring round a maw to win light back"}}});
    if (hint || field.course() == nullptr) return hint;
    return course_hint(guide, field, *field.course(), wisp);
}

}  // namespace hollowgate::scenes::crossing
