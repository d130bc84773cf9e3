// Every id of a file is declared before any kind is read, so kinds may name each other in any
// order.
#include "server/modes/designborne/catalogue_file.hpp"

#include <set>

#include "common/core/text.hpp"
#include "proto/designborne.pb.h"
#include "server/modes/designborne/behaviours/list.hpp"
#include "server/modes/designborne/effects/list.hpp"
#include "server/modes/designborne/kind_reader.hpp"
#include "server/modes/designborne/sight.hpp"

namespace hollowgate::designborne {
namespace {

using Figures = pb::designborne::Guise;  ///< Names the drawings.

constexpr std::size_t most_grounds = 64;        ///< So that each has a printable code.
constexpr std::size_t most_kinds = 1024;        ///< In each other list.
constexpr std::int32_t most_price = 1'000'000;  ///< In runes.

/// Adds a blank to `kinds` for each table [`key`.ID] of `file` whose id is new.
template <class T>
void declare(Fields& file, std::string_view key, std::vector<T>& kinds) {
    std::set<std::string, std::less<>> known;
    for (const T& kind : kinds) known.insert(kind.id);
    file.table(key, [&](Fields& table) {
        table.each([&](std::string_view id, std::string_view /*value*/) {
            if (!known.contains(id)) kinds.push_back({.id = std::string(id)});
            return Result<>();
        });
    });
}

/// Reads the table of one kind.
struct SectionReader : KindReader {
    const ReadPicture& read_picture;  ///< See read_kinds.

    /// The glyph, which is one character that a grid can hold. Only a `ground` may have a ground's.
    char32_t glyph(bool ground) const {
        const std::u32string text = to_utf32(fields.text("glyph"));
        const std::string reserved = fmt::format("{}@ \"',“”„‘’…", ground ? "" : ground_glyphs);
        if (text.empty()) return 0;
        if (text.size() > 1 || to_utf32(reserved).find(text) != std::u32string::npos)
            fields.error("glyph",
                         fmt::format("glyph must be one character, and none of {}", reserved));
        return text[0];
    }

    /// The name, figure, colour and picture, with `usual` as the figure if it has none.
    Guise look(Figures::Figure usual) const {
        Guise guise{.name = fields.text("name"),
                    .figure = option("figure", *Figures::Figure_descriptor(), usual),
                    .colour = number_or("colour", 0, 0xFFFFFF, 0xC8C0B0)};
        const std::string path = fields.has("picture") ? fields.text("picture") : "";
        if (path.empty()) return guise;
        Result<std::string> picture = read_picture(path);
        if (!picture) fields.error("picture", picture.error());
        guise.picture = std::move(picture).value_or("");
        return guise;
    }

    /// The same with the glyph, for a kind that is not a ground.
    Guise guise(Figures::Figure usual) const {
        Guise guise = look(usual);
        guise.glyph = glyph(false);
        return guise;
    }

    /// The blow.
    Blow blow() const { return {fields.number("damage", 1, most_damage), fields.percent("hit")}; }

    /// The effects of a draught, for which `heals` and `refreshes` are short.
    Effects draught() const {
        std::vector<Effect> all;
        if (const Percent share = number_or("heals", 0, 100, 0))
            all.emplace_back(effect::Heal{share});
        if (const Percent share = number_or("refreshes", 0, 100, 0))
            all.emplace_back(effect::Refresh{share});
        for (const Effect& each : effects()) all.push_back(each);
        return Effects(std::move(all));
    }

    /// The deals in the list under `key`. A twist may turn a price round only if they are `sales`.
    std::vector<Deal> deals(std::string_view key, bool twists, bool sales) const {
        std::vector<Deal> all;
        fields.list(key, [&](Fields& entry) {
            Deal deal{entry.choice("item", "item", ids_of(catalogue.items)),
                      entry.number("price", 0, most_price)};
            const auto read_twist = [&](Fields& twist) {
                deal.twist = {twist.percent("chance"),
                              KindReader{twist, catalogue}.number_or(
                                  "price", sales ? -most_price : 0, most_price, deal.price),
                              !sales && twist.flag("keeps")};
            };
            if (twists) entry.table("twist", read_twist);
            all.push_back(deal);
        });
        return all;
    }

    /// Reads `slot`.
    void read(Slot& slot) const { slot.room = fields.number("room", 1, 16); }

    /// Reads `ground`, whose code stays.
    void read(GroundKind& ground) const {
        ground.guise = look(Figures::DIRT);
        ground.guise.glyph = glyph(true);
        ground.solid = fields.flag("solid");
        ground.opaque = fields.flag("opaque");
        ground.deadly = fields.flag("deadly");
        ground.shelter = fields.flag("shelter");
        ground.douses = fields.flag("douses");
        ground.flammable = fields.flag("flammable");
        ground.fire = fields.flag("fire");
        ground.lasts = number_or("lasts", 0, 1000, 0);
        ground.leaves = kind("leaves", "ground", catalogue.grounds);
        ground.raises = kind("raises", "enemy", catalogue.enemies);
        ground.most = number_or("most", 0, 4096, 0);
        ground.effects = effects();
        ground.drink = effects("drink");
        if (ground.id == "dirt" || ground.id == "wall" || ground.id == "gate" ||
            ground.id == "void")
            fields.error("", fmt::format("The ground {} cannot be replaced.", ground.id));
        if (std::ranges::any_of(ground.effects, moves_or_lays))
            fields.error("effects", "Ground cannot move anybody, or lay ground.");
    }

    /// Whether `each` moves somebody or lays ground, which could set off ground without end.
    static bool moves_or_lays(const Effect& each) {
        return std::holds_alternative<effect::Blink>(each) ||
               std::holds_alternative<effect::Lunge>(each) ||
               std::holds_alternative<effect::Retreat>(each) ||
               std::holds_alternative<effect::Cover>(each);
    }

    /// Reads `skill`, for whose effect `focus` its own keys are short.
    void read(Skill& skill) {
        skill.name = fields.text("name");
        skill.cost = fields.percent("cost");
        skill.power = fields.has("effects")
                          ? power(Shape::single)
                          : Power{.effects = Effects({effect::Focus::read(*this)})};
    }

    /// Reads `item`.
    void read(ItemKind& item) const {
        const bool weapon = fields.has("damage") || fields.has("hit") || fields.has("skill");
        item.unlocks = fields.flag("unlocks");
        item.purse = fields.flag("purse");
        item.guise = guise(weapon ? Figures::SWORD : (item.unlocks ? Figures::KEY : Figures::VIAL));
        item.blow = weapon ? blow() : Blow{};
        item.skill = kind("skill", "skill", catalogue.skills);
        item.slot = kind("slot", "slot", catalogue.slots);
        item.effects = draught();
        item.traits = traits();
        fields.table("thrown", [&](Fields& table) {
            item.thrown = KindReader{table, catalogue}.power(Shape::single);
        });
        fields.table("improved", [&](Fields& table) {
            const SectionReader part{{table, catalogue}, read_picture};
            item.improvement = {
                part.number_or("times", 1, 100, 100),
                {part.number_or("damage", 0, 1000, 0), part.number_or("hit", 0, 100, 0)},
                part.draught()};
        });
    }

    /// Reads `enemy`. One that lists no behaviours strikes and wanders.
    void read(EnemyKind& enemy) const {
        enemy.guise = guise(Figures::UNDEAD);
        enemy.health = fields.number("health", 1, 1'000'000);
        enemy.blow = blow();
        enemy.raise = number_or("raise", 0, 100, 0);
        enemy.drops = amounts<Drop>("drops", catalogue.items, 100);
        enemy.party_health = number_or("party_health", 0, 200, 0);
        enemy.runes = number_or("runes", 0, most_price, 0);
        enemy.behaviours = Behaviours({behaviour::Strike{}, behaviour::Wander{}});
        if (fields.has("behaviours")) enemy.behaviours = behaviours();
        const bool hunts = std::ranges::any_of(enemy.behaviours, [](const Behaviour& each) {
            return !std::holds_alternative<behaviour::Strike>(each) &&
                   !std::holds_alternative<behaviour::Wander>(each) &&
                   !std::holds_alternative<behaviour::Follow>(each);
        });
        enemy.sight = number_or("sight", 0, farthest_sight, hunts ? 7 : 0);
        enemy.band = number_or("band", 1, 8, 1);
        enemy.void_proof = fields.flag("void_proof");
        enemy.fireproof = fields.flag("fireproof");
        enemy.boss = fields.flag("boss");
    }

    /// Reads `folk`.
    void read(FolkKind& folk) const {
        folk.guise = guise(Figures::TRAVELLER);
        folk.sells = deals("sells", true, false);
        folk.buys = deals("buys", true, true);
        folk.improves = deals("improves", false, false);
        for (const Deal& deal : folk.improves) {
            if (catalogue.items[deal.item].improvement.times > 0) continue;
            fields.error("improves", fmt::format("The item {} has no table `improved`.",
                                                 catalogue.items[deal.item].id));
        }
        fields.list("talk", [&](Fields& entry) {
            const KindReader part{entry, catalogue};
            folk.talk.push_back({entry.text("say"), part.kind("living", "enemy", catalogue.enemies),
                                 part.kind("slain", "enemy", catalogue.enemies),
                                 part.kind("carrying", "item", catalogue.items)});
        });
    }

    /// Reads `boon`.
    void read(BoonKind& boon) const {
        boon.guise = look(Figures::RUNES);
        boon.origin = fields.flag("origin");
        boon.story = fields.has("story") ? fields.text("story") : "";
        boon.traits = traits();
        for (const auto& [item, count] : amounts<Weighted>("items", catalogue.items, 9))
            boon.items.insert(boon.items.end(), count, item);
    }
};

/// Gives each ground of `catalogue` that has no code one: its glyph if it can, or else any.
void assign_codes(Catalogue& catalogue) {
    const auto is_free = [&](char32_t code) {
        return code > ' ' && code <= '~' &&
               std::ranges::count(catalogue.grounds, static_cast<Ground>(code),
                                  &GroundKind::code) == 0;
    };
    for (std::size_t index = 0; index < catalogue.grounds.size(); ++index) {
        GroundKind& ground = catalogue.grounds[index];
        if (index >= ground_glyphs.size() && ground.code == Ground::dirt) {
            char32_t code = ground.guise.glyph;
            for (char32_t next = '0'; !is_free(code); ++next) code = next;
            ground.code = static_cast<Ground>(code);
        }
        catalogue.by_code.at(static_cast<std::size_t>(ground.code)) =
            static_cast<std::uint8_t>(index);
    }
}

/// Reports to `file` each ground of `catalogue` that would turn into what nobody can stand on.
void check_leavings(Fields& file, const Catalogue& catalogue) {
    for (const GroundKind& ground : catalogue.grounds) {
        if (!ground.leaves) continue;
        const GroundKind& left = catalogue.grounds[*ground.leaves];
        if (left.solid || left.deadly || left.code == Ground::gate) {
            file.error(
                "grounds",
                fmt::format("What {} leaves must be ground that one can stand on.", ground.id));
        }
    }
}

}  // namespace

Catalogue plain_catalogue() {
    const auto ground = [](const char* id, const char* name, char glyph, Figures::Figure figure,
                           std::int32_t colour) {
        return GroundKind{.id = id,
                          .guise = {name, static_cast<char32_t>(glyph), figure, colour},
                          .code = Ground{glyph},
                          .solid = glyph == '#',
                          .opaque = glyph == '#',
                          .deadly = glyph == '+',
                          .shelter = glyph == '_',
                          .douses = glyph == '~'};
    };
    Catalogue catalogue{.grounds = {ground("dirt", "dirt", '.', Figures::DIRT, 0x687182),
                                    ground("puddle", "puddle", '~', Figures::PUDDLE, 0x6096D6),
                                    ground("floor", "floor", '_', Figures::FLOOR, 0xBE9264),
                                    ground("wall", "wall", '#', Figures::WALL, 0xA0A7B4),
                                    ground("void", "Void", '+', Figures::CHASM, 0x9E6CF0),
                                    ground("graveyard", "graveyard", 'n', Figures::GRAVE, 0x92CF81),
                                    ground("gate", "gate", '=', Figures::GATE, 0xFFB440)}};
    assign_codes(catalogue);
    return catalogue;
}

void read_kinds(Fields& file, Catalogue& catalogue, const ReadPicture& read_picture) {
    const auto for_each_list = [&](const auto& visit) {
        visit("slots", catalogue.slots);
        visit("grounds", catalogue.grounds);
        visit("skills", catalogue.skills);
        visit("items", catalogue.items);
        visit("enemies", catalogue.enemies);
        visit("folk", catalogue.folk);
        visit("boons", catalogue.boons);
    };
    bool too_many = false;
    for_each_list([&](std::string_view key, auto& kinds) {
        declare(file, key, kinds);
        const std::size_t most = key == "grounds" ? most_grounds : most_kinds;
        if (kinds.size() <= most) return;
        file.error(key, fmt::format("A world has at most {} {}.", most, key));
        too_many = true;
    });
    if (too_many) return;
    if (catalogue.items.empty() || catalogue.enemies.empty())
        return file.error("", "There must be at least one item and one enemy.");
    for_each_list([&]<class T>(std::string_view key, std::vector<T>& kinds) {
        file.sections(key, [&](std::string_view id, Fields& fields) {
            T& kind = kinds[*kind_named(kinds, id)];
            T fresh{.id = kind.id};
            if constexpr (std::is_same_v<T, GroundKind>) fresh.code = kind.code;
            SectionReader{{fields, catalogue}, read_picture}.read(fresh);
            kind = std::move(fresh);
        });
    });
    assign_codes(catalogue);
    check_leavings(file, catalogue);
    const KindReader top{file, catalogue};
    catalogue.starting_weapon =
        top.kind("starting_weapon", "item", catalogue.items).value_or(catalogue.starting_weapon);
    catalogue.graveyards =
        top.kind("graveyards", "enemy", catalogue.enemies).value_or(catalogue.graveyards);
}

}  // namespace hollowgate::designborne
