// A recording's file: a short header, and then blocks that are each compressed by themselves, so
// that a file can be read up to a cut and a reader can start anywhere. See docs/recordings.md.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/core/result.hpp"

namespace hollowgate::pb {
class Block;
}

namespace hollowgate::wire {

constexpr std::string_view recording_header = "HGREC\x01";     ///< The magic, and the format.
constexpr std::string_view recording_extension = ".hgr";       ///< Of a recording's file.
constexpr std::size_t max_recording = std::size_t{256} << 20;  ///< A file's bytes.
constexpr std::size_t max_block = std::size_t{272} << 20;  ///< Unpacked: a content and its files.

constexpr std::size_t max_recorded_frames = 1 << 22;  ///< That play: 38 hours of ticks.
constexpr std::size_t max_keyframe_gap = 300;  ///< In frames, which bounds the cost of a seek.

/// The encoded Block `bytes`, compressed as a file holds it.
std::string pack_block(std::string_view bytes);

/// Fills `block` from `packed`; an error if that is damaged, or its columns do not agree.
Result<> unpack_block(std::string_view packed, pb::Block& block);

/// The blocks of a file, still packed.
struct PackedBlocks {
    std::vector<std::string_view> blocks;  ///< The whole ones, in order.
    std::size_t size = 0;                  ///< How many of the file's bytes reach to their end.
};

/// The blocks of `file`, up to any cut; an error if it is no recording that this release reads.
Result<PackedBlocks> split_blocks(std::string_view file);

/// Whether `name` is one that a server gives a recording, and so is safe in a path.
bool is_recording_name(std::string_view name);

}  // namespace hollowgate::wire
