// What a kind does is worded by the server, so these cards explain any world.
#include "client/scenes/designborne/cards.hpp"

#include "client/scenes/designborne/warnings.hpp"
#include "client/ui/widgets.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;

/// What there is to say of `enemy` of `view`.
Lines about(const View& view, const db::Enemy& enemy) {
    const db::EnemyKind& kind = view.kind_of(enemy);
    // The first blow wakes it, so the rest may deal less.
    db::Enemy woken = enemy;
    woken.set_mood(db::Enemy::HUNTING);
    const std::int64_t first = quest::damage_to(view.state, view.subject(), enemy);
    const std::int64_t later =
        std::max<std::int64_t>(1, quest::damage_to(view.state, view.subject(), woken));
    const std::int64_t hits =
        1 + ((std::max<std::int64_t>(0, enemy.health() - first) + later - 1) / later);
    const std::string doing = quest::doing_of(enemy);
    Lines lines{kind.guise().name(),
                fmt::format("HP {} / {}{}{}", enemy.health(), quest::most_health(kind, enemy),
                            doing.empty() ? "" : "  ·  ", doing),
                fmt::format("{}% to hit it for {}; {} to kill", view.subject().hit(), first,
                            counted(hits, "hit")),
                fmt::format("It strikes for {}, {}% of the time", kind.damage(), kind.hit())};
    lines.insert(lines.end(), kind.guise().about().begin(), kind.guise().about().end());
    return lines;
}

/// What there is to say of `gate` of `view`.
Lines about(const View& view, const db::Gate& gate) {
    std::string lock = gate.locked() ? "Locked: it needs a key" : "Open";
    if (gate.guardian() > 0)
        lock = "Shut until its guardian falls: " +
               row_at(view.content.enemies(), gate.guardian() - 1).guise().name();
    return {"The " + gate.name(),
            gate.leads_to() < 0
                ? "The way out"
                : "To the " + row_at(view.content.regions(), gate.leads_to()).name(),
            lock};
}

/// What there is to say of `cell` of `view`; nothing for plain ground.
Lines about(const View& view, Cell cell) {
    if (const db::Enemy* enemy = view.find_at(view.state.enemies(), cell))
        return about(view, *enemy);
    for (const db::Region::Person& person : view.region().folk()) {
        if (cell_of(person) == cell)
            return designborne::about(row_at(view.content.folk(), person.kind()).guise());
    }
    for (const auto& [id, item] : view.chart.items()) {
        if (cell_of(item) != cell) continue;
        Lines lines = designborne::about(view.kind_of(item).guise());
        if (item.runes() > 0) lines[0] = fmt::format("{} runes", item.runes());
        return lines;
    }
    if (const db::Gate* gate = view.find_at(view.state.gates(), cell)) return about(view, *gate);
    const db::Guise& ground = view.chart.ground(cell).guise();
    if (ground.about().empty() || ground.name().empty()) return {};
    Lines lines = designborne::about(ground);
    lines[0][0] = static_cast<char>(std::toupper(static_cast<unsigned char>(lines[0][0])));
    return lines;
}

/// The lines of a card below its heading, as they fit on it.
struct CardText {
    static constexpr float pitch = 18;             ///< From row to row, in points.
    static constexpr TextStyle style{.size = 14};  ///< Of the rows.

    /// Those of `lines`, on `canvas`.
    CardText(const Canvas& canvas, const Lines& lines) {
        constexpr std::size_t most_lines = 14;
        for (std::size_t index = 1; index < std::min(lines.size(), most_lines); ++index) {
            wrapped.push_back(canvas.wrap(lines[index], card_width - 24, style));
            height += 4 + (pitch * static_cast<float>(wrapped.back().size()));
        }
    }

    std::vector<Lines> wrapped;  ///< The rows of each line.
    float height = 48;           ///< Of the whole card, in points.
};

/// Draws the card of `guise` over `card` of `board`, which is `lit` if it is marked.
void draw_boon(const Board& board, const Rect& card, const db::Guise& guise, bool lit) {
    Canvas& canvas = board.canvas;
    panel(canvas, card, 0.97F);
    if (lit) canvas.border(card, 10, 2.5F, colour::amber);
    Rect area = inset(card, 14);
    const Rect head = take_top(area, 46, 8);
    const Pen pen{canvas, {head.left + 24, middle(head).y}, 60};
    pen.glow({}, 75, colour_of(guise).faded(lit ? 0.45F : 0.2F));
    board.view.figures.draw(pen, guise, board.time);
    canvas.text(guise.name(), {head.left + 58, middle(head).y},
                {.size = 25,
                 .colour = lit ? colour::amber : colour::bone,
                 .face = Face::title,
                 .max_width = head.width - 58});
    for (const std::string& line : guise.about()) {
        if (area.height > 16) take_top(area, canvas.paragraph(line, area, {.size = 14}), 5);
    }
}

/// The corner in `lens` of a card of `size` about `cell`. It opens beside the cell, or else under
/// or over it, or at an edge: wherever it first leaves both that and the `player` clear.
Point corner_beside(const Lens& lens, Cell cell, Cell player, Point size) {
    constexpr float highest = 104;  // Below the buttons, and a pilgrimage's embers and relics.
    const Point at = lens.project(cell);
    const Point most{lens.area.width - size.x - 8, lens.area.height - size.y - 56};
    const auto on_board = [&](Point corner) {
        return Point{std::max(8.F, std::min(corner.x, most.x)),
                     std::max(highest, std::min(corner.y, most.y))};
    };
    const auto hides = [&](Point corner, Cell each) {
        return centred(lens.project(each), {lens.tile, 1.5F * lens.tile})
            .intersects({corner, size});
    };
    const float gap = lens.tile * 0.8F;
    const float top = at.y - (lens.tile / 2);
    const float left = at.x < lens.project(player).x ? at.x + gap - size.x : at.x - gap;
    for (const Point wish :
         {Point{at.x + gap, top}, Point{at.x - gap - size.x, top}, Point{left, at.y + gap},
          Point{left, at.y - gap - size.y}, Point{0, top}}) {
        const Point corner = on_board(wish);
        if (!hides(corner, cell) && !hides(corner, player)) return corner;
    }
    return on_board({most.x, top});
}

}  // namespace

Lines about(const db::Guise& guise) {
    Lines lines{guise.name()};
    lines.insert(lines.end(), guise.about().begin(), guise.about().end());
    return lines;
}

void draw_card(Canvas& canvas, const Lines& lines, Point corner, float floor) {
    const CardText text(canvas, lines);
    const Point size{card_width, text.height};
    corner.y = std::min(corner.y, floor - size.y);
    panel(canvas, {corner, size});
    Rect rest = inset({corner, size}, 12);
    canvas.text(lines[0], {rest.left, middle(take_top(rest, 21, 4)).y},
                {.size = 20, .face = Face::title, .max_width = rest.width});
    for (const std::vector<std::string>& rows : text.wrapped) {
        for (const std::string& row : rows)
            canvas.text(row, {rest.left, middle(take_top(rest, CardText::pitch, 0)).y},
                        CardText::style);
        take_top(rest, 4, 0);
    }
}

void draw_hover(const Board& board, Cell cell) {
    const Lens& lens = board.lens;
    if (ground_at(board.view.region(), cell) == ' ' || !board.view.knows(cell)) return;
    board.canvas.border(centred(lens.project(cell), {lens.tile, lens.tile}), 8, 1.5F,
                        colour::bone.faded(0.55F));
    const Lines lines = about(board.view, cell);
    if (lines.empty()) return;
    const Point size{card_width, CardText(board.canvas, lines).height};
    draw_card(board.canvas, lines, corner_beside(lens, cell, cell_of(board.view.subject()), size),
              lens.area.height - 8);
}

void draw_aim(const Board& board, const Input& input, const Entry& entry, const db::Option& aim) {
    const Lens& lens = board.lens;
    for (const db::Option* each : entry.options) {
        if (each->range() == 0)
            board.canvas.arc(lens.project(cell_of(*each)), lens.tile * 0.5F, 0, tau, 1.5F,
                             colour::bone.faded(0.6F));
    }
    std::string keys = fmt::format("Directions aim  ·  {} or a click does it  ·  {} goes back",
                                   input.name_of(Action::leap), input.name_of(Action::step_back));
    if (const db::Option* ground = entry.ground_aim()) {
        const float side = lens.tile * static_cast<float>((2 * std::min(ground->range(), 99)) + 1);
        board.canvas.border(centred(lens.project(cell_of(board.view.subject())), {side, side}), 12,
                            1.5F, colour::amber.faded(0.35F));
        if (entry.options.size() > 1)
            keys += fmt::format("  ·  {} finds an enemy", input.name_of(Action::wait));
    }
    const Point foot{middle(lens.area).x, lens.area.height - 32};
    draw_area(board, aim);
    notice(board.canvas, aim.label() + (aim.fatal() ? ", into the Void" : ""), foot - Point{0, 38},
           colour::amber);
    notice(board.canvas, keys, foot, colour::ash);
}

Pointing show_boons(const Board& board, const Input& input, const Entry& offer,
                    std::size_t marked) {
    constexpr std::size_t most_shown = 3;
    const View& view = board.view;
    const Rect& area = board.lens.area;
    const bool origins = row_at(view.content.boons(), offer.list[0].options[0]->item()).origin();
    const std::size_t first = marked / most_shown * most_shown;
    const std::size_t count = std::min(most_shown, offer.list.size() - first);
    const Point size{std::min(280.F, (area.width / most_shown) - 22), origins ? 330.F : 150.F};
    const float level = origins ? middle(area).y + 20 : area.height - 150;
    if (origins) {
        board.canvas.text("Who were you?", {middle(area).x, level - 215},
                          {.size = 46, .align = Align::centre, .face = Face::title});
    } else {
        notice(board.canvas, "The descent offers you one of these", {middle(area).x, level - 100},
               colour::amber);
    }
    Pointing pointing;
    for (std::size_t index = first; index < first + count; ++index) {
        const float along = static_cast<float>(index - first) - (static_cast<float>(count - 1) / 2);
        const Rect card = centred({middle(area).x + (along * (size.x + 14)), level}, size);
        draw_boon(board, card,
                  quest::subject_of(view.content, view.state, *offer.list[index].options[0]),
                  index == marked);
        const std::string key =
            index == marked ? input.name_of(Action::leap) : offer.list[index].key_name(input);
        if (!key.empty())
            key_cap(board.canvas, key, {card.left + card.width - 10, card.top + card.height - 20});
        if (card.contains(input.pointer) && (input.pointer_moved || input.clicked(card)))
            pointing = {index, input.clicked(card)};
    }
    return pointing;
}

}  // namespace hollowgate::scenes::designborne
