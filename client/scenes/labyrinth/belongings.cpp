// Draws the spells and mana in the bottom right corner, and the keys under the minimap.
#include "client/scenes/labyrinth/belongings.hpp"

#include "client/scenes/labyrinth/chart_marks.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

using namespace ui;

constexpr Colour mana_ink{110, 180, 255};  ///< Of a point of mana.

/// Draws a point of mana of `size` at `at` on `canvas`, in `tint`.
void mark_mana(Canvas& canvas, Point at, float size, Colour tint) {
    canvas.polygon(std::array{at - Point{0, size}, at + Point{size * 0.62F, 0}, at + Point{0, size},
                              at - Point{size * 0.62F, 0}},
                   tint);
}

/// Draws on `canvas` the spells that `self` of `frame` has learnt, with their keys and costs, over
/// the mana.
void draw_spells(Canvas& canvas, const FrameView& frame, const pb::labyrinth::Hunter& self) {
    constexpr float row = 28;
    std::vector<std::int32_t> learnt;
    for (std::int32_t index = 1; index <= motion::spell_keys; ++index) {
        if (motion::knows(self.spells(), index)) learnt.push_back(index);
    }
    if (learnt.empty()) return;
    const float height = 44 + (row * static_cast<float>(learnt.size()));
    const float foot = frame.spectating ? 76 : 20;  // A spectator has the cameras' bar there.
    const Rect box{frame.area.width - 262, frame.area.height - foot - height, 246, height};
    panel(canvas, box, 0.7F);
    Point pen{box.left + 16, box.top + 22};
    for (const std::int32_t index : learnt) {
        const pb::labyrinth::Spell& spell = frame.level.maze.spell(index);
        const float strength = self.mana() >= spell.cost() ? 1 : 0.4F;
        const float taken = canvas.text(spell.title(), pen,
                                        {.size = 16,
                                         .colour = ink_of(spell.colour()).faded(strength),
                                         .face = Face::bold,
                                         .max_width = 90});
        for (int point = 0; point < std::min(spell.cost(), 4); ++point)
            mark_mana(canvas, pen + Point{taken + 12 + (10 * static_cast<float>(point)), 0}, 6,
                      mana_ink.faded(strength));
        if (!frame.spectating)
            key_cap(canvas, frame.guide.keys({action_for_spell(index)}),
                    {box.left + box.width - 14, pen.y});
        pen.y += row;
    }
    canvas.text("Mana", pen + Point{0, 2}, {.size = 14, .colour = colour::ash});
    for (int point = 0; point < motion::most_mana; ++point)
        mark_mana(canvas, pen + Point{55 + (14 * static_cast<float>(point)), 2},
                  point < self.mana() ? 8.F : 4.F, point < self.mana() ? mana_ink : colour::stone);
}

/// Draws on `canvas` the keys that `self` of `frame` has.
void draw_keys(Canvas& canvas, const FrameView& frame, const pb::labyrinth::Hunter& self) {
    Point pen{frame.area.width - 216, 192};
    std::int32_t left = self.keys();
    for (const pb::labyrinth::ThingKind& kind : frame.level.maze.kinds().things()) {
        if (kind.role() != pb::labyrinth::ThingKind::KEY || (left & kind.lock()) == 0) continue;
        left &= ~kind.lock();
        panel(canvas, {pen, {200, 30}}, 0.78F);
        mark_key(canvas, pen + Point{24, 15}, 8, ink_of(kind.colour()));
        canvas.text(kind.title(), pen + Point{46, 15}, {.size = 15, .max_width = 145});
        pen.y += 34;
    }
}

}  // namespace

Action action_for_spell(std::int32_t index) {
    return std::array{Action::spell_1, Action::spell_2, Action::spell_3}.at(index - 1);
}

void draw_belongings(Canvas& canvas, const FrameView& frame, const pb::labyrinth::Hunter& self) {
    draw_spells(canvas, frame, self);
    draw_keys(canvas, frame, self);
}

}  // namespace hollowgate::scenes::labyrinth
