// Reads a maze's heading, and sketches its plan. Secret walls are drawn as walls.
#include "server/modes/labyrinth/card.hpp"

#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::labyrinth {
namespace {

/// The ASCII letters of `text`, in lower case.
std::string letters_of(std::string_view text) {
    std::string letters = lower_case(text);
    std::erase_if(letters, [](char each) { return each < 'a' || each > 'z'; });
    return letters;
}

/// How a thing of `kind` is sketched.
Ink ink_of(const ThingKind& kind) {
    if (const auto* door = std::get_if<Door>(&kind)) return door->secret ? Ink::wall : Ink::floor;
    if (std::holds_alternative<Pit>(kind) || std::holds_alternative<Trap>(kind)) return Ink::hazard;
    return std::holds_alternative<Key>(kind) || std::holds_alternative<Lever>(kind) ||
                   std::holds_alternative<Hearth>(kind)
               ? Ink::thing
               : Ink::floor;
}

/// The plan of `maze`: its floor, the walls that face that, and what stands there.
Sketch plan_of(const Maze& maze) {
    const motion::Terrain& terrain = maze.terrain;
    std::map<Cell, Ink> marks;
    for (std::size_t i = 0; i < maze.things.size(); ++i)
        marks[maze.things[i].cell] = ink_of(maze.kind_at(i));
    for (const auto& [from, to] : terrain.teleporters) marks[from] = Ink::thing;
    for (const Post& post : maze.posts) marks[post.cell] = Ink::enemy;
    for (const Cell cell : maze.starts) marks[cell] = Ink::start;
    for (const Cell cell : maze.treasures) marks[cell] = Ink::goal;
    return sketch_of(terrain.blocks.width(), terrain.blocks.height(), [&](int x, int y) {
        const Cell cell{x, y};
        if (const auto mark = marks.find(cell); mark != marks.end()) return mark->second;
        if (!terrain.solid(cell)) return Ink::floor;
        for (std::int32_t around = 0; around < 9; ++around) {
            if (!terrain.solid(cell + Cell{(around % 3) - 1, (around / 3) - 1})) return Ink::wall;
        }
        return Ink::nothing;
    });
}

}  // namespace

Heading heading_of(const MapFile& file) {
    const std::string_view line = std::string_view(file.text).substr(0, file.text.find('\n'));
    const std::size_t colon = line.find(':');
    if (!line.starts_with('#') || colon == std::string_view::npos) return {};
    const std::string_view title = line.substr(1, colon - 1);
    const std::string_view name = std::string_view(file.name).substr(file.name.rfind('/') + 1);
    const std::string letters = letters_of(title);
    if (letters.empty() || letters != letters_of(name.substr(0, name.rfind('.')))) return {};
    std::string about = clean_line(line.substr(colon + 1), max_chat_length);
    about.replace(0, 1, upper_case(about.substr(0, 1)));
    return {clean_line(title, 2 * max_name_length), about};
}

MapCard card_of(const Maze& maze, const Heading& heading) {
    const Grid<motion::Block>& blocks = maze.terrain.blocks;
    // A newcomer is led through the mazes that have a heading, from the fewest guards up.
    const bool suggested = !heading.title.empty() && !maze.has_warden();
    return {.title = heading.title,
            .about = heading.about,
            .size = fmt::format("{} by {}", blocks.width(), blocks.height()),
            .sketch = plan_of(maze),
            .order = suggested ? 1 + (static_cast<int>(maze.posts.size()) / 4) : 0,
            .second_role = maze.has_warden()};
}

}  // namespace hollowgate::labyrinth
