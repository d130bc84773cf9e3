// The Warden's hands, from above. Mouse, keys and pad all move one cursor over the chart, and every
// order is given where that is: by its key at once, or by its button and then a click.
#pragma once

#include <set>

#include "client/scenes/labyrinth/chart.hpp"
#include "client/scenes/labyrinth/warden_orders.hpp"
#include "client/scenes/steering.hpp"

namespace hollowgate::scenes::labyrinth {

/// Turns the Warden's input into orders.
class WardenControls {
public:
    /// Controls in `context` for the Warden of `level`.
    WardenControls(SceneContext context, const Level& level);

    WardenControls(const WardenControls&) = delete;
    WardenControls& operator=(const WardenControls&) = delete;

    /// Moves the cursor and the chart by `input` for `elapsed`, and returns how that shows `frame`
    /// in `area`.
    ChartView steer(const ui::Input& input, const FrameView& frame, const ui::Rect& area,
                    Seconds elapsed);

    /// Acts on `input` at the cursor in `view` of `frame`. The pointer is on the button of
    /// `pointed`, unless that is null.
    void act(const ui::Input& input, const FrameView& frame, const ChartView& view,
             const Power* pointed);

    /// Puts the cursor at `place`, as when the Warden comes out of a guard there.
    void point_at(vec3 place);

    /// Takes in that an order was refused for `reason`.
    void refuse(const std::string& reason);

    /// All that has a button.
    std::span<const Power> powers() const { return powers_; }

    /// The one whose button was clicked, and that waits for its place; or null.
    const Power* armed() const { return armed_; }

    /// Where the cursor is.
    vec3 cursor() const { return cursor_; }

    /// Where the box that is being dragged round guards began, if one is.
    std::optional<vec3> box_corner() const { return boxing_ ? pressed_at_ : std::nullopt; }

    /// The ids of the guards who are chosen.
    const std::set<std::int32_t>& chosen() const { return chosen_; }

    /// Why the last order was refused, for a few seconds; else empty.
    std::string_view refusal() const {
        return refusal_left_ > Seconds{} ? refusal_ : std::string_view();
    }

    /// Where the last order was given, and how long ago.
    std::pair<vec3, Seconds> last_order() const { return {ordered_at_, since_order_}; }

    /// Whether an order of `verb` has been given.
    bool has_given(pb::labyrinth::Order::Verb verb) const { return given_.contains(verb); }

private:
    /// Moves the cursor by the keys and the stick of `input` for `elapsed`, or to its pointer,
    /// where the chart fills `area`.
    void move_cursor(const ui::Input& input, const ui::Rect& area, Seconds elapsed);

    /// Acts on a press at the cursor in `view` of `frame` that was let go: it uses what is armed,
    /// chooses guards, or sends them.
    void release(const FrameView& frame, const ChartView& view);

    /// Gives `power` at the cursor in `frame`.
    void use(const Power& power, const FrameView& frame);

    /// Sends the chosen guards to the cursor.
    void send_guards();

    /// Sends the order `verb` at `cell`, for a guard of `kind` or for `guards`.
    void give(pb::labyrinth::Order::Verb verb, Cell cell, std::int32_t kind,
              const std::vector<std::int32_t>& guards);

    SceneContext context_;                        ///< Takes the orders and the sounds.
    std::vector<Power> powers_;                   ///< See powers().
    const Power* armed_ = nullptr;                ///< See armed().
    ui::Point size_;                              ///< Of the maze, in cells.
    Pan pan_;                                     ///< Of the chart, in cells.
    bool zoomed_ = false;                         ///< Whether that is closer than shows it all.
    vec3 cursor_;                                 ///< See cursor().
    bool by_pointer_ = false;                     ///< Whether the mouse moved it last.
    float gliding_ = 0;                           ///< Seconds for which keys have been moving it.
    std::optional<vec3> pressed_at_;              ///< Where it was pressed, while it is held.
    bool boxing_ = false;                         ///< Whether it has moved far from there.
    std::set<std::int32_t> chosen_;               ///< See chosen().
    std::string refusal_;                         ///< See refusal().
    Seconds refusal_left_{};                      ///< For how much longer that shows.
    vec3 ordered_at_{};                           ///< See last_order().
    Seconds since_order_{1000};                   ///< Likewise.
    std::set<pb::labyrinth::Order::Verb> given_;  ///< See has_given().
};

}  // namespace hollowgate::scenes::labyrinth
