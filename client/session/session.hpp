// A client's whole conversation with a server, for windows, bots and consoles alike. Requests go
// out at once, and poll() reports what came back. Nothing blocks; Network::run moves the bytes.
#pragma once

#include "client/session/link.hpp"
#include "client/session/replica.hpp"
#include "common/wire/framing.hpp"

namespace hollowgate::session {

/// What poll() found.
enum class Event {
    lobby,    ///< lobby() is new.
    joined,   ///< joined() is new, and the replica is empty.
    frame,    ///< The replica has moved on by one frame.
    refused,  ///< A request was not granted; refusal() says why.
    ended,    ///< The session is over; refusal() says why. It comes once.
};

/// One client's connection to one server.
class Session {
public:
    /// Starts to connect to `address` on `network`. If the connection drops while in a room, it
    /// tries for `patience` to get back in, and into the same seat.
    Session(Network& network, Address address, std::chrono::seconds patience = {});

    /// Asks for the rooms and modes.
    void list_rooms();

    /// Asks to enter a room as `request` says.
    void join(pb::Join request);

    /// Leaves the room, and gives up the seat.
    void leave();

    /// Sends the mode's encoded Command `bytes`.
    void command(std::string bytes);

    /// Asks for another match.
    void play_again();

    /// Pauses a solo match if `paused`, else resumes it.
    void pause(bool paused);

    /// Leaves and hangs up. Once the server has heard that, poll() reports the end.
    void quit();

    /// The next thing that happened, up to `now`, if any.
    std::optional<Event> poll(Instant now);

    /// The server's address.
    const Address& address() const { return address_; }

    /// The last answer to list_rooms().
    const pb::Lobby& lobby() const { return lobby_; }

    /// The room that this client is in; empty if none.
    const pb::Joined& joined() const { return joined_; }

    /// This client's seat there; none for a spectator.
    Seat seat() const { return Seat{joined_.seat()}; }

    /// What is known of that room.
    const Replica& replica() const { return replica_; }

    /// The last refusal, or why the session ended. Its reason is safe to print.
    const pb::Refusal& refusal() const { return refusal_; }

    /// Whether it is trying to get back into its room.
    bool reconnecting() const { return give_up_at_.has_value(); }

    /// Whether poll() has reported the end.
    bool ended() const { return !link_; }

    /// How many bytes have arrived.
    std::uint64_t bytes_in() const { return bytes_in_; }

private:
    /// Opens a new link, and greets.
    void connect();

    /// Sends `message`, with the acknowledgement of the frames so far.
    void send(pb::ClientMessage message);

    /// Acts on the message `bytes`, and returns what is to be reported of it.
    std::optional<Event> receive(std::string_view bytes);

    /// Takes `frame` into the replica.
    std::optional<Event> receive(const pb::Frame& frame);

    /// Notes `refusal`, which ends the session if it is fatal, or if it bars the way back in.
    std::optional<Event> receive(const pb::Refusal& refusal);

    /// Deals with a link that has failed or is silent at `now`.
    std::optional<Event> watch_link(Instant now);

    /// Ends the session because the server sent nonsense, which `detail` describes.
    Event end_garbled(std::string_view detail);

    /// Ends the session for `cause`, which `reason` explains.
    Event end(pb::Refusal::Cause cause, std::string_view reason);

    Network& network_;                                   ///< Moves the bytes.
    Address address_;                                    ///< Of the server.
    std::chrono::seconds patience_;                      ///< For getting back in.
    std::optional<Link> link_;                           ///< Empty once ended.
    std::optional<Instant> link_since_;                  ///< When it was first polled.
    wire::Unpacker unpacker_{wire::max_server_message};  ///< Cuts its bytes into messages.
    bool greeted_ = false;                               ///< Whether the server said hello on it.
    std::uint32_t unacknowledged_ = 0;                   ///< Frames since the last message out.
    std::optional<Instant> give_up_at_;                  ///< Set while reconnecting.
    std::uint64_t bytes_in_ = 0;                         ///< Over all links.
    pb::Join request_;                                   ///< The last one, to repeat after a drop.
    pb::Lobby lobby_;                                    ///< See lobby().
    pb::Joined joined_;                                  ///< See joined().
    pb::Refusal refusal_;                                ///< See refusal().
    Replica replica_;                                    ///< See replica().
};

/// Quits all `sessions`, and runs `network` for up to a second until the server has heard.
/// Without that, it would hold their seats as after a lost connection.
void quit_all(Network& network, std::span<Session* const> sessions);

}  // namespace hollowgate::session
