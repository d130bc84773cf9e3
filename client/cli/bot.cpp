// hollowgate-cli bot: any number of bots, each on its own connection, all on one thread.
#include <algorithm>
#include <list>
#include <thread>

#include "client/cli/commands.hpp"
#include "client/cli/output.hpp"
#include "client/cli/roles.hpp"
#include "client/cli/stop.hpp"
#include "client/session/session.hpp"
#include "common/core/names.hpp"
#include "common/platform/files.hpp"
#include "common/platform/process.hpp"

namespace hollowgate::cli {
namespace {

using session::Event;

/// One bot with its connection and its tally. One that joined as a spectator only counts frames.
class Client {
public:
    /// Starts to join as `join` says, on `network`, with `credentials` and the rest of `options`.
    Client(session::Network& network, const Options& options,
           const session::Credentials& credentials, const pb::Join& join)
        : session_(network, *options.address, reconnect_patience, credentials),
          skill_(options.skill),
          wanted_(options.repeat ? std::nullopt : std::optional(std::max(join.playlist_size(), 1))),
          name_(join.name()) {
        session_.join(join);
    }

    /// Acts on all that has arrived by `now`.
    void update(Instant now) {
        while (const std::optional<Event> event = done_ ? std::nullopt : session_.poll(now)) {
            const bool in_room = !session_.joined().room().empty();
            if (event == Event::dropped) report_aside(session_, *event);
            if (event == Event::joined) take_seat();
            if (event == Event::frame) play();
            // A command that the match's end overtook is refused, which is no failure.
            if (event == Event::ended || (event == Event::refused && !in_room))
                give_up(explain_refusal(session_));
        }
    }

    /// Whether it has nothing more to do.
    bool done() const { return done_; }

    /// Whether it got into a room.
    bool has_played() const { return frames_ > 0; }

    /// Why it could not play, if it could not.
    std::optional<std::string> failure() const {
        if (failure_ || has_played()) return failure_;
        return fmt::format("The server at {} did not answer in time.", session_.address().text());
    }

    /// Its line of the report.
    Record report() const {
        return {{"name", name_},       {"outcome", outcome_},
                {"frames", frames_},   {"bytes_in", static_cast<std::int64_t>(session_.bytes_in())},
                {"matches", matches_}, {"wins", wins_}};
    }

    /// Its connection.
    session::Session& session() { return session_; }

private:
    /// Finds the bot for the room that was joined.
    void take_seat() {
        name_ = session_.joined().name();
        pilot_.reset();
        if (session_.seat() == Seat::none) return;
        const auto* role = std::ranges::find(bot_roles, session_.joined().mode(), &BotRole::mode);
        if (role == bot_roles.end()) return give_up("This release has no bot for that role.");
        pilot_.emplace(role->make, skill_);
    }

    /// Answers the latest frame.
    void play() {
        const pb::Match& match = session_.replica().room().match();
        if (frames_++ == 0 || match.ended() < ended_) ended_ = match.ended();
        if (std::exchange(ended_, match.ended()) != match.ended()) finish_match();
        if (done_ || !pilot_) return;
        if (match.waiting()) {
            if (match.starter() == 0) session_.start();  // No person is there to do it.
            return;
        }
        const auto command = pilot_->respond(session_.replica(), session_.seat());
        if (!command) return give_up(command.error());
        if (*command) session_.command(**command);
    }

    /// Notes the result of the match that just ended, and asks for another or leaves.
    void finish_match() {
        const pb::Seat::Result result = session_.replica().player(session_.seat()).result();
        if (result != pb::Seat::NONE) outcome_ = result == pb::Seat::WON ? "won" : "lost";
        wins_ += result == pb::Seat::WON ? 1 : 0;
        ++matches_;
        done_ = wanted_ == matches_;
        if (done_) session_.leave();
        if (!done_ && pilot_) session_.play_again();
    }

    /// Stops for `reason`.
    void give_up(const std::string& reason) {
        failure_ = reason;
        done_ = true;
    }

    session::Session session_;            ///< To the server.
    std::optional<bots::Pilot> pilot_;    ///< Plays, once seated.
    bots::Skill skill_;                   ///< How well.
    std::optional<int> wanted_;           ///< How many matches to play; nothing for no end.
    std::string name_;                    ///< As the server has it.
    std::string outcome_ = "unfinished";  ///< Of the last match that ended.
    std::int64_t frames_ = 0;             ///< How many arrived.
    std::int64_t matches_ = 0;            ///< How many it saw the end of.
    std::int64_t wins_ = 0;               ///< How many of those it won.
    std::int32_t ended_ = 0;              ///< The room's count of ended matches, when last seen.
    bool done_ = false;                   ///< See done().
    std::optional<std::string> failure_;  ///< Why it gave up.
};

}  // namespace

Result<> run_bots(const Options& options) {
    const Stop stop(options.seconds);
    allow_many_descriptors();
    session::Network network;
    std::list<Client> clients;
    session::Credentials credentials = session::Credentials::of_user();
    credentials.anonymous = true;  // A bot is not the user, and owns none of their games.
    pb::Join join = options.join;
    join.set_bot(true);
    // With no role, one who is invited takes the usual one of whatever is played there.
    if (join.role().empty() && !options.invited())
        join.set_role(std::string(bot_roles.front().role));
    const std::string name = clean_name(join.name(), "Bot");
    for (int n = 1; n <= options.count; ++n) {
        join.set_name(options.count == 1 ? name : fmt::format("{} {}", name, n));
        clients.emplace_back(network, options, credentials, join);
    }
    // Going through a crowd for each frame that one of them gets would cost more than the frames.
    const bool crowd = options.count > 32;
    while (!stop.due() && !std::ranges::all_of(clients, &Client::done)) {
        network.run(crowd ? Time{} : Stop::patience);
        const Instant now = Clock::now();
        for (Client& client : clients) client.update(now);
        if (crowd) std::this_thread::sleep_until(now + std::chrono::milliseconds(4));
    }

    std::vector<Record> report;
    std::vector<session::Session*> sessions;
    std::optional<std::string> failure;
    for (Client& client : clients) {
        report.push_back(client.report());
        sessions.push_back(&client.session());
        if (!failure) failure = client.failure();
    }
    if (std::ranges::any_of(clients, &Client::has_played)) print_records(report, options.json);
    session::quit_all(network, sessions);
    if (failure) return tl::unexpected(*failure);
    return {};
}

}  // namespace hollowgate::cli
