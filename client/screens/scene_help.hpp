// What teaches a player a scene: the card of its controls, and its hints. Both keep off the parts
// of the picture that matter.
#pragma once

#include "client/scenes/guide.hpp"
#include "client/screens/placement.hpp"
#include "client/screens/screen.hpp"

namespace hollowgate::screens {

/// Lists a screen's own controls, by the keys that the guide names at that moment.
using ListControls = std::function<std::vector<scenes::Control>(const scenes::Guide&)>;

/// How much larger than the screen's own points a scene's are, by `preferences`.
inline float scene_zoom(const ui::Preferences& preferences) {
    return std::max(1.F, preferences.interface_scale);
}

/// The controls and hints of one scene after another.
class SceneHelp {
public:
    /// Help for the player with `preferences`, in which it notes what they have learnt. It keeps
    /// above the scene's bottom `foot` points, and lists the screen's `controls` after the scene's.
    SceneHelp(ui::Preferences& preferences, float foot, ListControls controls)
        : preferences_(preferences), foot_(foot), controls_(std::move(controls)) {}

    /// Has the controls of the new `scene` show for a while, if the player has not seen them yet.
    void introduce(const scenes::Scene& scene);

    /// Shows the controls until they are dismissed.
    void pin_controls() { controls_left_ = Seconds::max(); }

    /// Shows in `frame` the controls or a hint of `scene`, as they are wanted, and off `taken`.
    void show(const Frame& frame, const scenes::Scene& scene, const ui::Rect& taken);

private:
    /// Shows the controls of `scene` in `frame` on first entry and when asked, and says whether
    /// they show.
    bool offer_controls(const Frame& frame, const scenes::Scene& scene);

    /// Shows the hint of `scene` in `frame`, and notes when it has been learnt.
    void offer_hint(const Frame& frame, const scenes::Scene& scene);

    /// Shows the hint of `keys` and `words` in `frame` where it covers no busy area, and says
    /// whether there is such a place.
    bool place_hint(const Frame& frame, std::string_view keys, std::string_view words);

    ui::Preferences& preferences_;      ///< The player's.
    float foot_;                        ///< How much of the scene's bottom is the screen's.
    ListControls controls_;             ///< The screen's own.
    Seconds controls_left_{};           ///< How much longer the controls show.
    bool controls_shown_ = false;       ///< Whether their card showed in the last frame.
    std::optional<scenes::Hint> hint_;  ///< The one that showed last.
    Seconds hint_for_{};                ///< For how long.
    std::vector<ui::Rect> busy_;        ///< What neither may cover, in the screen's points.
    Placement controls_place_;          ///< Where the controls show.
    Placement hint_place_;              ///< Where hints do.
};

}  // namespace hollowgate::screens
