// The Content message: a world's regions and kinds. What each kind does is put into words here,
// from its data, so that a client can explain any world without knowing its rules.
#include "common/core/text.hpp"
#include "server/modes/designborne/behaviours/list.hpp"
#include "server/modes/designborne/describe.hpp"
#include "server/modes/designborne/effects/list.hpp"

namespace hollowgate::designborne {
namespace {

namespace db = pb::designborne;
using EffectRows = google::protobuf::RepeatedPtrField<db::Effect>;

/// Fills `message` from `guise`, and returns it.
db::Guise& describe(const Guise& guise, db::Guise& message) {
    message.set_name(guise.name);
    if (guise.glyph != 0) message.set_glyph(to_utf8({&guise.glyph, 1}));
    message.set_figure(static_cast<db::Guise::Figure>(guise.figure));
    message.set_colour(guise.colour);
    message.set_picture(guise.picture);
    return message;
}

/// Adds `line` to what `guise` says of itself, with a capital, if that `holds` and is not empty.
void tell(db::Guise& guise, bool holds, const std::string& line) {
    if (holds && !line.empty()) guise.add_about(upper_case(line.substr(0, 1)) + line.substr(1));
}

/// Adds `effects` to `rows`.
void describe(const Effects& effects, EffectRows& rows) {
    const auto add = [&](const auto& each) {
        db::Effect& row = *rows.Add();
        row.set_name(std::string(each.name));
        if constexpr (requires { each.share; }) {
            row.set_amount(each.share);
        } else if constexpr (requires { each.amount; }) {
            row.set_amount(each.amount);
        } else if constexpr (requires { each.condition; }) {
            row.set_name(std::string(condition_names[static_cast<std::size_t>(each.condition)]));
            row.set_amount(each.turns);
        }
    };
    for (const Effect& effect : effects) std::visit(add, effect);
}

/// Adds `traits` to `rows`, and their words to `guise`.
void describe(const Traits& traits, EffectRows& rows, db::Guise& guise) {
    for (std::size_t i = 0; i < trait_specs.size(); ++i) {
        if (traits.values[i] == 0) continue;
        db::Effect& row = *rows.Add();
        row.set_name(std::string(trait_specs[i].key));
        row.set_amount(traits.values[i]);
        guise.add_about(fmt::format(fmt::runtime(trait_specs[i].words), traits.values[i]));
    }
}

/// Fills `message` from `region`.
void describe(const Region& region, db::Region& message) {
    message.set_name(region.name);
    message.set_advice(region.advice);
    message.set_look(static_cast<db::Region::Look>(region.look));
    message.set_has_weather(region.has_weather);
    region.ground.for_each_cell([&](Cell cell) {
        if (cell.x == 0) message.add_rows();
        message.mutable_rows(cell.y)->push_back(static_cast<char>(region.ground[cell]));
    });
    for (const Placed& person : region.folk) {
        db::Region::Person& row = *message.add_folk();
        row.set_kind(person.kind);
        row.set_x(person.cell.x);
        row.set_y(person.cell.y);
    }
}

/// Fills `message` from the ground `kind` of `catalogue`.
void describe(const GroundKind& kind, const Catalogue& catalogue, db::GroundKind& message) {
    db::Guise& guise = describe(kind.guise, *message.mutable_guise());
    message.set_code(static_cast<std::int32_t>(kind.code));
    message.set_solid(kind.solid);
    message.set_deadly(kind.deadly);
    message.set_harmful(kind.harmful());
    message.set_douses(kind.douses);
    message.set_raises(kind.raises.value_or(-1) + 1);
    describe(kind.drink, *message.mutable_drink());
    const bool has_fire = std::ranges::any_of(catalogue.grounds, &GroundKind::fire);
    tell(guise, kind.deadly, "Whatever steps in dies");
    tell(guise, kind.code == Ground::graveyard, "Enemies rise from it");
    if (kind.raises) tell(guise, true, "It raises: " + catalogue.enemies[*kind.raises].guise.name);
    tell(guise, kind.shelter, "Enemies never enter it");
    tell(guise, kind.opaque && !kind.solid, "It breaks sight, and stops shots");
    tell(guise, kind.douses && has_fire, "It puts out fire");
    tell(guise, kind.flammable, "It burns, and spreads fire");
    tell(guise, !kind.effects.empty(),
         "To friend or foe, it " + words_for(kind.effects, catalogue));
    tell(guise, !kind.drink.empty(), "A drink " + words_for(kind.drink, catalogue));
}

/// Fills `message` from the enemy `kind` of `catalogue`.
void describe(const EnemyKind& kind, const Catalogue& catalogue, db::EnemyKind& message) {
    db::Guise& guise = describe(kind.guise, *message.mutable_guise());
    message.set_health(kind.health);
    message.set_damage(kind.blow.damage);
    message.set_hit(kind.blow.hit);
    message.set_boss(kind.boss);
    for (const Drop& drop : kind.drops) message.add_drops(drop.item);
    const auto add = [&](const auto& each) {
        message.add_behaviours(std::string(each.name));
        tell(guise, true, each.words(catalogue));
    };
    for (const Behaviour& behaviour : kind.behaviours) std::visit(add, behaviour);
    tell(guise,
         kind.behaviours.size() == 1 && first_of<behaviour::Strike>(kind.behaviours) != nullptr,
         "It never moves");
    tell(guise, kind.void_proof, "It walks on the Void");
    tell(guise, kind.fireproof, "Fire does not burn it");
    tell(guise, kind.party_health > 0,
         fmt::format("It has {}% more HP for each further player", kind.party_health));
    tell(guise, kind.boss, "It cannot be moved, stunned or rooted");
}

/// Fills `message` from the item `kind` of `catalogue`.
void describe(const ItemKind& kind, const Catalogue& catalogue, db::ItemKind& message) {
    db::Guise& guise = describe(kind.guise, *message.mutable_guise());
    message.set_damage(kind.blow.damage);
    message.set_hit(kind.blow.hit);
    message.set_heals(kind.heals());
    if (const auto* refresh = first_of<effect::Refresh>(kind.effects))
        message.set_refreshes(refresh->share);
    message.set_unlocks(kind.unlocks);
    message.set_purse(kind.purse);
    tell(guise, kind.blow.damage > 0,
         fmt::format("{} damage, {}% to hit", kind.blow.damage, kind.blow.hit));
    if (kind.skill) {
        const Skill& skill = catalogue.skills[*kind.skill];
        message.set_skill(skill.name);
        describe(skill.power.effects, *message.mutable_effects());
        tell(guise, true,
             fmt::format("{}, for {}% of stamina: {}", skill.name, skill.cost,
                         words_for(skill.power, catalogue)));
    }
    describe(kind.thrown ? kind.thrown->effects : kind.effects, *message.mutable_effects());
    tell(guise, true, words_for(kind.effects, catalogue));
    if (kind.thrown) tell(guise, true, "Thrown: " + words_for(*kind.thrown, catalogue));
    describe(kind.traits, *message.mutable_traits(), guise);
    const auto& [times, blow, effects] = kind.improvement;
    tell(guise, blow.damage > 0, fmt::format("Each improvement adds {} damage", blow.damage));
    tell(guise, blow.hit > 0, fmt::format("Each improvement adds {} to hit", blow.hit));
    tell(guise, !effects.empty(), "Improved, it " + words_for(effects, catalogue));
    tell(guise, kind.unlocks, "Unlocks every gate");
    tell(guise, kind.purse, "Step on them to take them");
    if (!kind.slot) return;
    const Slot& slot = catalogue.slots[*kind.slot];
    message.set_slot(slot.id);
    message.set_room(slot.room);
}

/// Fills `message` from the folk `kind` of `catalogue`.
void describe(const FolkKind& kind, const Catalogue& catalogue, db::FolkKind& message) {
    db::Guise& guise = describe(kind.guise, *message.mutable_guise());
    const auto list = [&](db::Verb verb, std::string_view does, const std::vector<Deal>& deals) {
        std::string line;
        for (const Deal& deal : deals) {
            db::FolkKind::Deal& row = *message.add_deals();
            row.set_verb(verb);
            row.set_item(deal.item);
            row.set_price(deal.price);
            line += fmt::format("{} {} for {}", line.empty() ? does : ",",
                                catalogue.items[deal.item].guise.name, deal.price);
        }
        tell(guise, true, line);
    };
    list(db::BUY, "Sells", kind.sells);
    list(db::SELL, "Buys", kind.buys);
    list(db::IMPROVE, "Improves", kind.improves);
}

/// Fills `message` from the boon `kind` of `catalogue`.
void describe(const BoonKind& kind, const Catalogue& catalogue, db::BoonKind& message) {
    db::Guise& guise = describe(kind.guise, *message.mutable_guise());
    message.set_origin(kind.origin);
    tell(guise, true, kind.story);
    describe(kind.traits, *message.mutable_traits(), guise);
    std::string items;
    for (auto item = kind.items.begin(); item != kind.items.end();) {
        const auto count = std::ranges::count(kind.items, *item);
        items += (items.empty() ? "With " : ", ") + catalogue.items[*item].guise.name;
        if (count > 1) items += fmt::format(" ×{}", count);
        item += count;
    }
    tell(guise, true, items);
}

/// Fills `message` from `sky` of `catalogue`.
void describe(const Sky& sky, const Catalogue& catalogue, db::Sky& message) {
    message.set_name(sky.name);
    message.set_look(static_cast<db::Sky::Look>(sky.look));
    for (const auto& [enemy, raise, damage, heals] : sky.influences) {
        const std::string& name = catalogue.enemies[enemy].guise.name;
        if (raise != 100) message.add_about(fmt::format("{}: raised {}% as often", name, raise));
        if (damage != 100) message.add_about(fmt::format("{}: {}% damage", name, damage));
        if (heals != 0) message.add_about(fmt::format("{}: heals {} a turn", name, heals));
    }
}

}  // namespace

Content describe_world(const World& world) {
    const Catalogue& catalogue = world.catalogue;
    db::Content content;
    for (const Region& region : world.regions) describe(region, *content.add_regions());
    for (const GroundKind& kind : catalogue.grounds)
        describe(kind, catalogue, *content.add_grounds());
    for (const EnemyKind& kind : catalogue.enemies)
        describe(kind, catalogue, *content.add_enemies());
    for (const ItemKind& kind : catalogue.items) describe(kind, catalogue, *content.add_items());
    for (const BoonKind& kind : catalogue.boons) describe(kind, catalogue, *content.add_boons());
    for (const Sky& sky : world.weather.skies) describe(sky, catalogue, *content.add_skies());
    for (const FolkKind& kind : catalogue.folk) describe(kind, catalogue, *content.add_folk());
    content.set_dark(world.light > 0);
    content.set_dream(world.death == Death::dream);
    content.set_descent(world.descent);
    return std::make_shared<const std::string>(content.SerializeAsString());
}

}  // namespace hollowgate::designborne
