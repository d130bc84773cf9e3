// Reads each row into its rules and into what clients are shown of it. A row's `does` names its
// behaviour, whose own keys follow.
#include "server/modes/labyrinth/kinds_file.hpp"

#include <algorithm>
#include <charconv>

#include "common/core/names.hpp"
#include "common/core/text.hpp"
#include "common/modes/labyrinth/walk.hpp"
#include "server/game/fields.hpp"

namespace hollowgate::labyrinth {
namespace {

namespace lab = pb::labyrinth;

/// The percentage under `key` of `fields`, which is 100 unless it is given.
std::int32_t percent_in(Fields& fields, std::string_view key, std::int32_t least = 0) {
    return fields.has(key) ? fields.number(key, least, 5000) : 100;
}

/// The milliseconds under `key` of `fields`, which are 0 unless they are given.
Ticks time_in(Fields& fields, std::string_view key) {
    const std::chrono::milliseconds time(fields.has(key) ? fields.number(key, 0, 600'000) : 0);
    return std::chrono::round<Ticks>(time);
}

/// The cells, up to `most`, under `key` of `fields`, which are 0 unless they are given.
Length length_in(Fields& fields, std::string_view key, std::int32_t most = 20) {
    return fields.has(key) ? fields.number(key, 0, most) * motion::cell_size : 0;
}

/// The degrees, up to `most`, under `key` of `fields`, which are 0 unless they are given.
Angle angle_in(Fields& fields, std::string_view key, std::int32_t most = 179) {
    return Angle::degrees(fields.has(key) ? fields.number(key, 0, most) : 0);
}

/// The colour under `key` of `fields`, as 0xRRGGBB.
std::int32_t colour_in(Fields& fields, std::string_view key) {
    const std::string text = fields.text(key);
    std::uint32_t colour = 0;
    const char* end = text.data() + text.size();
    if (text.size() == 7 && text[0] == '#' && std::from_chars(&text[1], end, colour, 16).ptr == end)
        return static_cast<std::int32_t>(colour);
    if (!text.empty()) fields.error(key, fmt::format("{} must be written like \"#ffb440\".", key));
    return 0;
}

/// The value of the enum `type` whose name, in lower case, is under `key` of `fields`.
std::int32_t value_in(Fields& fields, std::string_view key,
                      const google::protobuf::EnumDescriptor& type) {
    std::vector<std::string> names(type.value_count());
    for (int i = 0; i < type.value_count(); ++i) names[i] = lower_case(type.value(i)->name());
    const std::string_view noun = key == "does" ? "behaviour" : key;
    return type.value(fields.choice(key, noun, {names.begin(), names.end()}))->number();
}

/// Gives `shown` the title, the hint and the colour in `fields`.
void read_appearance(Fields& fields, auto& shown) {
    shown.set_title(fields.text("title"));
    if (fields.has("hint")) shown.set_hint(fields.text("hint"));
    if (fields.has("colour")) shown.set_colour(colour_in(fields, "colour"));
}

/// Builds a KindsFile, a row at a time.
class KindsReader {
public:
    /// Reads `top`, the whole of the file, and returns what it says.
    KindsFile read(Fields& top) && {
        file_.shown.add_spells()->set_title("Fireball");
        file_.shown.mutable_spells(0)->set_speed_percent(100);
        file_.shown.add_guards()->set_title("Guard");
        file_.shown.mutable_guards(0)->set_health_percent(100);
        top.list("spells", std::bind_front(&KindsReader::read_spell, this));
        top.sections("guards", std::bind_front(&KindsReader::read_guard, this));
        top.sections("things", std::bind_front(&KindsReader::read_thing, this));
        top.table("warden", std::bind_front(&KindsReader::read_powers, this));
        top.sections("looks", [&](std::string_view name, Fields& fields) {
            lab::Look& look = file_.looks[std::string(name)];
            look.set_stone(colour_in(fields, "stone"));
            look.set_torch(colour_in(fields, "torch"));
            look.set_air(colour_in(fields, "air"));
            look.set_props(static_cast<lab::Look::Props>(
                value_in(fields, "props", *lab::Look::Props_descriptor())));
        });
        return std::move(file_);
    }

private:
    /// Adds the spell in `fields`.
    void read_spell(Fields& fields) {
        spells_.push_back(fields.text("name"));
        Spell& spell = file_.rules.spells.emplace_back();
        lab::Spell& shown = *file_.shown.add_spells();
        read_appearance(fields, shown);
        spell.title = shown.title();
        spell.cost = fields.has("cost") ? fields.number("cost", 0, motion::most_mana) : 0;
        spell.damage_percent = percent_in(fields, "damage_percent");
        spell.speed_percent = percent_in(fields, "speed_percent", 20);
        spell.push = length_in(fields, "push", 3);
        shown.set_cost(spell.cost);
        shown.set_speed_percent(spell.speed_percent);
        shown.set_effect(static_cast<lab::Spell::Effect>(
            value_in(fields, "does", *lab::Spell::Effect_descriptor())));
        switch (shown.effect()) {
            case lab::Spell::FREEZE:
                spell.effect = Freeze{length_in(fields, "radius"), time_in(fields, "ms")};
                break;
            case lab::Spell::PIERCE: spell.effect = Pierce{}; break;
            case lab::Spell::REFLECT: spell.effect = Reflect{time_in(fields, "ms")}; break;
            default: break;
        }
    }

    /// The index of the spell that `fields` name, which is the fireball if they name none.
    std::int32_t spell_in(Fields& fields) const {
        return fields.has("spell")
                   ? fields.choice("spell", "spell", {spells_.begin(), spells_.end()})
                   : 0;
    }

    /// The move in `fields`.
    Move move_in(Fields& fields) const {
        Move move{.wind_up_percent = percent_in(fields, "wind_up_percent")};
        switch (value_in(fields, "does", *lab::Guard::Move_descriptor())) {
            case lab::Guard::BEAM: move.action = Beam{spell_in(fields)}; break;
            case lab::Guard::BITE: move.action = Bite{}; break;
            case lab::Guard::HORN: move.action = Horn{fields.number("steps", 1, 60)}; break;
            case lab::Guard::RAISE: move.action = Raise{length_in(fields, "range")}; break;
            default:
                move.action =
                    Throw{spell_in(fields), fields.has("count") ? fields.number("count", 1, 16) : 1,
                          angle_in(fields, "gap")};
        }
        return move;
    }

    /// Adds the guard `name` in `fields`.
    void read_guard(std::string_view name, Fields& fields) {
        file_.names[std::string(name)] = {true, file_.shown.guards_size()};
        GuardKind& kind = file_.rules.guards.emplace_back();
        lab::GuardKind& shown = *file_.shown.add_guards();
        read_appearance(fields, shown);
        kind.title = shown.title();
        kind.moves.clear();
        fields.list("moves", [&](Fields& move) { kind.moves.push_back(move_in(move)); });
        if (kind.moves.empty()) fields.error("moves", "A guard needs at least one move.");
        kind.health_percent = percent_in(fields, "health_percent", 1);
        kind.damage_percent = percent_in(fields, "damage_percent");
        kind.reload_percent = percent_in(fields, "reload_percent", 10);
        kind.speed_percent = percent_in(fields, "speed_percent");
        kind.standoff_percent = percent_in(fields, "standoff_percent");
        kind.turn = Angle::of(angle_in(fields, "turn", 359).units / Ticks::period::den);
        kind.shield = angle_in(fields, "shield");
        kind.memory = time_in(fields, "memory_ms");
        kind.steady = fields.flag("steady");
        kind.seals = fields.flag("seals");
        shown.set_figure(static_cast<lab::GuardKind::Figure>(
            value_in(fields, "figure", *lab::GuardKind::Figure_descriptor())));
        shown.set_health_percent(kind.health_percent);
        shown.set_shield(kind.shield.units);
        shown.set_seals(kind.seals);
    }

    /// The bit of the lock that `fields` name, which `shown` is told of.
    Bits lock_in(Fields& fields, lab::ThingKind& shown) {
        constexpr std::ptrdiff_t most_locks = 30;
        const std::string name = fields.text("lock");
        const auto index = std::ranges::find(locks_, name) - locks_.begin();
        if (index == std::ssize(locks_)) locks_.push_back(name);
        if (index >= most_locks)
            fields.error("lock", fmt::format("There may be {} locks at most.", most_locks));
        shown.set_lock(1 << (index % most_locks));
        return shown.lock();
    }

    /// The scroll in `fields`, of whose spell `shown` is told.
    Scroll scroll_in(Fields& fields, lab::ThingKind& shown) const {
        shown.set_spell(spell_in(fields));
        if (shown.spell() == 0 || shown.spell() > motion::spell_keys)
            fields.error("spell", fmt::format("A scroll must teach one of the first {} spells.",
                                              motion::spell_keys));
        return {shown.spell(), fields.number("mana", 0, motion::most_mana)};
    }

    /// Makes `kind` the thing in `fields`, which has the role of `shown`.
    void read_behaviour(Fields& fields, lab::ThingKind& shown, ThingKind& kind) {
        switch (shown.role()) {
            case lab::ThingKind::SECRET_WALL: kind = Door{.secret = true}; break;
            case lab::ThingKind::GATE: kind = Door{lock_in(fields, shown)}; break;
            case lab::ThingKind::KEY: kind = Key{lock_in(fields, shown)}; break;
            case lab::ThingKind::LEVER: kind = Lever{lock_in(fields, shown)}; break;
            case lab::ThingKind::SCROLL: kind = scroll_in(fields, shown); break;
            case lab::ThingKind::MANA:
                kind = Supply{.mana = fields.number("amount", 1, motion::most_mana)};
                break;
            case lab::ThingKind::VIAL: kind = Supply{.vials = fields.number("amount", 1, 9)}; break;
            case lab::ThingKind::KEG:
                kind = Keg{length_in(fields, "radius"), percent_in(fields, "damage_percent"),
                           length_in(fields, "push", 3)};
                break;
            case lab::ThingKind::PIT: kind = Pit{}; break;
            case lab::ThingKind::TRAP:
                kind = Trap{time_in(fields, "period_ms"), time_in(fields, "phase_ms"),
                            percent_in(fields, "damage_percent")};
                break;
            case lab::ThingKind::PLATE:
                kind = Plate{length_in(fields, "radius"),
                             fields.has("lock") ? lock_in(fields, shown) : 0};
                break;
            case lab::ThingKind::HEARTH:
                kind =
                    Hearth{std::max(time_in(fields, "ms"), Ticks(1)), fields.number("calls", 0, 30),
                           fields.number("mana", 0, motion::most_mana)};
                break;
            default: kind = Door{fields.has("lock") ? lock_in(fields, shown) : 0}; break;
        }
    }

    /// Adds the thing `name` in `fields`.
    void read_thing(std::string_view name, Fields& fields) {
        if (!file_.names.emplace(name, KindName{false, file_.shown.things_size()}).second)
            fields.error("", fmt::format("{} is the name of a guard too.", in_quotes(name)));
        lab::ThingKind& shown = *file_.shown.add_things();
        read_appearance(fields, shown);
        shown.set_role(static_cast<lab::ThingKind::Role>(
            value_in(fields, "does", *lab::ThingKind::Role_descriptor())));
        read_behaviour(fields, shown, file_.rules.things.emplace_back());
    }

    /// The guards that `fields` let the Warden raise, cheapest first.
    std::vector<Recruit> recruits_in(Fields& fields) const {
        constexpr std::size_t most = 4;
        Fields::Names guards(file_.rules.guards.size(), "guard");
        for (const auto& [name, kind] : file_.names) {
            if (kind.is_guard) guards[kind.index] = name;
        }
        std::vector<Recruit> recruits;
        fields.list("recruits", [&](Fields& row) {
            recruits.push_back({row.choice("guard", "guard", guards), row.number("cost", 1, 1000),
                                row.number("count", 1, 4)});
            if (file_.rules.guards[recruits.back().kind].seals)
                row.error("guard", "The Warden cannot raise a guard that seals the treasure.");
        });
        if (recruits.empty() || recruits.size() > most)
            fields.error("recruits", fmt::format("The Warden needs from 1 to {} recruits.", most));
        std::ranges::stable_sort(recruits, {}, &Recruit::cost);
        return recruits;
    }

    /// Reads the Warden's powers from `fields`.
    void read_powers(Fields& fields) {
        const auto embers = [&](std::string_view key) { return fields.number(key, 0, 1000); };
        file_.rules.powers = {
            .recruits = recruits_in(fields),
            .most_guards = fields.number("most_guards", 1, 100),
            .rise_time = time_in(fields, "rise_ms"),
            .march_percent = percent_in(fields, "march_percent"),
            .first_embers = embers("first_embers"),
            .store = embers("store"),
            .store_growth = embers("store_growth"),
            .income = embers("income"),
            .income_growth = embers("income_growth"),
            .income_percent = {percent_in(fields, "easy_percent"), 100,
                               percent_in(fields, "hard_percent")},
            .bounty = embers("bounty"),
            .hearth_bonus = time_in(fields, "hearth_bonus_ms"),
            .return_percent = percent_in(fields, "return_percent"),
            .bar_cost = embers("bar_cost"),
            .bar_time = time_in(fields, "bar_ms"),
            .bar_rest = time_in(fields, "bar_rest_ms"),
            .snare_cost = embers("snare_cost"),
            .most_snares = fields.number("most_snares", 0, 100),
            .snare_damage_percent = percent_in(fields, "snare_damage_percent"),
            .snare_slow = time_in(fields, "snare_slow_ms"),
            .inside_speed_percent = percent_in(fields, "inside_speed_percent"),
            .inside_reload_percent = percent_in(fields, "inside_reload_percent", 10),
            .inside_wound_percent = percent_in(fields, "inside_wound_percent", 10),
            .daze = time_in(fields, "daze_ms")};
    }

    KindsFile file_;                               ///< So far.
    std::vector<std::string> spells_{"fireball"};  ///< Their names, by index.
    std::vector<std::string> locks_;               ///< Their names, by the index of their bit.
};

}  // namespace

KindsFile read_kinds(std::string_view text, std::string_view path, Diagnostics& diagnostics) {
    KindsFile file;
    read_toml(text, path, diagnostics, [&](Fields& top) { file = KindsReader().read(top); });
    return file;
}

}  // namespace hollowgate::labyrinth
