// Draws the chat and takes a line for it. Its usual key is F2, as the modes use every letter
// between them. Enter sends, and Esc closes it.
#include "client/screens/chat_box.hpp"

#include "common/core/names.hpp"

namespace hollowgate::screens {

using namespace ui;

void ChatBox::add(std::string line) {
    constexpr std::size_t most_lines = 40;
    lines_.push_front({std::move(line), Clock::now()});
    if (lines_.size() > most_lines) lines_.pop_back();
}

void ChatBox::explain(const pb::Refusal& refusal) {
    if (refusal.cause() == pb::Refusal::FLOOD || refusal.cause() == pb::Refusal::DRAINING)
        add(refusal.reason());
}

bool ChatBox::show(Canvas& canvas, const Input& input, Rect area, session::Session& session,
                   std::string_view name, bool permanent, Beside beside) {
    area.height -= 46;
    const Rect row{area.left, area.top + area.height + 8, area.width, 38};
    show_lines(canvas, area, permanent || typing());
    if (!typing()) {
        if ((permanent && shortcut_button(canvas, input, row, "Say something to the lobby",
                                          Key::Unknown, input.name_of(Action::chat))) ||
            input.pressed(Action::chat, beside))
            focus_.emplace();
        return typing();
    }
    const bool sent = Widgets(canvas, input, *focus_)
                          .field(row, "", draft_, max_chat_length, "Enter sends, Esc closes");
    if (sent && !draft_.empty()) session.say(name, std::exchange(draft_, {}));
    const bool clicked_away = !input.clicks.empty() && !row.contains(input.pointer);
    if (sent || clicked_away || input.pressed(Key::Escape) ||
        input.pressed(Action::chat, Beside::text_field))
        focus_.reset();
    return true;
}

void ChatBox::show_lines(Canvas& canvas, const Rect& area, bool all) const {
    constexpr float leading = 23;
    const TextStyle style{.size = 15};
    float y = area.top + area.height;
    for (const Line& line : lines_) {
        if (!all && Clock::now() > line.at + line_lasts) return;
        const std::vector<std::string> parts = canvas.wrap(line.text, area.width - 16, style);
        for (auto part = parts.rbegin(); part != parts.rend() && (y -= leading) >= area.top;
             ++part) {
            canvas.rounded({area.left, y, canvas.measure(*part, style) + 16, leading}, 4,
                           colour::night.faded(0.75F));
            canvas.text(*part, {area.left + 8, y + (leading / 2)},
                        {.size = style.size,
                         .colour = line.text.starts_with('<') ? colour::bone : colour::amber});
        }
    }
}

}  // namespace hollowgate::screens
