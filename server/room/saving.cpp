// A room as a SavedRoom, and back.
#include "common/core/release.hpp"
#include "server/game/bounds.hpp"
#include "server/room/room.hpp"

namespace hollowgate::room {

bool Room::plausible(const pb::SavedRoom& saved, const Mode& mode) {
    constexpr int most_standings = 64;  // They may be of a mode with more seats.
    return saved.match().number() >= 1 && saved.match().number() < 1 << 30 &&
           saved.commands() >= 0 && saved.commands() < std::int64_t{1} << 60 &&
           saved.choices_size() <= 64 && saved.spectator_delay() <= max_spectator_delay.count() &&
           ids_rise(
               saved.players(), [](const auto& each) { return each.row().id(); },
               mode.max_players) &&
           ids_rise(saved.standings(), &pb::Standing::id, most_standings);
}

pb::SavedRoom Room::save() {
    report(match_.recorder().cut());
    pb::SavedRoom saved;
    match_.save(saved);
    saved.set_password_hash(label_.password_hash);
    *saved.mutable_owner() = label_.owner;
    saved.set_spectator_delay(static_cast<std::uint32_t>(broadcast_.delay().count()));
    saved.set_delay_chosen(chosen_delay_.has_value());
    *saved.mutable_match() = match_row();
    *saved.mutable_standings() = last_result_.standings();
    for (const auto& [seat, player] : roster_.players) {
        pb::SavedRoom::Player& kept = *saved.add_players();
        *kept.mutable_row() = player.row;
        *kept.mutable_person() = player.person;
        kept.set_token_digest(player.token_digest);
        kept.set_present(player.viewer != nullptr);
        kept.set_visitor(!player.member);
        kept.set_withdrawn(player.withdrawn);
    }
    saved.set_leader(number(lead_.seat()));
    saved.mutable_removed()->Add(roster_.removed.begin(), roster_.removed.end());
    lineup_.save(saved);
    saved.set_commands(commands_);
    save_at_.reset();
    return saved;
}

Room::Room(std::int64_t id, std::string name, Match match, Lineup lineup,
           const pb::SavedRoom& saved, Instant now)
    : label_{id, std::move(name), saved.owner(), saved.password_hash()},
      match_(std::move(match)),
      broadcast_(std::chrono::seconds(saved.spectator_delay())),
      number_(saved.match().number()),
      waiting_(saved.match().waiting()),
      lead_(Seat{saved.leader()}),
      lineup_(std::move(lineup)),
      commands_(saved.commands()) {
    *last_result_.mutable_match() = saved.match();
    *last_result_.mutable_standings() = saved.standings();
    roster_.removed.assign(saved.removed().begin(), saved.removed().end());
    for (const pb::SavedRoom::Player& kept : saved.players()) {
        const Seat seat{kept.row().id()};
        Player& player = roster_.players[seat] = {.withdrawn = kept.withdrawn(),
                                                  .member = !kept.visitor(),
                                                  .fallen = match_.game().fallen(seat),
                                                  .token_digest = kept.token_digest(),
                                                  .person = kept.person(),
                                                  .row = kept.row()};
        const bool had_quit = mode().lasting && player.member && !kept.present();
        if (!player.withdrawn && !had_quit) player.held_until = now + seat_hold;
        if (kept.present()) match_.tell(&Game::step_away, seat, now);
    }
    for (const auto& [seat, player] : roster_.players) {
        if (player.row.ready() && match_.ended_at()) ask_again(seat, false, true, now);
    }
    if (saved.delay_chosen() || broadcast_.delay() != usual_delay(match_.game()))
        chosen_delay_ = broadcast_.delay();
    after_event(now);
}

}  // namespace hollowgate::room
