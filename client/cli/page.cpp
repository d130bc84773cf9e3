// A page is built of its parts, top to bottom. All text from the server is made printable.
#include "client/cli/page.hpp"

#include <set>
#include <sstream>

#include <fmt/ranges.h>

#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::cli {
namespace {

using namespace quest;

/// The names and keys of one direction.
struct Way {
    Cell step;                              ///< Where it leads.
    std::array<std::string_view, 4> words;  ///< From a pipe.
    std::array<std::string_view, 4> keys;   ///< On a terminal: vi, keypad, and two escape codes.
};

/// Every direction, and standing still.
constexpr std::array<Way, 9> ways{{
    {{0, -1}, {"n", "8", "north"}, {"k", "8", "\033[A", "\033OA"}},
    {{1, -1}, {"ne", "9", "north-east", "northeast"}, {"u", "9", "\033[5~"}},
    {{1, 0}, {"e", "6", "east"}, {"l", "6", "\033[C", "\033OC"}},
    {{1, 1}, {"se", "3", "south-east", "southeast"}, {"n", "3", "\033[6~"}},
    {{0, 1}, {"s", "2", "south"}, {"j", "2", "\033[B", "\033OB"}},
    {{-1, 1}, {"sw", "1", "south-west", "southwest"}, {"b", "1", "\033[F", "\033[4~"}},
    {{-1, 0}, {"w", "4", "west"}, {"h", "4", "\033[D", "\033OD"}},
    {{-1, -1}, {"nw", "7", "north-west", "northwest"}, {"y", "7", "\033[H", "\033[1~"}},
    {{0, 0}, {"wait", "5", "."}, {".", "5", " ", "\033[E"}},
}};

/// The key of the first entry of each verb, by its number.
constexpr std::string_view verb_keys = ". agdcfotvwspmierz";

/// Whether the entries of `verb` are so many that a terminal shows one line for them on `page`.
bool is_folded(const Page& page, db::Verb verb) {
    constexpr std::ptrdiff_t most_shown = 4;
    const auto is_such = [&](const db::Option& option) {
        return option.seat() == number(page.own) && option.verb() == verb;
    };
    const bool foldable =
        verb == db::DROP || verb == db::CONSUME || verb == db::THROW || verb == db::SELL;
    return page.screen && foldable &&
           std::ranges::count_if(page.state.options(), is_such) > most_shown;
}

/// The entries of the menu of `page`, each with its key on a terminal. Steps are not among them,
/// and of a folded verb only the first is, unless that is opened.
std::vector<std::pair<char, const db::Option*>> menu_of(const Page& page) {
    // The first entry of a verb has that verb's own key, and further ones take capitals in turn.
    std::vector<std::pair<char, const db::Option*>> menu;
    char spare = 'A';
    for (const db::Option& option : page.state.options()) {
        const db::Verb verb = option.verb();
        if (option.seat() != number(page.own) || verb == db::MOVE || !db::Verb_IsValid(verb) ||
            page.opened.value_or(verb) != verb)
            continue;
        const bool first = !page.opened && (menu.empty() || menu.back().second->verb() != verb);
        if (!first && !page.opened && is_folded(page, verb)) continue;
        menu.emplace_back(first ? verb_keys[verb] : (spare < 'Y' ? spare++ : ' '), &option);
    }
    return menu;
}

/// The lines of what `guise` does, as one.
std::string about(const db::Guise& guise) {
    return fmt::format("{}", fmt::join(guise.about(), ". "));
}

/// The action of `page` for `way`. The server judges a step, and knows one into an enemy.
db::Option step_option(const Page& page, const Way& way) {
    db::Option step;
    if (way.step == Cell{}) return step;
    step.set_verb(db::MOVE);
    step.set_x(cell_of(page.self).x + way.step.x);
    step.set_y(cell_of(page.self).y + way.step.y);
    step.set_deadly(std::ranges::any_of(page.state.options(), [&](const db::Option& option) {
        return option.seat() == page.self.id() && option.deadly() &&
               cell_of(option) == cell_of(step);
    }));
    return step;
}

/// The offset that `text` spells as a menu does, such as "ne" or "2n3e"; nothing if it is none.
std::optional<Cell> read_bearing(std::string_view text) {
    Cell offset;
    std::int32_t steps = 1;
    for (const char letter : text) {
        if (letter >= '1' && letter <= '9') {
            steps = letter - '0';
            continue;
        }
        const auto* way = std::ranges::find(ways, std::string_view(&letter, 1),
                                            [](const Way& each) { return each.words[0]; });
        if (way == ways.end()) return std::nullopt;
        offset = offset + Cell{way->step.x * steps, way->step.y * steps};
        steps = 1;
    }
    return offset;
}

/// Whether the player of `page` is told of `row`, an enemy or an item.
bool shows(const Page& page, const auto& row) {
    return row.region() == page.self.region() && !row.unseen();
}

/// What stands or lies in the player's region on `page`, by cell. A marked cell is a cross.
std::map<Cell, std::string> figures_of(const Page& page) {
    const db::Content& content = page.content;
    std::map<Cell, std::string> glyphs;
    for (const auto& [id, item] : page.chart.items())
        glyphs[cell_of(item)] = row_at(content.items(), item.kind()).guise().glyph();
    for (const db::Mark& mark : page.state.marks()) {
        if (mark.region() == page.self.region() && page.chart.sees(cell_of(mark)))
            glyphs[cell_of(mark)] = "×";
    }
    if (page.aim) {
        for (const Cell cell : area_of(*page.aim)) glyphs[cell] = "*";
    }
    for (const db::Region::Person& person : page.chart.region().folk())
        glyphs[cell_of(person)] = row_at(content.folk(), person.kind()).guise().glyph();
    for (const db::Enemy& enemy : page.state.enemies()) {
        if (shows(page, enemy))
            glyphs[cell_of(enemy)] = row_at(content.enemies(), enemy.kind()).guise().glyph();
    }
    for (const db::Player& player : page.state.players()) {
        if (player.region() != page.self.region()) continue;
        if (player.status() == db::Player::AWAKE) glyphs[cell_of(player)] = "@";
        if (player.status() == db::Player::DEAD && content.descent())
            glyphs.try_emplace(cell_of(player), "†");
    }
    return glyphs;
}

/// What `page` prints for `cell`, where `figures` stand: one character, in colour on a terminal.
std::string cell_text(const Page& page, const std::map<Cell, std::string>& figures, Cell cell) {
    static const std::map<std::string_view, std::string_view> codes{
        {".", "90"}, {"~", "34"},   {"_", "33"},   {"#", "37"},  {"+", "35"},
        {"n", "32"}, {"=", "1;33"}, {"@", "1;36"}, {"×", "1;31"}};
    if (!page.chart.knows(cell)) return " ";
    const auto figure = figures.find(cell);
    const db::GroundKind& ground = page.chart.ground(cell);
    const std::u32string written =
        to_utf32(printable(figure != figures.end() ? figure->second : ground.guise().glyph()));
    std::string glyph = written.size() == 1 ? to_utf8(written) : "?";
    if (!page.screen) return glyph;
    std::string_view code = figure != figures.end() ? "1;97" : (ground.harmful() ? "31" : "32");
    if (codes.contains(glyph)) code = codes.at(glyph);
    if (!page.chart.sees(cell)) code = "2;90";
    return fmt::format("\033[{}m{}\033[0m", cell == cell_of(page.self) ? "1;30;43" : code, glyph);
}

/// The map of `page`: all of it for a pipe, and on a terminal what fits above `lines` more lines.
std::string map_text(const Page& page, std::int32_t lines) {
    const std::map<Cell, std::string> figures = figures_of(page);
    const Cell all = page.chart.size();
    Cell size = all;
    if (page.screen)
        size = {std::min(size.x, page.screen->x),
                std::min(size.y, std::max(7, page.screen->y - lines))};
    const auto first = [](std::int32_t centre, std::int32_t shown, std::int32_t whole) {
        return std::clamp(centre, shown / 2, whole - shown + (shown / 2)) - (shown / 2);
    };
    const Cell corner{first(page.self.x(), size.x, all.x), first(page.self.y(), size.y, all.y)};
    std::string text;
    for (std::int32_t y = 0; y < size.y; ++y) {
        std::string row;
        for (std::int32_t x = 0; x < size.x; ++x)
            row += cell_text(page, figures, corner + Cell{x, y});
        // Rows of which nothing was seen are left out.
        row.erase(row.find_last_not_of(' ') + 1);
        if (!row.empty()) text += row + '\n';
    }
    return text;
}

/// The weather of `page`, and a line for each enemy near that has something in mind.
std::string warnings_text(const Page& page) {
    constexpr std::int32_t near = 9;
    std::string text;
    const db::Quest& quest = page.state.quest();
    if (quest.sky() > 0 && page.chart.region().has_weather()) {
        const db::Sky& sky = row_at(page.content.skies(), quest.sky() - 1);
        text += printable(fmt::format("{} for {} more. {}", sky.name(), quest.sky_turns(),
                                      fmt::join(sky.about(), ". "))) +
                "\n";
    }
    for (const db::Enemy& enemy : page.state.enemies()) {
        const db::EnemyKind& kind = row_at(page.content.enemies(), enemy.kind());
        if (!shows(page, enemy) || doing_of(enemy).empty() ||
            steps_between(cell_of(enemy), cell_of(page.self)) > near)
            continue;
        text += printable(fmt::format("{} {} {}/{}: {}", kind.guise().glyph(), kind.guise().name(),
                                      enemy.health(), most_health(kind, enemy), doing_of(enemy))) +
                "\n";
    }
    const auto on_self = [&](const db::Mark& mark) {
        return mark.region() == page.self.region() && cell_of(mark) == cell_of(page.self) &&
               !mark.aimed();
    };
    if (std::ranges::any_of(page.state.marks(), on_self))
        text += "Your cell will be struck next turn.\n";
    return text;
}

/// The events of `page` after the one numbered `told`, and who is being waited for.
std::string news_text(const Page& page, std::int32_t told) {
    std::string text;
    for (const db::Event& event : page.state.log()) {
        if (event.id() <= told) continue;
        const bool own = event.seat() == number(page.own);
        const pb::Seat& doer = page.replica.player(Seat{event.seat()});
        const std::string name = own ? "You" : (doer.id() == 0 ? "Someone" : doer.name());
        text += printable(event.seat() == 0 ? event.text() : name + " " + event.text()) + "\n";
    }
    if (const std::int32_t left = page.state.quest().countdown_ms(); left > 0) {
        const bool own =
            page.self.id() == number(page.own) && page.self.threatened() && !page.self.chosen();
        text += fmt::format("{} {:.0f} s to choose.\n", own ? "You have" : "Someone in a fight has",
                            left / 1000.0);
    }
    if (const std::int32_t left = page.self.patience_ms(); left > 0)
        text += fmt::format("A friend has escaped. Idle for {:.0f} s, and you are left behind.\n",
                            left / 1000.0);
    return text;
}

/// The HP, stamina, purse and conditions of the player of `page`, and what they carry.
std::string status_text(const Page& page) {
    const db::Player& self = page.self;
    std::string text =
        fmt::format("HP {}/{}  Stamina {}/{}", self.health(), most_health(page.state, self),
                    self.stamina(), page.state.quest().max_stamina());
    if (self.scars() > 0) text += fmt::format("  Scars {}", self.scars());
    if (self.runes() > 0) text += fmt::format("  Runes {}", self.runes());
    for (const auto& [name, turns] : conditions_of(self))
        text += fmt::format("  {} {}", name, turns);
    std::string pack;
    for (const db::Item& item : page.state.items()) {
        if (item.holder() != self.id()) continue;
        const db::ItemKind& kind = row_at(page.content.items(), item.kind());
        pack += (pack.empty() ? "Carrying: " : ", ") + kind.guise().name();
        if (item.level() > 0) pack += fmt::format(" +{}", item.level());
        if (item.skill_turns() > 0)
            pack += fmt::format(" ({} {})", kind.skill(), item.skill_turns());
    }
    return text + "\n" + (pack.empty() ? "" : printable(pack) + "\n");
}

/// The line of the menu of `page` for `option`.
std::string entry_text(const Page& page, const db::Option& option) {
    std::string text = option.label();
    if (!page.opened && is_folded(page, option.verb()))
        return text.substr(0, text.find(' ')) + "...";
    if (!option.detail().empty()) text += " (" + option.detail() + ")";
    const std::vector<Cell> area = area_of(option);
    const auto hit = std::ranges::count_if(page.state.enemies(), [&](const db::Enemy& enemy) {
        return shows(page, enemy) && std::ranges::count(area, cell_of(enemy)) > 0;
    });
    if (option.range() > 0) {
        return page.screen ? option.heading() + " at the ground..."
                           : fmt::format("{}, or at another cell within {}", text, option.range());
    }
    if (area.size() > 1) text += fmt::format(", hits {}", hit);
    if (option.fatal()) text += ", into the Void";
    if (option.verb() == db::CHOOSE || option.verb() == db::PICK_UP || page.opened == db::CONSUME) {
        const std::string does = about(subject_of(page.content, page.state, option));
        if (page.content.dark() && !does.empty()) text += ": " + does;
    }
    return text;
}

/// The menu of `page`.
std::string menu_text(const Page& page) {
    if (page.aim)
        return "  Directions move the stars.  v  Throw there.  Any other key goes back.\n";
    std::string text;
    const auto menu = menu_of(page);
    for (const auto& [key, option] : menu) {
        text += (page.screen ? fmt::format("  {}  ", key) : "  ") +
                printable(entry_text(page, *option)) + "\n";
    }
    if (page.opened) return text + "  Any other key goes back.\n";
    if (page.content.dark() && page.self.status() == db::Player::AWAKE)
        text += page.screen ? "  x  Explore\n" : "  Explore\n";
    if (page.self.id() != number(page.own))
        return text + "Watching " + printable(page.replica.player(Seat{page.self.id()}).name()) +
               ".  Quit: q\n";
    if (menu.empty()) return text;
    return text + (page.screen ? "  Move: arrows, keypad or h j k l y u b n.  Look: ?  Quit: q\n"
                               : "  Move: n ne e se s sw w nw\n");
}

}  // namespace

std::string Page::text(std::int32_t told) const {
    const std::string below =
        news_text(*this, told) + warnings_text(*this) + status_text(*this) + menu_text(*this);
    const auto lines = static_cast<std::int32_t>(std::ranges::count(below, '\n'));
    return fmt::format("{}, turn {}\n{}{}",
                       printable(row_at(content.regions(), self.region()).name()),
                       state.quest().turn(), map_text(*this, std::max(lines, 8) + 3), below);
}

std::string Page::descriptions() const {
    std::set<std::string> lines;
    const auto add = [&](const db::Guise& guise, const std::string& more = "") {
        if (guise.about().empty() && more.empty()) return;
        lines.insert(
            printable(fmt::format("{} {}: {}{}", guise.glyph(), guise.name(), more, about(guise))));
    };
    for (const db::Enemy& enemy : state.enemies()) {
        const db::EnemyKind& kind = row_at(content.enemies(), enemy.kind());
        if (shows(*this, enemy))
            add(kind.guise(), fmt::format("{} HP, strikes for {}, {}%. ", most_health(kind, enemy),
                                          kind.damage(), kind.hit()));
    }
    for (const db::Item& item : state.items()) {
        if (item.holder() == self.id() || chart.items().contains(item.id()))
            add(row_at(content.items(), item.kind()).guise());
    }
    for (const db::Region::Person& person : chart.region().folk())
        add(row_at(content.folk(), person.kind()).guise());
    constexpr std::int32_t near = 9;
    for (std::int32_t y = -near; y <= near; ++y) {
        for (std::int32_t x = -near; x <= near; ++x) {
            if (const Cell cell = cell_of(self) + Cell{x, y}; chart.sees(cell))
                add(chart.ground(cell).guise());
        }
    }
    if (!chart.region().advice().empty()) lines.insert(printable(chart.region().advice()));
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::optional<db::Verb> Page::opens(std::string_view key) const {
    const std::size_t place = key.size() == 1 ? verb_keys.find(key[0]) : std::string_view::npos;
    if (opened || place == std::string_view::npos) return std::nullopt;
    const auto verb = static_cast<db::Verb>(place);
    return is_folded(*this, verb) ? std::optional(verb) : std::nullopt;
}

Result<db::Option> Page::read_line(std::string_view line) const {
    const std::string words = plain_words(line);
    if (words.empty()) return fail("Type a direction, or the first words of a menu entry.");
    for (const Way& way : ways) {
        if (std::ranges::count(way.words, words) > 0) return step_option(*this, way);
    }
    for (const db::Option& option : state.options()) {
        if (option.seat() != self.id()) continue;
        if ((plain_words(option.label()) + " ").starts_with(words + " ")) return option;
        const std::string start = plain_words(option.heading()) + " at ";
        if (option.range() == 0 || !words.starts_with(start)) continue;
        if (const std::optional<Cell> offset = read_bearing(words.substr(start.size())))
            return chart.aimed_at(option, cell_of(self) + *offset);
    }
    return fail("{} is not a direction, and is not on the menu now.", in_quotes(words));
}

std::optional<db::Option> Page::moved_aim(std::string_view key) const {
    for (const Way& way : ways) {
        if (std::ranges::count(way.keys, key) == 0) continue;
        const Cell cell = cell_of(*aim) + way.step;
        return steps_between(cell, cell_of(self)) <= aim->range() ? chart.aimed_at(*aim, cell)
                                                                  : aim;
    }
    return std::nullopt;
}

Result<db::Option> Page::read_key(std::string_view key) const {
    for (const Way& way : ways) {
        if (!opened && std::ranges::count(way.keys, key) > 0) return step_option(*this, way);
    }
    for (const auto& [letter, option] : menu_of(*this)) {
        if (key == std::string(1, letter)) return *option;
    }
    return fail("That key is not on the menu now.");
}

std::string plain_words(std::string_view text) {
    std::istringstream stream{std::string(text)};
    std::string words;
    for (std::string word; stream >> word;) {
        word = lower_case(word);
        if (word != "the") words += (words.empty() ? "" : " ") + word;
    }
    return words;
}

}  // namespace hollowgate::cli
