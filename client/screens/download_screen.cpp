// The wait for a recording from the server, which then plays.
#include "client/screens/parts.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// The screen.
class DownloadScreen final : public Screen {
public:
    /// A wait for a replay that will follow `star`.
    explicit DownloadScreen(Seat star) : star_(star) {}

    Next show(Shared& shared, const Frame& frame) override {
        session::Download& download = shared.session->download();
        Rect area = dialog(frame.canvas, {520, 226});
        frame.canvas.text(title(), middle(take_top(area, 40, 18)),
                          {.size = 34, .align = Align::centre, .face = Face::title});
        meter(frame.canvas, take_top(area, 10, 8), download.progress(), colour::amber);
        frame.canvas.text(fmt::format("{:.0f}%", 100 * download.progress()),
                          middle(take_top(area, 30, 16)), lesser_centred);
        Widgets widgets(frame.canvas, frame.input, focus_);
        closed = widgets.button(take_top(area, 46), "Cancel") || frame.input.backs_out();
        if (closed) download = session::Download();
        return nullptr;
    }

    Next hear(Shared& shared, session::Event event) override {
        const pb::Refusal& refusal = shared.session->refusal();
        const bool refused =
            event == session::Event::refused && refusal.cause() == pb::Refusal::NO_SUCH_RECORDING;
        closed = refused || event == session::Event::fetched;
        if (!closed) return nullptr;
        if (refused || !shared.fetched)
            return nested_notice("No replay", refused ? refusal.reason() : shared.fetched.error());
        Reel reel = *shared.fetched;
        reel.star = star_;
        return replay_screen(shared, std::move(reel));
    }

    std::string title() const override { return "Fetching the replay"; }
    bool moving() const override { return true; }
    bool nested() const override { return true; }

private:
    Seat star_;    ///< See the constructor.
    Focus focus_;  ///< Of its button.
};

}  // namespace

Next download_screen(Shared& shared, const std::string& name, Seat star) {
    shared.session->fetch(name);
    return std::make_unique<DownloadScreen>(star);
}

}  // namespace hollowgate::screens
