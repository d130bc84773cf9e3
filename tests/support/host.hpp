// A real server as a host runs it: on one port and one data folder, across restarts.
#pragma once

#include <algorithm>

#include "tests/support/live.hpp"

namespace hollowgate::testing {

/// A hollowgate-server on the loopback that can be stopped and started again.
class Host {
public:
    /// Starts one with `arguments`, behind `prefix` such as {"env", "KEY=VALUE"}.
    explicit Host(Words arguments = {}, Words prefix = {})
        : arguments_(std::move(arguments)), prefix_(std::move(prefix)) {
        start();
    }

    /// Starts one with `arguments` that also offers `maps`. As a template, it never takes a bare
    /// {}.
    explicit Host(const std::same_as<Files> auto& maps, const Words& arguments = {})
        : arguments_(Words{"--maps", maps_.path()} + arguments) {
        for (const auto& [name, bytes] : maps) maps_.write(name, bytes);
        start();
    }

    /// Starts it again, on the same port and data folder.
    void start() {
        process_.emplace(prefix_ + command(address_.port) + arguments_);
        const std::string line = process_->first_line();
        address_ = session::parse_address(line.substr(line.rfind(' '))).value();
    }

    /// Sends it the signal `number`, and returns its exit status.
    int stop(int number) {
        process_->signal(number);
        return process_->wait();
    }

    /// The command for a server on its data folder and `port`.
    Words command(int port = 0) const {
        const Words words{program("hollowgate-server"), "--port", std::to_string(port), "--data",
                          data()};
        const bool placed = std::ranges::count(arguments_, "--listen") > 0;
        return placed ? words : words + Words{"--listen", "127.0.0.1"};
    }

    /// Runs hollowgate-cli admin against it with `words`.
    Finished admin(const Words& words) const {
        return run(Words{program("hollowgate-cli"), "admin", "--data", data()} + words);
    }

    /// The command for hollowgate-cli's `subcommand` against it.
    Words cli(const std::string& subcommand) const {
        return {program("hollowgate-cli"), subcommand, address_.text()};
    }

    /// Waits until its log has `text`, and says whether it came to.
    bool logs(std::string_view text) const {
        return eventually([&] { return process_->errors().find(text) != std::string::npos; });
    }

    /// Its data folder, whose path is too long for a socket's address.
    std::string data() const { return scratch_.path() + "/" + std::string(120, 'd'); }

    /// Where it listens.
    const session::Address& address() const { return address_; }

    /// Its present process.
    Process& process() { return *process_; }

private:
    Scratch scratch_;                 ///< Holds the data folder.
    Scratch maps_;                    ///< Holds the maps that it was given.
    Words arguments_;                 ///< After its own.
    Words prefix_;                    ///< Before its program.
    session::Address address_{};      ///< Port 0 until the first start.
    std::optional<Process> process_;  ///< The server.
};

/// Waits for `client` to be refused or sent away, and returns the last reason.
inline pb::Refusal refusal_of(LiveClient& client) {
    pump_until({&client}, [&] { return !client.refusals.empty(); });
    return client.refusals.empty() ? pb::Refusal() : client.refusals.back();
}

}  // namespace hollowgate::testing
