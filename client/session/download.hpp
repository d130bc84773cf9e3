// A recording on its way from a server, a piece at a time. It is held in memory, so nothing that a
// server says can name a file.
#pragma once

#include <optional>
#include <string>

#include "common/core/result.hpp"
#include "proto/session.pb.h"

namespace hollowgate::session {

/// One recording's file, as far as it has come.
class Download {
public:
    /// Nothing yet of the recording `name`.
    explicit Download(std::string name = {}) : name_(std::move(name)) {}

    /// The message that asks for the next piece.
    pb::ClientMessage request() const;

    /// Whether `piece` is the one that request() asks for.
    bool awaits(const pb::RecordingPiece& piece) const;

    /// Adds that `piece`; an error if it does not fit.
    Result<> add(const pb::RecordingPiece& piece);

    /// Which recording.
    const std::string& name() const { return name_; }

    /// Whether all of it is here.
    bool complete() const { return bytes_.size() == total_; }

    /// How much is, from 0 to 1.
    float progress() const;

    /// Hands over the file, and forgets the download.
    std::string take() { return std::exchange(*this, Download()).bytes_; }

private:
    std::string name_;                    ///< See name().
    std::string bytes_;                   ///< Those that have come.
    std::optional<std::uint64_t> total_;  ///< How many there will be, once that is known.
};

}  // namespace hollowgate::session
