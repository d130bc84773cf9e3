// A client's whole conversation with a server, for windows, bots and consoles alike. Requests go
// out at once, and poll() reports what came back. Nothing blocks; Network::run moves the bytes.
//
// The session routes messages and reconnects. Its parts do the rest: an Authenticator checks the
// server and greets it, a Connection carries messages, Queries pairs questions with answers, and a
// Membership holds the room.
#pragma once

#include <set>

#include "client/session/authenticator.hpp"
#include "client/session/connection.hpp"
#include "client/session/membership.hpp"
#include "client/session/queries.hpp"
#include "client/session/room_view.hpp"

namespace hollowgate::session {

/// One client's conversation with one server.
class Session final : public RoomView {
public:
    /// Starts to connect to `address` on `network` with `credentials`. If the connection drops or
    /// goes silent while in a room, it tries for `patience` to get back into the same seat.
    Session(Network& network, Address address, std::chrono::seconds patience = {},
            Credentials credentials = {});

    /// Its connection points to it, so it is never copied.
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Asks for the rooms and modes, with the maps' `cards` or without.
    void list_rooms(bool cards = false);

    /// Asks for the server's recordings, after the newest `skip`.
    void list_recordings(std::uint32_t skip = 0);

    /// Asks for the boards that `request` selects.
    void list_records(const pb::ListRecords& request = {});

    /// Asks for the user's unfinished games.
    void list_games();

    /// Gives up the user's place in `game`, one of games(), for good. The new list follows.
    void delete_game(const pb::GameSummary& game);

    /// Starts to fetch the recording `name`, in place of any other.
    void fetch(const std::string& name);

    /// Asks to enter a room as `request` says, and for the seat that the profile has there, if any.
    void join(pb::Join request);

    /// Leaves the room, and gives up the seat unless the match is a lasting one.
    void leave();

    /// Asks for a free seat in the room that it watches if `play`, else to give up its own and
    /// watch. Before the start, it can ask for another `role`.
    void change_role(bool play, const std::string& role = {});

    /// Says what to play next: as the leader, or as a vote.
    void choose(const pb::Choose& choice);

    /// Has `decider` decide the next match. From a leader who is not ready, that also holds it
    /// back.
    void decide_by(pb::Match::Decider decider);

    /// Shows `place` to the party.
    void mark(const pb::Place& place);

    /// Asks for `action` on the one called `name`, for `minutes` if it has a term.
    void moderate(pb::Moderate::Action action, std::string_view name, std::uint32_t minutes = 0);

    /// Hears no more chat and sees no more marks of the one called `name` if `muted`, else does so
    /// again. The server is not told.
    void mute(std::string_view name, bool muted);

    /// Whether mute() has silenced the one called `name`.
    bool is_muted(std::string_view name) const;

    /// Sends the command `bytes`, unless the match is paused or out of reach.
    void command(const std::string& bytes) override;

    /// Says `text` to the room or, under `name`, to the lobby.
    void say(std::string_view name, std::string_view text);

    /// Starts a room that waits.
    void start();

    /// Asks for another match, with the `same_seed` as the last or else a new one.
    void play_again(bool same_seed = false);

    /// Pauses a solo match if `paused`, else resumes it.
    void pause(bool paused);

    /// Leaves and hangs up. Once the server has heard that, poll() reports the end.
    void quit();

    /// The next thing that happened, up to `now`, if any.
    std::optional<Event> poll(Instant now);

    /// The server's address.
    const Address& address() const { return authenticator_.address(); }

    /// The last answer to list_rooms().
    const pb::Lobby& lobby() const { return queries_.lobby; }

    /// The last answer to list_recordings(), as the server wrote it.
    const pb::Recordings& recordings() const { return queries_.recordings; }

    /// The last answer to list_records(), as the server wrote it.
    const pb::Records& records() const { return queries_.records; }

    /// The last answer to list_games(), as the server wrote it.
    const pb::Games& games() const { return queries_.games; }

    /// The recording that was last asked for, as far as it has come.
    Download& download() { return queries_.download; }

    /// The room that this client is in; empty if none.
    const pb::Joined& joined() const { return membership_.joined(); }

    /// The request that gets into the room, or back into it; nothing if none is wanted.
    const std::optional<pb::Join>& request() const { return membership_.request(); }

    Seat seat() const override { return Seat{joined().seat()}; }
    const Replica& replica() const override { return membership_.replica(); }
    bool reconnecting() const override { return give_up_at_.has_value(); }

    /// Whether this client's player leads the party.
    bool leads() const {
        return seat() != Seat::none && Seat{replica().room().match().leader()} == seat();
    }

    /// The last line of chat, with who said it. It is safe to print.
    const std::string& chat() const { return chat_; }

    /// The last refusal, or why the session ended. Its reason is safe to print.
    const pb::Refusal& refusal() const { return refusal_; }

    /// The server's new fingerprint, if the session ended because its key has changed; else empty.
    const std::string& changed_key() const { return authenticator_.changed_key(); }

    /// Whether poll() has reported the end.
    bool ended() const { return !connection_; }

    /// How many bytes have arrived.
    std::uint64_t bytes_in() const {
        return earlier_bytes_in_ + (connection_ ? connection_->bytes_in() : 0);
    }

private:
    /// Opens a new connection, and repeats the requests that have had no answer.
    void connect();

    /// Closes the connection, if there is one.
    void disconnect();

    /// Sends `message`, unless the session has ended.
    void send(pb::ClientMessage message);

    /// Sends the questions that are due at `now`.
    void send_queries(Instant now = {});

    /// Sends the request for the room, if one is wanted.
    void send_join();

    /// Acts on `message`, and returns what is to be reported of it. An error describes nonsense.
    Result<std::optional<Event>> receive(const pb::ServerMessage& message);

    /// Notes `refusal`, which ends the session if it is fatal, or if it bars the way back in.
    std::optional<Event> receive(const pb::Refusal& refusal);

    /// Gets back in or gives up, if the connection is dead at `now`.
    std::optional<Event> watch_connection(Instant now);

    /// Ends the session for `cause`, which `reason` explains.
    Event end(pb::Refusal::Cause cause, std::string_view reason);

    Network& network_;                      ///< Moves the bytes.
    std::chrono::seconds patience_;         ///< For getting back in.
    Authenticator authenticator_;           ///< Checks the server, and greets it.
    Queries queries_;                       ///< Questions and their answers.
    Membership membership_;                 ///< The room.
    Encryption encryption_;                 ///< Until the server asks for more.
    std::optional<Connection> connection_;  ///< Empty once ended.
    std::optional<Instant> give_up_at_;     ///< Set while reconnecting.
    std::uint64_t earlier_bytes_in_ = 0;    ///< Over the connections before this one.
    std::string chat_;                      ///< See chat().
    std::set<std::string> muted_;           ///< The name_key() of each who is muted.
    pb::Refusal refusal_;                   ///< See refusal().
};

/// The request that goes on with `game`, one of a session's games().
pb::Join request_to_resume(const pb::GameSummary& game);

/// Quits all `sessions`, and runs `network` for up to a second until the server has heard.
/// Without that, it would hold their seats as after a lost connection.
void quit_all(Network& network, std::span<Session* const> sessions);

}  // namespace hollowgate::session
