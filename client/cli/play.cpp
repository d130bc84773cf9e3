// hollowgate-cli play: Designborne on the console. page.hpp has the text; this has the dialogue,
// in which an action is read only once the one before has been played or refused.
#include "client/cli/banner.hpp"
#include "client/cli/commands.hpp"
#include "client/cli/inquiry.hpp"
#include "client/cli/page.hpp"
#include "client/cli/party_console.hpp"
#include "client/cli/stop.hpp"
#include "client/session/session.hpp"
#include "common/core/names.hpp"
#include "common/modes/designborne/errand.hpp"
#include "common/platform/terminal.hpp"

namespace hollowgate::cli {
namespace {

using namespace quest;
using session::Event;

/// One player's game.
class Console {
public:
    /// A game in `session`, which has asked to join, on `terminal`.
    Console(session::Session& session, Terminal& terminal)
        : session_(session),
          terminal_(terminal),
          party_(session, terminal.interactive()),
          matches_left_(
              session.request()->playlist().empty() ? -1 : session.request()->playlist_size()) {}

    /// Acts on `event` of the session.
    Result<> hear(Event event) {
        report_aside(session_, event);
        if (event == Event::ended || (event == Event::refused && session_.joined().room().empty()))
            return fail("{}", explain_refusal(session_));
        if (event == Event::chat) party_.note_chat();
        if (event == Event::refused) {
            sent_for_.reset();
            errand_.reset();
            say(session_.refusal().reason());
        }
        if (event == Event::joined) {
            self_ = nullptr;
            sent_for_.reset();
            edition_ = 0;
        }
        return event == Event::frame ? take_frame() : Result<>();
    }

    /// Reads and sends the player's next action, if it is time for one.
    void prompt() {
        const pb::Match& match = session_.replica().room().match();
        const bool may_replace = terminal_.interactive() && state().quest().countdown_ms() > 0;
        const bool may_act = self_ != nullptr && !session_.reconnecting() && !match.paused() &&
                             !match.over() && (!sent_for_ || may_replace);
        if (!session_.replica().ready()) return;
        if (may_act && errand_) return sent_for_ ? void() : run_errand();
        // An action waits for its turn, but chat need not.
        if (!unread_) unread_ = terminal_.next();
        if (!unread_) return void(done_ = done_ || (may_act && terminal_.exhausted()));
        if (terminal_.interactive() ? party_.press(*unread_) : party_.obey(*unread_))
            return unread_.reset();
        done_ = done_ || (terminal_.interactive() && (unread_ == "q" || unread_ == "\4"));
        if (terminal_.interactive() && (self_ == nullptr || match.paused() || match.over()))
            unread_.reset();
        if (done_ || !may_act) return;
        const std::string input = *std::exchange(unread_, std::nullopt);
        terminal_.interactive() ? press(input) : enter(input);
    }

    /// Whether the game, or the input, has ended.
    bool done() const { return done_; }

private:
    /// The quest.
    const db::State& state() const { return reader_.latest(); }

    /// Whether the player has died for good, or escaped.
    bool out() const {
        return (self_->status() == db::Player::DEAD && !content_.dream()) ||
               self_->status() == db::Player::ESCAPED;
    }

    /// Whose page shows. On a terminal, a player who is out watches one who is still on the board.
    const db::Player& watched() const {
        const auto other =
            std::ranges::find(state().players(), db::Player::AWAKE, &db::Player::status);
        return out() && terminal_.interactive() && other != state().players().end() ? *other
                                                                                    : *self_;
    }

    /// This turn's page.
    Page page() const {
        return {session_.replica(), content_,           state(), *chart_, watched(),
                session_.seat(),    terminal_.screen(), opened_, aim_};
    }

    /// Starts an errand of `kind`.
    void begin(Errand::Kind kind) {
        errand_.emplace(kind, content_);
        run_errand();
    }

    /// Sends the errand's next action, or ends it with the page and the reason.
    void run_errand() {
        const Result<const db::Option*> option = errand_->next(*chart_, state(), *self_);
        if (option) return send(**option);
        errand_.reset();
        show();
        say(printable(option.error()));
    }

    /// Sends `option`.
    void send(const db::Option& option) {
        session_.command(command_for(state(), option));
        sent_for_ = state().quest().turn();
    }

    /// Acts on the `line` from a pipe.
    void enter(const std::string& line) {
        const std::string word = plain_words(line);
        if (word == "look") return say(page().descriptions());
        if (word == "explore") return begin(Errand::Kind::explore);
        if (word == "rest") return begin(Errand::Kind::rest);
        const Result<db::Option> option = page().read_line(line);
        option ? send(*option) : say(option.error());
    }

    /// Acts on `key` of a terminal, where a step into the Void asks first.
    void press(std::string_view key) {
        const std::optional<db::Option> leap = std::exchange(leap_, std::nullopt);
        if (leap) {
            key == "Y" ? send(*leap) : say("You step back from the edge.");
        } else if (aim_) {
            const db::Option aim = *std::exchange(aim_, page().moved_aim(key));
            key == "v" ? send(aim) : show();
        } else if (opened_) {
            const Result<db::Option> entry = page().read_key(key);
            opened_.reset();
            entry ? pick(*entry) : show();
        } else if (page().opens(key)) {
            opened_ = page().opens(key);
            show();
        } else if (key == "?") {
            say(page().descriptions() + "\n" + party_.help());
        } else if (key == "x" || key == "r") {
            begin(key == "x" ? Errand::Kind::explore : Errand::Kind::rest);
        } else if (const Result<db::Option> option = page().read_key(key); !option) {
            say(option.error());
        } else if (option->deadly()) {
            leap_ = *option;
            say("That is the Void, and it kills. Press capital Y to step in, or any other key to "
                "stay.");
        } else {
            pick(*option);
        }
    }

    /// Sends `option` of a terminal's menu, or starts to aim it if it is a throw at the ground.
    void pick(const db::Option& option) {
        if (option.range() == 0) return send(option);
        aim_ = chart_->aimed_at(option, cell_of(option));
        show();
    }

    /// Takes in the replica's new frame.
    Result<> take_frame() {
        const session::Replica& replica = session_.replica();
        if (Result<> followed = party_.follow("designborne"); !followed) return followed;
        const pb::Match& match = replica.room().match();
        const bool ends_now =
            match.over() && std::exchange(ended_, match.number()) != match.number();
        if (ends_now) --matches_left_;
        if (session_.joined().mode() != "designborne") {
            done_ = ends_now && matches_left_ == 0;
            return {};
        }
        if (match.waiting()) {
            say(Seat{match.starter()} == session_.seat()
                    ? "The room waits for you. Give the command start when everyone is here."
                    : "The room has not been started yet.");
            return {};
        }
        if (std::exchange(edition_, replica.edition()) != replica.edition()) {
            Result<db::Content> content = world_of(replica.content());
            if (!content) return tl::unexpected(content.error());
            content_ = std::move(*content);
            chart_.emplace(content_);
            errand_.reset();
            shown_ = {};
            told_ = 0;
        }
        self_ = row_with(reader_.read(replica.snapshot()).players(), number(session_.seat()));
        if (self_ == nullptr) return {};  // The match was over, and the next is about to begin.
        chart_->update(state(), watched().region());
        if (self_->status() != db::Player::AWAKE) errand_.reset();
        if (sent_for_ && self_->acted() >= *sent_for_) sent_for_.reset();
        const Sight sight{state().quest().turn(), self_->status(),
                          state().quest().countdown_ms() > 0};
        if (std::exchange(shown_, sight) != sight && !errand_) show();
        settle(match, ends_now);
        return {};
    }

    /// Decides whether the player stays, as `match` stands, which `ends_now` or not.
    void settle(const pb::Match& match, bool ends_now) {
        if (ends_now && !out()) say("The party has left without you.");
        // In a descent, a friend may yet raise the fallen.
        const bool raisable = content_.descent() && self_->status() == db::Player::DEAD;
        const bool listed = match.decider() == pb::Match::PLAYLIST && matches_left_ != 0;
        const bool goes_on = listed || (terminal_.interactive() && party_.has_company());
        if (ends_now && listed) session_.play_again();
        if (ends_now && goes_on && !listed) say("Type :ready for the next match, or q to leave.");
        done_ = !goes_on && (match.over() || (out() && !raisable && !terminal_.interactive()));
    }

    /// Prints the page, and under it how the player's game ended, if it has.
    void show() {
        say((terminal_.screen() ? "\033[H\033[2J" : "") + page().text(told_));
        if (!state().log().empty()) told_ = state().log().rbegin()->id();
        if (out() || self_->status() == db::Player::DEAD)
            say(banner(self_->status() == db::Player::DEAD ? "YOU DIED" : "YOU ESCAPED"));
        fmt::print("{}", party_.footer());
        std::fflush(stdout);
    }

    /// The turn, the player's status and whether a countdown runs: when one changes, a page is due.
    using Sight = std::tuple<std::int32_t, db::Player::Status, bool>;

    session::Session& session_;             ///< To the server.
    Terminal& terminal_;                    ///< To the player.
    PartyConsole party_;                    ///< The chat, and the party's commands.
    std::optional<std::string> unread_;     ///< A key or a line that waits for the player's turn.
    int matches_left_;                      ///< Of the player's own playlist; below 0 with none.
    std::int32_t ended_ = 0;                ///< The number of the last match that it saw end.
    std::uint32_t edition_ = 0;             ///< Of the replica that the content is from.
    db::Content content_;                   ///< The world.
    wire::StateReader<db::State> reader_;   ///< The quest.
    std::optional<Chart> chart_;            ///< Of the region that shows.
    std::optional<Errand> errand_;          ///< Exploring or resting, while that lasts.
    std::optional<db::Option> aim_;         ///< See Page.
    std::optional<db::Verb> opened_;        ///< See Page.
    const db::Player* self_ = nullptr;      ///< The player's row in it, once there is one.
    Sight shown_;                           ///< Of the last page.
    std::int32_t told_ = 0;                 ///< The last event that was printed.
    std::optional<std::int32_t> sent_for_;  ///< The turn of an action that is yet to be played.
    std::optional<db::Option> leap_;        ///< A step into the Void that awaits a yes.
    bool done_ = false;                     ///< See done().
};

}  // namespace

Result<> play(const Options& options) {
    using namespace std::chrono_literals;
    constexpr std::string_view role = "abstracted-one";
    pb::Join join = options.join;
    if (options.game != 0) {
        Inquiry inquiry(*options.address);
        const Result<pb::GameSummary> game = find_game(inquiry, options.game);
        if (!game) return tl::unexpected(game.error());
        join.MergeFrom(session::request_to_resume(*game));
    }
    if (!join.role().empty() && join.role() != role)
        return fail("The console plays only as {}. To spectate, use `hollowgate-cli watch`.", role);
    // One who is invited takes a seat in whatever is played, or else sits it out.
    join.set_role(options.invited() ? "" : std::string(role));

    const session::Credentials credentials = session::Credentials::of_user();
    session::warn_if_failed(credentials.profile->prepare());
    const Stop stop(std::nullopt);
    session::Network network;
    session::Session session(network, *options.address, reconnect_patience, credentials);
    session.join(join);
    Terminal terminal;
    Console console(session, terminal);
    Result<> result;
    while (result && !console.done() && !stop.due()) {
        if (const std::optional<Event> event = session.poll(Clock::now())) {
            result = console.hear(*event);
        } else {
            console.prompt();
            network.run(15ms);
        }
    }
    session::quit_all(network, std::array{&session});
    return result;
}

}  // namespace hollowgate::cli
