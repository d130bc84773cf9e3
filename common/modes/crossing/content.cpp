// Pairs of functions that mirror each other. A field is made of whole pixels, and is sent in them.
#include "common/modes/crossing/content.hpp"

#include "common/core/messages.hpp"
#include "common/core/names.hpp"
#include "common/core/numbers.hpp"
#include "proto/crossing.pb.h"

namespace hollowgate::marsh {
namespace {

namespace cr = pb::crossing;

/// Fills `message` from `terms`.
void describe(const Terms& terms, cr::Terms& message) {
    message.set_speed(terms.speed);
    message.set_push_ring(terms.push_ring);
    message.set_rebound_time(terms.rebound_time.count());
    message.set_warning_time(terms.warning_time.count());
    message.set_grow_time(terms.grow_time.count());
    message.set_turn_time(terms.turn_time.count());
    message.set_turn_when_hit(terms.turn_when_hit);
    message.set_move_pace(terms.move_pace);
    message.set_nimble(terms.nimble);
    message.set_spare_lives(terms.spare_lives);
}

/// The terms in `message`.
Terms terms_of(const cr::Terms& message) {
    const auto duration = [](std::int32_t count) {
        return std::clamp(Ticks(count), Ticks{}, longest_term);
    };
    return {.speed = std::clamp(message.speed(), pixel, 16 * pixel),
            .push_ring = std::clamp(message.push_ring(), 0, 1000 * pixel),
            .rebound_time = duration(message.rebound_time()),
            .warning_time = duration(message.warning_time()),
            .grow_time = duration(message.grow_time()),
            .turn_time = duration(message.turn_time()),
            .turn_when_hit = message.turn_when_hit(),
            .move_pace = std::clamp(message.move_pace(), 0, 1000),
            .nimble = message.nimble(),
            .spare_lives = std::clamp(message.spare_lives(), 0, endless_lives)};
}

/// The obstacle at `index` of `content`, if it is one that a field can have.
std::optional<Obstacle> obstacle_of(const cr::Content& content, int index) {
    constexpr std::int32_t swing = most_swing / pixel;
    const bool sound = in_range(content.x(index), 0, content.width()) &&
                       in_range(content.y(index), 0, content.height()) &&
                       in_range(content.radius(index), least_radius / pixel, most_radius / pixel) &&
                       in_range(content.growth(index), 0, most_growth / pixel) &&
                       in_range(content.lot(index), 0, lots - 1) &&
                       in_range(content.swing_x(index), -swing, swing) &&
                       in_range(content.swing_y(index), -swing, swing) &&
                       within({content.swing_x(index), content.swing_y(index)}, {}, swing + 1);
    if (!sound) return std::nullopt;
    return Obstacle{.home = Vec{content.x(index), content.y(index)} * pixel,
                    .radius = content.radius(index) * pixel,
                    .growth = content.growth(index) * pixel,
                    .swing = Vec{content.swing_x(index), content.swing_y(index)} * pixel,
                    .lot = static_cast<std::uint8_t>(content.lot(index)),
                    .forbidden = content.forbidden(index)};
}

/// Adds `place` to the `numbers` of a message, in pixels.
void add_place(Vec place, google::protobuf::RepeatedField<std::int32_t>& numbers) {
    numbers.Add(place.x / pixel);
    numbers.Add(place.y / pixel);
}

/// The places in the `numbers` of a message, each moved onto a field of `size`.
std::vector<Vec> places_in(const google::protobuf::RepeatedField<std::int32_t>& numbers, Vec size) {
    std::vector<Vec> places;
    // The end of a line may lie in the bank just off a course.
    const auto onto = [](std::int32_t pixels, Length side) {
        return std::clamp(pixels, -tile_size / 2 / pixel, (side + (tile_size / 2)) / pixel) * pixel;
    };
    for (int i = 1; i < numbers.size(); i += 2)
        places.push_back({onto(numbers[i - 1], size.x), onto(numbers[i], size.y)});
    return places;
}

/// Fills `message` from `course`, but for its obstacles.
void describe(const Course& course, cr::Course& message) {
    message.set_title(course.title);
    message.set_about(course.about);
    for (const auto time : course.medals)
        message.add_medals_ms(static_cast<std::int32_t>(time.count()));
    for (const Tile tile : course.tiles.values())
        *message.mutable_tiles() += static_cast<char>(tile);
    for (const Vec place : {course.start, course.goal}) add_place(place, *message.mutable_ends());
    for (const Line& line : course.checkpoints) {
        for (const Vec end : {line.from, line.to}) add_place(end, *message.mutable_checkpoints());
    }
    for (const Gate& gate : course.gates) {
        cr::Gate& row = *message.add_gates();
        for (const Vec end : {gate.line.from, gate.line.to}) add_place(end, *row.mutable_ends());
        row.set_open(gate.open.count());
        row.set_shut(gate.shut.count());
        row.set_opens_at(gate.opens_at.count());
    }
}

/// The course of `size` in `message`, without its speed and obstacles, if there can be one.
std::optional<Course> course_of(const cr::Course& message, Vec size) {
    Course course{.title = printable(message.title().substr(0, 200)),
                  .about = printable(message.about().substr(0, 200))};
    const Cell cells{size.x / tile_size, size.y / tile_size};
    const std::vector<Vec> ends = places_in(message.ends(), size);
    const std::vector<Vec> lamps = places_in(message.checkpoints(), size);
    if (!in_range(cells.x, 1, most_tiles) || !in_range(cells.y, 1, most_tiles) ||
        Vec{cells.x, cells.y} * tile_size != size ||
        std::ssize(message.tiles()) != std::int64_t{cells.x} * cells.y || ends.size() != 2 ||
        message.medals_ms_size() != 3 || std::ssize(lamps) / 2 > most_lines ||
        message.gates_size() > most_lines)
        return std::nullopt;
    for (int i = 0; i < 3; ++i)
        course.medals.at(i) = std::chrono::milliseconds(std::max(message.medals_ms(i), 0));
    course.tiles = Grid<Tile>(cells.x, cells.y);
    course.tiles.for_each_cell([&](Cell cell) {
        const auto tile = static_cast<Tile>(message.tiles()[(cell.y * cells.x) + cell.x]);
        course.tiles[cell] = tile <= Tile::north ? tile : Tile::bank;
    });
    course.start = ends[0];
    course.goal = ends[1];
    for (std::size_t i = 1; i < lamps.size(); i += 2)
        course.checkpoints.push_back({lamps[i - 1], lamps[i]});
    for (const cr::Gate& row : message.gates()) {
        const std::vector<Vec> posts = places_in(row.ends(), size);
        if (posts.size() != 2) return std::nullopt;
        const auto ticks = [](std::int32_t count) { return Ticks(std::clamp(count, 0, 1 << 20)); };
        course.gates.push_back({{posts[0], posts[1]},
                                std::max(ticks(row.open()), Ticks(1)),
                                std::max(ticks(row.shut()), Ticks(1)),
                                ticks(row.opens_at())});
    }
    return course;
}

/// Adds the patrols of `content` to `field`, unless one is impossible.
Result<Field> with_patrols(Field field, const cr::Content& content) {
    if (content.patrols_size() > most_patrols) return fail("The server sent too many patrols.");
    for (const cr::Patrol& row : content.patrols()) {
        std::vector<Vec> corners = places_in(row.corners(), field.size());
        if (corners.empty() || !in_range(row.radius(), least_radius / pixel, most_radius / pixel) ||
            !in_range(row.speed(), 0, 16 * pixel))
            return fail("The server sent an impossible patrol.");
        field.add(Patrol(std::move(corners), row.radius() * pixel, row.speed(), row.guard()));
    }
    return field;
}

/// The field of the course in `content`, which has `obstacles`, unless it is impossible.
Result<Field> course_field(const cr::Content& content, std::vector<Obstacle> obstacles) {
    const Terms terms = terms_of(content.terms());
    std::optional<Course> course =
        course_of(content.course(), Vec{content.width(), content.height()} * pixel);
    if (!course || std::ranges::any_of(obstacles, [&](const Obstacle& each) {
            return !course->tiles.contains(cell_at(each.home));
        }))
        return fail("The server sent an impossible course.");
    course->speed = terms.speed;
    course->obstacles = std::move(obstacles);
    return with_patrols(Field(std::make_shared<Course>(std::move(*course)), terms), content);
}

}  // namespace

std::string content_of(const Field& field) {
    cr::Content content;
    content.set_width(field.size().x / pixel);
    content.set_height(field.size().y / pixel);
    describe(field.terms(), *content.mutable_terms());
    for (const Obstacle& obstacle : field.obstacles()) {
        if (obstacle.patrol >= 0) continue;
        content.add_x(obstacle.home.x / pixel);
        content.add_y(obstacle.home.y / pixel);
        content.add_radius(obstacle.radius / pixel);
        content.add_growth(obstacle.growth / pixel);
        content.add_forbidden(obstacle.forbidden);
        content.add_lot(obstacle.lot);
        content.add_swing_x(obstacle.swing.x / pixel);
        content.add_swing_y(obstacle.swing.y / pixel);
    }
    for (const Patrol& patrol : field.patrols()) {
        cr::Patrol& row = *content.add_patrols();
        for (const Vec corner : patrol.corners()) add_place(corner, *row.mutable_corners());
        row.set_radius(patrol.radius() / pixel);
        row.set_speed(patrol.speed());
        row.set_guard(patrol.guard());
    }
    if (field.course() != nullptr) describe(*field.course(), *content.mutable_course());
    return content.SerializeAsString();
}

bool is_course(const std::string& bytes) {
    constexpr std::size_t largest = 1 << 20;  // A large marsh is not worth parsing to find out.
    cr::Content content;
    return bytes.size() < largest && parse_message(bytes, content) && content.has_course();
}

Result<Field> field_of(const std::string& bytes) {
    constexpr std::size_t most_bytes =
        std::size_t{most_obstacles} * 16;  // Each can unfold into four.
    cr::Content content;
    if (bytes.size() > most_bytes || !parse_message(bytes, content))
        return fail("The server sent a damaged marsh.");
    const Vec least = content.has_course() ? Vec{} : least_size;
    const auto [fewest, most] =
        std::minmax({content.x_size(), content.y_size(), content.radius_size(),
                     content.growth_size(), content.forbidden_size(), content.lot_size(),
                     content.swing_x_size(), content.swing_y_size()});
    if (fewest != most || most > most_obstacles ||
        !in_range(content.width(), least.x / pixel, longest_side) ||
        !in_range(content.height(), least.y / pixel, longest_side)) {
        return fail("The server sent a marsh of an impossible size.");
    }
    std::vector<Obstacle> obstacles;
    for (int index = 0; index < most; ++index) {
        const std::optional<Obstacle> obstacle = obstacle_of(content, index);
        if (!obstacle)
            return fail("The server sent a marsh whose obstacle {} is impossible.", index);
        obstacles.push_back(*obstacle);
    }
    if (content.has_course()) return course_field(content, std::move(obstacles));
    Field field(Vec{content.width(), content.height()} * pixel, terms_of(content.terms()));
    for (const Obstacle& obstacle : obstacles) field.add(obstacle);
    return with_patrols(std::move(field), content);
}

}  // namespace hollowgate::marsh
