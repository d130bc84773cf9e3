// Finds what a guard sees with a ring of rays, and keeps the fog's texture.
#include "client/scenes/labyrinth/guard_sight.hpp"

#include "client/scenes/labyrinth/chart_marks.hpp"

namespace hollowgate::scenes::labyrinth {
namespace {

constexpr Seconds ghost_lasts{12};  ///< How long the last sight of a hunter is marked.

/// The cells of `terrain` that are seen from `eye`, with the solid ones that end the view. Some are
/// there twice.
std::vector<Cell> cells_seen_from(const motion::Terrain& terrain, vec3 eye) {
    constexpr int rays = 240;
    constexpr int most_steps = 160;
    std::vector<Cell> cells{cell_under(eye)};
    for (int ray = 0; ray < rays; ++ray) {
        const vec3 step = heading(tau * static_cast<float>(ray) / rays) * 0.3F;
        for (int steps = 1; steps < most_steps; ++steps) {
            const Cell cell = cell_under(eye + (step * static_cast<float>(steps)));
            if (cell != cells.back()) cells.push_back(cell);
            if (terrain.solid(cell)) break;
        }
    }
    return cells;
}

}  // namespace

GuardSight::GuardSight(const Level& level)
    : clearness_(level.inside.width(), level.inside.height()) {
    fog_.create(clearness_.width(), clearness_.height());
    fog_.setSmooth(true);
}

void GuardSight::look(const FrameView& frame, Seconds elapsed) {
    constexpr std::size_t turns = 5;
    constexpr std::size_t most_views = 128;
    std::map<std::int32_t, std::vector<Cell>> views;
    ++looks_;
    for (const pb::labyrinth::Guard& guard : frame.state.guards()) {
        if (guard.health() <= 0 || guard.frozen() || views.size() == most_views) continue;
        std::vector<Cell>& view = views[guard.id()] = std::move(views_[guard.id()]);
        if (view.empty() || (looks_ + views.size()) % turns == 0)
            view = cells_seen_from(frame.level.maze.terrain(), place_of(guard, 0));
    }
    views_ = std::move(views);

    Grid<std::uint8_t> seen(clearness_.width(), clearness_.height());
    for (const auto& [id, view] : views_) {
        for (const Cell cell : view) {
            if (seen.contains(cell)) seen[cell] = 1;
        }
    }
    const float step = 5 * elapsed.count();
    std::vector<sf::Color> pixels;
    clearness_.for_each_cell([&](Cell cell) {
        float& clear = clearness_[cell];
        clear = std::clamp(clear + (seen[cell] != 0 ? step : -step), 0.F, 1.F);
        const float thickest = frame.level.wall(cell) ? 0.45F : 0.74F;
        pixels.push_back(ui::to_sfml(ui::colour::night.faded(thickest * (1 - clear))));
    });
    fog_.update(reinterpret_cast<const sf::Uint8*>(pixels.data()));
    remember(frame, elapsed);
}

void GuardSight::remember(const FrameView& frame, Seconds elapsed) {
    for (const motion::KnownThing& thing : frame.level.maze.things()) {
        if (!thing.is(pb::labyrinth::ThingKind::HEARTH)) continue;
        if (thing.progress > 0 || thing.spent() || clearness_.at_or(thing.cell, 0) >= 1)
            hearths_[thing.cell] = thing.spent() ? 0 : thing.progress;
    }
    for (auto& [seat, ghost] : ghosts_) ghost.age += elapsed;
    for (const auto& [seat, pose] : frame.poses.hunters) ghosts_[seat] = {pose.position, pose.yaw};
    std::erase_if(ghosts_, [&](const auto& each) {
        const pb::labyrinth::Hunter* hunter = motion::find_hunter(frame.state, each.first);
        return each.second.age > ghost_lasts || hunter == nullptr || !motion::on_foot(*hunter);
    });
}

void GuardSight::draw_fog(ui::Canvas& canvas, const ChartView& view) const {
    const ui::Point cells(fog_.getSize());
    canvas.picture(fog_, {{}, cells}, {view.at({}), cells * view.scale});
}

void GuardSight::draw_ghosts(ui::Canvas& canvas, const ChartView& view) const {
    for (const auto& [cell, progress] : hearths_) {
        if (progress > 0)
            mark_share(canvas, view.at(in_space(cell)), view.mark_size() * 2.1F,
                       share_of(progress, 100), ui::colour::ash);
    }
    for (const auto& [seat, ghost] : ghosts_) {
        if (ghost.age == Seconds{}) continue;
        const ui::Colour ink = ui::colour::bone.faded(0.8F * (1 - (ghost.age / ghost_lasts)));
        const ui::Point at = view.at(ghost.position);
        draw_arrow(canvas, at, ghost.yaw, view.mark_size(), ink.faded(0.6F));
        canvas.text(
            "?", at - ui::Point{0, view.mark_size() + 8},
            {.size = 15, .colour = ink, .align = ui::Align::centre, .face = ui::Face::bold});
    }
}

}  // namespace hollowgate::scenes::labyrinth
