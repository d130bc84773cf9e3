// seats/ has a small file for each seat. known_servers and recent_servers are text, a line each.
#include "client/session/home.hpp"

#include <algorithm>
#include <map>

#include "common/core/messages.hpp"
#include "common/core/text.hpp"
#include "common/wire/framing.hpp"

namespace hollowgate::session {
namespace {

namespace fs = std::filesystem;

/// The seat in the file at `path`; empty if there is none.
pb::KeptSeat seat_in(const fs::path& path) {
    pb::KeptSeat seat;
    if (!parse_message(read_file(path, wire::max_client_message).value_or(""), seat)) seat.Clear();
    return seat;
}

/// The lines of the text file at `path`; none if it cannot be read.
std::vector<std::string> lines_in(const fs::path& path) {
    const std::string text = decode_text(read_file(path, max_text_size).value_or(""));
    const std::vector<std::string_view> lines = split_lines(text);
    return {lines.begin(), lines.end()};
}

/// The 64-bit FNV-1a hash of `text`: a file's name for words that anyone may have chosen.
std::uint64_t hash_of(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash;
}

/// Writes `bytes` to `path`, or says on standard error that it cannot.
void keep(const fs::path& path, std::string_view bytes) {
    if (const Result<> written = write_private_file(path, bytes); !written)
        fmt::print(stderr, "{}\n", written.error());
}

}  // namespace

pb::KeptSeat SeatFile::read() const {
    return lock_ ? seat_in(path_) : pb::KeptSeat();
}

void SeatFile::write(const std::string& server, const pb::Join& request,
                     const pb::Joined& joined) const {
    pb::KeptSeat seat;
    seat.set_server(server);
    seat.set_room(joined.room());
    seat.set_name(request.name());
    seat.set_role(request.role());
    seat.set_mode(joined.mode());
    seat.set_map(joined.map());
    seat.set_token(joined.token());
    seat.set_lasting(joined.lasting());
    if (lock_) keep(path_, seat.SerializeAsString());
}

void SeatFile::erase() const {
    std::error_code ignored;
    if (!lock_) return;
    fs::remove(path_, ignored);
    fs::remove(path_.string() + ".lock", ignored);
}

SeatFile Home::claim_seat(const std::string& server, const std::string& room,
                          const std::string& name) const {
    std::error_code ignored;  // Then no lock can be taken either.
    fs::create_directories(folder_ / "seats", ignored);
    for (int copy = 1;; ++copy) {
        const fs::path path =
            folder_ / "seats" /
            fmt::format("{:016x}-{}", hash_of(fmt::format("{}\n{}\n{}", server, room, name)), copy);
        auto lock = FileLock::take(path.string() + ".lock");

        if (lock) return {path, std::move(*lock)};
        if (lock.error() != std::errc::operation_would_block) return {path, std::nullopt};
    }
}

std::vector<pb::KeptSeat> Home::lasting_seats(std::string_view server) const {
    std::multimap<fs::file_time_type, pb::KeptSeat, std::greater<>> by_age;
    std::error_code ignored;
    for (const fs::directory_entry& file : fs::directory_iterator(folder_ / "seats", ignored)) {
        const fs::file_time_type written = file.last_write_time(ignored);
        const pb::KeptSeat seat = seat_in(file.path());
        if (fs::file_time_type::clock::now() - written > std::chrono::days(60)) {
            fs::remove(file.path(), ignored);
        } else if (seat.lasting() && seat.server() == server) {
            by_age.emplace(written, seat);
        }
    }
    std::vector<pb::KeptSeat> seats;
    seats.reserve(by_age.size());
    for (const auto& entry : by_age) seats.push_back(entry.second);
    return seats;
}

Result<> Home::trust(const Address& address, const std::string& fingerprint) const {
    const fs::path path = folder_ / "known_servers";
    const std::string start = address.text() + " ";
    int number = 0;
    for (const std::string& line : lines_in(path)) {
        ++number;
        if (!line.starts_with(start)) continue;
        if (line == start + fingerprint) return {};
        return fail(
            "WARNING: the certificate of {} has changed. Someone may be listening in, so nothing "
            "was sent. "
            "If its host confirms the fingerprint {}, delete line {} of {} and connect again.",
            address.text(), fingerprint, number, path.string());
    }
    std::string all;
    for (const std::string& line : lines_in(path)) all += line + "\n";
    keep(path, all + start + fingerprint + "\n");
    return {};
}

std::vector<std::string> Home::recent_servers() const {
    std::vector<std::string> lines = lines_in(folder_ / "recent_servers");
    std::erase_if(lines, [](const std::string& line) { return !parse_address(line); });
    return lines;
}

void Home::remember_server(const Address& address) const {
    constexpr std::size_t most_others = 9;
    std::vector<std::string> others = recent_servers();
    std::erase(others, address.text());
    others.resize(std::min(others.size(), most_others));
    std::string all = address.text() + "\n";
    for (const std::string& line : others) all += line + "\n";
    keep(folder_ / "recent_servers", all);
}

}  // namespace hollowgate::session
