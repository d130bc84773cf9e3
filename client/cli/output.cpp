// Formats the subcommands' output. Text from a server reaches a terminal only through printable(),
// in JSON too.
#include "client/cli/output.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/core/names.hpp"
#include "common/core/text.hpp"

namespace hollowgate::cli {
namespace {

using Json = nlohmann::ordered_json;

/// `value` as text.
std::string text_of(const Record::value_type::second_type& value) {
    if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "yes" : "no";
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? printable(*text) : std::to_string(std::get<std::int64_t>(value));
}

/// Prints `records` as columns under their names.
void print_columns(const std::vector<Record>& records) {
    std::vector<std::vector<std::string>> lines(records.size() + 1);
    for (const auto& [name, value] : records.front()) lines[0].push_back(name);
    for (std::size_t i = 0; i < records.size(); ++i) {
        for (const auto& [name, value] : records[i]) lines[i + 1].push_back(text_of(value));
    }
    std::vector<std::size_t> widths(lines[0].size());
    for (const auto& line : lines) {
        for (std::size_t i = 0; i < line.size(); ++i)
            widths[i] = std::max(widths[i], to_utf32(line[i]).size());
    }
    for (const auto& line : lines) {
        std::string text;
        for (std::size_t i = 0; i < line.size(); ++i)
            text += fmt::format("{:{}}  ", line[i], widths[i]);
        fmt::print("{}\n", trimmed(text));
    }
}

/// The row at index `row` of `table` as an object.
Json json_of(const wire::Table& table, std::size_t row) {
    const wire::Layout& layout = table.layout();
    Json object = Json::object();
    if (!layout.single) object["id"] = table.ids()[row];
    for (std::size_t i = 0; i < layout.texts.size(); ++i) {
        object[printable(layout.texts[i])] = printable(table.texts(row)[i]);
    }
    for (std::size_t i = 0; i < layout.numbers.size(); ++i) {
        object[printable(layout.numbers[i])] = table.numbers(row)[i];
    }
    return object;
}

}  // namespace

void report_aside(const session::Session& session, session::Event event) {
    if (event == session::Event::chat) fmt::print(stderr, "{}\n", session.chat());
    if (event == session::Event::dropped)
        fmt::print(stderr, "{} Trying to get back in.\n", session.refusal().reason());
}

std::string explain_refusal(const session::Session& session) {
    const pb::Refusal& refusal = session.refusal();
    if (!session.changed_key().empty()) {
        return fmt::format(
            "{} If its host confirms this fingerprint, accept it with: hollowgate-cli trust {} {}",
            refusal.reason(), session.address().text(), session.changed_key());
    }
    if (refusal.cause() != pb::Refusal::WRONG_PASSWORD) return refusal.reason();
    return fmt::format("{} Give it in {}.", refusal.reason(),
                       refusal.fatal() ? "HOLLOWGATE_PASSWORD" : "HOLLOWGATE_ROOM_PASSWORD");
}

void print_records(const std::vector<Record>& records, bool json) {
    if (!json && !records.empty()) return print_columns(records);
    for (const Record& record : records) {
        Json object;
        for (const auto& [name, value] : record) {
            object[name] = std::holds_alternative<std::string>(value)
                               ? Json(text_of(value))
                               : std::visit([](const auto& plain) { return Json(plain); }, value);
        }
        fmt::print("{}\n", object.dump());
    }
}

bool print_snapshot(const wire::Snapshot& snapshot, bool json) {
    Json state{{"step", snapshot.step}};
    for (const wire::Table& table : snapshot.tables) {
        Json rows = Json::array();
        for (std::size_t row = 0; row < table.ids().size(); ++row)
            rows.push_back(json_of(table, row));
        state[printable(table.layout().name)] =
            table.layout().single && !rows.empty() ? rows[0] : rows;
    }
    std::string line;
    if (json) {
        line = state.dump();
    } else {
        for (const auto& [name, value] : state.items())
            line += fmt::format("{} {}  ", name, value.dump());
        std::erase(line, '"');
    }
    return std::puts(std::string(trimmed(line)).c_str()) >= 0 && std::fflush(stdout) == 0;
}

}  // namespace hollowgate::cli
