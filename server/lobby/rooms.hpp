// All open rooms, and when each must next be stepped or saved. It opens them, takes what they
// report to the store, puts a lasting game to rest there when nobody is left, and wakes it again.
// admission.hpp decides who goes where.
#pragma once

#include <set>
#include <unordered_map>

#include "server/lobby/context.hpp"
#include "server/room/room.hpp"

namespace hollowgate::lobby {

using room::Room;

/// The open rooms, with one agenda for all, so that a server needs a single timer.
class Rooms {
public:
    /// Is told at some moment whether a game was woken. If it was, its room is open for as long as
    /// this runs.
    using Woken = std::function<void(const Granted<>&, Instant)>;

    /// Those that were open when the store of `context` was last written. They wait for their
    /// players from `now`.
    Rooms(Context& context, Instant now);

    /// The open rooms, by number.
    const std::map<GameId, Room>& all() const { return open_; }

    /// The open room `id`, or null.
    Room* find(GameId id) { return open_.contains(id) ? &open_.at(id) : nullptr; }

    /// The open room that a reader would take to be called `name`, or null.
    Room* named(const std::string& name);

    /// The first open room that `holds` is true of, or null.
    Room* find_if(const std::function<bool(const Room&)>& holds);

    /// How many rooms were ever opened or woken.
    std::int64_t opened() const { return closed_ + std::ssize(open_); }

    /// How many were ever closed or put to rest.
    std::int64_t closed() const { return closed_; }

    /// Makes sure that `asker` may open one more room, if need be by closing one of someone who has
    /// far more.
    Granted<> make_space(const pb::Person& asker);

    /// Opens a room of `label`, `config` and `lineup` as `join` asks, under a name that is free,
    /// and lets its `creator` in at `now`.
    Granted<> open(room::Label label, const MatchConfig& config, const room::Lineup& lineup,
                   room::Viewer& creator, const pb::Join& join, Instant now);

    /// Has the saved game `id` loaded and opened, and then calls `woken`. One that cannot be read
    /// is logged, and stays in the store as it is.
    void wake(GameId id, Woken woken);

    /// Does `change` to `room`, and follows that up. The room may be gone afterwards. If anything
    /// in it throws, it ends with its last save kept.
    void update(Room& room, const std::invocable auto& change) {
        guard(room, [&] {
            const std::uint64_t before = room.revision();
            change();
            if (room.revision() != before) follow_up(room);
        });
    }

    /// Hands `room` to the store, marked as `open` or as resting.
    void save(Room& room, bool open);

    /// Sends everyone in `room` away with `refusal`, and closes it. A lasting game is kept.
    void clear_out(Room& room, const Refusal& refusal);

    /// Deletes the game `id`, open or not, and sends whoever is in it away with `refusal`.
    void erase(GameId id, const Refusal& refusal);

    /// When advance() next has something to do, if ever.
    std::optional<Instant> wake_at() const;

    /// When it next has something to do for `room`, if ever.
    std::optional<Instant> wake_at(const Room& room) const;

    /// Advances or saves the room that has been due the longest at `now`, if any is. If it
    /// advanced the room, it returns when that was due.
    std::optional<Instant> advance(Instant now);

    /// Saves every room as it is, and nothing after that: the server is stopping.
    void freeze();

private:
    /// A saved game that is ready to be opened.
    struct Restored {
        pb::SavedRoom saved;  ///< The room's part.
        room::Match match;    ///< The rest.
    };

    /// What `game`, of the room `name`, comes to with the modes of `catalog`. Any thread may ask.
    static Result<Restored> restore(const Result<store::SavedGame>& game, const std::string& name,
                                    const Catalog& catalog);

    /// Opens the saved game `id` as it was `restored` at `now`, and tells those who wait for it.
    void reopen(GameId id, Result<Restored> restored, Instant now);

    /// `wanted`, with a number if an open room has that name.
    std::string free_name(const std::string& wanted);

    /// Runs `act`, and abandons `room` if that throws.
    void guard(Room& room, const std::invocable auto& act) {
        try {
            act();
        } catch (const std::exception& error) {
            abandon(room, error.what());
        }
    }

    /// Does `change` to the room `id` through update(), if that is still open.
    void update_later(GameId id, const std::function<void(Room&)>& change);

    /// Takes the reports and the chore of `room` and puts it on the agenda, or else closes it.
    void follow_up(Room& room);

    /// Takes what `room` has to report to the store, and says whether a match has ended.
    bool take_reports(Room& room);

    /// Starts the chore that the game of `room` waits for, if any.
    void start_chore(Room& room);

    /// Closes `room`, which nobody is in. A lasting game is put to rest, and any other deleted.
    void close(Room& room);

    /// Ends `room`, in which `what` went wrong, and leaves the store as it is.
    void abandon(Room& room, std::string_view what);

    /// Forgets `room`.
    void remove(Room& room);

    /// Puts `room` on the agenda at `moment`, or takes it off.
    void schedule(Room& room, std::optional<Instant> moment);

    Context& context_;                             ///< Has the store and the workers.
    std::map<GameId, Room> open_;                  ///< See all().
    std::map<std::string, GameId> names_;          ///< The same, by their name_key().
    std::map<GameId, std::vector<Woken>> waking_;  ///< Who waits for each that is being loaded.
    std::set<std::pair<Instant, Room*>> agenda_;   ///< Those that will be due, soonest first.
    std::unordered_map<const Room*, Instant> scheduled_;  ///< When the agenda has each.
    std::int64_t closed_ = 0;                             ///< See closed().
    GameId woken_ = 0;     ///< One that was just woken, and stays open for them.
    bool frozen_ = false;  ///< See freeze().
};

}  // namespace hollowgate::lobby
