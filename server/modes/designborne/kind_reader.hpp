// Reads the values that kinds, effects and behaviours are made of, from one TOML table.
#pragma once

#include "server/game/fields.hpp"
#include "server/modes/designborne/catalogue.hpp"

namespace google::protobuf {
class EnumDescriptor;
}

namespace hollowgate::designborne {

constexpr std::int32_t most_damage = 100'000;  ///< Keeps a boosted blow within 32 bits.

/// One table that is being read.
struct KindReader {
    Fields& fields;              ///< The table.
    const Catalogue& catalogue;  ///< Has the id of every kind, though perhaps no more of it yet.

    /// The whole number from `least` to `most` under `key`, or else `usual`.
    std::int32_t number_or(std::string_view key, std::int32_t least, std::int32_t most,
                           std::int32_t usual) const {
        return fields.has(key) ? fields.number(key, least, most) : usual;
    }

    /// The one of `kinds`, each a `noun`, that is named under `key`, if the table has that.
    template <class Kinds>
    std::optional<Kind> kind(std::string_view key, std::string_view noun,
                             const Kinds& kinds) const {
        if (!fields.has(key)) return std::nullopt;
        const Kind found = fields.choice(key, noun, ids_of(kinds));
        return kinds.empty() ? std::nullopt : std::optional(found);
    }

    /// For each of `kinds` that is a key of the table under `key`, its number from 0 to `most`.
    template <class Entry, class Kinds>
    std::vector<Entry> amounts(std::string_view key, const Kinds& kinds, std::int32_t most) const {
        std::vector<Entry> entries;
        fields.table(key, [&](Fields& table) {
            for (Kind kind = 0; kind < std::ssize(kinds); ++kind) {
                const std::string& id = kinds[kind].id;
                if (table.has(id)) entries.push_back({kind, table.number(id, 0, most)});
            }
        });
        return entries;
    }

    /// The value of the Protobuf enum `values` that is named in lower case under `key`, or `usual`.
    std::int32_t option(std::string_view key, const google::protobuf::EnumDescriptor& values,
                        std::int32_t usual) const;

    /// The effects in the list under `key`.
    Effects effects(std::string_view key = "effects") const;

    /// The behaviours in the list under "behaviours".
    Behaviours behaviours() const;

    /// The shape, range, radius and effects in the table, with `usual` as the shape if it has none.
    Power power(Shape usual) const;

    /// The traits in the table under "traits".
    Traits traits() const;
};

}  // namespace hollowgate::designborne
