// A page is built of its parts, top to bottom. All text from the server is made printable.
#include "client/cli/page.hpp"

#include <sstream>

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

/// The entries of the menu of `page`, each with its key on a terminal. Steps are not among them.
std::vector<std::pair<char, const db::Option*>> menu_of(const Page& page) {
    // The first entry of a verb has that verb's own key, and further ones take capitals in turn.
    constexpr std::string_view verb_keys = ". agdcfot";
    std::vector<std::pair<char, const db::Option*>> menu;
    char spare = 'A';
    for (const db::Option& option : page.state.options()) {
        if (option.seat() != number(page.own) || option.verb() == db::MOVE ||
            !db::Verb_IsValid(option.verb()))
            continue;
        const bool first = menu.empty() || menu.back().second->verb() != option.verb();
        menu.emplace_back(first ? verb_keys[option.verb()] : (spare < 'Y' ? spare++ : ' '),
                          &option);
    }
    return menu;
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

/// The words of `text` in lower case, without "the", and with one space between them.
std::string plain_words(std::string_view text) {
    std::istringstream stream{std::string(text)};
    std::string words;
    for (std::string word; stream >> word;) {
        word = lower_case(word);
        if (word != "the") words += (words.empty() ? "" : " ") + word;
    }
    return words;
}

/// The glyphs of the player's region on `page`, with all that stands and lies there.
Grid<char> glyphs_of(const Page& page) {
    Grid<char> glyphs = ground_of(row_at(page.content.regions(), page.self.region()));
    const auto put = [&](const auto& row, const std::string& glyph) {
        if (row.region() == page.self.region() && glyphs.contains(cell_of(row)))
            glyphs[cell_of(row)] = glyph[0];
    };
    for (const db::Item& item : page.state.items()) {
        if (item.holder() == 0)
            put(item, row_at(page.content.items(), item.kind()).guise().glyph());
    }
    for (const db::Enemy& enemy : page.state.enemies())
        put(enemy, row_at(page.content.enemies(), enemy.kind()).guise().glyph());
    for (const db::Player& player : page.state.players()) {
        if (player.status() == db::Player::AWAKE) put(player, "@");
    }
    return glyphs;
}

/// `glyph` in its colour on a terminal. `own` says whether it is at the player's cell.
std::string coloured(char glyph, bool own) {
    static const std::map<char, std::string_view> codes{{'.', "90"},   {'~', "34"},  {'_', "33"},
                                                        {'#', "37"},   {'+', "35"},  {'n', "32"},
                                                        {'=', "1;33"}, {'@', "1;36"}};
    const auto code = codes.find(glyph);
    return fmt::format("\033[{}m{}\033[0m",
                       own ? "1;30;43" : (code == codes.end() ? "1;97" : code->second), glyph);
}

/// The map of `page`: all of it for a pipe, and on a terminal what fits above `lines` more lines.
std::string map_text(const Page& page, std::int32_t lines) {
    const Grid<char> glyphs = glyphs_of(page);
    Cell size{glyphs.width(), glyphs.height()};
    if (page.screen)
        size = {std::min(size.x, page.screen->x),
                std::min(size.y, std::max(7, page.screen->y - lines))};
    const auto first = [](std::int32_t centre, std::int32_t shown, std::int32_t whole) {
        return std::clamp(centre, shown / 2, whole - shown + (shown / 2)) - (shown / 2);
    };
    const Cell corner{first(page.self.x(), size.x, glyphs.width()),
                      first(page.self.y(), size.y, glyphs.height())};
    std::string text;
    for (std::int32_t y = 0; y < size.y; ++y, text += '\n') {
        for (std::int32_t x = 0; x < size.x; ++x) {
            const Cell cell = corner + Cell{x, y};
            const char glyph = glyphs[cell] > ' ' && glyphs[cell] <= '~' ? glyphs[cell] : '?';
            text +=
                page.screen ? coloured(glyph, cell == cell_of(page.self)) : std::string(1, glyph);
        }
    }
    return text;
}

/// The events of `page` after the one numbered `told`, and who is being waited for.
std::string news_text(const Page& page, std::int32_t told) {
    std::string text;
    for (const db::Event& event : page.state.log()) {
        if (event.id() <= told) continue;
        const bool own = event.seat() == number(page.own);
        const pb::Seat& doer = page.replica.player(Seat{event.seat()});
        const std::string name = doer.id() == 0 ? "Someone" : doer.name();
        text += printable((own ? "You" : name) + " " + event.text()) + "\n";
    }
    if (const std::int32_t left = page.state.quest().countdown_ms(); left > 0) {
        const bool own =
            page.self.id() == number(page.own) && page.self.threatened() && !page.self.chosen();
        text += fmt::format("{} {:.0f} s to choose.\n", own ? "You have" : "Someone in a fight has",
                            left / 1000.0);
    }
    return text;
}

/// HP and stamina, what is carried, and the menu of `page`.
std::string menu_text(const Page& page) {
    const db::Quest& quest = page.state.quest();
    std::string text = fmt::format("HP {}/{}  Stamina {}/{}\n", page.self.health(),
                                   quest.max_health(), page.self.stamina(), quest.max_stamina());
    std::string pack;
    for (const db::Item& item : page.state.items()) {
        if (item.holder() != page.self.id()) continue;
        const db::ItemKind& kind = row_at(page.content.items(), item.kind());
        pack += (pack.empty() ? "Carrying: " : ", ") + kind.guise().name();
        if (item.skill_turns() > 0)
            pack += fmt::format(" ({} {})", kind.skill(), item.skill_turns());
    }
    if (!pack.empty()) text += printable(pack) + "\n";
    const auto menu = menu_of(page);
    for (const auto& [key, option] : menu) {
        const std::string detail = option->detail().empty() ? "" : " (" + option->detail() + ")";
        text += (page.screen ? fmt::format("  {}  ", key) : "  ") +
                printable(option->label() + detail) + "\n";
    }
    if (page.self.id() != number(page.own))
        return text + "Watching " + printable(page.replica.player(Seat{page.self.id()}).name()) +
               ".  Quit: q\n";
    if (menu.empty()) return text;
    return text + (page.screen ? "  Move: arrows, keypad or h j k l y u b n.  Quit: q\n"
                               : "  Move: n ne e se s sw w nw\n");
}

}  // namespace

std::string Page::text(std::int32_t told) const {
    const std::string below = news_text(*this, told) + menu_text(*this);
    const auto lines = static_cast<std::int32_t>(std::ranges::count(below, '\n'));
    return fmt::format("{}, turn {}\n{}{}",
                       printable(row_at(content.regions(), self.region()).name()),
                       state.quest().turn(), map_text(*this, std::max(lines, 8) + 3), below);
}

Result<db::Option> Page::read_line(std::string_view line) const {
    const std::string words = plain_words(line);
    if (words.empty()) return fail("Type a direction, or the first words of a menu entry.");
    for (const Way& way : ways) {
        if (std::ranges::count(way.words, words) > 0) return step_option(*this, way);
    }
    for (const db::Option& option : state.options()) {
        if (option.seat() == self.id() &&
            (plain_words(option.label()) + " ").starts_with(words + " "))
            return option;
    }
    return fail("{} is not a direction, and is not on the menu now.", in_quotes(words));
}

Result<db::Option> Page::read_key(std::string_view key) const {
    for (const Way& way : ways) {
        if (std::ranges::count(way.keys, key) > 0) return step_option(*this, way);
    }
    for (const auto& [letter, option] : menu_of(*this)) {
        if (key == std::string(1, letter)) return *option;
    }
    return fail("That key is not on the menu now.");
}

std::string banner(std::string_view words) {
    // Each letter is five rows of five pixels, with the leftmost in the highest bit.
    static const std::map<char, std::array<int, 5>> letters{{'A', {14, 17, 31, 17, 17}},
                                                            {'C', {15, 16, 16, 16, 15}},
                                                            {'D', {30, 17, 17, 17, 30}},
                                                            {'E', {31, 16, 30, 16, 31}},
                                                            {'I', {31, 4, 4, 4, 31}},
                                                            {'O', {14, 17, 17, 17, 14}},
                                                            {'P', {30, 17, 30, 16, 16}},
                                                            {'S', {15, 16, 14, 1, 30}},
                                                            {'U', {17, 17, 17, 17, 14}},
                                                            {'Y', {17, 10, 4, 4, 4}},
                                                            {' ', {}}};
    std::string text = "\n";
    for (std::size_t row = 0; row < 5; ++row, text += '\n') {
        for (const char letter : words) {
            for (int bit = 6; bit >= 0; --bit)
                text += ((letters.at(letter)[row] >> bit) & 1) != 0 ? '#' : ' ';
        }
    }
    return fmt::format("{}\n{}", text, words);
}

}  // namespace hollowgate::cli
