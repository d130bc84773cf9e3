// What every part of the Pilgrimage's scenes draws from: the run as last seen, and the time since.
#pragma once

#include <algorithm>
#include <cmath>

#include "client/scenes/scene.hpp"
#include "common/core/messages.hpp"
#include "proto/pilgrimage.pb.h"

namespace hollowgate::scenes::pilgrimage {

namespace pg = pb::pilgrimage;

/// For how many seconds a new page takes no input: a player may still be clicking at a foe.
constexpr float deaf_time = 0.5F;

/// One viewer's knowledge of a run.
class View {
public:
    /// The view from `context`.
    explicit View(SceneContext context) : context_(context) { observe(); }

    /// Takes in the replica as it is now.
    void observe() {
        left_ = std::chrono::milliseconds(
            reader_.read(context_.session.replica().snapshot()).journey().countdown_ms());
    }

    /// Lets `elapsed` pass.
    void pass(Seconds elapsed) {
        age_ += elapsed;
        if (!context_.session.replica().room().match().paused())
            left_ -= elapsed * context_.session.pace();
    }

    /// What it works with.
    const SceneContext& context() const { return context_; }

    /// The run's tables.
    const pg::State& state() const { return reader_.latest(); }

    /// The run as a whole.
    const pg::Journey& journey() const { return state().journey(); }

    /// Whether every chapter is won.
    bool won() const { return journey().chapter() >= state().legs_size(); }

    /// The chapter that is next or under way; an empty one after the last.
    const pg::Leg& leg() const { return row_or_empty(state().legs(), journey().chapter()); }

    /// The viewer's own pilgrim; an empty one for a spectator.
    const pg::Pilgrim& own() const {
        return row_or_empty(state().pilgrims(), number(context_.session.seat()));
    }

    /// The name of `pilgrim`.
    const std::string& name_of(const pg::Pilgrim& pilgrim) const {
        return context_.session.replica().player(Seat{pilgrim.id()}).name();
    }

    /// Whether the run is of a road, with forks, relics and embers.
    bool on_road() const { return journey().most_embers() > 0; }

    /// The ids of the relics that the pilgrim at `seat` carries, or else is `offered`.
    std::vector<std::int32_t> relics_of(std::int32_t seat, bool offered = false) const {
        constexpr std::size_t most = 64;
        std::vector<std::int32_t> ids;
        for (const pg::Holding& row : state().holdings()) {
            if (row.seat() == seat && row.offered() == offered && ids.size() < most)
                ids.push_back(row.relic());
        }
        return ids;
    }

    /// The pilgrim whose relics are shown: the viewer's own, or for a spectator the first.
    const pg::Pilgrim& shown() const {
        return own().id() != 0 ? own() : row_at(state().pilgrims(), 0);
    }

    /// Sends `command` for the page that is open.
    void send(pg::Command command) const {
        command.set_page(journey().page());
        context_.session.command(command.SerializeAsString());
    }

    /// Tells the server whether the viewer is there, as `input` shows: at their first move, at any
    /// while that is `in_doubt`, and when others have long been waiting for one.
    void answer_roll(const ui::Input& input, bool in_doubt) {
        constexpr Seconds long_still{90};
        const bool stirs = input.pointer_moved || input.look != ui::Point{} ||
                           input.left_stick != ui::Point{} || !input.keys.empty() ||
                           !input.buttons.empty() || !input.strokes.empty() ||
                           !input.clicks.empty();
        const bool news = stirs ? in_doubt || !stirred_at_
                                : counting() && !own().idle() &&
                                      age_ - stirred_at_.value_or(Seconds{}) > long_still;
        if (stirs) stirred_at_ = age_;
        if (!news || own().id() == 0 || age_ < next_answer_) return;
        const pb::Match& match = context_.session.replica().room().match();
        if (match.over() || match.paused()) return;
        next_answer_ = age_ + Seconds(2);
        pg::Command command;
        command.set_here(stirs);
        send(command);
    }

    /// For how many seconds this scene has been shown.
    float age() const { return age_.count(); }

    /// Whether someone is being waited for, and not for ever.
    bool counting() const { return journey().countdown_ms() > 0; }

    /// How much longer, in whole seconds.
    int seconds_left() const { return static_cast<int>(std::ceil(std::max(left_.count(), 0.F))); }

    /// Darkens `canvas` for the first moments of the scene.
    void fade_in(ui::Canvas& canvas) const {
        constexpr float duration = 0.4F;
        if (age() < duration)
            canvas.block(canvas.bounds(), ui::colour::night.faded(1 - (age() / duration)));
    }

private:
    SceneContext context_;                 ///< See context().
    wire::StateReader<pg::State> reader_;  ///< See state().
    Seconds age_{};                        ///< See age().
    Seconds left_{};                       ///< Of the countdown.
    std::optional<Seconds> stirred_at_;    ///< The age at which the viewer last did anything.
    Seconds next_answer_{};  ///< The age before which answer_roll() says nothing more.
};

}  // namespace hollowgate::scenes::pilgrimage
