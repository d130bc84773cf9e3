// Says what went wrong, and leads back to the nearest screen that still works.
#include <cstdio>

#include "client/screens/backdrop.hpp"
#include "client/screens/screen.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// The screen.
class NoticeScreen final : public Screen {
public:
    /// A notice of `message` under `heading`.
    NoticeScreen(std::string heading, std::string message)
        : heading_(std::move(heading)), message_(std::move(message)) {}

    Next show(Shared& shared, const Frame& frame) override {
        constexpr float width = 560;
        const float height =
            25 * static_cast<float>(frame.canvas.wrap(message_, width - 56, {}).size());
        Rect area = menu_panel(frame.canvas, {width, height + 182}, heading_);
        frame.canvas.paragraph(message_, take_top(area, height, 24));
        Widgets widgets(frame.canvas, frame.input, focus_);
        const bool back = widgets.button(take_top(area, 46), "Back", Weight::primary) ||
                          frame.input.pressed(Key::Escape);
        return back ? lobby_screen(shared) : nullptr;
    }

    std::string title() const override { return heading_; }

private:
    std::string heading_;  ///< What failed.
    std::string message_;  ///< Why, and what to do.
    Focus focus_;          ///< Of its button.
};

}  // namespace

Next notice_screen(std::string heading, std::string message) {
    fmt::print(stderr, "hollowgate: {}\n", message);
    return std::make_unique<NoticeScreen>(std::move(heading), std::move(message));
}

}  // namespace hollowgate::screens
