// What a server keeps: its recordings, each to watch, and its records, each to watch or to race.
// Both come in batches, and the next is asked for when the reader gets to the end of the last.
#include <map>

#include "client/screens/backdrop.hpp"
#include "client/screens/parts.hpp"
#include "common/core/names.hpp"
#include "common/core/numbers.hpp"

namespace hollowgate::screens {
namespace {

using namespace ui;

constexpr int recordings_per_page = 7;  ///< As many as fit.
constexpr int records_per_page = 8;     ///< Likewise.

/// The mode, map and settings of `board`, in `app`.
std::string name_of(const AppState& app, const pb::Board& board) {
    std::string name = fmt::format("{} · {}", app.title_of(board.mode()),
                                   app.map_title(board.mode(), board.map()));
    const std::map<std::string, std::string> sorted(board.settings().begin(),
                                                    board.settings().end());
    for (const auto& [key, value] : sorted) name += fmt::format(" · {} {}", key, value);
    return clean_line(name, max_chat_length);
}

/// Who played in `recording`, and how it ended.
std::string story_of(const pb::RecordingSummary& recording) {
    std::string story;
    for (const std::string& player : recording.players())
        story.append(story.empty() ? "" : ", ").append(clean_name(player, "?"));
    story.append(story.empty() ? "" : " · ")
        .append(recording.verdict().empty() ? "Unfinished" : recording.verdict());
    return clean_line(story, max_chat_length);
}

/// Makes a room in `app` on the very field on which `record` of `board` was set.
NextScreen race(AppState& app, const pb::Board& board, const pb::Record& record) {
    pb::Join join;
    join.set_create(true);
    join.set_role(app.role_in(board.mode()));
    join.set_map(board.map());
    join.set_seed(record.seed());
    join.set_skip_start_phase(true);
    *join.mutable_settings() = board.settings();
    return joining_screen(app, join);
}

/// The screen.
class ArchiveScreen final : public Screen {
public:
    NextScreen show(AppState& app, const Frame& frame) override {
        Rect area = menu_panel(frame.canvas, {1070, 660}, title());
        Rect top{area.left, area.top - 56, area.width, 40};
        const Rect records = take_right(top, 140);
        const Rect recordings = take_right(top, 140);
        Widgets widgets(frame.canvas, frame.input, focus_);
        const auto tab = [&](const Rect& rect, std::string_view label, bool of_records) {
            if (!widgets.button(rect, label,
                                on_records_ == of_records ? Weight::primary : Weight::normal))
                return;
            on_records_ = of_records;
            page_ = 0;
            first_ = 0;
        };
        tab(recordings, "Replays", false);
        tab(records, "Records", true);
        const Rect list = take_top(area, 492);
        NextScreen next = on_records_ ? show_records(app, frame.canvas, widgets, list)
                                      : show_recordings(app, frame.canvas, widgets, list);

        Rect row = take_top(area, 46);
        const Rect back = take_right(row, 130);
        const Rect open = take_right(row, 170);
        const Rect pager = take_right(row, 180);
        frame.canvas.text(
            app.solo ? "From your solo games" : "From " + app.session->address().text(),
            {row.left, middle(row).y}, {.size = 15, .colour = colour::ash, .max_width = row.width});
        first_ = on_records_ ? widgets.pager(pager, board().records_size(), records_per_page, page_)
                             : widgets.pager(pager, recordings_.recordings_size(),
                                             recordings_per_page, page_);
        if (widgets.button(open, "Open a file")) return replay_file_screen(app);
        if (!widgets.button(back, "Back") && !frame.input.backs_out()) return next;
        app.visit.return_to = nullptr;
        return app.alone() ? title_screen(app) : lobby_screen(app);
    }

    NextScreen on_event(AppState& app, session::Event event) override {
        constexpr std::size_t most_bytes = std::size_t{4} << 20;  // However much a server sends.
        if (recordings_.ByteSizeLong() + records_.ByteSizeLong() > most_bytes) return nullptr;
        if (event == session::Event::recordings) {
            recordings_.MergeFrom(app.session->recordings());
            recordings_.set_more(app.session->recordings().more() &&
                                 !app.session->recordings().recordings().empty());
            awaits_recordings_ = false;
        } else if (event == session::Event::records) {
            records_.MergeFrom(app.session->records());
            records_.set_more(app.session->records().more() &&
                              !app.session->records().boards().empty());
            for (const pb::Board& each : app.session->records().boards())
                board_names_.push_back(
                    fmt::format("{}. {}", board_names_.size() + 1, name_of(app, each)));
            awaits_records_ = false;
        } else if (event == session::Event::refused && (awaits_recordings_ || awaits_records_)) {
            waiting_note_ = clean_line(app.session->refusal().reason(), 110);
        }
        return nullptr;
    }

    void update(AppState& app, Instant /*now*/) override {
        const int listed = recordings_.recordings_size();
        if (recordings_.more() && first_ + (2 * recordings_per_page) > listed) {
            app.session->list_recordings(static_cast<std::uint32_t>(listed));
            recordings_.set_more(false);
        }
        if (records_.more() && board_ + 2 > board_names_.size()) {
            pb::ListRecords request;
            request.set_skip(static_cast<std::uint32_t>(board_names_.size()));
            app.session->list_records(request);
            records_.set_more(false);
        }
    }

    std::string title() const override { return on_records_ ? "Records" : "Replays"; }

private:
    /// The chosen board; an empty one if there are none.
    const pb::Board& board() const {
        return board_names_.empty() ? pb::Board::default_instance()
                                    : records_.boards(static_cast<int>(board_));
    }

    /// Shows this page's recordings over `area` of `canvas` among `widgets`, in `app`.
    NextScreen show_recordings(AppState& app, Canvas& canvas, Widgets& widgets, Rect area) const {
        const auto& all = recordings_.recordings();
        if (all.empty()) {
            canvas.text(
                awaits_recordings_
                    ? waiting_note_
                    : "No match has been recorded here yet. Play one, and it will be listed.",
                middle(area), {.colour = colour::ash, .align = Align::centre});
        }
        NextScreen next;
        for (int i = first_; i < std::min(all.size(), first_ + recordings_per_page); ++i) {
            Rect row = take_top(area, 60);
            canvas.rounded(row, 8, colour::night.faded(0.6F));
            row = inset(row, 9);
            if (widgets.button(take_right(row, 100, 16), "Watch"))
                next = download_screen(app, all[i].name());
            const Rect when = take_right(row, 140);
            const std::chrono::milliseconds length(
                std::clamp<std::int64_t>(all[i].milliseconds(), 0, 1'000'000'000));
            canvas.text(local_date(all[i].began()), {when.left, row.top + 9}, {.size = 14});
            canvas.text(
                fmt::format("{} · {} KB", minutes_and_seconds(length), (all[i].bytes() / 1000) + 1),
                {when.left, row.top + 31},
                {.size = 14, .colour = colour::ash, .max_width = when.width});
            canvas.text(fmt::format("{} · {}", app.title_of(all[i].mode()),
                                    app.map_title(all[i].mode(), all[i].map())),
                        {row.left + 6, row.top + 9}, {.face = Face::bold, .max_width = row.width});
            canvas.text(story_of(all[i]), {row.left + 6, row.top + 31},
                        {.size = 14, .colour = colour::ash, .max_width = row.width});
        }
        return next;
    }

    /// Shows the chosen board over `area` of `canvas` among `widgets`, in `app`.
    NextScreen show_records(AppState& app, Canvas& canvas, Widgets& widgets, Rect area) {
        if (board_names_.empty()) {
            canvas.text(awaits_records_
                            ? waiting_note_
                            : "No record has been set here yet. Win a match to set the first.",
                        middle(area), {.colour = colour::ash, .align = Align::centre});
        }
        if (widgets.chooser(take_top(area, 44, 14), "", board_names_, board_)) page_ = 0;
        const auto& all = board().records();
        const bool known = app.find_mode(board().mode()) != nullptr;
        NextScreen next;
        for (int i = first_; i < std::min(all.size(), first_ + records_per_page); ++i) {
            Rect row = take_top(area, 48, 6);
            canvas.rounded(row, 8, colour::night.faded(0.6F));
            row = inset(row, 6);
            const Rect race_it = take_right(row, 100);
            if (widgets.button(take_right(row, 100), "Watch",
                               all[i].recording().empty() ? Weight::disabled : Weight::normal))
                next = download_screen(app, all[i].recording(), Seat{all[i].seat()});
            if (widgets.button(race_it, "Race it", known ? Weight::normal : Weight::disabled))
                next = race(app, board(), all[i]);
            canvas.text(local_date(all[i].set_at()), middle(take_right(row, 160)), lesser_centred);
            canvas.text(clean_name(all[i].score(), ""), middle(take_right(row, 130)),
                        {.align = Align::centre, .face = Face::bold, .max_width = 130});
            show_person(canvas, {std::to_string(i + 1), all[i].name(), all[i].bot()}, row);
        }
        return next;
    }

    pb::Recordings recordings_;  ///< All that have come; `more` until more are asked for.
    pb::Records records_;        ///< Likewise.
    std::vector<std::string> board_names_;             ///< One for each of those boards.
    bool awaits_recordings_ = true;                    ///< Whether the first batch has yet to come.
    bool awaits_records_ = true;                       ///< Likewise.
    std::string waiting_note_ = "Asking the server…";  ///< What stands in for it meanwhile.
    bool on_records_ = false;                          ///< Which of the two lists shows.
    std::size_t board_ = 0;                            ///< The chosen one.
    std::size_t page_ = 0;                             ///< Of the list.
    int first_ = 0;                                    ///< The index of that page's first line.
    Focus focus_;                                      ///< Of its widgets.
};

}  // namespace

NextScreen archive_screen(AppState& app) {
    app.visit.return_to = archive_screen;
    app.session->list_recordings();
    app.session->list_records();
    return std::make_unique<ArchiveScreen>();
}

}  // namespace hollowgate::screens
