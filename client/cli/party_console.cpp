// On a terminal, "/" opens a line of chat and ":" a command. A pipe gives commands as lines.
#include "client/cli/party_console.hpp"

#include <algorithm>
#include <cstdio>

#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::cli {
namespace {

/// The help for a terminal's keys.
constexpr std::string_view keys_help =
    "Move with the arrows, the keypad or hjklyubn, and act with the key beside a menu entry.\n"
    "x explores, r rests, ? describes what is in sight, and q quits.\n"
    "/ opens a line of chat. : opens a line for one of these:\n";

/// The help for a pipe's lines.
constexpr std::string_view lines_help =
    "A line is a direction (n, ne, ...), wait, explore, rest, look, the first words of a menu "
    "entry, or one of these:\n";

/// The help for the party's commands.
constexpr std::string_view commands_help =
    "  say TEXT      speak to the room\n"
    "  who           list the party, with its points\n"
    "  mute NAME     hear no more of them; unmute NAME undoes that\n"
    "  ready         say that you are ready for the next match\n"
    "  start         as the leader, start a room that waits\n"
    "  remove NAME   as the leader, send them out of the room for good\n"
    "  help          show this";

/// A line for each player in `room`.
std::string party_of(const pb::RoomState& room) {
    std::string text;
    for (const pb::Seat& each : room.seats()) {
        text += fmt::format("{}{}: {} points{}{}{}", text.empty() ? "" : "\n",
                            clean_name(each.name(), "?"), each.points(),
                            each.id() == room.match().leader() ? ", leads" : "",
                            each.bot() ? ", a bot" : "", each.connected() ? "" : ", away");
    }
    return text;
}

}  // namespace

void say(std::string_view words) {
    std::fwrite(words.data(), 1, words.size(), stdout);
    std::fputc('\n', stdout);
    std::fflush(stdout);
}

void PartyConsole::note_chat() {
    constexpr std::size_t kept = 3;
    heard_.push_back(session_.chat());
    if (heard_.size() > kept) heard_.pop_front();
}

bool PartyConsole::obey(std::string_view written) {
    const std::string clean = clean_line(written, 2 * max_chat_length);
    const std::string_view line = clean;
    const std::string verb = lower_case(line.substr(0, line.find(' ')));
    const std::string_view rest = trimmed(line.substr(verb.size()));
    if (verb == "help") {
        say(help());
    } else if (verb == "who") {
        say(party_of(session_.replica().room()));
    } else if (verb == "ready") {
        session_.play_again();
    } else if (verb == "start") {
        session_.start();
    } else if (verb == "say" && !rest.empty()) {
        session_.say("", rest);
    } else if ((verb == "mute" || verb == "unmute") && !rest.empty()) {
        session_.mute(rest, verb == "mute");
        say(fmt::format("You will {}hear {}.", verb == "mute" ? "not " : "", in_quotes(rest)));
    } else if (verb == "remove" && !rest.empty()) {
        session_.moderate(pb::Moderate::REMOVE, rest);
    } else {
        return false;
    }
    return true;
}

bool PartyConsole::press(std::string_view key) {
    if (typed_.empty() && key != "/" && key != ":") return false;
    if (key == "\n" || key == "\r") {
        finish_line();
        return true;
    }
    if (key == "\177" || key == "\b") {
        std::u32string characters = to_utf32(printable(typed_));
        characters.pop_back();
        typed_ = to_utf8(characters);
    } else if (key == "\033") {
        typed_.clear();
    } else if (!key.starts_with('\033') && typed_.size() < 4 * max_chat_length) {
        typed_ += key;
    }
    fmt::print("\r\033[K{}", printable(typed_));
    std::fflush(stdout);
    return true;
}

void PartyConsole::finish_line() {
    const std::string line = std::exchange(typed_, {});
    say("");
    if (line.size() > 1 && !obey((line[0] == '/' ? "say " : "") + line.substr(1)))
        say("That is no command. :help lists them.");
}

std::string PartyConsole::footer() const {
    if (!interactive_) return "";
    std::string text;
    for (const std::string& line : heard_) text += line + '\n';
    return text + (typed_.empty() ? "? for help, / to chat\n" : printable(typed_));
}

std::string PartyConsole::help() const {
    return std::string(interactive_ ? keys_help : lines_help).append(commands_help);
}

bool PartyConsole::has_company() const {
    return std::ranges::any_of(session_.replica().room().seats(), [&](const pb::Seat& each) {
        return each.connected() && !each.bot() && Seat{each.id()} != session_.seat();
    });
}

Result<> PartyConsole::follow(std::string_view mode) {
    const pb::RoomState& room = session_.replica().room();
    if (std::exchange(followed_, room.match().number()) == room.match().number()) return {};
    const bool seated = session_.seat() != Seat::none;
    if (session_.joined().mode() == mode) {
        if (!seated) session_.change_role(true);
        return {};
    }
    const std::string other = in_quotes(session_.joined().mode());
    if (room.seats_size() == (seated ? 1 : 0))
        return fail("The console cannot play {}, and nobody else is in the room.", other);
    say(fmt::format("The party plays {}, which the console cannot show. You sit it out.", other));
    if (seated) session_.change_role(false);
    return {};
}

}  // namespace hollowgate::cli
