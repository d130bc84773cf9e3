// Packs, splits and unpacks a recording's blocks. Each is one zstd frame with its size and a
// checksum, so the file needs no framing of its own. No size or count in a file is trusted.
#include "common/wire/blocks.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>

#include <zstd.h>
#include <zstd_errors.h>

#include "common/core/messages.hpp"
#include "common/wire/framing.hpp"
#include "proto/replay.pb.h"

namespace hollowgate::wire {
namespace {

/// The most that the blocks of one file may unpack to, in bytes.
constexpr std::uint64_t max_unpacked = std::uint64_t{2} << 30;

/// The most that a block of `packed` bytes may unpack to, so that a small file cannot fill the
/// memory. The largest plain maps compress far better than the ratio, and fit in the allowance.
std::uint64_t most_unpacked_from(std::size_t packed) {
    constexpr std::uint64_t allowance = std::uint64_t{32} << 20;
    constexpr std::uint64_t ratio = 64;
    return std::min<std::uint64_t>(allowance + (ratio * packed), max_block);
}

/// Whether the columns of `block` agree with its calls.
bool consistent(const pb::Block& block) {
    const auto count = [&](pb::Block::Call call) {
        return std::ranges::count(block.calls(), call);
    };
    const auto holds = [](std::string_view stream, std::ptrdiff_t messages) {
        for (; messages > 0; --messages) {
            if (!take_message(stream, max_server_message).value_or(std::nullopt)) return false;
        }
        return stream.empty();
    };
    const auto seated = count(pb::Block::COMMAND) + count(pb::Block::ARRIVE) +
                        count(pb::Block::ARRIVE_AS_SECOND) + count(pb::Block::STEP_AWAY) +
                        count(pb::Block::LEAVE);
    return block.gaps_size() == block.calls_size() && block.seats_size() == seated &&
           block.withdrawals_size() == count(pb::Block::WITHDRAW) &&
           holds(block.commands(), count(pb::Block::COMMAND)) &&
           holds(block.frames(), count(pb::Block::FRAME));
}

}  // namespace

std::string pack_block(std::string_view bytes) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                       ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    // A maze's posters are in an opening block twice: among its files, and in its content.
    if (bytes.size() > std::size_t{1} << 20)
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_enableLongDistanceMatching, 1);
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
    packed.resize(size);
    return packed;
}

Result<> unpack_block(std::string_view packed, pb::Block& block) {
    const std::uint64_t size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (const std::uint64_t most = most_unpacked_from(packed.size()); size > most) {
        return fail("a block of {} bytes unpacks to more than its limit of {} MiB", packed.size(),
                    most >> 20);
    }
    // Left unfilled, so that a size which is a lie touches no memory.
    const auto bytes = std::make_unique_for_overwrite<char[]>(size);  // NOLINT(*-c-arrays)
    if (ZSTD_decompress(bytes.get(), size, packed.data(), packed.size()) != size)
        return fail("a block does not match its checksum");
    if (!parse_message({bytes.get(), size}, block) || !consistent(block))
        return fail("a block cannot be decoded");
    return {};
}

Result<PackedBlocks> split_blocks(std::string_view file) {
    const std::string_view name = recording_header.substr(0, recording_header.size() - 1);
    if (!file.starts_with(name) || file == name) return fail("it is not a Hollowgate recording");
    if (!file.starts_with(recording_header)) {
        return fail("it has format version {}, and this release knows only {}. Update Hollowgate",
                    file[name.size()] & 0xFF, int{recording_header.back()});
    }
    PackedBlocks found{.size = recording_header.size()};
    std::uint64_t unpacked = 0;
    // A power cut can leave zeros where the last writes were to be.
    while (file.find_first_not_of('\0', found.size) != std::string_view::npos) {
        const std::string_view rest = file.substr(found.size);
        const std::size_t size = ZSTD_findFrameCompressedSize(rest.data(), rest.size());
        if (ZSTD_getErrorCode(size) == ZSTD_error_srcSize_wrong) break;
        if (ZSTD_isError(size) != 0) return fail("it is damaged at byte {}", found.size);
        unpacked += std::min<std::uint64_t>(ZSTD_getFrameContentSize(rest.data(), size), max_block);
        if (unpacked > max_unpacked)
            return fail("it unpacks to more than the limit of {} GiB", max_unpacked >> 30);
        found.blocks.push_back(rest.substr(0, size));
        found.size += size;
    }
    return found;
}

bool is_recording_name(std::string_view name) {
    return !name.empty() && name.size() <= 100 &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

}  // namespace hollowgate::wire
