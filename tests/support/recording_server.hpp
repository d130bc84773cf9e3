// A simulated server whose matches are recorded, and whose records are kept, in real files.
#pragma once

#include "tests/support/paths.hpp"
#include "tests/support/simulated_server.hpp"

namespace hollowgate::testing {

/// A maze that a bot wins in a few seconds.
inline const std::string short_maze = "+-------+\n| C   T |\n+-------+\n";

/// A simulated server that records.
class RecordingServer {
public:
    /// One whose recordings may take `budget` bytes. It offers the shipped maps, and `short`.
    explicit RecordingServer(std::int64_t budget = std::int64_t{1} << 30)
        : simulated(catalog, {}, budget) {}

    /// Restarts the lobby; see SimulatedServer::restart.
    void restart(bool crash) { simulated.restart(catalog, crash); }

    /// Has `make_bot` play a match as `options` say, and returns the player once its records and
    /// its recording are known.
    Visitor& play(const JoinAs& options, bots::MakeBot make_bot) {
        Visitor& player = simulated.join(options, make_bot);
        finish(player);
        return player;
    }

    /// Lets the match of `player` end, and the archive answer.
    void finish(const Visitor& player) {
        using namespace std::chrono_literals;
        if (!simulated.run_until([&] { return player.match().over(); }, 1h))
            throw std::runtime_error("the match did not end");
        simulated.run_for(100ms);
    }

    /// The archive's answer to the question that `fill` makes, asked by `visitor`.
    const pb::ServerMessage& ask(Visitor& visitor,
                                 const std::function<void(pb::ClientMessage&)>& fill) {
        pb::ClientMessage message;
        fill(message);
        visitor.answer.Clear();
        simulated.say(visitor, message);
        simulated.run_for({});
        return visitor.answer;
    }

    /// The path of the recording `name`.
    std::filesystem::path path_of(const std::string& name) const {
        return folder.path() + "/replays/" + name + ".hgr";
    }

    /// The paths of all recordings, once what waits for the disk is written.
    std::vector<std::filesystem::path> files() {
        simulated.store().ask([](store::Archive&) { return 0; }, [](int, Instant) {});
        simulated.run_for({});
        std::error_code none_yet;
        return {std::filesystem::directory_iterator(folder.path() + "/replays", none_yet), {}};
    }

    Catalog catalog = shipped_catalog({{"short.txt", short_maze}});  ///< What is offered.
    SimulatedServer simulated;                                       ///< The lobby.
    const Scratch& folder = simulated.folder();                      ///< The data folder.
};

}  // namespace hollowgate::testing
