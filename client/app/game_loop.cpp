// Sets the windowed client up and runs its loop: the network, the window's events, and a frame if
// one is needed.
#include "client/app/game_loop.hpp"

#include <cstdlib>
#include <filesystem>
#include <thread>

#include <SFML/System/Err.hpp>

#include "client/app/modes.hpp"
#include "client/app/settings_file.hpp"
#include "client/app/window.hpp"
#include "client/audio/clicks.hpp"
#include "client/screens/screen_stack.hpp"
#include "client/session/recording.hpp"
#include "common/core/names.hpp"
#include "common/platform/display/display.hpp"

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
    launch.join.set_map(path.stem().string());
    return path.string();
}

/// The recording that `launch` names, if any, which must be of one of the modes in `modes`.
Result<screens::Replay> read_replay(const Launch& launch, std::span<const scenes::ModeInfo> modes) {
    if (!launch.replay) return {};
    auto recording = session::Recording::read(*launch.replay);
    if (!recording) return tl::unexpected(recording.error());
    const std::string& mode = (*recording)->opening().mode();
    if (std::ranges::count(modes, mode, &scenes::ModeInfo::mode) == 0) {
        return fail("Cannot play {}: this game does not know its mode, {}. Update the game.",
                    printable(*launch.replay), in_quotes(mode));
    }
    return screens::Replay{.recording = std::move(*recording)};
}

/// The screen that `launch` starts with in `app`: that of `replay`, if it has a recording.
screens::NextScreen first_screen(const Launch& launch, const screens::Replay& replay,
                                 screens::AppState& app) {
    app.entered.name = clean_name(launch.join.name(), clean_name(app.preferences.name, ""));
    if (replay.recording) return screens::replay_screen(app, replay);
    if (launch.address) app.entered.address = launch.address->text();
    // A link that someone sent must not get the password that is meant for another server.
    if (launch.address && launch.address->key.empty())
        app.entered.passwords[app.entered.address] = session::Credentials::of_user().password;
    const pb::Join& join = launch.join;
    if (!join.role().empty() || !join.playlist().empty() || screens::is_invited(join))
        return screens::connecting_screen(app, launch.address, join);
    return launch.address ? screens::connecting_screen(app, launch.address)
                          : screens::title_screen(app);
}

/// Switches the full screen of `app` if `input` asks for that, and `screen` can spare the key.
void switch_full_screen(screens::AppState& app, const screens::Screen& screen,
                        const ui::Input& input) {
    const bool playing = screen.in_game() && !app.chat.typing();
    if (!screen.awaits_key() &&
        input.pressed(ui::Action::full_screen,
                      playing ? ui::Beside::nothing : ui::Beside::text_field))
        app.preferences.full_screen = !app.preferences.full_screen;
}

/// How many pixels the window has at first: as `launch` says, or more on a dense screen.
sf::Vector2u first_size(const Launch& launch) {
    if (launch.size) return {launch.size->first, launch.size->second};
    const sf::Vector2f usual(1280, 720);
    const Cell screen = screen_size().value_or(Cell{});
    const float room = 0.85F * std::min(static_cast<float>(screen.x) / usual.x,
                                        static_cast<float>(screen.y) / usual.y);
    return sf::Vector2u(usual * std::max(1.F, std::min(screen_density(), room)));
}

/// Applies the preferences of `app` to `window` and the speaker, and keeps them in `settings`.
void apply_preferences(screens::AppState& app, Window& window, SettingsFile& settings) {
    ui::Preferences& preferences = app.preferences;
    window.follow_preferences();
    app.speaker.volume = preferences.volume;
    app.speaker.music_volume = preferences.music_volume;
    app.speaker.muted = preferences.muted;
    app.report(settings.save(preferences));
}

/// Shows `stack` in `window` with `fonts` until the player of `app` quits. It keeps their
/// `settings`, and counts frames if `report_fps`.
void run(screens::ScreenStack& stack, screens::AppState& app, Window& window,
         const ui::Fonts& fonts, SettingsFile& settings, bool report_fps) {
    const auto keep_in_touch = [&] {
        app.network.run();
        stack.poll(Clock::now());
    };
    FrameCounter counter;
    Instant last = Clock::now();
    while (!window.closed() && !app.quit) {
        const Instant now = Clock::now();
        const Seconds elapsed = now - std::exchange(last, now);
        keep_in_touch();
        poll_window(
            window.surface().getSystemHandle(),
            [&] {
                if (window.gather(elapsed)) stack.note_input();
            },
            keep_in_touch);
        app.preferences.bindings.set_layout(window.layout());
        switch_full_screen(app, stack.screen(), window.input());
        if (stack.wants_frame()) {
            {
                ui::Canvas canvas(window.surface(), fonts, window.scale());
                stack.show(canvas, window.input(), std::min<Seconds>(elapsed, 250ms));
                if (canvas.feedback == ui::Feedback::moved) app.speaker.play(audio::click::moved);
                if (canvas.feedback == ui::Feedback::pressed)
                    app.speaker.play(audio::click::pressed);
            }
            window.surface().display();
            if (report_fps) counter.count(elapsed);
        }
        apply_preferences(app, window, settings);
        app.speaker.update(elapsed);
        window.set_title(stack.screen().title());
        window.capture_pointer(stack.screen().captures_pointer());
        std::this_thread::sleep_until(now + (stack.screen().in_game() ? 8ms : 30ms));
    }
}

}  // namespace

Result<> play(Launch launch) {
    const std::vector<scenes::ModeInfo> modes = all_modes();
    const Result<screens::Replay> replay = read_replay(launch, modes);
    if (!replay) return tl::unexpected(replay.error());
    const Result<std::string> map_path =
        check_display().and_then([&] { return take_map_path(launch); });
    if (!map_path) return tl::unexpected(map_path.error());
    const Result<std::unique_ptr<ui::Fonts>> fonts = ui::Fonts::load();
    if (!fonts) return tl::unexpected(fonts.error());

    session::Network network;
    audio::Speaker speaker;
    ui::Preferences preferences;
    screens::AppState app{
        network,   speaker,    preferences, modes, session::Profile(user_data_folder()),
        *map_path, showpiece()};
    if (!launch.replay) app.report(app.profile.prepare());
    app.report(app.progress.load());
    std::streambuf* const sfml_log = sf::err().rdbuf(nullptr);  // It frets about vertical sync.
    Window window(first_size(launch), preferences);
    set_icon(window.surface().getSystemHandle());
    sf::err().rdbuf(sfml_log);
    preferences.bindings.set_layout(window.layout());  // The file may name keys by their labels.
    SettingsFile settings;
    app.report(settings.load(preferences));
    screens::ScreenStack stack(app, first_screen(launch, *replay, app));
    run(stack, app, window, **fonts, settings, launch.report_fps);
    if (app.session) session::quit_all(network, std::array{app.session.get()});
    return {};
}

}  // namespace hollowgate::app
