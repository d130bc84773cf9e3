// Nothing here is told by colour alone: each state has its words or its shape.
#include "client/scenes/designborne/hud.hpp"

#include "client/scenes/designborne/figures.hpp"
#include "client/scenes/designborne/route.hpp"
#include "client/scenes/marks.hpp"
#include "client/ui/widgets.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;
using Lines = std::vector<std::string>;  ///< A heading, and what there is to say under it.

/// What there is to say of `enemy` of `view`.
Lines about(const View& view, const db::Enemy& enemy) {
    const db::EnemyKind& kind = view.kind_of(enemy);
    const std::int64_t damage = std::max(1, view.subject().damage());
    const std::int64_t hits = (enemy.health() + damage - 1) / damage;
    return {kind.guise().name(), fmt::format("HP {} / {}", enemy.health(), kind.health()),
            fmt::format("{}% to hit it, {} to kill", view.subject().hit(), counted(hits, "hit")),
            fmt::format("It strikes for {}, {}% of the time", kind.damage(), kind.hit())};
}

/// What there is to say of an item of `kind`.
Lines about(const db::ItemKind& kind) {
    Lines lines{kind.guise().name()};
    if (kind.damage() > 0) lines.push_back(fmt::format("{} damage", kind.damage()));
    if (!kind.skill().empty()) lines.push_back("Skill: " + kind.skill());
    if (kind.heals() > 0) lines.push_back(fmt::format("Restores {}% of your HP", kind.heals()));
    if (kind.refreshes() > 0)
        lines.push_back(fmt::format("Restores {}% of your stamina", kind.refreshes()));
    if (kind.unlocks()) lines.emplace_back("Unlocks every gate");
    return lines;
}

/// What there is to say of `cell` of `view`; nothing for plain ground.
Lines about(const View& view, Cell cell) {
    if (const db::Enemy* enemy = view.find_at(view.state.enemies(), cell))
        return about(view, *enemy);
    for (const db::Item& item : view.state.items()) {
        if (item.holder() == 0 && view.shows(item) && cell_of(item) == cell)
            return about(view.kind_of(item));
    }
    if (const db::Gate* gate = view.find_at(view.state.gates(), cell)) {
        return {"The " + gate->name(),
                gate->leads_to() < 0 ? "The way out" : "It leads to another place",
                gate->locked() ? "Locked: it needs a key" : "Unlocked"};
    }
    const char ground = ground_at(view.region(), cell);
    if (ground == '+') return {"The Void", "Whatever steps in dies"};
    if (ground == 'n') return {"Graveyard", "Enemies rise from it"};
    return {};
}

}  // namespace

std::string word_on(const View& view, const db::Player& player) {
    if (player.status() == db::Player::DORMANT) return "dormant";
    if (player.status() == db::Player::DEAD) return "dead";
    if (player.status() == db::Player::ESCAPED) return "escaped";
    if (player.chosen()) return "ready";
    if (player.threatened()) return "fighting";
    return view.shows(player) ? "" : "elsewhere";
}

void draw_minimap(const Board& board, Land& land, float top) {
    const View& view = board.view;
    const Point cells = extent_of(view.region());
    const float scale = std::min({4.F, 200 / std::max(1.F, cells.x), 130 / std::max(1.F, cells.y)});
    const Point corner{board.lens.area.width - 22 - (cells.x * scale), top + 22};
    const Rect area{corner, cells * scale};
    panel(board.canvas, inset(area, -8), 0.9F);
    land.draw_small(board.canvas, view.region(), area);
    const auto at = [&](Point place) { return corner + (place * scale); };
    for (const auto& [id, actor] : board.cast.enemies)
        board.canvas.block(centred(at(actor.place), {2.5F, 2.5F}), colour::harm);
    for (const db::Gate& gate : view.state.gates()) {
        if (view.shows(gate))
            board.canvas.arc(at(centre_of(cell_of(gate))), 4, 0, tau, 1.6F, colour::bone);
    }
    for (const auto& [seat, actor] : board.cast.players)
        board.canvas.circle(at(actor.place), 3.2F, cloak_of(Seat{seat}, view.own));
}

void draw_party(const Board& board) {
    const View& view = board.view;
    if (view.state.players_size() == 1 && view.own != Seat::none) return;
    Rect column{14, 62, 190, 0};
    for (const db::Player& player : view.state.players()) {
        const Seat seat{player.id()};
        const Rect row = take_top(column, 36, 4);
        const Colour cloak = cloak_of(seat, view.own);
        board.canvas.rounded(row, 8, colour::panel.faded(0.85F));
        if (seat == view.followed) board.canvas.border(row, 8, 1, cloak);
        const float taken =
            board.canvas.text(word_on(view, player), {row.left + row.width - 9, row.top + 13},
                              {.size = 12, .colour = colour::ash, .align = Align::right});
        board.canvas.text(
            view.name_of(seat), {row.left + 9, row.top + 13},
            {.size = 13, .colour = cloak, .face = Face::bold, .max_width = row.width - taken - 24});
        meter(board.canvas, {row.left + 9, row.top + 25, row.width - 18, 4},
              share_of(player.health(), view.state.quest().max_health()), cloak);
    }
}

void draw_route(const Board& board, Cell goal) {
    for (const Cell cell : route_to(board.view, goal))
        board.canvas.circle(board.lens.project(cell), cell == goal ? 5 : 3,
                            colour::amber.faded(0.6F));
}

void draw_hover(const Board& board, Cell cell) {
    Canvas& canvas = board.canvas;
    const Lens& lens = board.lens;
    if (ground_at(board.view.region(), cell) == ' ') return;
    canvas.border(centred(lens.project(cell), {lens.tile, lens.tile}), 8, 1.5F,
                  colour::bone.faded(0.55F));
    const Lines lines = about(board.view, cell);
    if (lines.empty()) return;
    const Point size{262, 26 + (21 * static_cast<float>(lines.size()))};
    Point corner = lens.project(cell) + Point{lens.tile * 0.7F, lens.tile * 0.5F};
    if (corner.x + size.x > lens.area.width) corner.x -= size.x + (lens.tile * 1.4F);
    corner.y = std::min(corner.y, lens.area.height - size.y - 8);
    panel(canvas, {corner, size});
    Rect area = inset({corner, size}, 12);
    for (const std::string& line : lines) {
        const bool heading = &line == lines.data();
        canvas.text(line, {area.left, middle(take_top(area, 21, heading ? 2 : 0)).y},
                    {.size = heading ? 20.F : 14.F,
                     .face = heading ? Face::title : Face::plain,
                     .max_width = area.width});
    }
}

std::string advice_for(const View& view) {
    const db::Player& self = view.player(view.own);
    if (self.status() == db::Player::DORMANT)
        return "You are dormant, and safe. Take any action to wake.";
    bool has_key = false;
    const db::ItemKind* better = nullptr;
    for (const db::Item& item : view.state.items()) {
        const db::ItemKind& kind = view.kind_of(item);
        has_key = has_key || (item.holder() == self.id() && kind.unlocks());
        if (item.holder() == 0 && view.shows(item) && kind.damage() > self.damage()) better = &kind;
    }
    if (better != nullptr)
        return fmt::format("Stand on the {}, and pick it up.", better->guise().name());
    if (view.state.gates().empty())
        return "There is no way out of this place. Last as long as you can.";
    const db::Gate* next = nullptr;
    for (const db::Gate& gate : view.state.gates()) {
        if (view.shows(gate) && (next == nullptr || gate.leads_to() < 0)) next = &gate;
    }
    if (next == nullptr) return "No gate leads out of this place.";
    if (next->locked() && !has_key)
        return "Let enemies come to you, and defeat them until one drops a key.";
    return fmt::format("Make for the {}. Gates are rings on the small map.", next->name());
}

void draw_banner(const Board& board, std::string_view words, Colour colour, float opacity) {
    const Rect& area = board.lens.area;
    const Point centre = middle(area);
    const Colour dark = colour::night.faded(0.92F * opacity);
    board.canvas.gradient({0, centre.y - 130, area.width, 70}, dark.faded(0), dark);
    board.canvas.block({0, centre.y - 60, area.width, 120}, dark);
    board.canvas.gradient({0, centre.y + 60, area.width, 70}, dark, dark.faded(0));
    board.canvas.text(words, centre,
                      {.size = 104,
                       .colour = colour.faded(opacity),
                       .align = Align::centre,
                       .face = Face::title});
}

}  // namespace hollowgate::scenes::designborne
