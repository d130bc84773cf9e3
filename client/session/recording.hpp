// The frames of a recorded match, checked and indexed. They stay compressed; playback.hpp unpacks
// the block that it is in.
#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "common/core/result.hpp"
#include "common/core/time.hpp"
#include "proto/replay.pb.h"

namespace hollowgate::session {

/// A recording that is known to play from its first frame to its last.
class Recording {
public:
    /// A moment for a timeline.
    struct Mark {
        Time time;                   ///< When.
        pb::Block::Mark::Kind kind;  ///< What happened.
        std::string name;            ///< To whom. It is safe to print.
    };

    /// Where something is kept.
    struct Place {
        std::uint32_t block;  ///< An index among the blocks.
        std::uint32_t index;  ///< An index in that block's list.
    };

    /// One frame.
    struct Frame {
        Time time;               ///< When it shows. Long waits, as for a turn, are shortened.
        Place place;             ///< Where it is.
        std::uint32_t keyframe;  ///< The index of the last keyframe up to it.
        std::uint32_t content;   ///< The index of its content.
    };

    /// The recording whose file holds `bytes`, or what is wrong with it.
    static Result<std::shared_ptr<const Recording>> parse(std::string bytes);

    /// The recording in the file at `path`; an error names it.
    static Result<std::shared_ptr<const Recording>> read(const std::filesystem::path& path);

    /// Its room, mode, map, seed and settings. The texts are safe to print.
    const pb::Opening& opening() const { return opening_; }

    /// Every frame; at least one.
    std::span<const Frame> frames() const { return frames_; }

    /// The deaths and the end, in order.
    std::span<const Mark> marks() const { return marks_; }

    /// When its last frame shows.
    Time length() const { return frames_.back().time; }

    /// Whether it stops short of its end, as after a crash.
    bool cut_short() const { return cut_short_; }

    /// The content with `index`, as the mode's encoded Content message.
    std::string content(std::size_t index) const;

    /// Fills `block` with the one at `index`.
    void unpack(std::size_t index, pb::Block& block) const;

private:
    class Indexer;

    std::string bytes_;                     ///< The file.
    std::vector<std::string_view> blocks_;  ///< Its parts.
    pb::Opening opening_;                   ///< See opening().
    std::vector<Frame> frames_;             ///< See frames().
    std::vector<Place> contents_;           ///< Each content that differs from the one before.
    std::vector<Mark> marks_;               ///< See marks().
    bool cut_short_ = true;                 ///< See cut_short().
};

}  // namespace hollowgate::session
