// The player's settings: a general page, and a page of keys for each occasion. A change holds at
// once.
#include <cmath>

#include "client/screens/parts.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

/// One page.
struct Page {
    std::string_view name;  ///< On its tab.
    unsigned occasion;      ///< Whose keys it has; 0 for the general page.

    /// Whether it has `action`. What also serves outside play is listed just once.
    bool lists(const ActionInfo& action) const {
        return (action.occasions & occasion) != 0 &&
               (occasion == between || (action.occasions & between) == 0);
    }
};

/// All of them.
constexpr std::array<Page, 7> pages{{{"General", 0},
                                     {"All modes", between},
                                     {"Hunter", hunting},
                                     {"Warden", warding},
                                     {"Wisp", crossing},
                                     {"By turns", by_turns},
                                     {"Watching", watching}}};

/// `share` as a percentage.
std::string percent(float share) {
    return fmt::format("{:.0f}%", share * 100);
}

/// What went down in `input`, if anything.
std::optional<Trigger> trigger_in(const Input& input) {
    for (const Stroke& stroke : input.strokes) {
        if (!stroke.repeat && stroke.trigger() != Trigger(Scancode::none)) return stroke.trigger();
    }
    if (input.clicks.empty()) return std::nullopt;
    return *input.clicks.begin();
}

/// The labels of the triggers of `action` in `bindings`: the pad's if `on_pad`, else the others.
std::string names_of(const Bindings& bindings, Action action, bool on_pad) {
    std::string names;
    for (const Trigger& each : bindings.of(action)) {
        if (std::holds_alternative<Pad>(each) == on_pad)
            names.append(names.empty() ? "" : "  ·  ").append(label_of(each, bindings.layout()));
    }
    return names.empty() ? "None" : names;
}

/// The screen.
class SettingsScreen final : public Screen {
public:
    NextScreen show(AppState& app, const Frame& frame) override {
        Canvas& canvas = frame.canvas;
        const Input idle = frame.input.idle();
        const bool was_asking = asking_.has_value();
        const Frame own{canvas, was_asking ? idle : frame.input, frame.elapsed};
        Rect area = dialog(canvas, {1040, 670});
        Rect top = take_top(area, 40, 20);
        canvas.text("Settings", {top.left, middle(top).y}, {.size = 34, .face = Face::title});
        {
            Widgets widgets(canvas, own.input, focus_);
            top = {top.left + top.width - 818, top.top, 110, top.height};
            for (const Page& page : pages) {
                if (widgets.button(top, page.name,
                                   &page == page_ ? Weight::primary : Weight::normal))
                    page_ = &page;
                top.left += 118;
            }
            const Rect body = take_top(area, 498);
            Rect row = take_top(area, 46);
            const Rect back = take_right(row, 130);
            if (page_->occasion == 0) {
                show_general(app, canvas, widgets, body);
                canvas.text("Changes hold at once, and are kept.", {row.left, middle(row).y},
                            lesser);
            } else {
                show_keys(app.preferences.bindings, own, widgets, body);
                show_foot(app.preferences.bindings, canvas, widgets, row);
            }
            closed = widgets.button(back, "Back") || own.input.backs_out();
        }
        if (was_asking) ask(app, frame);
        return nullptr;
    }

    std::string title() const override {
        if (asking_) return "Press a key";
        return page_->occasion == 0 ? "Settings" : fmt::format("Settings, {}", page_->name);
    }

    bool nested() const override { return true; }
    bool awaits_key() const override { return asking_.has_value(); }

private:
    /// Shows the general page for `app` over `left` of `canvas` among `widgets`.
    static void show_general(AppState& app, Canvas& canvas, Widgets& widgets, Rect left) {
        static constexpr std::array<audio::Tone, 1> sample{
            {{audio::Wave::bell, 660, 660, 0.3F, 0.5F}}};
        Preferences& set = app.preferences;
        Rect right = take_right(left, (left.width / 2) - 20, 40);
        const auto row = [](Rect& column) { return take_top(column, 40, 7); };
        const auto section = [&](std::string_view name, Rect& column) {
            show_heading(canvas, name, column);
            take_top(column, 0, 8);
        };
        section("You", left);
        name_field(widgets, row(left), app);
        widgets.toggle(row(left), "Hints that teach the controls", set.hints);
        if (widgets.button(row(left), "Teach me from the start again")) {
            set.hints = true;
            set.learnt.clear();
            app.toast = "Each hint will show again when it is needed.";
        }
        section("Mouse and stick", left);
        widgets.slider(row(left), "Speed", set.mouse_speed, mouse_speeds, percent(set.mouse_speed));
        widgets.toggle(row(left), "Invert up and down", set.invert_mouse);
        section("Sound", left);
        if (widgets.slider(row(left), "Volume", set.volume, volumes, percent(set.volume))) {
            app.speaker.volume = set.volume;
            app.speaker.play(sample);
        }
        widgets.slider(row(left), "Music", set.music_volume, volumes, percent(set.music_volume));
        widgets.toggle(row(left), "Mute", set.muted);

        section("Picture", right);
        widgets.toggle(row(right),
                       fmt::format("Full screen ({})", set.bindings.name(Action::full_screen)),
                       set.full_screen);
        // Not a slider, which would slip from under the pointer as it changed.
        std::vector<std::string> scales(6);
        for (std::size_t i = 0; i < scales.size(); ++i) scales[i] = percent(scale_at(i));
        auto scale = static_cast<std::size_t>(
            std::lround((set.interface_scale - interface_scales.least) / interface_scales.step));
        if (widgets.chooser(row(right), "Interface scale", scales, scale))
            set.interface_scale = scale_at(scale);
        auto detail = static_cast<std::size_t>(set.detail);
        widgets.chooser(row(right), "Detail", std::array<std::string, 3>{"Low", "Medium", "High"},
                        detail);
        set.detail = static_cast<Detail>(detail);
        widgets.toggle(row(right), "Lower the detail to keep up", set.automatic_detail);
        section("First person", right);
        widgets.slider(row(right), "Field of view", set.field_of_view, fields_of_view,
                       fmt::format("{:.0f}°", set.field_of_view));
        widgets.toggle(row(right), "Head bob", set.head_bob);
        widgets.toggle(row(right), "Shake when hit", set.shake);
    }

    /// The interface scale that is `steps` above the least.
    static float scale_at(std::size_t steps) {
        return std::round(10 * (interface_scales.least +
                                (interface_scales.step * static_cast<float>(steps)))) /
               10;
    }

    /// Shows this page's actions with their `bindings` over `left` of `frame` among `widgets`.
    void show_keys(const Bindings& bindings, const Frame& frame, Widgets& widgets, Rect left) {
        const auto here = [&](const ActionInfo& each) { return page_->lists(each); };
        Rect right = take_right(left, (left.width / 2) - 10, 20);
        auto at_left = (std::ranges::count_if(all_actions(), here) + 1) / 2;
        const float step = std::min(41.F, (left.height + 4) / static_cast<float>(at_left));
        for (const ActionInfo& each : all_actions()) {
            if (!here(each)) continue;
            const Rect row = take_top(at_left-- > 0 ? left : right, step - 5, 5);
            if (widgets.button(row, "")) asking_ = each.action;
            const bool clashes = bindings.conflict(each.action).has_value();
            frame.canvas.text(each.label, {row.left + 12, middle(row).y}, {.size = 16});
            frame.canvas.text((clashes ? "Conflict:  " : "") +
                                  names_of(bindings, each.action, frame.input.on_pad),
                              {row.left + row.width - 12, middle(row).y},
                              {.size = 14,
                               .colour = clashes ? colour::bone : colour::amber,
                               .align = Align::right,
                               .face = Face::bold,
                               .max_width = 290});
            if (clashes) frame.canvas.border(row, 7, 1.5F, colour::harm);
        }
    }

    /// Offers to reset `bindings` over `row` of `canvas` among `widgets`, and names a conflict.
    static void show_foot(Bindings& bindings, Canvas& canvas, Widgets& widgets, Rect row) {
        if (widgets.button(take_right(row, 160), "Reset all keys")) bindings.reset();
        std::string note = "Choose an action, then press its new key or button.";
        for (const ActionInfo& each : all_actions()) {
            if (const auto conflict = bindings.conflict(each.action)) {
                note = fmt::format("{} does both “{}” and “{}”.",
                                   label_of(conflict->second, bindings.layout()), each.label,
                                   info_of(conflict->first).label);
            }
        }
        canvas.text(note, {row.left, middle(row).y},
                    {.size = 15, .colour = colour::ash, .max_width = row.width});
    }

    /// Asks in `frame` for the new trigger of an action, and binds it for `app`.
    void ask(AppState& app, const Frame& frame) {
        Rect area = dialog(frame.canvas, {520, 200});
        frame.canvas.text(info_of(*asking_).label, middle(take_top(area, 44, 4)),
                          {.size = 34, .align = Align::centre, .face = Face::title});
        frame.canvas.text("Press a key, a mouse button or a pad button.",
                          middle(take_top(area, 30, 24)), lesser_centred);
        const bool cancelled = shortcut_button(
            frame.canvas, frame.input, centred(middle(take_top(area, 40)), {130, 40}), "Cancel",
            Key::Escape, frame.input.on_pad ? "Start" : "Esc");
        const std::optional<Trigger> trigger = trigger_in(frame.input);
        if (!cancelled && !trigger) return;
        if (!cancelled) app.preferences.bindings.rebind(*asking_, *trigger);
        asking_.reset();
    }

    const Page* page_ = pages.data();  ///< The one that shows.
    std::optional<Action> asking_;     ///< The action whose new trigger is awaited.
    Focus focus_;                      ///< Of its widgets.
};

}  // namespace

NextScreen settings_screen() {
    return std::make_unique<SettingsScreen>();
}

}  // namespace hollowgate::screens
