// A room as a SavedRoom, and back. It comes back as if everyone had just lost their connection.
#include "server/room/room.hpp"

namespace hollowgate::room {

pb::SavedRoom Room::save() {
    pb::SavedRoom saved;
    save_charter(charter_, saved);
    saved.set_password_hash(password_hash_);
    *saved.mutable_match() = match();
    *saved.mutable_standings() = state_.standings();
    for (const auto& [seat, player] : roster_.players()) {
        pb::SavedRoom::Player& kept = *saved.add_players();
        *kept.mutable_row() = player.row;
        kept.set_token_digest(player.token_digest);
        kept.set_present(player.viewer != nullptr);
    }
    saved.set_creator(number(creator_));
    saved.set_microseconds(clock_.time().count());
    saved.set_game(game_->save());
    save_at_.reset();
    return saved;
}

Result<Room> Room::restore(std::string name, const Charter& charter, const pb::SavedRoom& saved,
                           Instant now) {
    Result<std::unique_ptr<Game>> game =
        charter.map->restore(setup_of(charter, saved.match().number()), saved.game());
    if (!game) return tl::unexpected(game.error());
    Room room(std::move(name), charter, std::move(*game));
    room.password_hash_ = saved.password_hash();
    *room.state_.mutable_match() = saved.match();
    *room.state_.mutable_standings() = saved.standings();
    room.creator_ = Seat{saved.creator()};
    room.clock_ = MatchClock(Time(saved.microseconds()));
    for (const pb::SavedRoom::Player& kept : saved.players()) {
        const Seat seat{kept.row().id()};
        Player& player = room.roster_.players()[seat] = {nullptr, kept.token_digest(),
                                                         now + charter.mode.seat_hold, kept.row()};
        if (player.row.ready()) room.asked_at_ = now;
        if (kept.present() && !room.match().over()) room.game_->step_away(seat, room.clock_.time());
    }
    room.settle(now);
    return room;
}

}  // namespace hollowgate::room
