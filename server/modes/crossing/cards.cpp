// Sketches a field in cells: its ground, and over that what stands on it at the start.
#include "server/modes/crossing/cards.hpp"

#include "common/core/numbers.hpp"
#include "server/modes/crossing/generator.hpp"

namespace hollowgate::crossing {
namespace {

/// The sketch of `field`, in cells of `side`.
Sketch sketch_field(const marsh::Field& field, Length side) {
    Grid<Ink> inks((field.size().x / side) + 1, (field.size().y / side) + 1, Ink::water);
    const auto mark = [&](Vec place, Ink ink) { inks[{place.x / side, place.y / side}] = ink; };
    if (const marsh::Course* course = field.course()) {
        inks.for_each_cell([&](Cell cell) {
            if (course->tile(cell) == marsh::Tile::bank) inks[cell] = Ink::nothing;
            if (course->tile(cell) == marsh::Tile::mud) inks[cell] = Ink::floor;
        });
    }
    for (const marsh::Obstacle& each : field.obstacles())
        mark(each.home, each.forbidden ? Ink::hazard : Ink::wall);
    mark(field.start(), Ink::start);
    mark(field.goal(), Ink::goal);
    return sketch_of(field.size().x / side, field.size().y / side,
                     [&](int x, int y) { return inks[{x, y}]; });
}

}  // namespace

MapCard marsh_card() {
    return {.title = "The Marsh",
            .about = "A new field each time, with as many stones and maws as you dare.",
            .size = "Any size",
            .sketch = sketch_field(generate_field(40, 1), 40 * marsh::pixel),
            .order = 1};
}

MapCard course_card(const CourseFile& file) {
    const marsh::Course& course = file.course;
    return {.title = course.title,
            .about = course.about,
            .size = fmt::format("Gold in {} s", format_thousandths(course.medals.back().count())),
            .sketch = sketch_field({std::make_shared<marsh::Course>(course), {}}, marsh::tile_size),
            .order = file.order};
}

}  // namespace hollowgate::crossing
