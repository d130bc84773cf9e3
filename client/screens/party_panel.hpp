// The panel beside a waiting room or a result: who is in the party, how they stand, and what they
// play next.
#pragma once

#include "client/screens/panels.hpp"

namespace hollowgate::screens {

/// Shows the party of `context` over `area`, among `widgets`. It sends votes and the way to decide
/// itself, and returns what else was asked for.
PanelAction show_party(const PanelContext& context, ui::Widgets& widgets, ui::Rect area);

}  // namespace hollowgate::screens
