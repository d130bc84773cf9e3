// From the ground up: land, what stirs on it, gates, items, light, and actors from north to south.
#include "client/scenes/designborne/board.hpp"

#include "client/scenes/designborne/figures.hpp"
#include "client/scenes/designborne/props.hpp"
#include "client/scenes/marks.hpp"
#include "client/ui/noise.hpp"
#include "client/ui/widgets.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;

/// Calls `visit` with each cell that `lens` shows, unless they are too small to tell apart.
void for_cells_in_sight(const Lens& lens, const auto& visit) {
    if (!lens.close()) return;
    const Point corner{lens.area.left, lens.area.top};
    for_cells(lens.cell_at(corner), lens.cell_at(corner + Point{lens.area.width, lens.area.height}),
              visit);
}

/// A pen for `cell` of `board`.
Pen pen_at(const Board& board, Cell cell) {
    return {board.canvas, board.lens.project(cell), board.lens.tile};
}

/// 0 before and after, and 1 in the middle of, something that takes `length` and began `since` ago.
float pulse(float since, float length) {
    return since > 0 && since < length ? std::sin(since / length * tau / 2) : 0;
}

/// Draws the shadow of `actor` on `board`, and returns the pen for the actor in its present pose.
Pen pose(const Board& board, const Actor& actor) {
    const Point stride = centre_of(actor.cell) - actor.place;
    const Point place = actor.place + (actor.aim * (0.42F * pulse(actor.since_strike, 0.2F)));
    const float presence = std::clamp(actor.presence, 0.F, 1.F);
    Pen pen{board.canvas, board.lens.project(place), board.lens.tile, actor.facing, presence};
    pen.oval({0, 38}, {27, 9}, colour::night.faded(0.55F));
    pen.flash = 0.85F * pulse(actor.since_wound, 0.2F);
    const float hop = 13 * pulse(std::hypot(stride.x, stride.y), 1);
    const bool swallowed = ground_at(board.view.region(), actor.cell) == '+';
    return pen.moved({0, (swallowed ? 0 : 22 * (1 - presence)) - hop},
                     swallowed ? presence : 0.6F + (0.4F * presence));
}

/// Draws `actor`, the player at `seat`, on `board`.
void draw_member(const Board& board, Seat seat, const Actor& actor) {
    const View& view = board.view;
    const db::ItemKind* weapon = &db::ItemKind::default_instance();
    bool charged = false;
    for (const db::Item& item : view.state.items()) {
        if (item.holder() != number(seat)) continue;
        if (view.kind_of(item).damage() > weapon->damage()) weapon = &view.kind_of(item);
        charged = charged || item.skill_turns() > 0;
    }
    const Pen pen = pose(board, actor);
    draw_player(pen, cloak_of(seat, view.own), weapon->damage() > 0 ? &weapon->guise() : nullptr,
                board.time);
    if (charged)
        pen.glow({46, -28}, 62 + (8 * std::sin(board.time * 7)), colour::amber.faded(0.85F));
}

/// Draws the actors of `board`, the southernmost in front.
void draw_actors(const Board& board) {
    std::vector<std::pair<std::int32_t, const Actor*>> actors;
    for (const auto* group : {&board.cast.enemies, &board.cast.players}) {
        for (const auto& [id, actor] : *group) {
            if (board.lens.sees(board.lens.project(actor.place))) actors.emplace_back(id, &actor);
        }
    }
    std::ranges::stable_sort(actors, {}, [](const auto& entry) { return entry.second->place.y; });
    for (const auto& [id, actor] : actors) {
        if (actor->guise == nullptr) {
            draw_member(board, Seat{id}, *actor);
        } else {
            draw_guise(pose(board, *actor), *actor->guise, board.time + (9 * scatter(id)));
        }
    }
}

/// Draws the gates of `board`, and the items that lie on it.
void draw_finds(const Board& board) {
    const View& view = board.view;
    for (const db::Gate& gate : view.state.gates()) {
        const Pen pen = pen_at(board, cell_of(gate));
        if (view.shows(gate) && board.lens.sees(pen.centre))
            draw_gate(pen, gate.locked(),
                      gate.leads_to() < 0 ? colour::amber : Colour{120, 200, 240}, board.time);
    }
    for (const db::Item& item : view.state.items()) {
        const Pen pen = pen_at(board, cell_of(item));
        if (item.holder() != 0 || !view.shows(item) || !board.lens.sees(pen.centre)) continue;
        const db::Guise& guise = view.kind_of(item).guise();
        const float own = scatter(item.id());
        pen.glow({}, 70, colour_of(guise).faded(0.32F));
        draw_guise(
            pen.moved({(own - 0.5F) * 24, 3 * std::sin((board.time * 2.4F) + (own * tau))}, 0.85F),
            guise, board.time);
    }
}

/// Draws the light that each player of `board` carries.
void draw_torchlight(const Board& board) {
    const float flicker = 0.3F + (0.04F * smooth_noise(board.time / 64, 0, 512));
    for (const auto& [seat, actor] : board.cast.players) {
        const float share = Seat{seat} == board.view.followed ? 1 : 0.55F;
        board.canvas.glow(board.lens.project(actor.place), board.lens.tile * 5 * share,
                          Colour{255, 168, 84}.faded(flicker * share * actor.presence));
    }
}

/// Draws the embers that drift over `board`.
void draw_embers(const Board& board) {
    const Rect& area = board.lens.area;
    const auto wrap = [](float value, float size) {
        return value - (size * std::floor(value / size));
    };
    for (int ember = 0; ember < 26; ++ember) {
        const float pace = 8 + (16 * scatter(ember, 1));
        const float phase = (board.time * 0.9F) + (tau * scatter(ember, 2));
        const Point at =
            board.lens.origin +
            Point{(scatter(ember, 3) * area.width) + (pace * board.time) + (14 * std::sin(phase)),
                  (scatter(ember, 4) * area.height) - (pace * board.time)};
        board.canvas.circle({wrap(at.x, area.width), wrap(at.y, area.height)}, 1.5F,
                            colour::amber.faded(0.35F + (0.35F * std::sin(phase * 2))));
    }
}

/// The colour of the ground `glyph` among the classic glyphs.
Colour ink_of(char glyph) {
    switch (glyph) {
        case '~': return {96, 150, 214};
        case '_': return {190, 146, 100};
        case '#': return colour::ash;
        case '+': return colour::violet;
        case 'n': return colour::moss.lit(1.4F);
        case '=': return colour::amber;
        default: return colour::stone;
    }
}

/// Draws `callout` on `board`.
void draw_callout(const Board& board, const Callout& callout) {
    const Pen pen{board.canvas, board.lens.project(callout.place), board.lens.tile};
    const float burst = callout.age / 0.35F;
    for (int spark = 0; callout.sparks && burst < 1 && spark < 9; ++spark) {
        const Point way = polar(static_cast<float>(spark) * 2.4F, 45 + (40 * scatter(spark)));
        pen.line({way * burst, way * (0.3F + (0.8F * burst))}, 4, callout.colour.faded(1 - burst));
    }
    const float opacity = std::min(1.F, 3 * (Callout::life - callout.age));
    const Point at = pen.centre - Point{0, pen.size * (0.55F + (0.75F * std::sqrt(callout.age)))};
    TextStyle style{.size = callout.sparks ? 26.F : 19.F,
                    .colour = colour::night.faded(opacity),
                    .align = Align::centre,
                    .face = Face::bold};
    board.canvas.text(callout.words, at + Point{1.5F, 2}, style);
    style.colour = callout.colour.faded(opacity);
    board.canvas.text(callout.words, at, style);
}

/// Draws the health of `actor` on `board` and, among `labels`, the name of a player at `seat`.
void label_actor(const Board& board, const Actor& actor, Seat seat, Labels& labels) {
    const auto over = [&](float cells) {
        return board.lens.project(actor.place - Point{0, cells});
    };
    if (actor.gone || !board.lens.sees(over(0))) return;
    const bool player = actor.guise == nullptr;
    // From afar a figure is a speck, so it gets a ring.
    const bool far = board.lens.tile < 24;
    if (far)
        board.canvas.arc(over(0), 9, 0, tau, 1.6F,
                         player ? cloak_of(seat, board.view.own) : colour::harm);
    if (actor.health < 1) {
        meter(board.canvas, centred(over(-0.52F), {board.lens.tile * 0.66F, 4}), actor.health,
              player ? colour::amber : colour::harm);
    }
    if (player && seat != board.view.own) {
        labels.write(board.view.name_of(seat), over(0.55F) - Point{0, far ? 16.F : 10.F},
                     cloak_of(seat, board.view.own));
    }
}

}  // namespace

void draw_pictures(const Board& board, Land& land, Detail detail) {
    const db::Region& region = board.view.region();
    land.draw(board.canvas, region, board.lens);
    for_cells_in_sight(board.lens, [&](Cell cell) {
        draw_stirring(pen_at(board, cell), ground_at(region, cell), cell, board.time);
    });
    if (detail != Detail::low) draw_torchlight(board);
    draw_finds(board);
    draw_actors(board);
    if (detail != Detail::low) draw_embers(board);
    if (detail == Detail::high) board.canvas.vignette(colour::night.faded(0.8F));
}

void draw_glyphs(const Board& board) {
    const View& view = board.view;
    std::map<Cell, std::pair<std::string, Colour>> marks;
    for (const db::Item& item : view.state.items()) {
        const db::Guise& guise = view.kind_of(item).guise();
        if (item.holder() == 0 && view.shows(item))
            marks[cell_of(item)] = {guise.glyph(), colour_of(guise)};
    }
    for (const auto& [id, actor] : board.cast.enemies) {
        if (!actor.gone)
            marks[actor.cell] = {actor.guise->glyph(), colour_of(*actor.guise).lit(1.25F)};
    }
    for (const auto& [seat, actor] : board.cast.players) {
        if (!actor.gone) marks[actor.cell] = {"@", cloak_of(Seat{seat}, view.own)};
    }
    for_cells_in_sight(board.lens, [&](Cell cell) {
        const char ground = ground_at(view.region(), cell);
        const auto& [glyph, ink] =
            marks.try_emplace(cell, std::string(1, ground), ink_of(ground)).first->second;
        board.canvas.text(glyph, board.lens.project(cell),
                          {.size = board.lens.tile * 0.7F,
                           .colour = ink,
                           .align = Align::centre,
                           .face = Face::bold});
    });
}

void draw_labels(const Board& board) {
    Labels labels(board.canvas);
    for (const auto* group : {&board.cast.enemies, &board.cast.players}) {
        for (const auto& [id, actor] : *group) label_actor(board, actor, Seat{id}, labels);
    }
    for (const Callout& callout : board.cast.callouts) {
        if (callout.age >= 0) draw_callout(board, callout);
    }
}

}  // namespace hollowgate::scenes::designborne
