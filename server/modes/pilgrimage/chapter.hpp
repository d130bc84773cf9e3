// One chapter as its file describes it, and the reading of that. A list of chapters and a road's
// places share it.
#pragma once

#include "server/game/fields.hpp"
#include "server/game/rules_file.hpp"
#include "server/modes/pilgrimage/folders.hpp"
#include "server/modes/pilgrimage/pilgrimage.hpp"

namespace hollowgate::pilgrimage {

/// Some of the story.
struct Page {
    std::string title;               ///< Its heading.
    std::vector<std::string> story;  ///< Its paragraphs.
};

/// One match of another mode.
struct Chapter {
    Page opening;                    ///< Before it. Its title is the chapter's.
    Page setback;                    ///< After it was lost.
    Part part;                       ///< Its mode.
    Settings settings;               ///< That mode's defaults, and what the file sets.
    std::shared_ptr<const Map> map;  ///< Null if each run generates its own.
    Blueprint blueprint;             ///< Of a generated one.
    Texts shipped;                   ///< The shipped files that a generated one draws on.
};

/// Reads the chapters of one route.
class ChapterReader {
public:
    /// A reader of chapters of `parts`, with the `shipped` maps, whose faults go to `diagnostics`.
    ChapterReader(const Folder& shipped, std::span<const Part> parts, Diagnostics& diagnostics)
        : shipped_(shipped), parts_(parts), diagnostics_(diagnostics) {}

    /// The part that `fields` name as their mode; null after an error.
    const Part* part_in(Fields& fields) const;

    /// The chapter that `fields` describe, in a file that lies in `beside`. It has no part after
    /// an error in its mode.
    Chapter read(Fields& fields, const Folder& beside);

private:
    /// Passes on what was `found` in the file at `path`.
    void relay(const Diagnostics& found, const std::string& path);

    /// The defaults in the shipped rules file of `part`.
    const Defaults& defaults_of(const Part& part);

    /// Gives `chapter` the map at `path` in `folder`, and says whether there is such a file.
    bool read_map_at(const Folder& folder, const std::string& path, Chapter& chapter);

    /// Gives `chapter` the map `name`: a file in `beside` if that is not null, or else a shipped
    /// map. Says whether there is one.
    bool find_map(const std::string& name, const Folder* beside, Chapter& chapter);

    /// Gives `chapter` the blueprint in `fields`.
    void read_blueprint(Fields& fields, Chapter& chapter);

    /// Gives `chapter` the map that `fields` name in `beside` or ask to have generated, or else the
    /// `usual` one.
    void read_place(Fields& fields, const Folder& beside, const std::string& usual,
                    Chapter& chapter);

    const Folder& shipped_;                          ///< The shipped maps.
    std::span<const Part> parts_;                    ///< What chapters may be.
    Diagnostics& diagnostics_;                       ///< Where faults go.
    std::map<std::string_view, Defaults> defaults_;  ///< Those read so far, by mode.
};

/// The map of `chapter` that `seed` generates. It is slow for a large one.
std::shared_ptr<const Map> generate_map(const Chapter& chapter, std::uint64_t seed);

}  // namespace hollowgate::pilgrimage
