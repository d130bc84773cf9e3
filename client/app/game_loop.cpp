// Each turn of the loop: the network, the window's events, and a frame if one is needed.
#include "client/app/game_loop.hpp"

#include <cstdlib>
#include <filesystem>
#include <thread>

#include <SFML/System/Err.hpp>

#include "client/app/looks.hpp"
#include "client/app/private_server.hpp"
#include "client/app/window.hpp"
#include "client/screens/shell.hpp"
#include "common/core/names.hpp"

namespace hollowgate::app {
namespace {

using namespace std::chrono_literals;

/// Counts frames, and prints their rate once a second.
class FrameCounter {
public:
    /// Counts a frame that came `elapsed` after the last.
    void count(Seconds elapsed) {
        ++frames_;
        time_ += elapsed;
        if (time_ < 1s) return;
        fmt::print("{:.1f} frames a second\n", frames_ / time_.count());
        std::fflush(stdout);
        *this = {};
    }

private:
    float frames_ = 0;  ///< Since the last line.
    Seconds time_{};    ///< How long they took.
};

/// If `launch` names a solo game's map by its path, leaves it the map's name and returns the path.
Result<std::string> take_map_path(Launch& launch) {
    const std::filesystem::path path = launch.join.map();
    std::error_code ignored;
    const bool exists = std::filesystem::is_regular_file(path, ignored);
    if (launch.address || (!exists && !path.has_parent_path())) return "";
    if (!exists) return fail("There is no map at {}.", in_quotes(path.string()));
    launch.join.set_map(path.stem());
    return path.string();
}

/// The screen that `launch` starts with, in `shared`.
screens::Next first_screen(const Launch& launch, screens::Shared& shared) {
    const char* user = std::getenv("USER");
    shared.name = clean_name(launch.join.name(), clean_name(user != nullptr ? user : "", ""));
    if (launch.address) shared.address = launch.address->text();
    if (!launch.join.role().empty())
        return screens::connecting_screen(shared, launch.address, launch.join);
    return launch.address ? screens::connecting_screen(shared, launch.address)
                          : screens::title_screen(shared);
}

/// Shows `shell` in `window` with `fonts` until the player of `shared` quits, counting frames if
/// `report_fps`.
void run(screens::Shell& shell, screens::Shared& shared, Window& window, const ui::Fonts& fonts,
         bool report_fps) {
    FrameCounter counter;
    Instant last = Clock::now();
    while (!window.closed() && !shared.quit) {
        const Instant now = Clock::now();
        const Seconds elapsed = now - std::exchange(last, now);
        shared.network.run();
        shell.listen(now);
        if (window.gather()) shell.stir();
        if (shell.wants_frame()) {
            {
                ui::Canvas canvas(window.surface(), fonts,
                                  ui::pixels_per_point(window.surface().getSize()));
                shell.show({canvas, window.input(), std::min<Seconds>(elapsed, 250ms)});
            }
            window.surface().display();
            if (report_fps) counter.count(elapsed);
        }
        window.set_title(shell.screen().title());
        window.capture_pointer(shell.screen().captures_pointer());
        std::this_thread::sleep_until(now + (shell.screen().in_game() ? 8ms : 30ms));
    }
}

}  // namespace

Result<> play(Launch launch) {
    const Result<std::string> map_path =
        check_display().and_then([&] { return take_map_path(launch); });
    if (!map_path) return tl::unexpected(map_path.error());
    const Result<std::unique_ptr<ui::Fonts>> fonts = ui::Fonts::load();
    if (!fonts) return tl::unexpected(fonts.error());

    PrivateServer server(*map_path);
    session::Network network;
    audio::Speaker speaker;
    std::streambuf* const sfml_log = sf::err().rdbuf(nullptr);  // It frets about vertical sync.
    Window window({launch.size.first, launch.size.second});
    sf::err().rdbuf(sfml_log);
    const std::vector<scenes::ModeLook> looks = all_looks();
    screens::Shared shared{network, speaker, looks, [&] { return server.address(); },
                           session::Identity::of_user()};
    screens::Shell shell(shared, first_screen(launch, shared));
    run(shell, shared, window, **fonts, launch.report_fps);
    if (shared.session) session::quit_all(network, std::array{shared.session.get()});
    return {};
}

}  // namespace hollowgate::app
