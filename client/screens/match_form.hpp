// What a player has picked so far for one mode: a map and settings. The server says which there
// are, so this knows none of them. choose_screen.cpp shows it.
#pragma once

#include "client/screens/screen.hpp"

namespace hollowgate::screens {

/// One map on offer.
struct OfferedMap {
    std::string name;     ///< The server's.
    pb::MapSummary card;  ///< Fit to be shown.
};

/// One setting on offer.
struct OfferedSetting {
    std::string key;                  ///< The server's.
    std::string label;                ///< What its row is called.
    std::string explanation;          ///< A line on what it changes.
    std::vector<std::string> values;  ///< What can be chosen.
    std::vector<std::string> titles;  ///< What each is called.
    std::size_t usual = 0;            ///< Which is the default.
    std::size_t index = 0;            ///< Which is chosen.
};

/// The form of a mode that both the server and this client have.
struct MatchForm {
    const scenes::ModeInfo* info;          ///< How the mode appears.
    std::string role;                      ///< What its players join as.
    std::string second_role;               ///< What one may be instead, on some maps; or empty.
    std::vector<OfferedMap> maps;          ///< At least one, in a newcomer's order.
    std::vector<OfferedSetting> settings;  ///< In the server's order.
    int chosen = 0;                        ///< The index of a map.

    /// The chosen map.
    const OfferedMap& map() const { return maps[static_cast<std::size_t>(chosen)]; }

    /// Chooses the map called `name`, if there is one.
    void choose(std::string_view name);

    /// Chooses another map by chance, if there is another.
    void choose_at_random();

    /// Takes over what was chosen in `old`, as far as it is still on offer.
    void keep_choices_of(const MatchForm& old);

    /// The match as chosen. It names only the settings that were changed, so the rest follow the
    /// difficulty.
    pb::Choose match() const;
};

/// A form for each mode in the catalog of `app` that it can show, with the defaults chosen.
std::vector<MatchForm> forms_of(const AppState& app);

}  // namespace hollowgate::screens
