// A short talk with a server, for the subcommands that ask something and print the answer.
#pragma once

#include <thread>

#include "client/cli/output.hpp"
#include "client/cli/stop.hpp"

namespace hollowgate::cli {

/// The most lines that are gathered from a server's pages, however many more it claims to have.
constexpr std::size_t most_lines = 200'000;

/// A connection that is in no room.
class Question {
public:
    /// Connects to `address` as this user.
    explicit Question(const session::Address& address)
        : session(network, address, {}, session::Identity::of_user()) {}

    /// Waits for `answer` to what the session was asked; an error if something else comes of it.
    Result<> await(session::Event answer) {
        // A server takes a listing for 25 messages, and may allow only 50 a second.
        constexpr int free_pages = 4;
        if (++answers_ > free_pages) std::this_thread::sleep_for(std::chrono::milliseconds(550));
        std::optional<session::Event> event;
        while (!(event = session.poll(Clock::now())) || event == session::Event::chat)
            network.run(Stop::patience);
        if (event == answer) return {};
        if (event == session::Event::refused || event == session::Event::ended)
            return fail("{}", explain_refusal(session));
        return fail("The server at {} answered another question.", session.address().text());
    }

    session::Network network;  ///< Moves the bytes.
    session::Session session;  ///< To ask with.

private:
    int answers_ = 0;  ///< How many were awaited.
};

}  // namespace hollowgate::cli
