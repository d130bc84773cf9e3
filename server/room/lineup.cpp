// Reads playlists, draws up ballots and counts their votes.
#include "server/room/lineup.hpp"

#include <algorithm>

#include <google/protobuf/util/message_differencer.h>

#include "common/core/crypto.hpp"
#include "common/core/names.hpp"
#include "server/game/spelling.hpp"

namespace hollowgate::room {
namespace {

constexpr int longest_playlist = 64;     ///< In matches.
constexpr std::size_t most_choices = 8;  ///< On a ballot.

/// Whether `a` and `b` name the same match.
bool same_choice(const pb::Choose& a, const pb::Choose& b) {
    return google::protobuf::util::MessageDifferencer::Equals(a, b);
}

/// The mode and map that a playlist writes as `entry`.
pb::Choose choice_in(std::string_view entry) {
    const std::size_t slash = entry.find('/');
    pb::Choose choice;
    choice.set_mode(std::string(entry.substr(0, slash)));
    if (slash != std::string_view::npos) choice.set_map(std::string(entry.substr(slash + 1)));
    return choice;
}

/// How many in `roster` vote for the choice `id`.
int votes_for(const Roster& roster, int id) {
    return static_cast<int>(std::ranges::count_if(
        roster.players, [&](const auto& entry) { return entry.second.row.vote() == id; }));
}

/// A map of `offer` for a ballot after `present`: the one that follows it in a newcomer's way
/// through the mode, or else any on that way. The match's seed has no say, as it is a secret.
std::string suggested_map(const Offer& offer, const MatchConfig& present) {
    const bool same_mode = offer.mode.name == present.mode.name;
    std::vector<std::string> candidates;
    for (const auto& [name, map] : offer.maps) {
        if (map.card->order == 0 || (same_mode && name == present.map_name)) continue;
        if (same_mode && map.card->order == present.map.card->order + 1) return name;
        candidates.push_back(name);
    }
    return candidates.empty() ? offer.defaults.map : candidates[random_seed() % candidates.size()];
}

}  // namespace

Granted<std::vector<pb::Choose>> read_playlist(const Catalog& catalog, const pb::Join& join) {
    if (join.playlist_size() > longest_playlist)
        return refuse(pb::Refusal::BAD_OPTION, "A playlist has at most {} maps.", longest_playlist);
    std::vector<pb::Choose> playlist;
    auto unused = join.settings();
    for (const std::string& entry : join.playlist()) {
        pb::Choose& choice = playlist.emplace_back(choice_in(entry));
        const Offer* offer = offer_of(catalog, choice.mode());
        for (const auto& [key, value] : join.settings()) {
            if (offer == nullptr || !find_setting(offer->mode.settings, key)) continue;
            (*choice.mutable_settings())[key] = value;
            unused.erase(key);
        }
        if (const auto config = configure_choice(catalog, choice, {}); !config) {
            return refuse(pb::Refusal::BAD_OPTION, "Entry {} of the playlist, {}: {}",
                          playlist.size(), in_quotes(entry), config.error().reason);
        }
    }
    if (playlist.empty() || unused.empty()) return playlist;
    return refuse(pb::Refusal::BAD_OPTION, "No mode in the playlist has a setting {}.",
                  in_quotes(unused.begin()->first));
}

Granted<MatchConfig> configure_choice(const Catalog& catalog, const pb::Choose& choice,
                                      pb::Join join) {
    if (const Offer* offer = offer_of(catalog, choice.mode())) {
        join.set_map(choice.map());
        *join.mutable_settings() = choice.settings();
        return configure_match(*offer, join);
    }
    std::vector<std::string_view> modes;
    for (const Offer& offer : catalog) modes.push_back(offer.mode.name);
    return refuse(pb::Refusal::BAD_OPTION, "There is no mode {}. {}", in_quotes(choice.mode()),
                  suggest(choice.mode(), modes));
}

Lineup::Lineup(CurrentCatalog catalog, std::vector<pb::Choose> playlist)
    : catalog_(catalog),
      playlist_(std::move(playlist)),
      decider_(playlist_.empty() ? pb::Match::LEADER : pb::Match::PLAYLIST) {
    if (playlist_.empty()) return;
    turn_ = 1 % playlist_.size();
    choices_ = {playlist_[turn_]};
}

Lineup::Lineup(CurrentCatalog catalog, const pb::SavedRoom& saved)
    : catalog_(catalog),
      playlist_(saved.playlist().begin(), saved.playlist().end()),
      turn_(playlist_.empty() ? 0 : saved.playlist_turn() % playlist_.size()),
      decider_(saved.match().decider()),
      choices_(saved.choices().begin(), saved.choices().end()) {
    if (decider_ != pb::Match::VOTE && (decider_ != pb::Match::PLAYLIST || playlist_.empty()))
        decider_ = pb::Match::LEADER;
}

void Lineup::save(pb::SavedRoom& saved) const {
    saved.mutable_playlist()->Add(playlist_.begin(), playlist_.end());
    saved.set_playlist_turn(static_cast<std::uint32_t>(turn_));
    saved.mutable_choices()->Add(choices_.begin(), choices_.end());
}

bool Lineup::follows(const pb::Join& join) const {
    const auto same = [](const pb::Choose& own, const std::string& entry) {
        return own.mode() == choice_in(entry).mode() && own.map() == choice_in(entry).map();
    };
    return std::equal(playlist_.begin(), playlist_.end(), join.playlist().begin(),
                      join.playlist().end(), same);
}

Result<> Lineup::decide_by(pb::Match::Decider decider, const MatchConfig& present) {
    if (!pb::Match::Decider_IsValid(decider)) return fail("There is no such way to decide.");
    if (decider == pb::Match::PLAYLIST && playlist_.empty())
        return fail("This room has no playlist.");
    if (std::exchange(decider_, decider) != decider) draw_up(present);
    return {};
}

Result<int> Lineup::propose(const pb::Choose& choice) {
    if (choice.choice() != 0) {
        if (choice.choice() > 0 && choice.choice() <= std::ssize(choices_)) return choice.choice();
        return fail("There is no choice {}.", choice.choice());
    }
    const Granted<MatchConfig> config = configure_choice(*catalog_, choice, {});
    if (!config) return tl::unexpected(config.error().reason);
    pb::Choose named;
    named.set_mode(choice.mode());
    named.set_map(config->map_name);
    for (const auto& [key, value] : written_settings(config->mode, config->setup.settings)) {
        const Settings& usual = offer_of(*catalog_, choice.mode())->defaults.settings;
        if (choice.settings().contains(key) && config->setup.settings != usual)
            (*named.mutable_settings())[key] = value;
    }
    if (decider_ != pb::Match::VOTE) choices_.clear();
    const auto known = std::ranges::find_if(choices_, std::bind_front(same_choice, named));
    if (known != choices_.end()) return static_cast<int>(known - choices_.begin()) + 1;
    if (choices_.size() >= most_choices) return fail("The ballot is full. Vote for one on it.");
    choices_.push_back(std::move(named));
    return static_cast<int>(choices_.size());
}

int Lineup::next(const Roster& roster, Seat leader) const {
    const int leaders = leader == Seat::none ? 0 : roster.players.at(leader).row.vote();
    const auto support = [&](int id) { return std::pair(votes_for(roster, id), id == leaders); };
    int best = choices_.empty() ? 0 : 1;
    for (int id = 2; id <= std::ssize(choices_); ++id) {
        if (support(id) > support(best)) best = id;
    }
    return best;
}

std::optional<MatchConfig> Lineup::take(int id) {
    if (id == 0) return std::nullopt;
    const pb::Choose& choice = choices_.at(static_cast<std::size_t>(id - 1));
    const bool listed = decider_ == pb::Match::PLAYLIST && same_choice(choice, playlist_[turn_]);
    if (listed) turn_ = (turn_ + 1) % playlist_.size();
    pb::Join join;
    join.set_create(!listed);  // A playlist says all, so it skips a mode's start phase.
    const Granted<MatchConfig> config = configure_choice(*catalog_, choice, join);
    return config ? std::optional(*config) : std::nullopt;
}

void Lineup::draw_up(const MatchConfig& present) {
    choices_.clear();
    if (decider_ == pb::Match::PLAYLIST) choices_.push_back(playlist_[turn_]);
    if (decider_ != pb::Match::VOTE) return;
    choices_.emplace_back();
    for (const Offer& offer : *catalog_) {
        const std::string map = suggested_map(offer, present);
        if (offer.mode.name != present.mode.name || map != present.map_name)
            choices_.push_back(choice_in(fmt::format("{}/{}", offer.mode.name, map)));
    }
}

void Lineup::describe(const MatchConfig& present, const Roster& roster,
                      pb::RoomState& state) const {
    for (const pb::Choose& choice : choices_) {
        const Offer* offer = offer_of(*catalog_, choice.mode());
        const OfferedMap* map = offer != nullptr ? find_map(*offer, choice.map()) : nullptr;
        pb::Choice& row = *state.add_ballot();
        row.set_id(state.ballot_size());
        row.set_mode(map != nullptr ? choice.mode() : std::string(present.mode.name));
        row.set_map(map != nullptr ? map->first : present.map_name);
        row.set_title(title_of(row.map(), *(map != nullptr ? map->second : present.map).card));
        row.set_votes(votes_for(roster, row.id()));
    }
}

}  // namespace hollowgate::room
