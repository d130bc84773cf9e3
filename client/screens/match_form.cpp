// Turns a server's summaries into forms, and a form into a request.
#include "client/screens/match_form.hpp"

#include "common/core/crypto.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

constexpr std::size_t most_settings = 14;  ///< As many as the form has room for.

/// `summary` as a row of a form; nothing if its default is not among its choices.
std::optional<OfferedSetting> offered_setting(const pb::SettingSummary& summary) {
    OfferedSetting setting{summary.key(),
                           clean_line(summary.label(), 60),
                           clean_line(summary.explanation(), max_chat_length),
                           {summary.choices().begin(), summary.choices().end()}};
    const auto usual = std::ranges::find(setting.values, summary.value());
    if (usual == setting.values.end()) return std::nullopt;
    setting.index = setting.usual = static_cast<std::size_t>(usual - setting.values.begin());
    for (int i = 0; i < summary.choices_size(); ++i) {
        setting.titles.push_back(
            clean_line(i < summary.titles_size() ? summary.titles(i) : summary.choices(i), 60));
    }
    return setting;
}

}  // namespace

void MatchForm::choose(std::string_view name) {
    const auto found = std::ranges::find(maps, name, &OfferedMap::name);
    if (found != maps.end()) chosen = static_cast<int>(found - maps.begin());
}

void MatchForm::choose_at_random() {
    if (maps.size() < 2) return;
    const auto other = static_cast<int>(random_seed() % (maps.size() - 1));
    chosen = other < chosen ? other : other + 1;
}

void MatchForm::keep_choices_of(const MatchForm& old) {
    choose(old.map().name);
    for (OfferedSetting& setting : settings) {
        const auto was = std::ranges::find(old.settings, setting.key, &OfferedSetting::key);
        if (was != old.settings.end() && was->values == setting.values) setting.index = was->index;
    }
}

pb::Choose MatchForm::match() const {
    pb::Choose match;
    match.set_mode(std::string(info->mode));
    match.set_map(map().name);
    for (const OfferedSetting& each : settings) {
        if (each.index != each.usual)
            (*match.mutable_settings())[each.key] = each.values[each.index];
    }
    return match;
}

std::vector<MatchForm> forms_of(const AppState& app) {
    std::vector<MatchForm> forms;
    for (const scenes::ModeInfo& info : app.modes) {
        const auto mode = std::ranges::find(app.catalog.modes(), info.mode, &pb::ModeSummary::mode);
        if (mode == app.catalog.modes().end() || mode->maps().empty()) continue;
        MatchForm form{&info, mode->role(), mode->second_role()};
        for (const int index : session::maps_in_order(*mode))
            form.maps.push_back({mode->maps(index), session::card_of(*mode, index)});
        form.choose(mode->maps(0));
        for (const pb::SettingSummary& summary : mode->settings()) {
            auto setting = offered_setting(summary);
            if (setting && form.settings.size() < most_settings)
                form.settings.push_back(std::move(*setting));
        }
        forms.push_back(std::move(form));
    }
    return forms;
}

}  // namespace hollowgate::screens
