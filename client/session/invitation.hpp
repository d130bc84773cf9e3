// An invitation: one line with all that it takes to enter a room, which is safe to type in a shell.
//
//     hollowgate://HOST:PORT/room=NAME/secret=SECRET/room-secret=SECRET/key=DIGITS
//
// The key comes last, so that a line that was cut short is noticed. No error here quotes the line,
// as it holds secrets.
#pragma once

#include "client/session/address.hpp"

namespace hollowgate::session {

/// Where to go, and what gets one in.
struct Invitation {
    Address server;           ///< With the key that it must show, and its secret.
    std::string room;         ///< Empty for the server's list of rooms.
    std::string room_secret;  ///< The room's password; may be empty.

    /// The line.
    std::string text() const;
};

/// Whether `text` was meant as an invitation, however damaged, and so must not be quoted.
bool looks_like_invitation(std::string_view text);

/// The invitation in `text`, which may have other words round it.
Result<Invitation> parse_invitation(std::string_view text);

/// What someone means by `text`: an invitation, or else a bare address.
Result<Invitation> parse_destination(std::string_view text);

/// A new password for a private room, which nobody can guess.
std::string new_room_secret();

}  // namespace hollowgate::session
