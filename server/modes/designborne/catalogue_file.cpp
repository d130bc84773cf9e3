// Skills are read first, then the items that have them, then the enemies that drop those.
#include "server/modes/designborne/catalogue_file.hpp"

#include "server/modes/designborne/world.hpp"

namespace hollowgate::designborne {
namespace {

constexpr std::int32_t most_damage = 100'000;  ///< Keeps a boosted blow within 32 bits.

/// Puts `kind` among `kinds`, in place of the one with its id if there is one.
template <class T>
void put(std::vector<T>& kinds, T kind) {
    const auto old = std::ranges::find(kinds, kind.id, &T::id);
    (old == kinds.end() ? kinds.emplace_back() : *old) = std::move(kind);
}

/// The glyph in `fields` for the kind `id`, which no other kind of `catalogue` may have.
char read_glyph(std::string_view id, Fields& fields, const Catalogue& catalogue) {
    const std::string glyph = fields.text("glyph");
    if (glyph.empty()) return 0;
    const std::string reserved = fmt::format("{}{} \"',CT|", ground_glyphs, player_glyph);
    if (glyph.size() != 1 || reserved.find(glyph) != std::string::npos)
        fields.error("glyph",
                     fmt::format("glyph must be one ASCII character, and none of {}", reserved));
    const auto keep_clear_of = [&](const auto& kinds) {
        const auto owner = kind_with_glyph(kinds, glyph[0]);
        if (owner && kinds[*owner].id != id)
            fields.error("glyph",
                         fmt::format("The {} has that glyph already.", kinds[*owner].guise.name));
    };
    keep_clear_of(catalogue.items);
    keep_clear_of(catalogue.enemies);
    return glyph[0];
}

/// The guise in `fields` of the kind `id` of `catalogue`, with `usual` as its figure if it has
/// none.
Guise read_guise(std::string_view id, Fields& fields, const Catalogue& catalogue,
                 std::string_view usual) {
    const Fields::Names figures{"undead", "soldier", "sword", "key", "vial", "flask"};
    const auto usual_figure =
        static_cast<std::int32_t>(std::ranges::find(figures, usual) - figures.begin());
    return {
        .name = fields.text("name"),
        .glyph = read_glyph(id, fields, catalogue),
        .figure = fields.has("figure") ? fields.choice("figure", "figure", figures) : usual_figure,
        .colour = fields.has("colour") ? fields.number("colour", 0, 0xFFFFFF) : 0xC8C0B0};
}

/// The blow in `fields`.
Blow read_blow(Fields& fields) {
    return {fields.number("damage", 1, most_damage), fields.percent("hit")};
}

/// The skill `id` in `fields`.
Skill read_skill(std::string_view id, Fields& fields) {
    return {.id = std::string(id),
            .name = fields.text("name"),
            .cost = fields.percent("cost"),
            .turns = fields.number("turns", 1, 1000),
            .boost = fields.percent("boost"),
            .hit = fields.percent("hit")};
}

/// The item `id` in `fields`, for `catalogue`.
ItemKind read_item(std::string_view id, Fields& fields, const Catalogue& catalogue) {
    const bool weapon = fields.has("damage") || fields.has("hit") || fields.has("skill");
    const bool unlocks = fields.flag("unlocks");
    ItemKind item{
        .id = std::string(id),
        .guise = read_guise(id, fields, catalogue, weapon ? "sword" : (unlocks ? "key" : "vial")),
        .blow = weapon ? read_blow(fields) : Blow{},
        .heals = fields.has("heals") ? fields.percent("heals") : 0,
        .refreshes = fields.has("refreshes") ? fields.percent("refreshes") : 0,
        .unlocks = unlocks};
    if (fields.has("skill")) item.skill = fields.choice("skill", "skill", ids_of(catalogue.skills));
    return item;
}

/// The enemy `id` in `fields`, for `catalogue`.
EnemyKind read_enemy(std::string_view id, Fields& fields, const Catalogue& catalogue) {
    EnemyKind enemy{.id = std::string(id),
                    .guise = read_guise(id, fields, catalogue, "undead"),
                    .health = fields.number("health", 1, 1'000'000),
                    .blow = read_blow(fields),
                    .raise = fields.percent("raise")};
    fields.table("drops", [&](Fields& drops) {
        for (Kind item = 0; item < std::ssize(catalogue.items); ++item) {
            const std::string& name = catalogue.items[item].id;
            if (drops.has(name)) enemy.drops.push_back({item, drops.percent(name)});
        }
    });
    return enemy;
}

}  // namespace

void read_kinds(Fields& file, Catalogue& catalogue) {
    file.sections("skills", [&](std::string_view id, Fields& fields) {
        put(catalogue.skills, read_skill(id, fields));
    });
    file.sections("items", [&](std::string_view id, Fields& fields) {
        put(catalogue.items, read_item(id, fields, catalogue));
    });
    file.sections("enemies", [&](std::string_view id, Fields& fields) {
        put(catalogue.enemies, read_enemy(id, fields, catalogue));
    });
    if (file.has("starting_weapon"))
        catalogue.starting_weapon = file.choice("starting_weapon", "item", ids_of(catalogue.items));
    if (file.has("graveyards"))
        catalogue.graveyards = file.choice("graveyards", "enemy", ids_of(catalogue.enemies));
    if (catalogue.items.empty() || catalogue.enemies.empty())
        file.error("", "There must be at least one item and one enemy.");
}

}  // namespace hollowgate::designborne
