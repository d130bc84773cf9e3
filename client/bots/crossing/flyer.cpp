// Below the best, a runner has a person's limits: it reacts four or three times a second, its
// pushes miss by some degrees and come a little late, and so it keeps a margin from the maws. It
// gives that up when it gets no farther, or it would circle for ever before a narrow gap.
#include "client/bots/crossing/flyer.hpp"

namespace hollowgate::bots {

FlightSkill flight_skill_of(Skill skill) {
    using marsh::pixel;
    switch (skill) {
        case Skill::novice:
            return {
                {.step = Ticks(11), .depth = 4, .width = 4, .margin = 20 * pixel}, 1, 18, Ticks(3)};
        case Skill::fair:
            return {
                {.step = Ticks(8), .depth = 6, .width = 5, .nimble = true, .margin = 16 * pixel},
                1,
                10,
                Ticks(2)};
        case Skill::best: break;
    }
    return {{.step = Ticks(6), .depth = 14, .width = 14, .nimble = true}, 5};
}

Flyer::Flyer(const marsh::Field& field, const FlightSkill& flight_skill, std::int32_t character)
    : field_(field),
      flight_skill_(flight_skill),
      lean_(Angle::degrees((((std::int64_t{character} * 7) + 1) % 17) - 8)),
      luck_(static_cast<std::uint32_t>(character) * 0x9E3779B1U) {}

marsh::Input Flyer::steer(const marsh::Wisp& wisp, const Destination& destination) {
    marsh::Input input{.tick = wisp.tick + Ticks(1)};
    if (wisp.swallowed()) return input;
    if (!move_ || wisp.tick >= move_ends_ || wisp.tick + flight_skill_.lookahead.step < move_ends_)
        begin_move(wisp, destination);
    input.effort.brake = move_->effort.brake;
    // A wisp that rests has no heading to keep meanwhile.
    if (wisp.tick == move_->at || (wisp.tick < move_->at && wisp.fate == marsh::Fate::resting)) {
        input.push = move_->push;
        input.effort.dash = move_->effort.dash;
    }
    return input;
}

void Flyer::begin_move(const marsh::Wisp& wisp, const Destination& destination) {
    if (plan_.empty() || plan_.front().at != wisp.tick || plan_.front().from != wisp.position) {
        Lookahead lookahead = flight_skill_.lookahead;
        if (is_held_up(wisp, destination)) lookahead.margin = 0;
        const std::vector<WispMove> moves =
            plan_flight(field_, wisp, destination, lookahead, lean_);
        plan_.assign(moves.begin(), moves.begin() + std::min<std::ptrdiff_t>(flight_skill_.follows,
                                                                             std::ssize(moves)));
    }
    move_ = plan_.front();
    plan_.pop_front();
    move_ends_ = wisp.tick + flight_skill_.lookahead.step;
    const std::int32_t miss = slip(flight_skill_.tremor);
    move_->push = move_->push + Angle::degrees(miss - slip(flight_skill_.tremor));
    move_->at += Ticks(slip(flight_skill_.delay.count()));
}

bool Flyer::is_held_up(const marsh::Wisp& wisp, const Destination& destination) {
    constexpr std::chrono::seconds patience{10};
    const Length way = destination.distances.from(wisp.position);
    // One that keeps company has no way to make, and one that rests begins its way afresh.
    if (way < nearest_ || !destination.may_arrive || wisp.fate == marsh::Fate::resting) {
        nearest_ = way;
        nearest_at_ = wisp.tick;
    }
    return wisp.tick - nearest_at_ > patience;
}

std::int32_t Flyer::slip(std::int32_t most) {
    luck_ = (luck_ * 1'664'525U) + 1'013'904'223U;
    return static_cast<std::int32_t>(luck_ >> 16U) % (most + 1);
}

}  // namespace hollowgate::bots
