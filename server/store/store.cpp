// The index of saved games in memory, and the batches on their way to the disk's thread.
#include "server/store/store.hpp"

#include <SQLiteCpp/Database.h>
#include <spdlog/spdlog.h>

#include "server/store/store_file.hpp"

namespace hollowgate::store {

Result<std::unique_ptr<Store>> Store::open(const std::filesystem::path& folder,
                                           const Options& options, Offload disk) {
    auto database = open_database(folder);
    if (!database) return tl::unexpected(database.error());
    return std::unique_ptr<Store>(new Store(
        Archive(std::move(*database), folder, options.replay_bytes, options.wait_for_disk),
        std::move(disk)));
}

Store::Store(Archive archive, Offload disk)
    : archive_(std::move(archive)), disk_(std::move(disk)), registry_(archive_.registry()) {
    for (const auto& [id, index] : archive_.games()) set_index(id, &index);
    if (!games_.empty()) last_id_ = games_.rbegin()->first;
}

std::vector<GameId> Store::games_of(const std::string& key) const {
    std::vector<GameId> ids;
    for (auto each = keys_.lower_bound({key, 0}); each != keys_.end() && each->first == key; ++each)
        ids.push_back(each->second);
    return ids;
}

void Store::set_index(GameId id, const pb::GameIndex* index) {
    if (const auto old = games_.extract(id)) {
        for (const pb::GameIndex::Holder& holder : old.mapped().holders()) {
            keys_.erase({holder.token_digest(), id});
            keys_.erase({holder.person(), id});
        }
    }
    if (index == nullptr) return;
    games_[id] = *index;
    for (const pb::GameIndex::Holder& holder : index->holders()) {
        keys_.emplace(holder.token_digest(), id);
        if (!holder.person().empty()) keys_.emplace(holder.person(), id);
    }
}

void Store::save(GameId id, SavedGame game) {
    set_index(id, &game.index);
    waiting_.games[id] = std::move(game);
}

void Store::erase(GameId id) {
    if (!games_.contains(id)) return;
    set_index(id, nullptr);
    waiting_.games[id].reset();
}

void Store::load(GameId id, const std::function<void(Result<SavedGame>, Instant)>& done) {
    std::optional<SavedGame> unwritten;
    if (job_ && job_->batch.games.contains(id)) unwritten = job_->batch.games.at(id);
    if (waiting_.games.contains(id)) unwritten = waiting_.games.at(id);
    ask([id, unwritten](Archive& archive) { return unwritten ? *unwritten : archive.game(id); },
        done);
}

void Store::remember(const pb::Person& person) {
    if (person.id().empty() || registry_.knows(person.id())) return;
    if (registry_.mute_of(person) != nullptr) return;  // Or a new identity would end a mute.
    waiting_.players[person.id()] = person.address();
    if (const auto forgotten = registry_.add(person)) waiting_.players[*forgotten].reset();
}

void Store::set_rulings(access::Rulings rulings) {
    waiting_.rulings = registry_.rulings = std::move(rulings);
    next_commit_ = {};
}

void Store::add_recording_part(wire::RecordingPart part, const pb::Person& owner) {
    const bool last = part.block.last();
    if (backlog_ > most_backlog && !last) return;
    backlog_ += part.block.ByteSizeLong();
    if (last || part.block.has_opening())
        waiting_.recordings.push_back({part.summary, owner, part.listed, last});
    waiting_.parts.emplace_back(std::move(part), owner);
}

std::optional<Instant> Store::wake_at() const {
    if (job_ || (waiting_.empty() && questions_.empty())) return std::nullopt;
    return questions_.empty() ? next_commit_ : Instant();
}

void Store::advance(Instant now) {
    using namespace std::chrono_literals;
    if (!wake_at() || wake_at() > now) return;
    backlog_ = 0;
    job_ = std::make_shared<Job>(Job{std::exchange(waiting_, {}), std::exchange(questions_, {})});
    const auto work = [this, job = job_.get()] {
        job->committed = archive_.commit(job->batch);
        for (const Question& question : job->questions) {
            try {
                question.look_up(archive_);
            } catch (const std::exception& error) {
                spdlog::error("cannot use the recordings and records: {}; play goes on",
                              error.what());
            }
        }
    };
    disk_(work, [this](Instant then) {
        const std::shared_ptr<Job> done = take_back();
        next_commit_ = then + (failing_ ? 1000ms : 100ms);
        for (const Question& question : done->questions) question.answer(then);
    });
}

std::shared_ptr<Store::Job> Store::take_back() {
    std::shared_ptr<Job> job = std::move(job_);
    if (job->batch.empty()) return job;
    const bool was_failing = std::exchange(failing_, !job->committed);
    if (was_failing && !failing_) spdlog::info("saving works again");
    if (failing_ && !was_failing)
        spdlog::error("{}; play goes on, and saving is tried again", job->committed.error());
    if (failing_) waiting_.put_after(std::move(job->batch));
    return job;
}

Result<> Store::close() {
    if (job_) take_back();
    const Result<> committed = archive_.commit(waiting_);
    if (!committed) return fail("The latest changes are lost: {}.", committed.error());
    waiting_ = {};
    archive_.back_up();
    return {};
}

}  // namespace hollowgate::store
