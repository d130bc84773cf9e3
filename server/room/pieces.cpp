// A piece is small enough to be cut between two steps.
#include "server/room/pieces.hpp"

#include "proto/session.pb.h"

namespace hollowgate::room {

wire::Packet Pieces::next() {
    constexpr std::size_t piece_size = std::size_t{64} << 10;
    if (!content_) return nullptr;
    pb::ServerMessage message;
    pb::ContentPiece& piece = *message.mutable_content();
    piece.set_offset(static_cast<std::uint32_t>(offset_));
    piece.set_total(static_cast<std::uint32_t>(content_->size()));
    piece.set_data(content_->substr(offset_, piece_size));
    offset_ += piece_size;
    if (offset_ >= content_->size()) content_.reset();
    return wire::pack(message);
}

}  // namespace hollowgate::room
