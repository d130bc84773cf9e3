// A game's content goes out in pieces, which show a client its progress.
#pragma once

#include "common/wire/framing.hpp"
#include "server/game/game.hpp"

namespace hollowgate::room {

/// Cuts content into packets one at a time, so that nobody holds a copy of the whole.
class Pieces {
public:
    /// None.
    Pieces() = default;

    /// Those of `content`. Even empty content has one.
    explicit Pieces(Content content) : content_(std::move(content)) {}

    /// The next one, or null after the last.
    wire::Packet next();

private:
    Content content_;         ///< Null once all is handed out.
    std::size_t offset_ = 0;  ///< Of the next piece.
};

}  // namespace hollowgate::room
