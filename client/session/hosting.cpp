// Gives the server its `friends` commands, and reads their lines of a name and a value.
#include "client/session/hosting.hpp"

namespace hollowgate::session {
namespace {

/// What follows `name` on its line among `lines`; empty if it has none.
std::string answer_named(const Lines& lines, const std::string& name) {
    for (const std::string& line : lines) {
        if (line.starts_with(name + " ")) return line.substr(name.size() + 1);
    }
    return "";
}

}  // namespace

Result<std::unique_ptr<Hosting>> Hosting::start(std::shared_ptr<SoloServer> server, Reach reach) {
    Lines command{"friends", "open"};
    if (reach == Reach::this_machine) command.emplace_back("localhost");
    return server->ask(command).get().and_then([&](const Lines& lines) {
        return parse_address("127.0.0.1:" + answer_named(lines, "port")).map([&](Address address) {
            address.key = answer_named(lines, "key");
            address.secret = answer_named(lines, "secret");
            return std::make_unique<Hosting>(server, reach, std::move(address));
        });
    });
}

Hosting::~Hosting() {
    server_->ask({"friends", "close"}).wait();  // It fails only if the server has ended.
}

void Hosting::ask_router() {
    router_.reset();
    asked_ = server_->ask({"friends", "router"});
}

bool Hosting::awaits_router() {
    if (has_come(asked_)) {
        router_ = asked_.get().and_then(
            [](const Lines& lines) { return parse_address(answer_named(lines, "address")); });
    }
    return asked_.valid();
}

}  // namespace hollowgate::session
