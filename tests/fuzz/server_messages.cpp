// A real session on the loopback, whose server says hello and then whatever the input is. The
// room's bot thinks about each frame.
#include "client/session/session.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/raw_socket.hpp"

namespace hollowgate::fuzz {
namespace {

using namespace std::chrono_literals;
using session::Event;

/// See Target::run.
bool run_server(std::string_view bytes) {
    static const testing::RawSocket listener = testing::RawSocket::listen_anywhere();
    static session::Network network;
    session::Session session(network, {"127.0.0.1", listener.port()});
    session.join(testing::join_as({.role = "hunter"}));
    session.fetch("x");
    while (!listener.readable()) network.run(1ms);

    pb::ServerMessage hello;
    hello.mutable_hello()->set_protocol(1);
    const testing::RawSocket server = listener.accept();
    const std::string stream = *wire::pack(hello) + std::string(bytes);
    server.send(stream);

    std::optional<bots::Pilot> pilot;
    bool thought = false;
    for (;;) {
        const std::optional<Event> event = session.poll(Instant());
        if (session.ended() || session.reconnecting() ||
            (!event && session.bytes_in() == stream.size()))
            break;
        if (!event) network.run(1ms);
        if (event == Event::joined) {
            const auto* role =
                std::ranges::find(cli::bot_roles, session.joined().mode(), &cli::BotRole::mode);
            if (role != cli::bot_roles.end()) pilot.emplace(role->make);
        }
        if (event == Event::frame && pilot)
            thought = pilot->respond(session.replica(), session.seat()).has_value();
    }
    server.reset_on_close();
    return thought;
}

/// What a bot of each role is sent, with the messages that are no frames.
Seeds server_seeds() {
    pb::ServerMessage chat;
    chat.mutable_chat()->set_text("hello");
    pb::ServerMessage refusal;
    refusal.mutable_refusal()->set_reason("No.");
    pb::ServerMessage piece;
    piece.mutable_recording()->set_name("x");
    piece.mutable_recording()->set_total(2);
    piece.mutable_recording()->set_data("H");
    Seeds all;
    all.reserve(cli::bot_roles.size());
    for (const cli::BotRole& role : cli::bot_roles)
        all.push_back(Sample(role).heard + *wire::pack(chat) + *wire::pack(refusal) +
                      *wire::pack(piece));
    return all;
}

}  // namespace

Target server_messages() {
    return {"server-messages", run_server, server_seeds};
}

}  // namespace hollowgate::fuzz
