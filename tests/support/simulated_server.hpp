// A lobby and its clients in one process, on a clock that the test turns. All is real but the
// sockets and the threads, so whole matches take milliseconds.
#pragma once

#include <deque>
#include <list>

#include "client/bots/bot.hpp"
#include "server/lobby/lobby.hpp"
#include "tests/support/join.hpp"
#include "tests/support/paths.hpp"

namespace hollowgate::testing {

/// The shipped modes and maps, and also `maps`.
Catalog shipped_catalog(const Files& maps = {});

/// A client of a simulated server.
struct Visitor final : room::Viewer {
    using Viewer::Viewer;

    void turn_down(const Refusal& refusal) override { send(wire::pack(message_of(refusal))); }
    void send(const wire::Packet& packet) override { inbox.push_back(packet); }
    void dismiss(const Refusal& refusal) override { send(wire::pack(message_of(refusal, true))); }

    /// The seat that it was last given, even if it has left that.
    // NOLINTNEXTLINE(bugprone-derived-method-*): a test asks what its client knows.
    Seat seat() const { return Seat{joined.seat()}; }

    /// Its room's match.
    const pb::Match& match() const { return replica.room().match(); }

    /// Its own row among that room's seats.
    const pb::Seat& row() const { return replica.player(seat()); }

    /// How it did in the last match.
    const std::string& feat() const {
        return replica.room().standings().at(row().rank() - 1).feat();
    }

    std::deque<wire::Packet> inbox;     ///< Sent to it, and not yet read.
    bool reading = true;                ///< Whether it reads and acknowledges.
    std::optional<bots::Pilot> pilot;   ///< Plays, if there is one.
    pb::Joined joined;                  ///< Its room.
    pb::Lobby lobby;                    ///< The last listing.
    pb::ServerMessage answer;           ///< The last from the store.
    std::function<void()> on_frame;     ///< Called after each frame, if set.
    session::Replica replica;           ///< What it knows of its room.
    std::vector<pb::Refusal> refusals;  ///< All that it got.
    std::vector<std::string> chat;      ///< All that it heard, as "name: text".
    std::size_t frames = 0;             ///< How many it has read.
    std::size_t bytes = 0;              ///< How many it has read, of all messages.
};

/// The lobby, its visitors and the time.
class SimulatedServer {
public:
    /// A lobby that offers `catalog` within `limits`, whose recordings may take `replay_bytes`.
    explicit SimulatedServer(Catalog catalog, lobby::Limits limits = {},
                             std::int64_t replay_bytes = 0);

    /// Stops the lobby and starts another on the same store, which offers `catalog`. A `crash`
    /// saves nothing first. No visitor of the old one gets anything more.
    void restart(Catalog catalog, bool crash = false);

    /// A new visitor in no room, who comes as `options` say.
    Visitor& connect(const JoinAs& options = {});

    /// A new visitor who asks to join as `options` say, and is played by `make_bot` if given.
    Visitor& join(const JoinAs& options, bots::MakeBot make_bot = nullptr);

    /// Has `visitor` say `message`, and read the answer. It waits for that of a Join.
    void say(Visitor& visitor, const pb::ClientMessage& message);

    /// Has `visitor` send the mode's Command `message`.
    void command(Visitor& visitor, const google::protobuf::MessageLite& message);

    /// Has `visitor` ask for another match.
    void play_again(Visitor& visitor);

    /// Takes `visitor` out of their room as `how` says.
    void depart(Visitor& visitor, room::Departure how);

    /// Lets time pass until `condition` holds, or for `limit`. Says whether it came to hold.
    bool run_until(const std::function<bool()>& condition, Time limit);

    /// Lets `time` pass.
    void run_for(Time time) {
        run_until([] { return false; }, time);
    }

    /// Lets `time` pass without the lobby being woken, as when the machine hangs.
    void stall(Time time) { now_ += time; }

    /// The lobby.
    lobby::Lobby& lobby() { return *lobby_; }

    /// What it keeps.
    store::Store& store() { return *store_; }

    /// The game in the store whose room is called `name`; it throws if there is none.
    store::GameId saved_id(const std::string& name) const;

    /// That game as it is on the disk, once all that waits is written.
    store::SavedGame saved(const std::string& name);

    /// Its data folder.
    const Scratch& folder() const { return folder_; }

    /// The time.
    Instant now() const { return now_; }

    bool chores_wait = false;  ///< While set, no chore is done.

private:
    /// Does all that waits for the other threads, but for chores unless `chores_too`.
    void do_work(bool chores_too);

    /// Has `visitor` read all that it was sent, and answer.
    void deliver(Visitor& visitor);

    std::list<Visitor> visitors_;                ///< Everyone who ever came.
    std::deque<std::function<void()>> chores_;   ///< Those not yet done.
    std::deque<std::function<void()>> answers_;  ///< From the disk or on a password, not yet heard.
    Instant now_{std::chrono::hours(1)};         ///< The time.
    lobby::Limits limits_;                       ///< Of the lobby.
    std::int64_t replay_bytes_;                  ///< For its recordings.
    Scratch folder_;                             ///< See folder().
    std::unique_ptr<store::Store> store_;        ///< See store().
    access::AccessControl access_{{}};           ///< With the default limits.
    std::optional<lobby::Lobby> lobby_;          ///< What is tested.
};

}  // namespace hollowgate::testing
