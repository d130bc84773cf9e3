// Looks things up in the state that the screens share, and opens its sessions.
#include "client/screens/screen.hpp"

#include "common/core/names.hpp"

namespace hollowgate::screens {

const scenes::ModeInfo* AppState::find_mode(std::string_view mode) const {
    const auto info = std::ranges::find(modes, mode, &scenes::ModeInfo::mode);
    return info == modes.end() ? nullptr : &*info;
}

void AppState::report(const Result<>& result) {
    if (result) return;
    fmt::print(stderr, "hollowgate: {}\n", printable(result.error()));
    toast += (toast.empty() ? "" : " ") + result.error();
}

const pb::ModeSummary* AppState::shipped_mode(std::string_view mode) const {
    const auto found = std::ranges::find(shipped.modes(), mode, &pb::ModeSummary::mode);
    return found == shipped.modes().end() ? nullptr : &*found;
}

std::string AppState::title_of(std::string_view mode) const {
    const scenes::ModeInfo* info = find_mode(mode);
    return info != nullptr ? std::string(info->title) : clean_name(mode, "?");
}

std::string AppState::map_title(std::string_view mode, std::string_view map) const {
    for (const pb::ModeSummary& each : catalog.modes()) {
        const auto found = std::ranges::find(each.maps(), map);
        if (each.mode() == mode && found != each.maps().end())
            return session::card_of(each, static_cast<int>(found - each.maps().begin())).title();
    }
    return clean_line(map, 60);
}

std::string AppState::role_in(std::string_view mode) const {
    const auto& offered = session->lobby().modes();
    const auto found = std::ranges::find(offered, mode, &pb::ModeSummary::mode);
    return found == offered.end() ? "" : found->role();
}

std::unique_ptr<session::Session> AppState::solo_session(const session::SoloServer& server) const {
    // It would come back only on another port, so there is no use in reconnecting.
    return std::make_unique<session::Session>(
        network, server.address(), std::chrono::seconds(0),
        session::Credentials{.profile = profile, .solo = true});
}

std::unique_ptr<session::Session> AppState::remote_session(const session::Address& at,
                                                           std::string accepted_key) {
    return std::make_unique<session::Session>(
        network, at, std::chrono::minutes(2),
        session::Credentials{profile, entered.passwords[at.text()], std::move(accepted_key)});
}

pb::Join request_to_create(const pb::Choose& match, const std::string& role) {
    pb::Join join;
    join.set_create(true);
    join.set_role(role);
    join.set_map(match.map());
    *join.mutable_settings() = match.settings();
    return join;
}

}  // namespace hollowgate::screens
