// The player's unfinished games, the last played first, each to go on with or to delete. The server
// lists them. Solo games can be in several data folders, each of which needs a server of its own.
#include <list>

#include "client/screens/backdrop.hpp"
#include "client/screens/parts.hpp"
#include "common/core/names.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr int games_per_page = 6;  ///< As many as fit.

/// A server that is asked for games.
struct GameSource {
    std::shared_ptr<session::SoloServer> server;  ///< Null for the one that the window is on.
    std::unique_ptr<session::Session> session;    ///< Likewise.
    pb::Games games;                              ///< Its last answer.
    bool awaited = true;                          ///< Whether another is due.
};

/// One line of the list.
struct ListedGame {
    pb::GameSummary game;  ///< As its server has it.
    GameSource* source;    ///< That server.
};

/// The mode and the map of `game`, in `app`.
std::string heading_of(const AppState& app, const pb::GameSummary& game) {
    return fmt::format("{} · {}", app.title_of(game.mode()),
                       app.map_title(game.mode(), game.map()));
}

/// How far `game` has come and, unless it is `solo`, where and with whom.
std::string details_of(const pb::GameSummary& game, bool solo) {
    std::string details = game.progress();
    const auto add = [&](std::string_view between, const std::string& words) {
        details.append(details.empty() ? "" : between).append(words);
    };
    if (game.room() != game.map()) add(" · ", game.room());
    for (int i = 0; i < game.players_size() && !solo; ++i)
        add(i == 0 ? " · " : ", ", game.players(i));
    return clean_line(details, max_chat_length);
}

/// The screen.
class ContinueScreen final : public Screen {
public:
    /// Asks the server of `app` and, if that is a solo one, those of the other data folders.
    explicit ContinueScreen(AppState& app) {
        app.session->list_games();
        if (!app.alone()) return;
        for (const session::SoloServer::Started& server :
             app.solo->start_others(app.profile.folder())) {
            if (!server) {
                note_ = server.error();
                continue;
            }
            auto session = app.solo_session(**server);
            session->list_games();
            sources_.push_back({*server, std::move(session)});
        }
    }

    NextScreen on_event(AppState& app, session::Event event) override {
        take(sources_.front(), *app.session, event);
        return nullptr;
    }

    void update(AppState& /*app*/, Instant now) override {
        for (GameSource& source : sources_) {
            while (const auto event = source.session ? source.session->poll(now) : std::nullopt)
                take(source, *source.session, *event);
        }
    }

    NextScreen show(AppState& app, const Frame& frame) override {
        stale_ = false;
        if (to_delete_) {
            confirm_deleting(app, frame);
            return nullptr;
        }
        Rect area = menu_panel(frame.canvas, {720, 630}, "Continue");
        Widgets widgets(frame.canvas, frame.input, focus_);
        NextScreen next = show_games(app, frame.canvas, widgets, take_top(area, 462));
        Rect row = take_top(area, 46);
        const Rect back = take_right(row, 110);
        first_ = widgets.pager(take_right(row, 140), count(), games_per_page, page_);
        frame.canvas.paragraph(note_, row, {.size = 15, .colour = colour::amber});
        if (!widgets.button(back, "Back") && !frame.input.backs_out()) return next;
        app.visit.return_to = nullptr;
        return app.alone() ? title_screen(app) : lobby_screen(app);
    }

    std::string title() const override {
        if (to_delete_) return "Delete this game?";
        return waiting() ? "Looking for games" : fmt::format("Continue: {} unfinished", count());
    }

    bool moving() const override { return stale_; }

private:
    /// Whether a server has yet to answer.
    bool waiting() const { return std::ranges::any_of(sources_, &GameSource::awaited); }

    /// How many games are listed.
    int count() const { return static_cast<int>(games_.size()); }

    /// Takes in `event` from `session`, which is that of `source`.
    void take(GameSource& source, const session::Session& session, session::Event event) {
        using enum session::Event;
        if (event != games && event != refused && event != ended) return;
        if (event == games) source.games = session.games();
        if (event != games) note_ = clean_line(session.refusal().reason(), max_chat_length);
        source.awaited = false;
        stale_ = true;
        if (waiting()) return;  // Or lines would move under the pointer.
        games_.clear();
        for (GameSource& each : sources_) {
            for (const pb::GameSummary& game : each.games.games()) games_.push_back({game, &each});
        }
        std::ranges::stable_sort(games_, std::greater(),
                                 [](const ListedGame& each) { return each.game.played_at(); });
        focus_ = {};
    }

    /// Shows this page's games over `area` of `canvas` among `widgets`, in `app`.
    NextScreen show_games(AppState& app, Canvas& canvas, Widgets& widgets, Rect area) {
        if (waiting() || games_.empty()) {
            canvas.text(waiting() ? "Looking for your games…"
                                  : "No game is unfinished. One that you leave before its end will "
                                    "be listed here.",
                        middle(area), {.colour = colour::ash, .align = Align::centre});
            return nullptr;
        }
        const ListedGame* chosen = nullptr;
        for (int i = first_; i < std::min(count(), first_ + games_per_page); ++i) {
            const ListedGame& listed = games_[static_cast<std::size_t>(i)];
            Rect row = take_top(area, 60, 14);
            canvas.rounded(row, 8, colour::night.faded(0.6F));
            row = inset(row, 9);
            const Rect remove = take_right(row, 88);
            if (widgets.button(take_right(row, 88), "Play",
                               i == 0 ? Weight::primary : Weight::normal))
                chosen = &listed;
            if (widgets.button(remove, "Delete")) {
                to_delete_ = listed;
                confirm_focus_ = {};
            }
            if (listed.game.played_at() > 0)
                canvas.text(local_date(listed.game.played_at()), middle(take_right(row, 140)),
                            lesser_centred);
            canvas.text(heading_of(app, listed.game), {row.left + 6, row.top + 9},
                        {.face = Face::bold, .max_width = row.width - 6});
            canvas.text(details_of(listed.game, app.alone()), {row.left + 6, row.top + 31},
                        {.size = 14, .colour = colour::ash, .max_width = row.width - 6});
        }
        return chosen != nullptr ? resume(app, *chosen) : nullptr;
    }

    /// Goes on with `listed` in `app`.
    static NextScreen resume(AppState& app, const ListedGame& listed) {
        app.visit.return_to = app.alone() ? title_screen : ScreenFactory();
        if (listed.source->server) {
            app.session = std::move(listed.source->session);
            app.solo = listed.source->server;
        }
        return joining_screen(app, session::request_to_resume(listed.game));
    }

    /// Asks in `frame` whether to delete the chosen game, and has its server in `app` do so.
    void confirm_deleting(AppState& app, const Frame& frame) {
        const pb::GameSummary& game = to_delete_->game;
        Rect area = menu_panel(frame.canvas, {560, 310}, title());
        frame.canvas.text(heading_of(app, game), {area.left, middle(take_top(area, 24, 2)).y},
                          {.face = Face::bold, .max_width = area.width});
        frame.canvas.text(details_of(game, app.alone()),
                          {area.left, middle(take_top(area, 24, 16)).y},
                          {.size = 15, .colour = colour::ash, .max_width = area.width});
        frame.canvas.paragraph(
            game.players_size() > 1
                ? "You give up your place in it for good. The others keep theirs."
                : "It is deleted for good. This cannot be undone.",
            take_top(area, 66, 20));
        Widgets widgets(frame.canvas, frame.input, confirm_focus_);
        Rect row = take_top(area, 46);
        const Rect remove = take_right(row, 150);
        const bool keep =
            widgets.button(row, "Keep it", Weight::primary) || frame.input.backs_out();
        if (widgets.button(remove, "Delete")) {
            GameSource& source = *to_delete_->source;
            session::Session& session = source.session ? *source.session : *app.session;
            source.awaited = !session.ended();
            session.delete_game(game);
        } else if (!keep) {
            return;
        }
        to_delete_.reset();
    }

    std::list<GameSource> sources_ = std::list<GameSource>(1);  ///< First that of the window.
    std::vector<ListedGame> games_;                             ///< Theirs, the last played first.
    std::optional<ListedGame> to_delete_;  ///< Set while the player is asked about it.
    std::string note_;                     ///< Why some games may be missing.
    bool stale_ = false;                   ///< Whether the list has changed since it was drawn.
    std::size_t page_ = 0;                 ///< Which one shows.
    int first_ = 0;                        ///< The index of its first game.
    Focus focus_;                          ///< Of the list's buttons.
    Focus confirm_focus_;                  ///< Of the question's.
};

}  // namespace

NextScreen continue_screen(AppState& app) {
    return std::make_unique<ContinueScreen>(app);
}

}  // namespace hollowgate::screens
