// Reads a ghost's track from a recording, and draws it. It is hollow and its trail is dotted, so
// that it is not told from the living by colour alone.
#include "client/scenes/crossing/ghost.hpp"

#include "client/scenes/crossing/figures.hpp"
#include "client/session/playback.hpp"
#include "common/modes/crossing/messages.hpp"

namespace hollowgate::scenes::crossing {

using namespace ui;

std::optional<Ghost> Ghost::of(const std::shared_ptr<const session::Recording>& recording,
                               Seat seat, const std::string& content) {
    Ghost ghost;
    session::Playback playback(recording);
    const session::Replica& replica = playback.replica();
    wire::StateReader<pb::crossing::State> reader;
    std::optional<std::uint32_t> edition;
    bool same_field = false;
    for (bool more = true; more; more = playback.step()) {
        if (std::exchange(edition, replica.edition()) != replica.edition())
            same_field = replica.content() == content;
        if (!same_field) continue;
        const pb::crossing::Runner* runner =
            marsh::find_runner(reader.read(replica.snapshot()), seat);
        if (runner == nullptr) continue;
        const marsh::Wisp wisp = marsh::wisp_of(*runner, reader.latest());
        const auto ticks =
            static_cast<float>((wisp.tick + marsh::ticks_of(runner->waited())).count());
        if (ghost.track_.empty() || ticks > ghost.track_.back().ticks)
            ghost.track_.push_back({ticks, pixels(wisp.position)});
        if (wisp.done()) break;
    }
    return ghost.track_.size() < 2 ? std::nullopt : std::optional(std::move(ghost));
}

Point Ghost::place_at(float ticks) const {
    const auto after =
        std::ranges::upper_bound(track_.begin() + 1, track_.end() - 1, ticks, {}, &Sample::ticks);
    const Sample& before = *(after - 1);
    const float share =
        std::clamp((ticks - before.ticks) / (after->ticks - before.ticks), 0.F, 1.F);
    return before.place + ((after->place - before.place) * share);
}

std::optional<float> Ghost::ticks_to(const marsh::Line& checkpoint) const {
    const auto there = std::ranges::find_if(track_, [&](const Sample& sample) {
        return checkpoint.passes(units(sample.place), marsh::checkpoint_reach);
    });
    return there == track_.end() ? std::nullopt : std::optional(there->ticks);
}

float Ghost::opacity_at(float ticks) const {
    constexpr float fading_ticks = 20;
    return std::clamp(1 - ((ticks - track_.back().ticks) / fading_ticks), 0.F, 1.F);
}

void Ghost::draw(Canvas& canvas, const View& view, float ticks, float time) const {
    constexpr int dots = 18;
    const Colour colour = tint.faded(opacity_at(ticks));
    for (int dot = 0; dot < dots; ++dot) {
        const float then = 2 * (std::floor(ticks / 2) - static_cast<float>(dot));
        if (then <= 0) break;
        canvas.circle(view.at(place_at(then)), 2,
                      colour.faded(0.7F * (1 - ((ticks - then) / (2 * dots)))));
    }
    const Point place = place_at(ticks);
    const Point move = place - place_at(ticks - 1);
    draw_ghost(canvas, {view.at(place), view.wisp_radius(), time},
               move == Point{} ? move : move / size_of(move), colour);
}

}  // namespace hollowgate::scenes::crossing
