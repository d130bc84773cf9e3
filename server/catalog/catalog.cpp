// Looks up roles, maps and settings, and says what there is when one is not found.
#include "server/catalog/catalog.hpp"

#include <algorithm>

#include "common/core/calendar.hpp"
#include "common/core/crypto.hpp"
#include "common/core/names.hpp"
#include "common/core/release.hpp"
#include "common/core/text.hpp"
#include "server/game/spelling.hpp"

namespace hollowgate {
namespace {

/// Lowers each of `settings` to the host's limit on it in `mode`; an error if `join` asked for
/// more.
Result<> keep_within_limits(const Mode& mode, const pb::Join& join, Settings& settings) {
    for (const SettingSpec& limit : mode.settings) {
        const std::string key(limit.limited_key());
        if (!settings.has(key) || settings[key] <= settings[limit.key]) continue;
        const std::string most = limit.format(settings[limit.key]);
        if (join.settings().contains(key))
            return fail("On this server, {} must be at most {}.", key, most);
        if (Result<> lowered = settings.set(mode.settings, key, most); !lowered) return lowered;
    }
    return {};
}

/// The name of the map in `offer` that a room made by `role` plays, if it names none.
const std::string& default_map(const Offer& offer, std::string_view role) {
    const OfferedMap* first = nullptr;
    for (const auto& entry : offer.maps) {
        const MapCard& card = *entry.second.card;
        if (card.second_role && (first == nullptr || card.order < first->second.card->order))
            first = &entry;
    }
    return first != nullptr && role == offer.mode.second_role ? first->first : offer.defaults.map;
}

/// Fills `summary` from the `card` of the map called `name`.
void summarise(const std::string& name, const MapCard& card, pb::MapSummary& summary) {
    summary.set_title(title_of(name, card));
    summary.set_about(printable(card.about));
    summary.set_size(card.size);
    summary.set_sketch(card.sketch.cells);
    summary.set_sketch_width(static_cast<std::uint32_t>(card.sketch.width));
    summary.set_order(card.order);
    summary.set_second_role(card.second_role);
}

/// Whether the default in `offer` of the setting `spec` depends on the difficulty.
bool follows_difficulty(const Offer& offer, const SettingSpec& spec) {
    const SettingSpec difficulty = difficulty_setting();
    return spec.key != difficulty.key &&
           std::ranges::any_of(difficulty.choices, [&](std::string_view level) {
               Settings settings = offer.defaults.settings;
               return settings.set(offer.mode.settings, difficulty.key, level) &&
                      settings[spec.key] != offer.defaults.settings[spec.key];
           });
}

/// Fills `summary` from `spec`, whose default is `value`, or empty if the difficulty decides.
void summarise(const SettingSpec& spec, const std::string& value, pb::SettingSummary& summary) {
    summary.set_key(std::string(spec.key));
    summary.set_label(std::string(spec.label));
    summary.set_value(value);
    summary.set_explanation(std::string(spec.explanation));
    for (std::size_t i = 0; i < spec.choices.size(); ++i) {
        summary.add_choices(std::string(spec.choices[i]));
        summary.add_titles(std::string(i < spec.titles.size() ? spec.titles[i] : spec.choices[i]));
    }
    if (std::ranges::count(spec.choices, value) > 0) return;
    summary.add_choices(value);
    summary.add_titles(value.empty() ? "By difficulty" : value);
}

}  // namespace

const Offer* offer_of(const Catalog& catalog, std::string_view mode) {
    const auto offer =
        std::ranges::find(catalog, mode, [](const Offer& each) { return each.mode.name; });
    return offer == catalog.end() ? nullptr : &*offer;
}

Granted<const Offer*> find_offer(const Catalog& catalog, std::string_view role) {
    std::vector<std::string_view> roles;
    for (const Offer& offer : catalog) {
        if (offer.mode.has_role(role)) return &offer;
        roles.push_back(offer.mode.role);
        if (!offer.mode.second_role.empty()) roles.push_back(offer.mode.second_role);
    }
    roles.push_back(spectator_role);
    return refuse(pb::Refusal::BAD_OPTION, "There is no role {}. {}", in_quotes(role),
                  suggest(role, roles));
}

const OfferedMap* find_map(const Offer& offer, const std::string& name) {
    const std::string& wanted = name.empty() ? offer.defaults.map : name;
    auto map = offer.maps.find(wanted);
    if (map == offer.maps.end()) {
        // A map is named after its file, which may be in another case or have decomposed accents.
        map = std::ranges::find(offer.maps, caseless(wanted),
                                [](const auto& entry) { return caseless(entry.first); });
    }
    return map == offer.maps.end() ? nullptr : &*map;
}

Granted<MatchConfig> configure_match(const Offer& offer, const pb::Join& join) {
    const std::string& name = join.map().empty() ? default_map(offer, join.role()) : join.map();
    const OfferedMap* map = find_map(offer, name);
    if (map == nullptr) {
        return refuse(pb::Refusal::BAD_OPTION, "This server has no {} map {}. {}", offer.mode.name,
                      in_quotes(name), suggest(name, offer.maps));
    }
    Setup setup{.settings = offer.defaults.settings,
                .seed = join.has_seed() ? join.seed() : random_seed(),
                .skip_start_phase = !join.create() || join.skip_start_phase(),
                .date = utc_date(calendar_now())};
    if (join.spectator_delay() > max_spectator_delay.count()) {
        return refuse(pb::Refusal::BAD_OPTION, "Spectators can be delayed by at most {} seconds.",
                      max_spectator_delay.count());
    }
    for (const auto& [key, value] : join.settings()) {
        const auto spec = find_setting(offer.mode.settings, key);
        if (spec && !(*spec)->limited_key().empty())
            return refuse(pb::Refusal::BAD_OPTION, "Only the host can set {}.", key);
        const Result<> set = setup.settings.set(offer.mode.settings, key, value);
        if (!set) return refuse(pb::Refusal::BAD_OPTION, "{}", set.error());
    }
    if (const Result<> within = keep_within_limits(offer.mode, join, setup.settings); !within)
        return refuse(pb::Refusal::BAD_OPTION, "{}", within.error());
    return MatchConfig{offer.mode, map->first, map->second, std::move(setup)};
}

std::map<std::string, std::string> written_settings(const Mode& mode, const Settings& settings) {
    std::map<std::string, std::string> written;
    for (const SettingSpec& spec : mode.settings)
        written.emplace(spec.key, spec.format(settings[spec.key]));
    return written;
}

template <class Message>
Result<MatchConfig> restore_config(const Catalog& catalog, const Message& message,
                                   const wire::MapSource& map_source) {
    const Offer* offer = offer_of(catalog, message.mode());
    if (offer == nullptr) return fail("it is of the unknown mode {}", in_quotes(message.mode()));
    Setup setup{offer->defaults.settings, message.seed(), message.skip_start_phase(),
                message.date()};
    for (const auto& [key, value] : message.settings()) {
        if (const Result<> set = setup.settings.set(offer->mode.settings, key, value); !set)
            return tl::unexpected(set.error());
    }
    const auto offered = offer->maps.find(message.map());
    const bool unchanged =
        offered != offer->maps.end() && (offered->second.source.digest == map_source.digest ||
                                         (!std::is_same_v<Message, pb::Opening> &&
                                          offered->second.original_digest == map_source.digest));
    const auto read = std::is_same_v<Message, pb::Opening> ? read_as_recorded : read_again;
    return (unchanged ? offered->second : read(offer->mode, map_source))
        .map([&](const SourcedMap& map) {
            return MatchConfig{offer->mode, message.map(), map, setup};
        });
}

template Result<MatchConfig> restore_config(const Catalog&, const pb::SavedRoom&,
                                            const wire::MapSource&);
template Result<MatchConfig> restore_config(const Catalog&, const pb::Opening&,
                                            const wire::MapSource&);

std::string title_of(const std::string& name, const MapCard& card) {
    if (!card.title.empty()) return clean_line(card.title, 60);
    std::string title = printable(name);
    std::ranges::replace_if(title, [](char each) { return each == '-' || each == '_'; }, ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
    return title;
}

void summarise(const Offer& offer, bool cards, pb::ModeSummary& summary) {
    summary.set_mode(std::string(offer.mode.name));
    summary.set_role(std::string(offer.mode.role));
    summary.add_maps(offer.defaults.map);
    for (const auto& entry : offer.maps) {
        if (entry.first != offer.defaults.map) summary.add_maps(entry.first);
    }
    summary.set_second_role(std::string(offer.mode.second_role));
    if (cards) {
        for (const std::string& name : summary.maps())
            summarise(name, offer.maps.contains(name) ? *offer.maps.at(name).card : MapCard(),
                      *summary.add_cards());
    }
    for (const SettingSpec& spec : offer.mode.settings) {
        if (spec.label.empty()) continue;
        const bool open = cards && follows_difficulty(offer, spec);
        summarise(spec, open ? "" : spec.format(offer.defaults.settings[spec.key]),
                  *summary.add_settings());
    }
}

}  // namespace hollowgate
