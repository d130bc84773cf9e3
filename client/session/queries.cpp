// Pairs answers with questions by their kind, as a server answers each kind in order.
#include "client/session/queries.hpp"

#include <algorithm>

#include "common/core/names.hpp"

namespace hollowgate::session {
namespace {

constexpr std::size_t most_tokens = 256;  ///< In one ListGames or DeleteGame.

}  // namespace

void Queries::list_rooms(bool cards) {
    settle(pb::ClientMessage::kListRooms);
    pending_.emplace_back().mutable_list_rooms()->set_cards(cards);
}

void Queries::list_recordings(std::uint32_t skip) {
    pending_.emplace_back().mutable_list_recordings()->set_skip(skip);
}

void Queries::list_records(const pb::ListRecords& request) {
    *pending_.emplace_back().mutable_list_records() = request;
}

void Queries::list_games() {
    games.Clear();
    tokens_ = seats_ ? seats_->lasting_tokens() : std::vector<std::string>();
    ask_for_games();
}

void Queries::ask_for_games() {
    const auto end =
        tokens_.begin() + static_cast<std::ptrdiff_t>(std::min(tokens_.size(), most_tokens));
    pending_.emplace_back().mutable_list_games()->mutable_tokens()->Add(tokens_.begin(), end);
    tokens_.erase(tokens_.begin(), end);
}

void Queries::delete_game(const pb::GameSummary& game) {
    // The user may have several seats in it. That of the listed token comes first.
    std::vector<std::string> tokens =
        seats_ ? seats_->lasting_tokens() : std::vector<std::string>();
    std::erase(tokens, game.token());
    tokens.resize(std::min(tokens.size(), most_tokens - 1));
    if (!game.token().empty()) tokens.insert(tokens.begin(), game.token());
    pb::DeleteGame& request = *pending_.emplace_back().mutable_delete_game();
    request.set_game(game.game());
    request.mutable_tokens()->Add(tokens.begin(), tokens.end());
    deleted_token_ = game.token();
}

void Queries::fetch(const std::string& name) {
    settle(pb::ClientMessage::kFetch);
    download = Download(printable(name));
    pending_.push_back(download.request());
}

std::optional<pb::ClientMessage> Queries::next_to_send(Instant now) {
    constexpr std::chrono::milliseconds between_pieces{25};  // Within any limit on messages.
    if (!download.name().empty() && !download.complete() && now >= fetched_at_ + between_pieces &&
        std::ranges::none_of(pending_, &pb::ClientMessage::has_fetch)) {
        fetched_at_ = now;
        pending_.push_back(download.request());
    }
    if (sent_ == pending_.size()) return std::nullopt;
    return pending_[sent_++];
}

Result<std::optional<Event>> Queries::receive(const pb::ServerMessage& answer) {
    switch (answer.body_case()) {
        case pb::ServerMessage::kLobby:
            settle(pb::ClientMessage::kListRooms);
            lobby = answer.lobby();
            return Event::lobby;
        case pb::ServerMessage::kRecordings:
            settle(pb::ClientMessage::kListRecordings);
            recordings = answer.recordings();
            return Event::recordings;
        case pb::ServerMessage::kRecords:
            settle(pb::ClientMessage::kListRecords);
            records = answer.records();
            return Event::records;
        case pb::ServerMessage::kGames:
            return receive(answer.games()) ? std::optional(Event::games) : std::nullopt;
        case pb::ServerMessage::kRecording:
            if (!download.awaits(answer.recording())) return std::nullopt;  // It was given up.
            settle(pb::ClientMessage::kFetch);
            return download.add(answer.recording()).map([&] {
                return download.complete() ? std::optional(Event::fetched) : std::nullopt;
            });
        default: return std::nullopt;  // A ping's answer, or from a later release.
    }
}

bool Queries::receive(const pb::Games& answer) {
    if (settle(pb::ClientMessage::kDeleteGame)) {
        if (const auto file = seats_ ? seats_->claim(deleted_token_) : std::nullopt) file->erase();
        list_games();
        return false;
    }
    if (!settle(pb::ClientMessage::kListGames)) return false;
    auto& all = *games.mutable_games();
    for (const pb::GameSummary& game : answer.games()) {
        const auto listed = std::ranges::find(all, game.game(), &pb::GameSummary::game);
        if (listed == all.end()) {
            *all.Add() = game;
        } else if (listed->token().empty()) {
            listed->set_token(game.token());
        }
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const auto& a, const auto& b) { return a.played_at() > b.played_at(); });
    if (tokens_.empty()) return true;
    ask_for_games();
    return false;
}

void Queries::refused(pb::Refusal::Cause cause) {
    // Asked again on a new connection, it would be refused again, and that would end the session.
    if (cause == pb::Refusal::NO_SUCH_RECORDING) {
        settle(pb::ClientMessage::kFetch);
        settle(pb::ClientMessage::kListRecordings);
        download = Download();
    }
    if (cause == pb::Refusal::BAD_OPTION) settle(pb::ClientMessage::kListRecords);
    if (!settle(pb::ClientMessage::kDeleteGame)) settle(pb::ClientMessage::kListGames);
}

bool Queries::settle(pb::ClientMessage::BodyCase kind) {
    const auto found = std::ranges::find(pending_, kind, &pb::ClientMessage::body_case);
    if (found == pending_.end()) return false;
    if (std::cmp_less(found - pending_.begin(), sent_)) --sent_;
    pending_.erase(found);
    return true;
}

}  // namespace hollowgate::session
