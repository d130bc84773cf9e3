// A room is a party: people, and the match that they are playing. It outlives its matches and knows
// no mode. It steps when its game says that a step is due, which makes ticks and turns the same
// thing here.
//
// roster.hpp has the people, lead.hpp who leads them, match.hpp the game, lineup.hpp the next,
// intermission.hpp when that begins, and broadcast.hpp what is sent. The room ties those together:
// during a match in room.cpp, between matches in party.cpp, as people come and go in seating.cpp
// and removing.cpp, and for the store in saving.cpp.
#pragma once

#include <variant>

#include "server/room/broadcast.hpp"
#include "server/room/intermission.hpp"
#include "server/room/lead.hpp"
#include "server/room/lineup.hpp"

namespace hollowgate::room {

/// How long a room waits for a player who has lost their connection.
constexpr std::chrono::seconds seat_hold{120};

/// How far behind spectators are where players are rivals, unless the room's creator chose.
constexpr std::chrono::seconds rivals_delay{10};

/// How someone goes. A member of a lasting game keeps their seat in every case.
enum class Departure {
    left,     ///< By their own choice or the host's, so they withdraw.
    dropped,  ///< Their connection ended, so their seat is held.
};

/// That the present match has new content, as it has when it begins.
struct NewContent {};

/// What a room has for the lobby. An outcome is that of the present match.
using Report = std::variant<wire::RecordingPart, NewContent, Outcome>;

/// What a room is known by outside.
struct Label {
    std::int64_t id = 0;        ///< Unique among all rooms, open or saved.
    std::string name;           ///< Unique among the open ones.
    pb::Person owner;           ///< Who made it, and whose share it takes.
    std::string password_hash;  ///< Empty if anyone may enter.
};

/// A place where one match follows another. Viewers point to it, so it never moves. The lobby
/// changes its people and its match only inside Rooms::update(), which takes its reports and calls
/// advance() on time.
class Room {
public:
    /// The empty room of `label` with a first match of `config` and then `lineup`, waiting and
    /// delayed as `join` asks.
    Room(Label label, const MatchConfig& config, Lineup lineup, const pb::Join& join);

    /// The room `id` called `name` that `saved` holds, with its restored `match` and `lineup`. It
    /// is as if everyone had lost their connection at `now`.
    Room(std::int64_t id, std::string name, Match match, Lineup lineup, const pb::SavedRoom& saved,
         Instant now);

    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    /// Whether the room's own part of `saved` is one that a room of `mode` could have saved.
    static bool plausible(const pb::SavedRoom& saved, const Mode& mode);

    /// All that is needed to restore it. From now on it counts as saved.
    pb::SavedRoom save();

    /// When it should next be saved; nothing while it is as it was saved, or was never played in.
    std::optional<Instant> save_at() const { return commands_ > 0 ? save_at_ : std::nullopt; }

    /// Lets `viewer` in as `join` asks, at `now`: to watch, into their own seat, or into a new one.
    /// The lobby has checked any password.
    Granted<> admit(Viewer& viewer, const pb::Join& join, Instant now);

    /// The seat here that `join` from `viewer` would take back, or none.
    Seat own_seat(const Viewer& viewer, const pb::Join& join) const;

    /// Gives the spectator `viewer` a seat at `now` if `play`, else has the player `viewer` watch.
    Granted<> change_role(Viewer& viewer, bool play, Instant now);

    /// Gives the player `viewer` the mode's `role` at `now`, while the room waits to be started.
    Granted<> recast(Viewer& viewer, std::string_view role, Instant now);

    /// Tells `viewer` again at `now` where and what they are, as that has changed.
    void announce_again(Viewer& viewer, Instant now) {
        announce(viewer);
        after_event(now);
    }

    /// Removes someone, or makes them the leader, as `asker` says in `request` at `now`.
    Granted<> moderate(const Viewer& asker, const pb::Moderate& request, Instant now);

    /// Whoever is connected here under `name`.
    Granted<Viewer*> viewer_called(const std::string& name) const;

    /// Notes that `viewer` did something at `now`, and so is not idle.
    void note_activity(const Viewer& viewer, Instant now) {
        lead_.note_activity(viewer.seat(), now);
    }

    /// Lets `viewer` go at `now`, as `how` says.
    void depart(Viewer& viewer, Departure how, Instant now);

    /// Has the player at `seat`, who is not connected, give up their claim to this game at `now`.
    void disown(Seat seat, Instant now);

    /// Sends everyone away with `refusal`, without touching the game.
    void evacuate(const Refusal& refusal);

    /// Notes that `viewer` has received `frames` more.
    void acknowledge(const Viewer& viewer, std::uint32_t frames) {
        broadcast_.acknowledge(viewer, frames);
    }

    /// Acts on `message`, which is about the present match or the next, from the player at `seat`
    /// at `now`.
    Result<> obey(Seat seat, const pb::ClientMessage& message, Instant now);

    /// Passes on that `viewer` says `text` at `now`.
    void relay(const Viewer& viewer, const std::string& text, Instant now);

    /// When advance() next has something to do; nothing while the room only waits for people.
    std::optional<Instant> wake_at() const;

    /// Does what is due at `now`: frees expired seats, restarts or steps, and publishes a frame.
    void advance(Instant now);

    /// Hands over the slow work that the game is waiting for, once.
    std::optional<Chore> take_chore() { return match_.recorder().take_chore(); }

    /// Runs the `finish` of a chore from take_chore() at `now`.
    void finish_chore(const std::function<void(Time)>& finish, Instant now);

    /// Hands over what is for the lobby, once.
    std::vector<Report> take_reports() { return std::exchange(reports_, {}); }

    /// Adds `tables` at `now` to the result of the match with `number`, if that was the last to
    /// end.
    void show_with_result(std::int32_t number, const pb::RoomState& tables, Instant now);

    /// Shows `tables` from `now` on beside the match with `number`, if that is the present one.
    void show_with_match(std::int32_t number, const pb::RoomState& tables, Instant now);

    /// Ends the recording, as the room is closing.
    void close() { report(match_.recorder().finish("")); }

    /// Whether `stranger`, whose `join` would make a room of `wanted`, can play here instead.
    bool suits(const pb::Person& stranger, const MatchConfig& wanted, const pb::Join& join) const;

    /// Whether the present match has begun and not ended.
    bool under_way() const { return !waiting_ && !match_.ended_at(); }

    /// Whether anyone is connected or waited for.
    bool in_use() const;

    /// Whether it has an unfinished lasting game with a member, which rests when it is not in use.
    bool lasts() const;

    /// Counts what has happened to it. While it stays the same, so does all that it waits for.
    std::uint64_t revision() const { return revision_; }

    /// What it is known by.
    const Label& label() const { return label_; }

    /// Keeps `hash` as that of its password, which has not changed.
    void rehash(std::string hash) { label_.password_hash = std::move(hash); }

    /// Who is here.
    const Roster& roster() const { return roster_; }

    /// The present match.
    const Match& match() const { return match_; }

    /// That match's row in the room's tables.
    pb::Match match_row() const;

    /// How many commands were ever accepted in it.
    std::int64_t commands() const { return commands_; }

    /// The room as a list of rooms shows it.
    pb::RoomSummary summary() const;

private:
    /// The mode of the present match.
    const Mode& mode() const { return match_.config().mode; }

    /// The seat of the party's leader; none while no person is here.
    Seat leader() const { return lead_.holder(roster_); }

    /// How far behind the spectators of `game` are, unless the room's creator chose.
    static std::chrono::seconds usual_delay(const Game& game) {
        return game.has_rivals() ? rivals_delay : std::chrono::seconds();
    }

    /// How far behind `join` wants the spectators of the present match.
    std::chrono::seconds delay_for(const pb::Join& join) const;

    /// Whether a newcomer may take a seat, or someone with their `own` may take it back.
    Granted<> check_seat(Seat own) const;

    /// Whether `role` is the mode's second.
    bool is_second(std::string_view role) const {
        return !role.empty() && role == mode().second_role;
    }

    /// Whether a newcomer may play as `role`. An empty one is the mode's usual.
    Granted<> check_role(std::string_view role) const;

    /// Forgets at `now` the player who withdrew from the second role, if any, for another takes it.
    void forget_second(Instant now);

    /// Lets `viewer` in at `now` as `join` asks, which has been checked, and tells them so.
    void let_in(Viewer& viewer, const pb::Join& join, Instant now);

    /// Tells `viewer` where they are, and starts them off with the content and a keyframe.
    void announce(Viewer& viewer);

    /// Gives `viewer` the seat that `join` asks for at `now`.
    void seat(Viewer& viewer, const pb::Join& join, Instant now);

    /// Takes `viewer` out of the room at `now`, as `how` says.
    void let_out(Viewer& viewer, Departure how, Instant now);

    /// Brings the player at `seat` into the match at `now`.
    void bring_in(Seat seat, Instant now);

    /// Has the player at `seat`, who is not connected, give up their seat at `now`.
    void withdraw(Seat seat, Instant now);

    /// Stops waiting for those who were waited for long enough by `now`.
    void expire_seats(Instant now);

    /// Ends the wait for the start at `now`, if the player at `seat` may.
    Result<> start(Seat seat, Instant now);

    /// Passes the command `bytes` from `seat` to the match at `now`.
    Result<> command(Seat seat, std::string_view bytes, Instant now);

    /// Shows `place` to the party of the player at `seat`, unless they marked one just before
    /// `now`.
    void mark(Seat seat, pb::Place place, Instant now);

    /// Whether `person` made the room.
    bool is_owner(const pb::Person& person) const {
        return !person.id().empty() && person.id() == label_.owner.id();
    }

    /// Sends out for good at `now` whoever has `seat`, is connected as `target`, or both, if
    /// `asker` may do that to them.
    Granted<> remove(const Viewer& asker, Seat seat, const Viewer* target, Instant now);

    /// Acts on a choice, a vote or a change of who decides in `message`, from `seat` at `now`.
    Result<> plan(Seat seat, const pb::ClientMessage& message, Instant now);

    /// Notes at `now` that the player at `seat` wants another match, with the `same_seed` or not.
    /// That is `unasked` if they did not just say so.
    void ask_again(Seat seat, bool same_seed, bool unasked, Instant now);

    /// When the next match starts, if anyone has asked for one.
    std::optional<Instant> restart_at() const {
        return intermission_.ends_at(roster_, leader(), match_.ended_at());
    }

    /// Begins the lineup's `choice` at `now`, with the players who are here.
    void begin_next(int choice, Instant now);

    /// Gives any free seats at `now` to the spectators who wait for one.
    void seat_those_who_wait(Instant now);

    /// Moves the players into the seats and roles that the present match has. Any who are left over
    /// watch it, bots first.
    void fit_seats();

    /// When the match, its seats or its frames next need advance(), if ever.
    std::optional<Instant> due_at() const;

    /// Ends each event at `now`: concludes the match if it is decided, starts or stops its clock,
    /// and notes that the room's tables may have changed.
    void after_event(Instant now);

    /// Notes that the state changed at `now`, so that it must be sent and saved.
    void note_change(Instant now);

    /// Sends the state at `now` as a frame.
    void publish(Instant now);

    /// Shows and reports that the match came to `outcome` at `now`.
    void conclude(Outcome outcome, Instant now);

    /// Reports `part` of the recording, if there is one.
    void report(std::optional<wire::RecordingPart> part);

    Label label_;          ///< See label().
    Roster roster_;        ///< See roster().
    Match match_;          ///< See match().
    Broadcast broadcast_;  ///< What the viewers are sent.
    std::optional<std::chrono::seconds>
        chosen_delay_;                   ///< Of spectators, if its creator chose one.
    std::int32_t number_ = 1;            ///< Of the present match.
    pb::RoomState last_result_;          ///< What the tables say of the last match that ended.
    bool waiting_;                       ///< Whether the match waits to be started.
    Lead lead_{Seat{1}};                 ///< Who starts it, and says what is next.
    Lineup lineup_;                      ///< What may be next.
    Intermission intermission_;          ///< When that begins.
    Seat paused_by_ = Seat::none;        ///< The only person who plays, while they want a pause.
    std::int64_t commands_ = 0;          ///< See commands().
    std::uint64_t revision_ = 0;         ///< See revision().
    bool tables_changed_ = true;         ///< Whether the last frame's room tables are out of date.
    std::optional<Instant> changed_at_;  ///< When the state first differed from the last frame.
    std::optional<Instant> save_at_;     ///< See save_at().
    std::vector<Report> reports_;        ///< See take_reports().
};

}  // namespace hollowgate::room
