// Turns keys and clicks into the server's options, one a turn. Presses that come faster than
// turns wait in a short queue, which a wound empties.
#pragma once

#include <deque>

#include "client/scenes/designborne/picker.hpp"
#include "client/scenes/guide.hpp"

namespace hollowgate::scenes::designborne {

/// One player's hands.
class Controls {
public:
    /// Controls that send to `session`.
    explicit Controls(session::RoomView& session) : session_(session) {}

    /// Shows `words` for a moment.
    void complain(std::string words);

    /// The keys, as `guide` names them.
    static std::vector<Control> list(const Guide& guide);

    /// What `guide` should teach the player of `view`, if anything.
    static std::optional<Hint> hint(const Guide& guide, const View& view);

    /// Takes in the new frame in `view`.
    void observe(const View& view);

    /// Lets `elapsed` pass, and acts in `view` on `input`, and on a click of the cell `clicked`.
    void update(const View& view, const ui::Input& input, std::optional<Cell> clicked,
                Seconds elapsed);

    /// `input` without the numbers that choose something in `view`, which may also be a zoom's.
    ui::Input rest_of(const View& view, const ui::Input& input) const;

    /// Does what `entry` of the menu of `view` stands for: sends it, opens it, or starts its
    /// errand.
    void choose(const View& view, const Entry& entry);

    /// The same for the marked line or aim of the open `entry`.
    void confirm(const View& view, const Entry& entry);

    /// What is being picked within an entry.
    Picker& picker() { return picker_; }

    /// Sends `option` of `view`, unless it is a step into the Void, which asks first.
    void choose(const View& view, const db::Option& option);

    /// The cell of the Void that the player is being asked about, if any.
    std::optional<Cell> brink() const { return brink_; }

    /// Answers that question in `view`: steps in if `leap`.
    void answer(const View& view, bool leap);

    /// The cell that the player is looking at with keys or a pad, if any.
    std::optional<Cell> gaze() const { return gaze_; }

    /// Where the player is travelling, if anywhere.
    std::optional<Cell> goal() const { return goal_; }

    /// Why the last thing asked for was not done; empty once that is stale.
    std::string_view complaint() const {
        return complaint_left_ > Seconds{} ? std::string_view(complaint_) : "";
    }

private:
    /// Whether the next action may be sent in `view`.
    bool ready(const View& view) const;

    /// Sends `option` of `view`.
    void send(const View& view, const db::Option& option);

    /// Does what `stroke` means in `view`, by the bindings of `input`.
    void press(const View& view, const ui::Input& input, ui::Stroke stroke);

    /// The same for a `stroke` that nothing on the menu answers to. Mostly it says why.
    void press_unlisted(const View& view, const ui::Input& input, ui::Stroke stroke);

    /// Does what going to the neighbouring `cell` of `view` means: attack, step or unlock.
    void bump(const View& view, Cell cell);

    /// Does what a click on `cell` of `view` means.
    void click(const View& view, Cell cell);

    /// Moves the gaze over `view` by `step`, or with no step at all to the next enemy.
    void look(const View& view, Cell step);

    /// Takes a step towards the nearest enemy of `view`.
    void close_in(const View& view);

    /// Takes the next action of the errand in `view`, or ends it.
    void run_errand(const View& view);

    /// Stops travelling, exploring, resting and looking.
    void halt() {
        gaze_.reset();
        goal_.reset();
        errand_.reset();
    }

    /// Takes the next step towards the goal in `view`, or gives it up.
    void travel(const View& view);

    session::RoomView& session_;            ///< To the server.
    std::deque<ui::Stroke> queue_;          ///< Presses that wait for their turn.
    std::optional<std::int32_t> sent_for_;  ///< The turn of an action that is yet to be played.
    Seconds since_sent_{1};                 ///< Since the last action was sent.
    std::optional<Cell> goal_;              ///< See goal().
    std::optional<Cell> gaze_;              ///< See gaze().
    std::optional<Cell> brink_;             ///< See brink().
    std::optional<quest::Errand> errand_;   ///< Exploring or resting, while that lasts.
    Picker picker_;                         ///< See picker().
    std::string offer_;  ///< The first origin or boon on offer in the last frame.
    std::string deal_;   ///< The deal that was last made, until the trader's list is shown again.
    db::Player before_;  ///< The player in the last frame.

    std::string complaint_;     ///< See complaint().
    Seconds complaint_left_{};  ///< How much longer it shows.
};

}  // namespace hollowgate::scenes::designborne
