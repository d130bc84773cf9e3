// What the screens look up in the things that they share.
#include "client/screens/screen.hpp"

#include "common/core/names.hpp"

namespace hollowgate::screens {

const scenes::ModeLook* Shared::look_of(std::string_view mode) const {
    const auto look = std::ranges::find(looks, mode, &scenes::ModeLook::mode);
    return look == looks.end() ? nullptr : &*look;
}

std::string Shared::title_of(std::string_view mode) const {
    const scenes::ModeLook* look = look_of(mode);
    return look != nullptr ? std::string(look->title) : clean_name(mode, "?");
}

std::string Shared::role_in(std::string_view mode) const {
    const auto& modes = session->lobby().modes();
    const auto found = std::ranges::find(modes, mode, &pb::ModeSummary::mode);
    return found == modes.end() ? "" : found->role();
}

}  // namespace hollowgate::screens
