// Time jumps from one of the lobby's deadlines to the next.
#include "tests/support/simulated_server.hpp"

#include <spdlog/spdlog.h>

#include "common/core/crypto.hpp"
#include "common/core/messages.hpp"
#include "server/app/map_files.hpp"
#include "tests/support/paths.hpp"

namespace hollowgate::testing {

namespace {

/// Fails the test unless `result` is a success.
void require(const Result<>& result) {
    if (!result) throw std::runtime_error(result.error());
}

/// Has `visitor` keep what `message` says, unless that is a frame.
void take_note(Visitor& visitor, const pb::ServerMessage& message) {
    if (message.has_joined()) {
        visitor.joined = message.joined();
        visitor.replica = {};
    }
    if (message.has_recordings() || message.has_records() || message.has_recording() ||
        message.has_games())
        visitor.answer = message;
    if (message.has_lobby()) visitor.lobby = message.lobby();
    if (message.has_chat())
        visitor.chat.push_back(message.chat().name() + ": " + message.chat().text());
    if (message.has_mark()) visitor.replica.apply(message.mark());
    if (message.has_refusal()) visitor.refusals.push_back(message.refusal());
    if (message.has_content()) require(visitor.replica.apply(message.content()));
}

}  // namespace

Catalog shipped_catalog(const Files& maps) {
    spdlog::set_level(spdlog::level::err);
    const Scratch folder;
    for (const auto& [name, text] : maps) folder.write(name, text);
    return app::load_catalog(app::shipped_maps(), {folder.path()}).value();
}

SimulatedServer::SimulatedServer(Catalog catalog, lobby::Limits limits, std::int64_t replay_bytes)
    : limits_(limits), replay_bytes_(replay_bytes) {
    spdlog::set_level(std::max(spdlog::get_level(), spdlog::level::err));
    restart(std::move(catalog), true);
}

void SimulatedServer::restart(Catalog catalog, bool crash) {
    if (!crash) {
        lobby_->rooms().freeze();
        require(store_->close());
    }
    for (Visitor& visitor : visitors_) {
        if (visitor.room() != nullptr) visitor.room()->evacuate({});
    }
    chores_.clear();
    answers_.clear();
    for (Visitor& visitor : visitors_) visitor.inbox.clear();
    const auto offload = [this](const std::function<void()>& work,
                                const std::function<void(Instant)>& done) {
        chores_.emplace_back([this, work, done] {
            work();
            done(now_);
        });
    };
    // The disk is never slow here, but its answers come later, as they do from its thread.
    const auto at_once = [this](const std::function<void()>& work,
                                const std::function<void(Instant)>& done) {
        work();
        answers_.emplace_back([this, done] { done(now_); });
    };
    lobby_.reset();
    store_.reset();
    store_ = store::Store::open(folder_.path(), {replay_bytes_, false}, at_once).value();
    lobby_.emplace(lobby::Context{std::make_shared<Catalog>(std::move(catalog)), limits_, *store_,
                                  access_, offload, at_once},
                   now_);
}

store::GameId SimulatedServer::saved_id(const std::string& name) const {
    for (const auto& [id, game] : store_->games()) {
        if (game.room() == name) return id;
    }
    throw std::runtime_error("no game of room " + name + " is saved");
}

store::SavedGame SimulatedServer::saved(const std::string& name) {
    const store::GameId id = saved_id(name);
    store::SavedGame game;
    store_->ask([id](store::Archive& archive) { return archive.game(id); },
                [&](const Result<store::SavedGame>& found, Instant) { game = found.value(); });
    do_work(false);
    game.index = store_->games().at(id);
    return game;
}

void SimulatedServer::do_work(bool chores_too) {
    for (;;) {
        store_->advance(now_);
        auto& queue = answers_.empty() && chores_too ? chores_ : answers_;
        if (queue.empty()) return;
        queue.front()();
        queue.pop_front();
    }
}

Visitor& SimulatedServer::connect(const JoinAs& options) {
    pb::Person person;
    if (!options.identity.empty()) person.set_id(digest_of(options.identity));
    person.set_address(options.address);
    return visitors_.emplace_back(std::ssize(visitors_) + 1, person);
}

Visitor& SimulatedServer::join(const JoinAs& options, bots::MakeBot make_bot) {
    Visitor& visitor = connect(options);
    if (make_bot != nullptr) visitor.pilot.emplace(make_bot);
    pb::ClientMessage message;
    *message.mutable_join() = join_as(options);
    message.mutable_join()->set_seed(options.seed.value_or(1));  // Or the lobby would draw one.
    say(visitor, message);
    return visitor;
}

void SimulatedServer::say(Visitor& visitor, const pb::ClientMessage& message) {
    lobby_->hear(visitor, message, now_);
    if (message.has_join() || message.has_delete_game()) do_work(visitor.inbox.empty());
    deliver(visitor);
}

void SimulatedServer::command(Visitor& visitor, const google::protobuf::MessageLite& message) {
    pb::ClientMessage wrapped;
    wrapped.set_command(message.SerializeAsString());
    say(visitor, wrapped);
}

void SimulatedServer::play_again(Visitor& visitor) {
    pb::ClientMessage message;
    message.mutable_play_again();
    say(visitor, message);
}

void SimulatedServer::depart(Visitor& visitor, room::Departure how) {
    lobby_->depart(visitor, how, now_);
    visitor.inbox.clear();
}

bool SimulatedServer::run_until(const std::function<bool()>& condition, Time limit) {
    const Instant end = now_ + limit;
    for (;;) {
        do_work(false);
        for (Visitor& visitor : visitors_) deliver(visitor);
        if (condition()) return true;
        do_work(!chores_wait);
        const std::optional<Instant> wake = lobby_->wake_at();
        if (!wake || *wake > end) break;
        now_ = std::max(now_, *wake);
        lobby_->advance(now_);
    }
    now_ = end;
    return false;
}

void SimulatedServer::deliver(Visitor& visitor) {
    for (; visitor.reading && !visitor.inbox.empty(); visitor.inbox.pop_front()) {
        wire::Unpacker unpacker(wire::max_server_message);
        unpacker.feed(*visitor.inbox.front());
        visitor.bytes += visitor.inbox.front()->size();
        pb::ServerMessage message;
        if (!parse_message(unpacker.next().value().value(), message))
            throw std::runtime_error("a bad packet");

        take_note(visitor, message);
        if (!message.has_frame()) continue;

        require(visitor.replica.apply(message.frame()));
        ++visitor.frames;
        if (visitor.on_frame) visitor.on_frame();
        pb::ClientMessage answer;
        answer.set_acknowledge(1);
        if (visitor.pilot) {
            if (const auto command =
                    visitor.pilot->respond(visitor.replica, visitor.seat()).value())
                answer.set_command(*command);
        }
        lobby_->hear(visitor, answer, now_);
    }
}

}  // namespace hollowgate::testing
