// A client as the lobby and the rooms see it: who it is, where it is, and something to send to.
#pragma once

#include "common/core/refusal.hpp"
#include "common/wire/framing.hpp"
#include "proto/store.pb.h"
#include "server/room/pieces.hpp"

namespace hollowgate::room {

class Room;

/// `text`, said by `name` or else by the host, as a packet.
inline wire::Packet packet_of_chat(const std::string& name, const std::string& text) {
    pb::ServerMessage message;
    message.mutable_chat()->set_name(name);
    message.mutable_chat()->set_text(text);
    message.mutable_chat()->set_from_host(name.empty());
    return wire::pack(message);
}

/// What a connection is told when another shows its seat's token.
inline Refusal seat_taken_back() {
    return {pb::Refusal::REPLACED, "Your seat was taken back by a newer connection."};
}

/// A player or a spectator. No method blocks, or calls back into the lobby.
class Viewer {
public:
    /// The viewer with `id`, which is positive and which no other ever has, who is `person`.
    Viewer(std::int64_t id, pb::Person person) : id_(id), person_(std::move(person)) {}
    virtual ~Viewer() = default;

    /// Sends `packet` after those before it.
    virtual void send(const wire::Packet& packet) = 0;

    /// Sends all of `pieces` likewise. One who sends slowly should cut each only in its turn.
    virtual void send_all(Pieces pieces) {
        while (const wire::Packet piece = pieces.next()) send(piece);
    }

    /// Sends `refusal` as the answer to a request.
    virtual void turn_down(const Refusal& refusal) = 0;

    /// Sends `refusal` as the last word, and closes the connection.
    virtual void dismiss(const Refusal& refusal) = 0;

    /// Its number among the server's connections.
    std::int64_t id() const { return id_; }

    /// Who it is.
    const pb::Person& person() const { return person_; }

    /// The room that it is in, or null.
    Room* room() const { return room_; }

    /// Its seat there; none for a spectator.
    Seat seat() const { return seat_; }

    bool moderator = false;  ///< Whether the host lets it keep order.

protected:
    /// Notes that it is the person with `id`.
    void identify(std::string id) { person_.set_id(std::move(id)); }

private:
    friend class Room;  // Which alone moves it.

    std::int64_t id_;         ///< See id().
    pb::Person person_;       ///< See person().
    Room* room_ = nullptr;    ///< See room().
    Seat seat_ = Seat::none;  ///< See seat().
};

}  // namespace hollowgate::room
