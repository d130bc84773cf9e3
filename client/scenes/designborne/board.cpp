// From the ground up: land, what stands on it, light, gates, items, the dark, marks, and actors
// from north to south.
#include "client/scenes/designborne/board.hpp"

#include "client/scenes/designborne/props.hpp"
#include "client/scenes/designborne/warnings.hpp"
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
    const bool swallowed = actor.gone && board.view.chart.ground(actor.cell).deadly();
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
    view.figures.draw_player(pen, cloak_of(seat, view.own),
                             weapon->damage() > 0 ? &weapon->guise() : nullptr, board.time);
    draw_conditions(pen, actor.conditions, board.time);
    if (charged)
        pen.glow({46, -28}, 62 + (8 * std::sin(board.time * 7)), colour::amber.faded(0.85F));
}

/// Draws the actors of `board`, the southernmost in front.
void draw_actors(const Board& board) {
    std::vector<std::pair<std::int32_t, const Actor*>> actors;
    for (const auto* group : {&board.animations.enemies, &board.animations.players}) {
        for (const auto& [id, actor] : *group) {
            if (board.lens.sees(board.lens.project(actor.place))) actors.emplace_back(id, &actor);
        }
    }
    std::ranges::stable_sort(actors, {}, [](const auto& entry) { return entry.second->place.y; });
    for (const auto& [id, actor] : actors) {
        if (actor->guise == nullptr) {
            draw_member(board, Seat{id}, *actor);
        } else {
            // One that winds up trembles, and one that sleeps breathes slowly.
            const bool winding = actor->mood == db::Enemy::WINDING;
            const float pace = actor->mood == db::Enemy::UNAWARE ? 0.35F : 1;
            const Pen pen =
                pose(board, *actor).moved({winding ? 2.5F * std::sin(board.time * 40) : 0, 0});
            board.view.figures.draw(pen, *actor->guise, (pace * board.time) + (9 * scatter(id)));
            draw_conditions(pen, actor->conditions, board.time);
        }
    }
}

/// Draws the gates of `board`, and the items that lie on it.
void draw_finds(const Board& board) {
    const View& view = board.view;
    for (const db::Gate& gate : view.state.gates()) {
        const Pen pen = board.pen_at(cell_of(gate));
        if (!view.shows(gate) || !board.lens.sees(pen.centre)) continue;
        if (view.content.descent() && gate.leads_to() >= 0) {
            draw_stairs(pen, gate.locked(), board.time);
        } else {
            draw_gate(pen, gate.locked(),
                      gate.leads_to() < 0 ? colour::amber : Colour{120, 200, 240}, board.time);
        }
    }
    for (const auto& [id, item] : view.chart.items()) {
        const Pen pen = board.pen_at(cell_of(item));
        if (!board.lens.sees(pen.centre)) continue;
        const db::Guise& guise = view.kind_of(item).guise();
        const float own = scatter(item.id());
        pen.glow({}, 70, colour_of(guise).faded(0.32F));
        view.figures.draw(
            pen.moved({(own - 0.5F) * 24, 3 * std::sin((board.time * 2.4F) + (own * tau))}, 0.85F),
            guise, board.time);
    }
}

/// Draws the light that each player of `board` carries.
void draw_torchlight(const Board& board) {
    const float flicker = 0.3F + (0.04F * smooth_noise(board.time / 64, 0, 512));
    for (const auto& [seat, actor] : board.animations.players) {
        const float share = Seat{seat} == board.view.followed ? 1 : 0.55F;
        board.canvas.glow(board.lens.project(actor.place), board.lens.tile * 5 * share,
                          Colour{255, 168, 84}.faded(flicker * share * actor.presence));
    }
}

/// Draws what stands on the ground of `board`, or was laid over it.
void draw_ground(const Board& board) {
    const View& view = board.view;
    for_cells_in_sight(board.lens, [&](Cell cell) {
        const db::GroundKind& kind = view.chart.ground(cell);
        if (!view.knows(cell) || kind.code() == ' ') return;
        const Pen pen = board.pen_at(cell);
        // The land is painted with only the water and the Void that the region began with.
        if (kind.code() != ground_at(view.region(), cell) ||
            (kind.code() != '~' && kind.code() != '+')) {
            if (kind.guise().figure() == Guise::PUDDLE)
                pen.oval({0, 6}, {44, 36}, colour_of(kind.guise()).lit(0.45F));
            if (kind.guise().figure() == Guise::CHASM) pen.dot({}, 47, {8, 3, 20});
        }
        view.figures.draw(pen, kind.guise(), board.time + (40 * scatter(cell.x, cell.y)));
    });
}

/// Draws the folk of `board`, and the fallen whom a friend could raise.
void draw_bystanders(const Board& board) {
    const View& view = board.view;
    for (const db::Region::Person& person : view.region().folk()) {
        const Pen pen = board.pen_at(cell_of(person));
        if (view.knows(cell_of(person)) && board.lens.sees(pen.centre))
            view.figures.draw(pen, row_at(view.content.folk(), person.kind()).guise(), board.time);
    }
    for (const db::Player& player : view.state.players()) {
        if (!view.content.descent() || player.status() != db::Player::DEAD || !view.shows(player))
            continue;
        const Pen pen = board.pen_at(cell_of(player));
        const Colour cloak = cloak_of(Seat{player.id()}, view.own);
        pen.shape({{-38, 32}, {-22, 10}, {16, 8}, {38, 32}}, cloak.lit(0.5F));
        draw_skull(pen.moved({0, 10}, 0.8F), colour::bone, cloak);
        pen.glow({}, 70, cloak.faded(0.3F + (0.15F * std::sin(board.time * 3))));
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
    if (!player && !far) draw_mood(board, actor);
    if (!actor.intent.empty())
        labels.write(actor.intent, over(actor.tall ? 1.35F : 0.85F),
                     colour::harm.towards(colour::bone, 0.45F));
    if (player && seat != board.view.own) {
        labels.write(board.view.name_of(seat), over(0.55F) - Point{0, far ? 16.F : 10.F},
                     cloak_of(seat, board.view.own));
    }
}

}  // namespace

void draw_pictures(const Board& board, Land& land, Fog& fog, Detail detail) {
    const bool dark = board.view.content.dark();
    land.draw(board.canvas, board.view.region(), board.lens);
    draw_ground(board);
    if (detail != Detail::low) draw_torchlight(board);
    draw_finds(board);
    if (dark) fog.draw(board.canvas, board.view, board.lens, board.time);
    draw_marks(board);
    draw_bystanders(board);
    draw_actors(board);
    if (detail != Detail::low) draw_air(board);
    if (detail == Detail::high && !dark) board.canvas.vignette(colour::night.faded(0.8F));
}

void draw_glyphs(const Board& board) {
    const View& view = board.view;
    std::map<Cell, std::pair<std::string, Colour>> marks;
    const auto put = [&](Cell cell, const db::Guise& guise) {
        marks[cell] = {guise.glyph(), colour_of(guise)};
    };
    draw_marks(board);
    for (const auto& [id, item] : view.chart.items())
        put(cell_of(item), view.kind_of(item).guise());
    for (const db::Region::Person& person : view.region().folk())
        put(cell_of(person), row_at(view.content.folk(), person.kind()).guise());
    for (const auto& [id, actor] : board.animations.enemies) {
        if (!actor.gone)
            marks[actor.cell] = {actor.guise->glyph(), colour_of(*actor.guise).lit(1.25F)};
    }
    for (const auto& [seat, actor] : board.animations.players) {
        if (!actor.gone) marks[actor.cell] = {"@", cloak_of(Seat{seat}, view.own)};
    }
    for_cells_in_sight(board.lens, [&](Cell cell) {
        if (!view.knows(cell)) return;
        const db::Guise& ground = view.chart.ground(cell).guise();
        const auto& [glyph, ink] =
            marks.try_emplace(cell, ground.glyph(), colour_of(ground)).first->second;
        board.canvas.text(glyph, board.lens.project(cell),
                          {.size = board.lens.tile * 0.7F,
                           .colour = ink.faded(view.chart.sees(cell) ? 1 : 0.4F),
                           .align = Align::centre,
                           .face = Face::bold});
    });
}

void draw_labels(const Board& board) {
    Labels labels(board.canvas);
    for (const auto* group : {&board.animations.enemies, &board.animations.players}) {
        for (const auto& [id, actor] : *group) label_actor(board, actor, Seat{id}, labels);
    }
    draw_flashes(board);
    for (const Callout& callout : board.animations.callouts) {
        if (callout.age >= 0) draw_callout(board, callout);
    }
}

}  // namespace hollowgate::scenes::designborne
