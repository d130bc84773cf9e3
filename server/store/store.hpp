// What a server keeps, as the game's thread sees it: saved games, players, bans, recordings and
// records. Changes are taken at once, and wait in a batch. One other thread, with the only
// connection to SQLite, commits a batch whole and then answers the questions in it. A batch that
// fails is tried again with what came since.
#pragma once

#include <map>

#include "common/core/offload.hpp"
#include "server/store/archive.hpp"

namespace hollowgate::store {

/// How a store uses its disk.
struct Options {
    std::int64_t replay_bytes = std::int64_t{1} << 30;  ///< For recordings; 0 records nothing.
    bool wait_for_disk = true;  ///< Whether a commit outlasts a power cut, and backups are made.
};

/// The data folder's contents.
class Store {
public:
    /// The most bytes of recordings that wait for a slow disk. Past it, they end where they are.
    static constexpr std::size_t most_backlog = std::size_t{32} << 20;

    /// Opens the store in `folder` as `options` say; see open_database. It writes through `disk`.
    static Result<std::unique_ptr<Store>> open(const std::filesystem::path& folder,
                                               const Options& options, Offload disk);

    /// The saved games, by number.
    const std::map<GameId, pb::GameIndex>& games() const { return games_; }

    /// The saved games that have a holder with the token digest or the person's id `key`.
    std::vector<GameId> games_of(const std::string& key) const;

    /// A number that no game has.
    GameId new_id() { return ++last_id_; }

    /// Keeps `game` under `id`.
    void save(GameId id, SavedGame game);

    /// Forgets the game `id`.
    void erase(GameId id);

    /// Calls `done` later with the game `id`, or with why it cannot be read, and the time.
    void load(GameId id, const std::function<void(Result<SavedGame>, Instant)>& done);

    /// The game `id`, without waiting for the disk's thread. Only before the first advance().
    Result<SavedGame> load_at_start(GameId id) { return archive_.game(id); }

    /// The known players and the rulings.
    const access::Registry& registry() const { return registry_; }

    /// Gets to know `person`, if they have an identity.
    void remember(const pb::Person& person);

    /// Replaces the bans, mutes and moderators by `rulings`.
    void set_rulings(access::Rulings rulings);

    /// Adds `part` to its recording, which belongs to `owner`.
    void add_recording_part(wire::RecordingPart part, const pb::Person& owner);

    /// Enters `result` on its board.
    void add_result(MatchResult result) { waiting_.results.push_back(std::move(result)); }

    /// Calls `done` later with what `question` makes of the archive once the changes so far are in
    /// it, and the time. If the archive fails, that is logged and the answer is an empty one.
    template <class Question, class Done>
    void ask(const Question& question, const Done& done) {
        const auto answer = std::make_shared<std::invoke_result_t<Question, Archive&>>();
        questions_.push_back({[=](Archive& archive) { *answer = question(archive); },
                              [=](Instant now) { done(std::move(*answer), now); }});
    }

    /// When advance() next has something to do, if ever.
    std::optional<Instant> wake_at() const;

    /// Hands what waits to the disk's thread, if that is due at `now`.
    void advance(Instant now);

    /// Writes all that is not written yet, and makes a backup. The disk's thread must have ended.
    Result<> close();

private:
    /// Something that is wanted of the archive.
    struct Question {
        std::function<void(Archive&)> look_up;  ///< Runs on the disk's thread.
        std::function<void(Instant)> answer;    ///< Then on the game's.
    };

    /// What the disk's thread is working on.
    struct Job {
        Batch batch;                      ///< To be committed.
        std::vector<Question> questions;  ///< To be looked up afterwards.
        Result<> committed;               ///< How the first went.
    };

    /// The store that `archive` holds, which it reaches through `disk`.
    Store(Archive archive, Offload disk);

    /// Takes the game `id` out of the index, and puts `index` in its place if that is given.
    void set_index(GameId id, const pb::GameIndex* index);

    /// Takes back the job that the disk's thread has done, and returns it. Its batch waits again if
    /// it failed.
    std::shared_ptr<Job> take_back();

    Archive archive_;                                ///< Belongs to the disk's thread.
    Offload disk_;                                   ///< That thread.
    std::map<GameId, pb::GameIndex> games_;          ///< See games().
    std::set<std::pair<std::string, GameId>> keys_;  ///< See games_of().
    GameId last_id_ = 0;                             ///< The highest that was used.
    access::Registry registry_;                      ///< See registry().
    Batch waiting_;                                  ///< For the next job.
    std::size_t backlog_ = 0;                        ///< The bytes of recordings in it.
    std::vector<Question> questions_;                ///< For the next job too.
    std::shared_ptr<Job> job_;                       ///< Null while the disk's thread is idle.
    Instant next_commit_;   ///< Changes wait until then, to share a commit.
    bool failing_ = false;  ///< Whether the last commit failed.
};

}  // namespace hollowgate::store
