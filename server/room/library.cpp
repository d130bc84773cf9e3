// Each question gets a ticket, as its asker may be gone before the answer is there.
#include "server/room/library.hpp"

#include <algorithm>

#include "common/core/names.hpp"
#include "server/game/spelling.hpp"

namespace hollowgate::room {
namespace {

/// What `archive` says to `question`.
pb::ServerMessage look_up(const pb::ClientMessage& question, store::Archive& archive) {
    pb::ServerMessage answer;
    if (question.has_list_recordings()) {
        *answer.mutable_recordings() = archive.list(question.list_recordings().skip());
    } else if (question.has_list_records()) {
        *answer.mutable_records() = archive.boards().list(question.list_records());
    } else if (auto piece = archive.fetch(question.fetch())) {
        *answer.mutable_recording() = std::move(*piece);
    } else {
        answer =
            message_of({pb::Refusal::NO_SUCH_RECORDING,
                        fmt::format("This server has no recording {}. It may have been deleted.",
                                    in_quotes(question.fetch().name()))});
    }
    return answer;
}

/// Takes the settings of `board` that are the defaults of `offer` out of it.
void drop_defaults(const Offer& offer, pb::Board& board) {
    for (const auto& [key, value] : written_settings(offer.mode, offer.defaults.settings)) {
        const auto own = board.mutable_settings()->find(key);
        if (own != board.mutable_settings()->end() && own->second == value)
            board.mutable_settings()->erase(own);
    }
}

}  // namespace

Granted<> Library::hear(Viewer& viewer, const pb::ClientMessage& message) {
    const auto is_theirs = [&](const auto& each) { return each.second == &viewer; };
    if (std::ranges::count_if(askers_, is_theirs) == most_questions)
        return refuse(pb::Refusal::FLOOD, "Wait for the answers to your last questions.");
    if (const std::string& mode = message.list_records().mode();
        !mode.empty() && offer_of(catalog_, mode) == nullptr) {
        std::vector<std::string_view> modes(catalog_.size());
        std::ranges::transform(catalog_, modes.begin(),
                               [](const Offer& each) { return each.mode.name; });
        return refuse(pb::Refusal::BAD_OPTION, "There is no mode {}. {}", in_quotes(mode),
                      suggest(mode, modes));
    }
    askers_[++last_ticket_] = &viewer;
    archivist_.ask(std::bind_front(look_up, message),
                   [this, ticket = last_ticket_](pb::ServerMessage& answer, Instant) {
                       reply(ticket, answer);
                   });
    return {};
}

void Library::forget(const Viewer& viewer) {
    std::erase_if(askers_, [&](const auto& each) { return each.second == &viewer; });
}

void Library::reply(std::int64_t ticket, pb::ServerMessage& answer) {
    const auto asker = askers_.extract(ticket);
    if (!asker) return;
    if (answer.body_case() == pb::ServerMessage::BODY_NOT_SET) {
        answer = message_of(
            {pb::Refusal::NO_SUCH_RECORDING,
             "This server cannot read its recordings and records. The host's log says why."});
    }
    for (int i = 0; i < answer.records().boards_size(); ++i) {
        pb::Board& board = *answer.mutable_records()->mutable_boards(i);
        if (const Offer* offer = offer_of(catalog_, board.mode())) drop_defaults(*offer, board);
    }
    asker.mapped()->send(wire::pack(answer));
}

}  // namespace hollowgate::room
