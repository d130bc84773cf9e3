// Opens the player's own solo server to friends, for as long as a Hosting lives. The server does
// the work (server/ops/friends_port.hpp), so that it also closes the router's port if the window
// crashes. The secret travels over its admin socket, and is on no command line.
#pragma once

#include <optional>

#include "client/session/solo_server.hpp"

namespace hollowgate::session {

/// Who can reach the port for friends.
enum class Reach { this_machine, network };

/// A solo server, for as long as it is open to friends.
class Hosting {
public:
    /// Opens `server` to friends within `reach`.
    static Result<std::unique_ptr<Hosting>> start(std::shared_ptr<SoloServer> server, Reach reach);

    /// That of `server`, which has opened `address` to friends within `reach`.
    Hosting(std::shared_ptr<SoloServer> server, Reach reach, Address address)
        : server_(std::move(server)), reach_(reach), address_(std::move(address)) {}

    /// Sends the friends away, and closes the port here and on the router.
    ~Hosting();

    Hosting(const Hosting&) = delete;
    Hosting& operator=(const Hosting&) = delete;

    /// Who can reach it.
    Reach reach() const { return reach_; }

    /// The port for friends as this machine reaches it, with its key and its secret.
    const Address& address() const { return address_; }

    /// Starts to ask the router to pass that port on.
    void ask_router();

    /// Takes in the router's answer if it has come, and says whether it is still awaited.
    bool awaits_router();

    /// The port's address on the internet, or why it has none; nothing until the router has
    /// answered.
    const std::optional<Result<Address>>& router() const { return router_; }

private:
    std::shared_ptr<SoloServer> server_;     ///< The player's.
    Reach reach_;                            ///< See reach().
    Address address_;                        ///< See address().
    std::future<Result<Lines>> asked_;       ///< Valid while the router is awaited.
    std::optional<Result<Address>> router_;  ///< See router().
};

}  // namespace hollowgate::session
