// An effect or a behaviour is found by its `do` among the names of its variant's alternatives.
#include "server/modes/designborne/kind_reader.hpp"

#include <google/protobuf/descriptor.h>

#include "common/core/text.hpp"
#include "server/modes/designborne/behaviours/list.hpp"
#include "server/modes/designborne/effects/list.hpp"

namespace hollowgate::designborne {
namespace {

constexpr std::size_t longest_list = 16;  ///< Of effects, or of behaviours.

/// Makes `entry` the alternative, a `noun`, that the table of `reader` names and describes.
template <class... Alternatives>
void read_one(KindReader reader, std::string_view noun, std::variant<Alternatives...>& entry) {
    const std::string name = reader.fields.text("do");
    const auto read_as = [&]<class T>(std::type_identity<T> /*type*/) {
        if (name == T::name) entry = T::read(reader);
        return name == T::name;
    };
    if ((read_as(std::type_identity<Alternatives>()) || ...)) return;
    if (!name.empty()) reader.fields.choice("do", noun, {Alternatives::name...});
    // Its other keys cannot be judged.
    reader.fields.each(
        [](std::string_view /*key*/, std::string_view /*value*/) { return Result<>(); });
}

/// Each `Variant`, a `noun`, in the list under `key` of the table of `reader`.
template <class Variant>
VariantList<Variant> read_list(const KindReader& reader, std::string_view key,
                               std::string_view noun) {
    std::vector<Variant> list;
    reader.fields.list(key, [&](Fields& entry) {
        read_one({entry, reader.catalogue}, noun, list.emplace_back());
    });
    if (list.size() > longest_list)
        reader.fields.error(key, fmt::format("{} may list at most {}.", key, longest_list));
    return VariantList(std::move(list));
}

}  // namespace

std::int32_t KindReader::option(std::string_view key,
                                const google::protobuf::EnumDescriptor& values,
                                std::int32_t usual) const {
    if (!fields.has(key)) return usual;
    std::vector<std::string> names;
    names.reserve(values.value_count());
    for (int i = 0; i < values.value_count(); ++i)
        names.push_back(lower_case(values.value(i)->name()));
    return values.value(fields.choice(key, key, {names.begin(), names.end()}))->number();
}

Effects KindReader::effects(std::string_view key) const {
    return read_list<Effect>(*this, key, "effect");
}

Behaviours KindReader::behaviours() const {
    return read_list<Behaviour>(*this, "behaviours", "behaviour");
}

Power KindReader::power(Shape usual) const {
    const Fields::Names shapes{"self", "single", "line", "blast", "around", "ring", "cross"};
    Power power{
        .shape = fields.has("shape") ? Shape{fields.choice("shape", "shape", shapes)} : usual,
        .range = number_or("range", 1, 9, 1),
        .radius = number_or("radius", 1, 9, 1),
        .effects = effects()};
    if (!fields.has("effects")) fields.error("", "effects is missing: it must be a list.");
    return power;
}

Traits KindReader::traits() const {
    Traits traits;
    fields.table("traits", [&](Fields& table) {
        for (std::size_t i = 0; i < trait_specs.size(); ++i) {
            const TraitSpec& spec = trait_specs[i];
            if (table.has(spec.key))
                traits.values[i] = table.number(spec.key, spec.least, spec.most);
        }
    });
    return traits;
}

}  // namespace hollowgate::designborne
