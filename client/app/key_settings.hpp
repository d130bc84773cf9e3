// The bindings in settings.toml. The game writes them under [positions], by the places of the keys.
// Under [keys] they are by label, as a person or release 0.1.0 writes them: those are looked up in
// the player's layout once, and move to [positions]. A file without that table is of 0.1.0, where
// the defaults went by label too.
#pragma once

#include <functional>

#include "client/ui/actions.hpp"
#include "common/core/toml_file.hpp"

namespace hollowgate::app {

/// Is told that `node`, the value of `key`, is not what it `must` be.
using Complaint =
    std::function<void(const toml::node& node, std::string_view key, std::string_view must)>;

/// Reads `bindings`, which are the usual ones and have the player's layout, from the whole `file`.
/// An action whose value is bad is left as if it had none, and `complain` hears of it.
void read_bindings(const toml::table& file, ui::Bindings& bindings, const Complaint& complain);

/// Whether `file` has any binding that a change of layout would move.
bool binds_by_label(const toml::table& file);

/// Puts into `file` the actions that `now` binds otherwise than `before`.
void write_bindings(toml::table& file, const ui::Bindings& before, const ui::Bindings& now);

/// Makes `file` give `bindings` under any layout.
void pin_bindings(toml::table& file, const ui::Bindings& bindings);

}  // namespace hollowgate::app
