// Chat, in the lobby and over any game.
#pragma once

#include <deque>

#include "client/session/session.hpp"
#include "client/ui/widgets.hpp"

namespace hollowgate::screens {

/// The latest lines, and the one being typed.
class ChatBox {
public:
    /// Adds `line`.
    void add(std::string line);

    /// Adds the reason of `refusal`, if it is why a line was not passed on or a match not started.
    void explain(const pb::Refusal& refusal);

    /// Shows itself at the bottom of `area` on `canvas`, and sends what `input` types to `session`
    /// under `name`. Old lines fade unless it is `permanent`. Its key gives way to what is
    /// `beside` it. Says whether it took the input.
    bool show(ui::Canvas& canvas, const ui::Input& input, ui::Rect area, session::Session& session,
              std::string_view name, bool permanent, ui::Beside beside);

    /// Whether a line is being typed.
    bool typing() const { return focus_.has_value(); }

    /// Whether anything of it shows over a game.
    bool visible() const {
        return typing() || (!lines_.empty() && Clock::now() <= lines_.front().at + line_lasts);
    }

private:
    /// How long a line shows over a game.
    static constexpr std::chrono::seconds line_lasts{12};

    /// Something that was said.
    struct Line {
        std::string text;  ///< With who said it.
        Instant at;        ///< When it came.
    };

    /// Draws the lines upwards from the bottom of `area` on `canvas`; the old ones only if `all`.
    void show_lines(ui::Canvas& canvas, const ui::Rect& area, bool all) const;

    std::deque<Line> lines_;          ///< The newest first.
    std::string draft_;               ///< What is being typed.
    std::optional<ui::Focus> focus_;  ///< Set meanwhile.
};

}  // namespace hollowgate::screens
