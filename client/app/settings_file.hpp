// The player's preferences on the disk, as TOML. docs/playing.md lists the keys.
#pragma once

#include <filesystem>

#include "client/ui/preferences.hpp"
#include "common/core/result.hpp"

namespace hollowgate::app {

/// The settings file of the user who runs this, by the XDG convention.
class SettingsFile {
public:
    /// Fills `preferences` from the file, if there is one. Keys that it has by label are looked up
    /// in the layout of their bindings, and written back by place. A damaged file is moved aside;
    /// what could not be read of it keeps its default, and the error says all that.
    Result<> load(ui::Preferences& preferences);

    /// Writes what has changed in `preferences` since the last call, if anything, and keeps all
    /// else that the file has. Of several failures in a row, only the first is an error.
    Result<> save(const ui::Preferences& preferences);

private:
    ui::Preferences saved_;  ///< As the file has them.
    ui::Preferences tried_;  ///< As of the last call; they differ from those after a failure.
    bool unpinned_ = false;  ///< Whether keys that were read by label are yet to be written.
};

}  // namespace hollowgate::app
