// A road's sketch has a blot for each way, inked by its danger, and a path to each way on.
#include "server/modes/pilgrimage/card.hpp"

#include "common/core/numbers.hpp"
#include "server/modes/pilgrimage/ways.hpp"

namespace hollowgate::pilgrimage {
namespace {

/// A sketch of `ways`.
Sketch sketch_ways(const Ways& ways) {
    constexpr Cell pitch{4, 6};  // From one stage, and from one lane, to the next.
    const auto stages = static_cast<std::int32_t>(ways.size());
    Grid<Ink> cells((stages * pitch.x) - 1, (2 * pitch.y) + 7);
    const auto cell_of = [&](std::int32_t stage, Lane lane) {
        const std::int32_t indent = ways[stage].size() == 2 ? pitch.y / 2 : 0;
        return Cell{(stage * pitch.x) + 1, ((lane - 1) * pitch.y) + indent + 3};
    };
    for (std::int32_t stage = stages - 1; stage >= 0; --stage) {
        for (Lane lane = 1; lane <= std::ssize(ways[stage]); ++lane) {
            const Way& way = ways[stage][lane - 1];
            const Cell from = cell_of(stage, lane);
            for (const Lane onward : way.onward) {
                const Cell span = stage + 1 < stages ? cell_of(stage + 1, onward) - from : Cell{};
                for (int step = 2; step <= 10; ++step)
                    cells[from + Cell{span.x * step / 12, span.y * step / 12}] = Ink::floor;
            }
            const Ink ink = std::array{Ink::start, Ink::thing, Ink::enemy}.at(way.danger);
            for (const Cell offset : {Cell{}, Cell{0, -1}, Cell{0, 1}, Cell{-1, 0}, Cell{1, 0}})
                cells[from + offset] = stage + 1 < stages ? ink : Ink::goal;
        }
    }
    return sketch_of(cells.width(), cells.height(), [&](int x, int y) { return cells[{x, y}]; });
}

}  // namespace

MapCard card_of(const Route& route) {
    MapCard card = route.card;
    card.size = counted(route.length(), "chapter");
    if (route.road) {
        card.sketch = sketch_ways(lay_ways(*route.road, 1));
    } else if (route.chapters.front().map) {
        card.sketch = route.chapters.front().map->card().sketch;
    }
    return card;
}

}  // namespace hollowgate::pilgrimage
