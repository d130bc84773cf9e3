// Keeps the request for a room up to date, so that sending it again gets the same seat back.
#include "client/session/membership.hpp"

#include <cstdlib>

#include "common/core/names.hpp"
#include "common/core/release.hpp"

namespace hollowgate::session {

void Membership::want(pb::Join request) {
    // Protobuf would send invalid UTF-8, which the server could not then read. A room's name is not
    // shortened, or two rooms would become one.
    request.set_name(clean_name(request.name(), ""));
    request.set_room(clean_line(request.room(), max_chat_length));
    request.set_role(printable(request.role()));
    request.set_map(printable(request.map()));
    request.set_password(printable(request.password()));
    for (std::string& entry : *request.mutable_playlist()) entry = printable(entry);
    seat_file_.reset();
    if (std::optional<SeatFile> file = claim_seat(request)) {
        request.set_token(file->seat().token());
        seat_file_.emplace(std::move(*file));
    }
    request_ = std::move(request);
}

std::optional<SeatFile> Membership::claim_seat(const pb::Join& request) const {
    if (!seats_ || request.create() || request.role() == spectator_role) return std::nullopt;
    if (!request.token().empty()) return seats_->claim(request.token());
    if (request.room().empty() || request.game() != 0) return std::nullopt;
    if (auto file = seats_->claim(request.room(), request.name())) return file;
    // Release 0.1.0 stored the seats of a player who gave no name under their login.
    const char* login = std::getenv("USER");
    if (!request.name().empty() || login == nullptr) return std::nullopt;
    return seats_->claim(request.room(), clean_name(login, ""));
}

void Membership::enter(const pb::Joined& joined) {
    const bool was_seated = Seat{joined_.seat()} != Seat::none;
    joined_ = joined;
    replica_ = {};
    pause_request_.reset();
    const bool seated = Seat{joined.seat()} != Seat::none;
    request_->set_room(joined.room());
    request_->set_role(seated ? joined.role() : std::string(spectator_role));
    request_->set_token(joined.token());
    request_->set_resume_only(seated && request_->resume_only());
    request_->clear_create();
    request_->clear_game();
    request_->clear_open_only();
    if (seated) return keep_seat();
    if (seat_file_ && was_seated) seat_file_->erase();
    seat_file_.reset();
}

void Membership::keep_seat() {
    if (!seats_) return;
    if (seat_file_) {
        const pb::KeptSeat& kept = seat_file_->seat();
        const bool same_seat = kept.token() == joined_.token();
        if (same_seat && kept.room() == joined_.room() && kept.lasting() == joined_.lasting() &&
            kept.mode() == joined_.mode() && kept.map() == joined_.map() &&
            kept.role() == joined_.role())
            return seat_file_->write(kept);  // Which makes it the latest.
        // A lasting seat that was not given back may be in another game of the same name.
        if (same_seat || !kept.lasting()) seat_file_->erase();
        seat_file_.reset();
    }
    if (auto file = seats_->add(request_->name(), joined_)) seat_file_.emplace(std::move(*file));
}

Result<> Membership::apply(const pb::Frame& frame) {
    Result<> applied = replica_.apply(frame);
    if (pause_request_ == replica_.room().match().paused()) pause_request_.reset();
    return applied;
}

void Membership::leave(bool heard) {
    const pb::Match& match = replica_.room().match();
    const bool given_up =
        in_room() && heard && (!joined_.lasting() || match.over() || match.waiting());
    if (seat_file_ && given_up) seat_file_->erase();
    seat_file_.reset();
    request_.reset();
    joined_.Clear();
    replica_ = {};
}

}  // namespace hollowgate::session
