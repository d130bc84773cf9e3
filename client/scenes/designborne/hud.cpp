// Nothing here is told by colour alone: each state has its words or its shape.
#include "client/scenes/designborne/hud.hpp"

#include "client/scenes/designborne/route.hpp"
#include "client/scenes/marks.hpp"
#include "client/ui/widgets.hpp"

namespace hollowgate::scenes::designborne {
namespace {

using namespace ui;

/// The first gate on the way out of the region of `view`; null if there is no way.
const db::Gate* next_gate(const View& view) {
    const quest::Gates way = quest::way_between(view.state, view.region_index, quest::outside);
    return way.empty() ? nullptr : way.front();
}

/// A sentence on who must fall before `gate` of `view` can be passed.
std::string guarded(const View& view, const db::Gate& gate) {
    return fmt::format("The way on opens when the {} falls.",
                       row_at(view.content.enemies(), gate.guardian() - 1).guise().name());
}

/// A sentence on what `self` of `view` is to get or reach next, where all is in sight. A `newcomer`
/// to the region gets its advice.
std::string next_goal(const View& view, const db::Player& self, bool newcomer) {
    bool has_key = false;
    std::vector<const db::Item*> lying;
    for (const db::Item& item : view.state.items()) {
        const db::ItemKind& kind = view.kind_of(item);
        has_key = has_key || (item.holder() == self.id() && kind.unlocks());
        if (item.holder() == 0 && view.shows(item)) lying.push_back(&item);
    }
    const bool needs_key =
        !has_key && std::ranges::any_of(view.state.gates(), [&](const db::Gate& gate) {
            return view.shows(gate) && gate.locked() && gate.guardian() == 0;
        });
    std::erase_if(lying, [&](const db::Item* item) {
        const db::ItemKind& kind = view.kind_of(*item);
        return kind.damage() <= self.damage() && !(needs_key && kind.unlocks());
    });
    if (!lying.empty()) {
        const auto distance = [&](const db::Item* item) {
            return quest::steps_between(cell_of(*item), cell_of(self));
        };
        const db::Item* nearest = std::ranges::min(lying, {}, distance);
        const std::string& name = view.kind_of(*nearest).guise().name();
        return distance(nearest) == 0 ? fmt::format("The {} lies at your feet: pick it up.", name)
                                      : fmt::format("Stand on the {}, and pick it up.", name);
    }
    if (newcomer && !view.region().advice().empty()) return view.region().advice();
    if (view.state.gates().empty())
        return "There is no way out of this place. Last as long as you can.";
    const db::Gate* next = next_gate(view);
    if (next == nullptr) return "No gate leads out of this place.";
    if (next->guardian() > 0)
        return view.region().advice().empty() ? guarded(view, *next) : view.region().advice();
    if (next->locked() && !has_key)
        return "Let enemies come to you, and defeat them until one drops a key.";
    return fmt::format("Make for the {}: the amber ring on the small map.", next->name());
}

/// The same in the dark.
std::string next_goal_in_the_dark(const View& view) {
    const db::Gate* next = next_gate(view);
    if (next == nullptr || !view.shows(*next)) return view.region().advice();
    if (next->guardian() > 0) return guarded(view, *next);
    return fmt::format("When you are ready, take the {}: the amber ring on the small map.",
                       next->name());
}

/// A boss that shows in `view` and is roused; null if there is none.
const db::Enemy* roused_boss(const View& view) {
    const auto& enemies = view.state.enemies();
    const auto found = std::ranges::find_if(enemies, [&](const db::Enemy& enemy) {
        return view.kind_of(enemy).boss() && view.shows(enemy) && enemy.mood() != db::Enemy::CALM &&
               enemy.mood() != db::Enemy::UNAWARE;
    });
    return found == enemies.end() ? nullptr : &*found;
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

Lens minimap_of(const Board& board, float top) {
    const View& view = board.view;
    const Point cells = extent_of(view.region());
    const float scale = std::min({4.F, 200 / std::max(1.F, cells.x), 130 / std::max(1.F, cells.y)});
    const Point corner{board.lens.area.width - 22 - (cells.x * scale), top + 22};
    return {{corner, cells * scale}, corner, scale};
}

void draw_minimap(const Board& board, Land& land, Fog& fog, const Lens& map) {
    const View& view = board.view;
    const Rect& area = map.area;
    panel(board.canvas, inset(area, -8), 0.9F);
    land.draw_small(board.canvas, view.region(), area);
    if (view.content.dark() && view.own != Seat::none) fog.draw_small(board.canvas, view, area);
    const auto at = [&](Point place) { return map.project(place); };
    for (const auto& [id, actor] : board.animations.enemies)
        board.canvas.block(centred(at(actor.place), {2.5F, 2.5F}), colour::harm);
    const db::Gate* next = next_gate(view);
    for (const db::Gate& gate : view.state.gates()) {
        if (view.shows(gate))
            board.canvas.arc(at(centre_of(cell_of(gate))), &gate == next ? 6 : 3.5F, 0, tau, 1.8F,
                             &gate == next ? colour::amber : colour::bone);
    }
    for (const db::Region::Person& person : view.region().folk())
        board.canvas.block(centred(at(centre_of(cell_of(person))), {5, 5}), colour::bone);
    for (const auto& [seat, actor] : board.animations.players)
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
              share_of(player.health(), quest::most_health(view.state, player)), cloak);
    }
}

void draw_route(const Board& board, Cell goal) {
    for (const Cell cell : route_to(board.view, goal))
        board.canvas.circle(board.lens.project(cell), cell == goal ? 5 : 3,
                            colour::amber.faded(0.6F));
}

std::optional<Rect> boss_bar(const Board& board) {
    const db::Enemy* boss = roused_boss(board.view);
    if (boss == nullptr) return std::nullopt;
    const Rect& area = board.lens.area;
    const bool high = board.lens.project(cell_of(*boss)).y < 200;
    return centred({middle(area).x, high ? area.height - 130 : 84}, {380, 46});
}

void draw_boss(const Board& board) {
    const View& view = board.view;
    const std::optional<Rect> bar = boss_bar(board);
    if (!bar) return;
    const Point at = middle(*bar);
    const db::Enemy& enemy = *roused_boss(view);
    const db::EnemyKind& kind = view.kind_of(enemy);
    board.canvas.rounded(*bar, 8, colour::night.faded(0.7F));
    board.canvas.text(kind.guise().name(), at - Point{0, 8},
                      {.size = 21, .align = Align::centre, .face = Face::title, .max_width = 360});
    meter(board.canvas, centred(at + Point{0, 12}, {356, 7}),
          share_of(enemy.health(), quest::most_health(kind, enemy)), colour::harm);
}

void draw_speech(const Board& board) {
    const View& view = board.view;
    for (const db::Event& event : view.state.log()) {
        if (event.kind() != db::Event::TALK || event.seat() != view.subject().id() ||
            event.turn() != view.subject().acted() || !view.shows(event))
            continue;
        // Deals that cannot be paid for are on no menu, so the prices are told here.
        std::vector<std::string> prices;
        const TextStyle small{.size = 13, .colour = colour::ash};
        for (const db::Region::Person& person : view.region().folk()) {
            if (cell_of(person) != cell_of(event)) continue;
            for (const std::string& line :
                 row_at(view.content.folk(), person.kind()).guise().about())
                std::ranges::copy(board.canvas.wrap(line + ".", 356, small),
                                  std::back_inserter(prices));
        }
        const std::string words = event.text().substr(event.text().find(':') + 1);
        const TextStyle style{.size = 18, .face = Face::title};
        const auto height = static_cast<float>((25 * board.canvas.wrap(words, 356, style).size()) +
                                               (18 * prices.size()));
        const Point mouth = board.lens.project(cell_of(event));
        const bool below = view.subject().y() < event.y() || mouth.y < height + 110;
        const float gap =
            (board.lens.tile * (below && view.subject().y() > event.y() ? 1.6F : 0.8F)) +
            (height / 2) + 12;
        Rect bubble = centred(mouth + Point{0, below ? gap : -gap}, {380, height + 24});
        bubble.left = std::clamp(bubble.left, 8.F, std::max(8.F, board.lens.area.width - 388));
        panel(board.canvas, bubble);
        Rect area = inset(bubble, 12);
        take_top(area, board.canvas.paragraph(words, area, style), 4);
        for (const std::string& line : prices)
            board.canvas.text(line, {area.left, middle(take_top(area, 18, 0)).y}, small);
    }
}

std::string advice_for(const View& view, float in_region) {
    constexpr float reading_time = 25;
    const db::Player& self = view.player(view.own);
    if (self.status() == db::Player::DORMANT)
        return "You are dormant, and safe. Take any action to wake.";
    if (const db::Mark* mark = view.find_at(view.state.marks(), cell_of(self)))
        return mark->aimed() ? "You are being aimed at: take cover, or close in."
                             : "Your cell will be struck next turn.";
    for (const db::Item& item : view.state.items()) {
        if (item.owner() == self.id() && view.shows(item))
            return fmt::format("Your purse of {} runes lies where you fell.", item.runes());
    }
    if (view.content.dark()) return next_goal_in_the_dark(view);
    return next_goal(view, self, in_region < reading_time);
}

audio::Mood mood_of(const View& view) {
    constexpr std::int32_t near = 6;  // In cells.
    using enum audio::Locale;
    const db::Region::Look look = view.region().look();
    const bool wooded =
        look == db::Region::WOODS || look == db::Region::CLEARING || look == db::Region::SANCTUARY;
    audio::Mood mood{look == db::Region::VILLAGE ? village : (wooded ? woods : caves)};
    const db::Player& subject = view.subject();
    if (subject.status() != db::Player::AWAKE || !view.shows(subject)) return mood;
    for (const db::Enemy& enemy : view.state.enemies()) {
        if (view.shows(enemy) && quest::steps_between(cell_of(enemy), cell_of(subject)) <= near)
            mood.danger += enemy.mood() == db::Enemy::HUNTING || enemy.mood() == db::Enemy::WINDING
                               ? 0.12F
                               : 0.04F;
    }
    const float wounds =
        1 -
        std::clamp(share_of(subject.health(), quest::most_health(view.state, subject)), 0.F, 1.F);
    if (subject.threatened()) mood.danger += 0.3F + (0.3F * wounds);
    mood.danger = roused_boss(view) != nullptr ? 1 : std::min(mood.danger, 0.85F);
    return mood;
}

void draw_banner(const Board& board, std::string_view words, std::string_view cause, Colour colour,
                 float opacity) {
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
    board.canvas.text(cause, centre + Point{0, 66},
                      {.size = 20,
                       .colour = colour::bone.faded(opacity),
                       .align = Align::centre,
                       .max_width = area.width - 40});
}

}  // namespace hollowgate::scenes::designborne
