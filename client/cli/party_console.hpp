// The console's part in a party, apart from any game: chat, the leader's commands, help, and
// following a playlist through modes that a console cannot show.
#pragma once

#include <deque>

#include "client/session/session.hpp"

namespace hollowgate::cli {

/// Prints `words` on a line, at once.
void say(std::string_view words);

/// What a player on the console says to their party, and hears of it.
class PartyConsole {
public:
    /// That of the player of `session`, who types single keys if `interactive`, and else lines.
    PartyConsole(session::Session& session, bool interactive)
        : session_(session), interactive_(interactive) {}

    /// Keeps the session's last line of chat, for footer().
    void note_chat();

    /// Acts on the line `written` if it is one of the party's commands, and says whether it was.
    bool obey(std::string_view written);

    /// Acts on `key` if it opens or continues a line of chat or a command, and says whether it did.
    bool press(std::string_view key);

    /// What to print under a terminal's page: the last of the chat, and what is being typed.
    std::string footer() const;

    /// Every key or line that the console takes.
    std::string help() const;

    /// Whether another person has a seat in the room.
    bool has_company() const;

    /// Sits out a match that is not of `mode`, and takes a seat again in the next that is. It fails
    /// if nobody else is there to play it.
    Result<> follow(std::string_view mode);

private:
    /// Sends or obeys the line that was typed.
    void finish_line();

    session::Session& session_;      ///< To the server.
    bool interactive_;               ///< See the constructor.
    std::deque<std::string> heard_;  ///< The last few lines of chat, oldest first.
    std::string typed_;              ///< The line being typed, after the key that opened it.
    std::int32_t followed_ = 0;      ///< The number of the last match that follow() acted on.
};

}  // namespace hollowgate::cli
