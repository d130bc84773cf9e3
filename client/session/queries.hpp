// What a client asks a server outside of play, and the latest answers. A question is kept until it
// is answered, so that it can be asked again on a new connection.
#pragma once

#include <deque>

#include "client/session/download.hpp"
#include "client/session/event.hpp"
#include "client/session/seat_store.hpp"
#include "common/core/time.hpp"

namespace hollowgate::session {

/// One session's questions and answers. The session sends what next_to_send() gives.
class Queries {
public:
    /// None yet, of a user whose seats on that server are in `seats`, if anywhere.
    explicit Queries(std::optional<SeatStore> seats) : seats_(std::move(seats)) {}

    /// Asks for the rooms and modes.
    void list_rooms(bool cards);

    /// Asks for the recordings after the newest `skip`. Up to four such may be under way.
    void list_recordings(std::uint32_t skip);

    /// Asks for the boards that `request` selects.
    void list_records(const pb::ListRecords& request);

    /// Asks for the user's unfinished games, by their identity and by all their kept tokens.
    void list_games();

    /// Gives up the user's place in `game`, and then lists their games again.
    void delete_game(const pb::GameSummary& game);

    /// Starts to fetch the recording `name`, in place of any other.
    void fetch(const std::string& name);

    /// A question that has not been sent on this connection, if there is one at `now`.
    std::optional<pb::ClientMessage> next_to_send(Instant now);

    /// Has all that are unanswered sent again, as the connection is a new one.
    void resend() { sent_ = 0; }

    /// Takes `answer`, and returns what is to be reported of it. An error describes nonsense.
    Result<std::optional<Event>> receive(const pb::ServerMessage& answer);

    /// Forgets the questions that a refusal for `cause` answers.
    void refused(pb::Refusal::Cause cause);

    pb::Lobby lobby;            ///< The last answer to list_rooms().
    pb::Recordings recordings;  ///< The last answer to list_recordings().
    pb::Records records;        ///< The last answer to list_records().
    pb::Games games;            ///< The answer to list_games(), the last played first.
    Download download;          ///< The recording that was last asked for, as far as it has come.

private:
    /// Drops the oldest question of `kind`, and says whether there was one.
    bool settle(pb::ClientMessage::BodyCase kind);

    /// Asks for the games of the next tokens, as many as one message may have.
    void ask_for_games();

    /// Takes `answer` to a ListGames or a DeleteGame, and says whether `games` is complete.
    bool receive(const pb::Games& answer);

    std::optional<SeatStore> seats_;         ///< See the constructor.
    std::deque<pb::ClientMessage> pending_;  ///< The unanswered questions, the oldest first.
    std::size_t sent_ = 0;                   ///< How many of those were sent on this connection.
    std::vector<std::string> tokens_;        ///< Those whose games are yet to be asked for.
    std::string deleted_token_;              ///< That of the game that was last to be deleted.
    Instant fetched_at_;                     ///< When the download's last piece was asked for.
};

}  // namespace hollowgate::session
