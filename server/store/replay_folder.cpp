// A file is opened for each block and closed again, so recordings hold no descriptors.
#include "server/store/replay_folder.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>

#include "common/platform/files.hpp"
#include "common/wire/blocks.hpp"
#include "proto/replay.pb.h"
#include "server/access/quota.hpp"

namespace hollowgate::store {
namespace {

namespace fs = std::filesystem;

/// How many bytes of the recording `file` hold whole blocks that come before block `number`.
std::size_t size_before(std::string_view file, std::uint32_t number) {
    Result<wire::PackedBlocks> found = wire::split_blocks(file);
    if (!found) return 0;
    pb::Block block;
    for (; !found->blocks.empty(); found->blocks.pop_back()) {
        if (wire::unpack_block(found->blocks.back(), block) && block.number() < number) break;
        found->size -= found->blocks.back().size();
    }
    return found->size;
}

}  // namespace

ReplayFolder::ReplayFolder(fs::path path, std::int64_t budget)
    : path_(std::move(path)), budget_(budget) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(path_, ignored)) {
        const std::string name = entry.path().stem().string();
        if (entry.path().extension() != wire::recording_extension ||
            !wire::is_recording_name(name) || !entry.is_regular_file(ignored))
            continue;
        std::error_code gone;
        const std::uintmax_t size = entry.file_size(gone);
        if (gone) continue;
        File& file = files_[name];
        resize(file, static_cast<std::int64_t>(size));
        file.written_at = entry.last_write_time(ignored);
    }
}

Result<> ReplayFolder::open(const std::string& name, std::uint32_t number) {
    if (budget_ == 0) return {};
    const fs::path path = path_of(name);
    const FileBytes old = read_file(path, wire::max_recording);
    if (!old && old.error().kind != ReadError::Kind::missing)
        return fail("cannot read {}: {}", path.string(), old.error().reason);
    const std::size_t kept = old ? size_before(*old, number) : 0;
    std::error_code error;
    fs::create_directories(path_, error);
    if (kept > 0) {
        fs::resize_file(path, kept, error);
    } else if (!error &&
               !(std::ofstream(path, std::ios::binary) << wire::recording_header).flush()) {
        error = {errno, std::generic_category()};
    }
    if (error) return fail("cannot write {}: {}", path.string(), error.message());
    resize(files_[name], static_cast<std::int64_t>(std::max(kept, wire::recording_header.size())));
    files_[name].next_block = number;
    return {};
}

bool ReplayFolder::awaits(const std::string& name, std::uint32_t number) const {
    return files_.contains(name) && files_.at(name).next_block == number;
}

Result<> ReplayFolder::append(const std::string& name, std::string_view packed) {
    File& file = files_.at(name);
    const std::uint32_t number = std::exchange(file.next_block, std::nullopt).value_or(0);
    const std::int64_t size = file.size + std::ssize(packed);
    if (size > std::min<std::int64_t>(budget_ / 2, wire::max_recording))
        return fail("{} is as large as a recording may be", path_of(name).string());
    // Opened for reading too, so that a file which the host deleted is not made again headless.
    std::fstream stream(path_of(name), std::ios::binary | std::ios::in | std::ios::out);
    if (!(stream.seekp(file.size) << packed).flush())
        return fail("cannot write {}: {}", path_of(name).string(), std::strerror(errno));
    resize(file, size);
    file.next_block = number + 1;
    return {};
}

void ReplayFolder::set_owner(const std::string& name, const pb::Person& owner) {
    if (files_.contains(name)) files_.at(name).owner = owner;
}

std::vector<std::string> ReplayFolder::trim(
    const std::function<std::set<std::string>()>& favoured) {
    if (used_ <= budget_ || budget_ == 0) return {};
    const std::set<std::string> wanted = favoured();
    std::vector<std::string> names;
    names.reserve(files_.size());
    for (const auto& entry : files_) names.push_back(entry.first);
    std::ranges::sort(names, std::greater(),
                      [&](const auto& name) { return files_.at(name).written_at; });

    std::vector<access::Holding> holdings;
    std::int64_t favoured_bytes = 0;
    for (const std::string& name : names) {
        const File& file = files_.at(name);
        if (wanted.contains(name)) favoured_bytes += file.size;
        const bool spared = wanted.contains(name) && favoured_bytes <= budget_ / 2;
        holdings.push_back(
            {&file.owner, file.size, (spared ? std::ssize(names) : 0) - std::ssize(holdings)});
    }

    std::vector<std::string> deleted;
    while (used_ > budget_) {
        const auto least = std::ranges::min_element(holdings, {}, &access::Holding::worth);
        const auto doomed = static_cast<std::ptrdiff_t>(
            access::pick_surplus(holdings, budget_ / 8).value_or(least - holdings.begin()));
        const std::string& name = deleted.emplace_back(*(names.begin() + doomed));
        holdings.erase(holdings.begin() + doomed);
        names.erase(names.begin() + doomed);
        remove(name);
    }
    return deleted;
}

void ReplayFolder::remove(const std::string& name) {
    std::error_code ignored;
    fs::remove(path_of(name), ignored);
    used_ -= files_.extract(name).mapped().size;
}

bool ReplayFolder::has(const std::string& name) {
    if (!files_.contains(name)) return false;
    std::error_code unsure;
    if (fs::exists(path_of(name), unsure) || unsure) return true;
    used_ -= files_.extract(name).mapped().size;
    return false;
}

std::int64_t ReplayFolder::size_of(const std::string& name) const {
    return files_.contains(name) ? files_.at(name).size : 0;
}

std::string ReplayFolder::read(const std::string& name, std::uint64_t offset,
                               std::size_t count) const {
    const auto size = static_cast<std::uint64_t>(size_of(name));
    if (offset >= size) return {};
    std::string bytes(std::min(count, size - offset), '\0');
    std::ifstream stream(path_of(name), std::ios::binary);
    stream.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

fs::path ReplayFolder::path_of(const std::string& name) const {
    return path_ / (name + std::string(wire::recording_extension));
}

void ReplayFolder::resize(File& file, std::int64_t size) {
    used_ += size - std::exchange(file.size, size);
    file.written_at = fs::file_time_type::clock::now();
}

}  // namespace hollowgate::store
