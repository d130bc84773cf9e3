// A resting game holds no name. Only a member finds it, by token, identity or number, and anyone
// else who asks for its name gets a room of their own.
#include "server/lobby/admission.hpp"

#include "common/core/crypto.hpp"
#include "common/core/names.hpp"
#include "common/core/release.hpp"
#include "server/access/password.hpp"
#include "server/lobby/saved_games.hpp"

namespace hollowgate::lobby {

void Admission::answer(const Request& request, Instant now) {
    const Granted<Progress> progress = attempt(request, now);
    if (progress == Progress::waiting) return;
    if (progress) context_.store.remember(request->viewer.load()->person());
    request->answer(progress.map([](Progress) {}), now);
}

void Admission::resume(const Request& request, const Granted<>& result, Instant now) {
    if (request->viewer == nullptr) return;
    result ? answer(request, now) : request->answer(result, now);
}

Granted<Admission::Progress> Admission::attempt(const Request& request, Instant now) {
    const pb::Join& join = request->join;
    const bool watches = join.role() == spectator_role;
    const std::string name = clean_name(join.room(), "");
    if (name != clean_line(join.room(), max_name_length + 1)) {
        return refuse(pb::Refusal::BAD_OPTION, "A room's name has at most {} characters.",
                      max_name_length);
    }
    if (!join.token().empty()) {
        const Granted<> allowed = check_bans(request->viewer.load()->person(), join.token());
        if (!allowed) return tl::unexpected(allowed.error());
    }
    if (!watches && !join.create() && !join.open_only()) {
        if (const auto own = own_game(*request->viewer, join, name))
            return return_to(*own, request, now);
        if (join.resume_only() || join.game() != 0) return refuse_gone();
    }
    Room* room = !name.empty() ? rooms_.named(name) : watches ? busiest_room() : nullptr;
    if (room != nullptr && join.create()) {
        return refuse(pb::Refusal::BAD_OPTION, "There is a room {} already. Choose another name.",
                      in_quotes(name));
    }
    if (room != nullptr) return enter(*room, request, now);
    const bool can_make = name.empty() || !join.role().empty() || !join.playlist().empty();
    if (!watches && !join.open_only() && can_make) return find_or_make(name, request, now);
    if (!name.empty())
        return refuse(pb::Refusal::NO_SUCH_ROOM, "There is no room {} to {}.", in_quotes(name),
                      watches ? "watch" : "join");
    return refuse(pb::Refusal::NO_SUCH_ROOM, "Nobody is playing {}.",
                  rooms_.all().empty() ? "on this server" : "here in a room without a password");
}

std::optional<GameId> Admission::own_game(const room::Viewer& viewer, const pb::Join& join,
                                          const std::string& name) {
    const auto& games = context_.store.games();
    const std::string digest = digest_of(join.token());
    if (join.game() != 0) {
        const bool member = games.contains(join.game()) &&
                            member_of(games.at(join.game()), viewer.person(), digest);
        return member ? std::optional(join.game()) : std::nullopt;
    }
    if (const auto id = game_of_token(join, name)) return id;
    if (name.empty()) return std::nullopt;
    if (const Room* room = rooms_.named(name); room && room->own_seat(viewer, join) != Seat::none)
        return room->label().id;
    std::optional<GameId> latest;
    for (const GameId id : context_.store.games_of(viewer.person().id())) {
        const pb::GameIndex& game = games.at(id);
        const Room* room = rooms_.find(id);
        if ((room == nullptr || room->own_seat(viewer, join) != Seat::none) &&
            name_key(game.room()) == name_key(name) && fits_role(game, join) &&
            member_of(game, viewer.person(), digest) &&
            (!latest || game.played_at() >= games.at(*latest).played_at()))
            latest = id;
    }
    return latest;
}

std::optional<GameId> Admission::game_of_token(const pb::Join& join, const std::string& name) {
    if (join.token().empty()) return std::nullopt;
    const std::string digest = digest_of(join.token());
    const auto is_meant = [&](const std::string& room) {
        return name.empty() || join.resume_only() || name_key(room) == name_key(name);
    };
    const Room* room = room_of_token(digest);
    if (room != nullptr && is_meant(room->label().name)) return room->label().id;
    // A saved game goes by its first name, even while it is open under another.
    for (const GameId id : context_.store.games_of(digest)) {
        const pb::GameIndex& game = context_.store.games().at(id);
        if (rooms_.find(id) == room && is_meant(game.room()) && fits_role(game, join)) return id;
    }
    return std::nullopt;
}

const Room* Admission::room_of_token(const std::string& digest) {
    return rooms_.find_if(
        [&](const Room& each) { return each.roster().seat_for(digest) != Seat::none; });
}

bool Admission::fits_role(const pb::GameIndex& game, const pb::Join& join) const {
    const Offer* offer = offer_of(*context_.catalog, game.mode());
    return offer == nullptr || join.role().empty() || offer->mode.has_role(join.role());
}

Granted<Admission::Progress> Admission::return_to(GameId id, const Request& request, Instant now) {
    if (Room* room = rooms_.find(id)) {
        if (room->own_seat(*request->viewer, request->join) == Seat::none) return refuse_gone();
        return enter(*room, request, now);
    }
    return rooms_.make_space(request->viewer.load()->person()).map([&] {
        rooms_.wake(id, std::bind_front(&Admission::resume, this, request));
        return Progress::waiting;
    });
}

Granted<Admission::Progress> Admission::find_or_make(const std::string& name,
                                                     const Request& request, Instant now) {
    const pb::Join& join = request->join;
    const pb::Person& person = request->viewer.load()->person();
    const Catalog& catalog = *context_.catalog;
    const Granted<std::vector<pb::Choose>> playlist = room::read_playlist(catalog, join);
    if (!playlist) return tl::unexpected(playlist.error());
    const auto configure = [&](const Offer* offer) { return configure_match(*offer, join); };
    const Granted<MatchConfig> config =
        playlist->empty() ? find_offer(catalog, join.role()).and_then(configure)
                          : room::configure_choice(catalog, playlist->front(), join);
    if (!config) return tl::unexpected(config.error());
    if (name.empty() && !join.create() && join.password().empty()) {
        if (Room* room =
                rooms_.find_if([&](const Room& each) { return each.suits(person, *config, join); }))
            return enter(*room, request, now);
    }
    if (context_.draining) return refuse_draining();
    Granted<> space = check_game_space(config->mode.name, person);
    for (const pb::Choose& each : *playlist)
        space = space ? check_game_space(each.mode(), person) : space;
    if (!space) return tl::unexpected(space.error());
    if (request->new_hash.empty()) {
        const Granted<> allowed = context_.access.count_new_room(person.address(), now);
        if (!allowed) return tl::unexpected(allowed.error());
    }
    if (request->new_hash.empty() && !join.password().empty()) {
        const auto hash = std::make_shared<std::optional<std::string>>();
        context_.passwords(
            [hash, request] {
                if (request->viewer != nullptr)
                    *hash = access::hash_password(request->join.password());
            },
            [this, hash, request](Instant then) {
                request->new_hash = hash->value_or("");
                resume(request,
                       *hash ? Granted<>()
                             : refuse(pb::Refusal::FULL, "This server is out of memory."),
                       then);
            });
        return Progress::waiting;
    }
    const room::Label label{.name = name.empty() ? clean_name(config->map_name, "room") : name,
                            .owner = person,
                            .password_hash = request->new_hash};
    return rooms_.make_space(person)
        .and_then([&] {
            return rooms_.open(label, *config, {context_.catalog, *playlist}, *request->viewer,
                               join, now);
        })
        .map([] { return Progress::admitted; });
}

Granted<Admission::Progress> Admission::enter(Room& room, const Request& request, Instant now) {
    const pb::Join& join = request->join;
    const bool locked = !room.label().password_hash.empty();
    const bool returns = room.own_seat(*request->viewer, join) != Seat::none;
    const bool by_name = !returns || (join.token().empty() && join.game() == 0);
    if (!locked && by_name && !join.password().empty()) {
        return refuse(pb::Refusal::BAD_OPTION,
                      "Room {} has no password, so it is not the room that you mean. Choose "
                      "another name, or join it without one.",
                      in_quotes(room.label().name));
    }
    if (locked && !returns && request->unlocked != room.label().id)
        return try_password(room, request, now);
    Granted<> done = returns ? Granted<>() : check_space(room, join.role() == spectator_role);
    if (!done) return tl::unexpected(done.error());
    done = refuse(pb::Refusal::OTHER, "That room failed on the server. The host's log says why.");
    rooms_.update(room, [&] { done = room.admit(*request->viewer, join, now); });
    return done.map([] { return Progress::admitted; });
}

Granted<Admission::Progress> Admission::try_password(const Room& room, const Request& request,
                                                     Instant now) {
    const std::string name = in_quotes(room.label().name);
    if (request->join.password().empty())
        return refuse(pb::Refusal::WRONG_PASSWORD, "A password is needed for room {}.", name);
    const std::string address = request->viewer.load()->person().address();
    return context_.access.may_guess(address, now).map([&] {
        const auto hash = std::make_shared<std::optional<std::string>>(room.label().password_hash);
        const auto judge = [=, this, id = room.label().id](Instant then) {
            if (request->viewer == nullptr) return;
            // Asked again, or guesses that are sent side by side would all be answered.
            Granted<> verdict = context_.access.may_guess(address, then);
            if (verdict && !*hash) {
                context_.access.note_wrong_guess(address, then);
                verdict = refuse(pb::Refusal::WRONG_PASSWORD,
                                 "That is the wrong password for room {}.", name);
            }
            if (verdict) request->unlocked = id;
            if (verdict && rooms_.find(id) != nullptr) rooms_.find(id)->rehash(**hash);
            resume(request, verdict, then);
        };
        context_.passwords(
            [hash, request] {
                *hash = request->viewer != nullptr
                            ? access::check_password(request->join.password(), **hash)
                            : std::nullopt;
            },
            judge);
        return Progress::waiting;
    });
}

Granted<> Admission::check_space(const Room& room, bool watches) const {
    if (!watches) return context_.draining ? refuse_draining() : Granted<>();
    if (std::ssize(room.roster().spectators) < context_.limits.spectators) return {};
    return refuse(pb::Refusal::FULL, "Room {} has no space for another spectator.",
                  in_quotes(room.label().name));
}

Granted<> Admission::check_game_space(std::string_view mode, const pb::Person& owner) const {
    const Offer* offer = offer_of(*context_.catalog, mode);
    if (offer == nullptr || !offer->mode.lasting || has_space_for_game(context_, owner)) return {};
    return refuse(pb::Refusal::FULL, "This server has no space for another saved game.");
}

Room* Admission::busiest_room() {
    const Room* busiest = nullptr;
    for (const auto& [id, room] : rooms_.all()) {
        if (room.label().password_hash.empty() &&
            (busiest == nullptr || room.roster().connected() > busiest->roster().connected()))
            busiest = &room;
    }
    return busiest == nullptr ? nullptr : rooms_.find(busiest->label().id);
}

Granted<> Admission::change_role(room::Viewer& viewer, const pb::ChangeRole& wish, Instant now) {
    Room& room = *viewer.room();
    Granted<> done = check_space(room, !wish.play());
    const bool recasts = wish.play() && !wish.role().empty();
    rooms_.update(room, [&] {
        if (done && (!recasts || viewer.seat() == Seat::none))
            done = room.change_role(viewer, wish.play(), now);
        if (done && recasts) done = room.recast(viewer, wish.role(), now);
    });
    return done;
}

std::optional<SeatClaim> Admission::claim_of(const std::string& token) {
    if (token.empty()) return std::nullopt;
    const std::string digest = digest_of(token);
    if (const Room* room = room_of_token(digest)) {
        const room::Player& player = room->roster().players.at(room->roster().seat_for(digest));
        return SeatClaim{player.person.id(), !player.withdrawn, player.viewer};
    }
    for (const GameId id : context_.store.games_of(digest)) {
        for (const pb::GameIndex::Holder& holder : context_.store.games().at(id).holders()) {
            if (holder.token_digest() == digest) return SeatClaim{holder.person()};
        }
    }
    return std::nullopt;
}

Granted<> Admission::check_bans(const pb::Person& person, const std::string& token) {
    const access::Registry& registry = context_.store.registry();
    if (registry.rulings.bans.empty()) return {};
    const std::optional<SeatClaim> claim = claim_of(token);
    for (const access::Ban* ban :
         {registry.ban_of(digest_of(token)), claim ? registry.ban_of(claim->person) : nullptr,
          registry.ban_for(person, claim.has_value())}) {
        if (ban != nullptr) return tl::unexpected(ban->refusal());
    }
    return {};
}

}  // namespace hollowgate::lobby
