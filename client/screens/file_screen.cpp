// Chooses a recording or a map on the disk: by its path, or by walking the folders.
#include <fmt/ranges.h>

#include "client/screens/backdrop.hpp"
#include "client/screens/parts.hpp"
#include "client/session/recording.hpp"
#include "common/core/text.hpp"
#include "common/platform/files.hpp"
#include "common/platform/paths.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;
namespace fs = std::filesystem;

constexpr int entries_per_page = 9;  ///< As many as fit.

/// The path that someone means by `typed`, as seen from `folder`.
fs::path path_of(std::string_view typed, const fs::path& folder) {
    typed = trimmed(typed);
    // As Windows copies a path.
    if (typed.size() > 1 && typed.starts_with('"') && typed.ends_with('"'))
        typed = typed.substr(1, typed.size() - 2);
    if (typed.starts_with("file://")) typed.remove_prefix(7);
    return typed.starts_with("~/") ? user_home() / typed.substr(2) : path_from(folder, typed);
}

/// What is looked for.
struct Sought {
    std::string noun;                     ///< Such as "map".
    std::vector<std::string> extensions;  ///< Of such files, in lower case, with their dots.
    bool takes_folders;                   ///< Whether a folder of them will do as well.

    /// Acts on the chosen path. The search is over unless that leads to another screen.
    std::function<NextScreen(const fs::path&)> take;
};

/// The screen.
class FileScreen final : public Screen {
public:
    /// A search for what is `sought`, which starts in `folder` if there is one, and else at home.
    FileScreen(Sought sought, const fs::path& folder) : sought_(std::move(sought)) {
        std::error_code ignored;
        enter(fs::is_directory(folder, ignored) ? folder : user_home());
    }

    NextScreen show(AppState& /*app*/, const Frame& frame) override {
        Rect area = menu_panel(frame.canvas, {720, 660}, title());
        Widgets widgets(frame.canvas, frame.input, focus_);
        std::optional<fs::path> chosen;
        if (widgets.field(take_top(area, 42, 6), "", typed_, 1000, "A file or a folder"))
            chosen = path_of(typed_, folder_);
        frame.canvas.text(note_, {area.left, middle(take_top(area, 26, 8)).y}, lesser);
        Rect list = take_top(area, 410);
        for (int i = first_; i < std::min(count(), first_ + entries_per_page); ++i) {
            const std::string& entry = entries_[static_cast<std::size_t>(i)];
            const Rect row = take_top(list, 38, 7);
            if (widgets.button(row, "")) chosen = folder_ / entry;
            frame.canvas.text(entry == "../" ? "Up one folder" : entry,
                              {row.left + 14, middle(row).y},
                              {.colour = entry.ends_with('/') ? colour::ash : colour::bone,
                               .max_width = row.width - 28});
        }
        Rect row = take_top(area, 46);
        const Rect back = take_right(row, 130);
        first_ = widgets.pager(take_right(row, 180), count(), entries_per_page, page_);
        const bool whole =
            sought_.takes_folders && any_ && widgets.button(row, "Open all in this folder");
        closed = widgets.button(back, "Back") || frame.input.backs_out();
        if (whole) return take(folder_);
        return chosen ? open(*chosen) : nullptr;
    }

    std::string title() const override { return "Open a " + sought_.noun; }
    bool nested() const override { return true; }

private:
    /// How many entries there are.
    int count() const { return static_cast<int>(entries_.size()); }

    /// Enters the folder at `path`, or takes the file there.
    NextScreen open(const fs::path& path) {
        std::error_code ignored;
        if (fs::is_directory(path, ignored)) {
            enter(path);
            return nullptr;
        }
        return take(path);
    }

    /// Hands `path` over, and returns where that leads.
    NextScreen take(const fs::path& path) {
        NextScreen next = sought_.take(path);
        closed = !next;
        return next;
    }

    /// Lists `folder`: the files that are sought, and then its folders.
    void enter(const fs::path& folder) {
        folder_ = link_target(folder) / "";
        typed_ = folder_.string();
        entries_.clear();
        std::error_code error;
        std::error_code ignored;
        for (fs::directory_iterator each(folder_, error), end; !error && each != end;
             each.increment(error)) {
            const std::string name = each->path().filename().string();
            if (name.starts_with('.')) continue;
            if (each->is_directory(ignored)) {
                entries_.push_back(name + '/');
            } else if (std::ranges::count(sought_.extensions,
                                          lower_case(each->path().extension().string())) > 0) {
                entries_.push_back(name);
            }
        }
        std::ranges::sort(entries_, {}, [](const std::string& name) {
            return std::pair(name.ends_with('/'), std::string_view(name));
        });
        any_ = !entries_.empty() && !entries_.front().ends_with('/');
        note_ = any_ ? fmt::format("Choose a {}, or type its path.", sought_.noun)
                     : fmt::format("There is no {} ({}) in this folder.", sought_.noun,
                                   fmt::join(sought_.extensions, ", "));
        if (error) note_ = fmt::format("Cannot read this folder: {}.", error.message());
        if (folder_.has_relative_path()) entries_.insert(entries_.begin(), "../");
        page_ = 0;
        first_ = 0;
        focus_ = {.widget = std::min(focus_.widget, 1)};
    }

    Sought sought_;                     ///< What is looked for.
    bool any_ = false;                  ///< Whether the folder has any.
    fs::path folder_;                   ///< The one that is listed.
    std::vector<std::string> entries_;  ///< Their names; a folder's ends in a slash.
    std::string note_;                  ///< A line over them.
    std::string typed_;                 ///< What the field has.
    std::size_t page_ = 0;              ///< Of the list.
    int first_ = 0;                     ///< The index of its first entry.
    Focus focus_;                       ///< Of its widgets.
};

}  // namespace

NextScreen replay_file_screen(AppState& app) {
    const auto play = [&app](const fs::path& path) {
        auto recording = session::Recording::read(path);
        if (!recording) return nested_notice("No replay", recording.error());
        return replay_screen(app, {.recording = std::move(*recording)});
    };
    return std::make_unique<FileScreen>(Sought{"replay", {".hgr"}, false, play}, replays_folder());
}

NextScreen map_file_screen(AppState& app, std::function<void(const fs::path&)> chosen) {
    const auto take = [&app, chosen = std::move(chosen)](const fs::path& path) {
        app.entered.maps_folder = path.parent_path();
        chosen(path);
        return NextScreen();
    };
    return std::make_unique<FileScreen>(Sought{"map", {".txt", ".toml", ".map"}, true, take},
                                        app.entered.maps_folder);
}

}  // namespace hollowgate::screens
