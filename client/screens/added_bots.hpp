// The bots that a player has added to their room. They stay from match to match, in any mode, and
// go when the player does.
#pragma once

#include "client/screens/screen.hpp"
#include "client/session/bot_process.hpp"

namespace hollowgate::screens {

/// One player's bots.
class AddedBots {
public:
    /// The names of the skills, as the console client takes them.
    static constexpr std::array<std::string_view, 3> skills{"novice", "fair", "best"};

    /// Sends one more into the room of `app` as `role`, or in the usual role if that is empty, and
    /// says in a toast how that went.
    void add(AppState& app, const std::string& role = {}) {
        const session::Session& session = *app.session;
        pb::Join join;
        const pb::Joined& joined = session.joined();
        const bool is_second = joined.role() == joined.second_role();
        join.set_role(!role.empty() ? role
                      : is_second   ? app.role_in(joined.mode())
                                    : joined.role());
        join.set_room(session.joined().room());
        join.set_name(fmt::format("Bot {}", processes_.size() + 1));
        join.set_password(session.request() ? session.request()->password() : "");
        auto bot =
            session::send_bot(session.address(), app.entered.passwords[session.address().text()],
                              join, skills.at(skill));
        app.toast = bot ? join.name() + " is on its way." : bot.error();
        if (bot) processes_.push_back(std::move(*bot));
    }

    /// Takes them all out.
    void clear() { processes_.clear(); }

    /// Whether there are none.
    bool empty() const { return processes_.empty(); }

    std::size_t skill = skills.size() - 1;  ///< Of the next one, as an index into `skills`.

private:
    std::vector<ChildProcess> processes_;  ///< One for each.
};

}  // namespace hollowgate::screens
