// Xvfb picks a free display itself, so tests never meet each other or a real one.
#include "tests/support/desktop.hpp"

#include <cstring>

#include <netinet/in.h>

namespace hollowgate::testing {
namespace {

/// `text` up to its first line's end.
std::string first_line_of(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

}  // namespace

Words on_display(const std::string& display, const Scratch& home) {
    return {"env",
            "DISPLAY=" + display,
            "ALSOFT_DRIVERS=null",
            "XDG_CONFIG_HOME=" + home.path(),
            "XDG_DATA_HOME=" + home.path(),
            "XDG_STATE_HOME=" + home.path()};
}

Desktop::Desktop(const Words& arguments, std::string_view settings, Words variables,
                 const std::string& layout)
    : variables_(std::move(variables)),
      xvfb_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp",
             "-noreset"}),
      display_(":" + xvfb_.first_line()) {
    if (!settings.empty()) home_.write("hollowgate/settings.toml", settings);
    if (!layout.empty()) set_layout(layout);
    start(arguments);
}

void Desktop::start(const Words& arguments) {
    const auto windows = [&] {
        return xdotool({"search", "--onlyvisible", "--name", "^Hollowgate - "});
    };
    game_.reset();
    eventually([&] { return window_.empty() || windows().empty(); });
    game_.emplace(here({program("hollowgate")}) + arguments);
    eventually([&] {
        window_ = first_line_of(windows());
        return !window_.empty() || !game_->running();
    });
    if (window_.empty()) throw std::runtime_error("no window opened: " + game_->errors());
    xdotool({"windowfocus", "--sync", window_});
}

Words Desktop::here(const Words& command) const {
    return on_display(display_, home_) + variables_ + command;
}

std::string Desktop::xdotool(const Words& words) const {
    return run(here({"xdotool"}) + words).output;
}

void Desktop::set_layout(const std::string& layout) const {
    const auto done = run(here({"setxkbmap", "-layout", layout}));
    if (done.status != 0) throw std::runtime_error("setxkbmap failed: " + done.errors);
}

void Desktop::click(int x, int y) const {
    xdotool({"mousemove", std::to_string(x), std::to_string(y), "click", "1"});
}

std::string Desktop::title() const {
    const std::string whole = first_line_of(xdotool({"getwindowname", window_}));
    return whole.substr(std::min(whole.size(), std::string_view("Hollowgate - ").size()));
}

bool Desktop::reaches(std::string_view wanted) const {
    return eventually([&] { return title().starts_with(wanted); });
}

bool Desktop::mentions(std::string_view wanted) const {
    return eventually([&] { return title().find(wanted) != std::string::npos; });
}

bool Desktop::keeps(std::string_view wanted) const {
    const std::filesystem::path file = folder() / "settings.toml";
    return eventually(
        [&] { return exists(file) && contents_of(file).find(wanted) != std::string::npos; });
}

Shade Desktop::shade(int x, int y, int width, int height) const {
    // An XWD file is a header of big-endian words, a table of colours, and then rows of BGRX.
    const std::string dump = run(here({"xwd", "-root", "-silent"})).output;
    const auto word = [&](std::size_t index) {
        std::uint32_t value = 0;
        std::memcpy(&value, &dump.at(4 * index), sizeof value);
        return std::size_t{ntohl(value)};
    };
    const std::size_t pixels = word(0) + (12 * word(19));
    Shade mean;
    for (int row = y; row < y + height; ++row) {
        for (int column = x; column < x + width; ++column) {
            const auto part = [&](std::size_t channel) {
                const auto value = static_cast<unsigned char>(
                    dump.at(pixels + (row * word(12)) + (column * word(11) / 8) + channel));
                return static_cast<double>(value) / (width * height);
            };
            mean = {mean.red + part(2), mean.green + part(1), mean.blue + part(0)};
        }
    }
    return mean;
}

}  // namespace hollowgate::testing
