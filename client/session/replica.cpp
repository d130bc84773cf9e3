// Joins pieces of content, and applies frames.
#include "client/session/replica.hpp"

#include <algorithm>

#include "common/core/messages.hpp"
#include "common/wire/delta.hpp"
#include "common/wire/framing.hpp"

namespace hollowgate::session {
namespace {

/// Whether `frame`, which led to `snapshot`, changes one of the room's own tables. Few frames do.
bool changes_room(const pb::Frame& frame, const wire::Snapshot& snapshot) {
    return !frame.layouts().empty() ||
           std::ranges::any_of(frame.deltas(), [&](const pb::TableDelta& delta) {
               const std::string& name = snapshot.tables[delta.table()].layout().name;
               return pb::RoomState::descriptor()->FindFieldByName(name) != nullptr;
           });
}

}  // namespace

Result<> Replica::apply(const pb::ContentPiece& piece) {
    if (piece.offset() == 0) {
        replace_content({});
        content_size_ = piece.total();
    }
    if (piece.offset() != content_.size() || content_size_ > wire::max_content ||
        content_.size() + piece.data().size() > content_size_) {
        return fail("the pieces of a map do not fit together");
    }
    content_ += piece.data();
    return {};
}

void Replica::replace_content(std::string content) {
    content_ = std::move(content);
    content_size_ = content_.size();
    snapshot_ = {};
    marks_.clear();
    ++edition_;
}

Result<> Replica::apply(const pb::Frame& frame) {
    if (edition_ == 0 || content_.size() != content_size_)
        return fail("a frame came before its map");
    Result<wire::Snapshot> next = wire::apply_frame(std::exchange(snapshot_, {}), frame);
    if (!next) return tl::unexpected(next.error());
    snapshot_ = std::move(*next);
    if (!changes_room(frame, snapshot_)) return {};
    const std::int32_t match = room().match().number();
    if (room_.read(snapshot_).match().number() == match) return {};
    marks_.clear();
    ++edition_;
    return {};
}

float Replica::progress() const {
    return content_size_ == 0
               ? 0.F
               : static_cast<float>(content_.size()) / static_cast<float>(content_size_);
}

const pb::Seat& Replica::player(Seat seat) const {
    return row_or_empty(room().seats(), number(seat));
}

}  // namespace hollowgate::session
