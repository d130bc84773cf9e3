// The server for solo play: a child process on the loopback. A data folder takes one server at a
// time, so a first window plays in solo/, a second in solo-2/, and so on.
#pragma once

#include <filesystem>
#include <future>
#include <memory>

#include "client/session/address.hpp"
#include "client/session/line_files.hpp"
#include "common/platform/child_process.hpp"
#include "proto/session.pb.h"

namespace hollowgate::session {

/// A running hollowgate-server from this program's folder.
class SoloServer {
public:
    /// A server, or why it did not start.
    using Started = Result<std::shared_ptr<SoloServer>>;

    /// Starts one on the first free data folder in `profile`, or on none if none can be written. It
    /// also offers the map at `map_path`, unless that is empty.
    static Started start(const std::filesystem::path& profile, const std::string& map_path);

    /// Starts one on each of the other data folders in `profile`, to reach the games there.
    std::vector<Started> start_others(const std::filesystem::path& profile) const;

    /// The server in `process`, which listens at `address` and keeps its games in `folder`.
    SoloServer(ChildProcess process, Address address, std::filesystem::path folder)
        : process_(std::move(process)), address_(std::move(address)), folder_(std::move(folder)) {}

    /// Stops it, and waits until it has saved.
    ~SoloServer() { process_.stop(); }

    /// Where it listens.
    const Address& address() const { return address_; }

    /// Whether its games outlast it.
    bool keeps_games() const { return !folder_.empty(); }

    /// Gives it the admin command `words`. The answer may be dropped without waiting for it.
    std::future<Result<Lines>> ask(const Lines& words) const;

    /// Whether it has not ended.
    bool running() { return process_.running(); }

private:
    ChildProcess process_;          ///< The server.
    Address address_;               ///< See address().
    std::filesystem::path folder_;  ///< Its data folder; empty for a temporary one.
};

/// Whether `answer` was asked for, has come, and is yet to be taken.
inline bool has_come(const std::future<Result<Lines>>& answer) {
    return answer.valid() && answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// The modes and maps that a solo server would offer, with their cards. It starts no server.
Result<pb::Lobby> shipped_catalog();

}  // namespace hollowgate::session
