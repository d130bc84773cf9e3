// hollowgate-cli recordings, records, fetch and replay: what a server has kept of past matches.
#include <filesystem>
#include <set>

#include <fmt/ranges.h>

#include "client/cli/commands.hpp"
#include "client/cli/inquiry.hpp"
#include "client/cli/output.hpp"
#include "client/session/playback.hpp"
#include "common/core/calendar.hpp"
#include "common/core/names.hpp"
#include "common/platform/files.hpp"
#include "common/wire/blocks.hpp"

namespace hollowgate::cli {
namespace {

using session::Event;

/// Adds a line for each record on `board` to `lines`.
void describe(const pb::Board& board, std::vector<Record>& lines) {
    std::vector<std::string> settings;
    for (const auto& [key, value] : board.settings())
        settings.push_back(fmt::format("{}={}", key, value));
    std::ranges::sort(settings);
    std::int64_t place = 0;
    for (const pb::Record& record : board.records()) {
        lines.push_back({{"mode", board.mode()},
                         {"map", board.map()},
                         {"settings", fmt::format("{}", fmt::join(settings, " "))},
                         {"place", ++place},
                         {"name", record.name()},
                         {"bot", record.bot()},
                         {"score", record.score()},
                         {"cost", record.cost()},
                         {"seed", std::to_string(record.seed())},
                         {"when", format_utc(record.set_at())},
                         {"recording", record.recording()}});
    }
}

/// The line for `recording`.
Record line_for(const pb::RecordingSummary& recording) {
    return {{"recording", recording.name()},
            {"began", format_utc(recording.began())},
            {"room", recording.room()},
            {"mode", recording.mode()},
            {"map", recording.map()},
            {"seconds", recording.milliseconds() / 1000},
            {"bytes", static_cast<std::int64_t>(recording.bytes())},
            {"players", fmt::format("{}", fmt::join(recording.players(), ", "))},
            {"verdict", recording.verdict()}};
}

/// Fills `lines` with every recording of the server of `inquiry`. Once the first page has told how
/// long pages are, several are asked for at a time, so that a slow link costs less.
Result<> gather_recordings(Inquiry& inquiry, std::vector<Record>& lines) {
    constexpr std::size_t most_under_way = 4;
    lines.clear();
    std::set<std::string> seen;  // A new recording pushes the last of a page into the next.
    std::size_t page_size = 0;
    for (std::size_t asked = 0, answered = 0; answered * page_size < most_lines; ++answered) {
        for (; asked < answered + (answered == 0 ? 1 : most_under_way); ++asked) {
            inquiry.pace();
            inquiry.session.list_recordings(static_cast<std::uint32_t>(asked * page_size));
        }
        if (Result<> heard = inquiry.await(Event::recordings); !heard) return heard;
        const pb::Recordings& page = inquiry.session.recordings();
        for (const pb::RecordingSummary& each : page.recordings()) {
            if (seen.insert(each.name()).second) lines.push_back(line_for(each));
        }
        if (!page.more() || page.recordings().empty() || lines.size() >= most_lines) break;
        if (answered == 0) page_size = static_cast<std::size_t>(page.recordings_size());
    }
    return {};
}

/// Fills `lines` with the records that `request` selects on the server of `inquiry`.
Result<> gather_records(Inquiry& inquiry, pb::ListRecords request, std::vector<Record>& lines) {
    lines.clear();
    for (bool more = true; more && lines.size() < most_lines;) {
        inquiry.pace();
        inquiry.session.list_records(request);
        if (Result<> answered = inquiry.await(Event::records); !answered) return answered;
        const pb::Records& page = inquiry.session.records();
        const std::size_t before = lines.size();
        for (const pb::Board& board : page.boards()) describe(board, lines);
        request.set_skip(request.skip() + static_cast<std::uint32_t>(page.boards_size()));
        more = page.more() && lines.size() > before;
    }
    return {};
}

}  // namespace

Result<> list_recordings(const Options& options) {
    std::vector<Record> lines;
    const auto gather = [&](Inquiry& inquiry) { return gather_recordings(inquiry, lines); };
    return Inquiry::page_through(*options.address, gather).map([&] {
        if (lines.empty() && !options.json) fmt::print(stderr, "There are no recordings.\n");
        print_records(lines, options.json);
    });
}

Result<> list_records(const Options& options) {
    pb::ListRecords request;
    request.set_mode(printable(options.mode));
    request.set_map(printable(options.join.map()));
    std::vector<Record> lines;
    const auto gather = [&](Inquiry& inquiry) { return gather_records(inquiry, request, lines); };
    return Inquiry::page_through(*options.address, gather).map([&] {
        if (lines.empty() && !options.json) fmt::print(stderr, "There are no records.\n");
        print_records(lines, options.json);
    });
}

Result<> fetch(const Options& options) {
    std::string name = options.recording;
    if (name.ends_with(wire::recording_extension))
        name.resize(name.size() - wire::recording_extension.size());
    if (!wire::is_recording_name(name)) {
        return fail("{} is not the name of a recording. `recordings` lists them.", in_quotes(name));
    }
    const std::string path =
        options.file.empty() ? name + std::string(wire::recording_extension) : options.file;
    if (std::error_code ignored; std::filesystem::exists(path, ignored))
        return fail("{} is there already. Choose another with --output.", in_quotes(path));
    Inquiry inquiry(*options.address);
    inquiry.session.fetch(name);
    return inquiry.await(Event::fetched)
        .and_then([&] { return write_private_file(path, inquiry.session.download().take()); })
        .map([&] { fmt::print("{}\n", printable(path)); });
}

Result<> replay(const Options& options) {
    return session::Recording::read(options.file).map([&](const auto& recording) {
        session::Playback playback(recording);
        for (bool more = true; more; more = playback.step()) {
            if (!print_snapshot(playback.replica().snapshot(), options.json)) return;
        }
        if (recording->cut_short()) fmt::print(stderr, "The recording was cut short here.\n");
    });
}

}  // namespace hollowgate::cli
