// Checks each value's type and range, and words the errors.
#include "server/game/fields.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/core/names.hpp"
#include "common/core/text.hpp"
#include "server/game/spelling.hpp"

namespace hollowgate {

bool Fields::has(std::string_view key) {
    if (std::ranges::find(known_, key) == known_.end()) known_.push_back(key);
    return table_.contains(key);
}

const toml::node* Fields::require(std::string_view key, toml::node_type type,
                                  std::string_view wanted) {
    if (!has(key)) {
        error(key, fmt::format("{} is missing: it must be {}.", key, wanted));
        return nullptr;
    }
    const toml::node* value = table_.get(key);
    if (value->type() == type) return value;
    error(key, fmt::format("{} must be {}, not {}{}.", key, wanted,
                           value->is_string() ? "the text " : "", in_quotes(text_of(*value))));
    return nullptr;
}

std::int32_t Fields::number(std::string_view key, std::int32_t least, std::int32_t most) {
    const std::string wanted = fmt::format("a whole number from {} to {}", least, most);
    const toml::node* node = require(key, toml::node_type::integer, wanted);
    const std::int64_t value = node != nullptr ? node->as_integer()->get() : least;
    if (value >= least && value <= most) return static_cast<std::int32_t>(value);
    error(key, fmt::format("{} must be {}, not {}.", key, wanted, value));
    return least;
}

std::string Fields::text(std::string_view key) {
    constexpr std::size_t longest = 200;
    const toml::node* node = require(key, toml::node_type::string, "text in quotes");
    if (node == nullptr) return "";
    const std::string& value = node->as_string()->get();
    if (!value.empty() && value.size() <= longest) return printable(value);
    error(key, fmt::format("{} must have from 1 to {} characters.", key, longest));
    return "";
}

std::vector<std::string> Fields::texts(std::string_view key) {
    std::vector<std::string> all;
    if (!has(key) || require(key, toml::node_type::array, "a list") == nullptr) return all;
    for (const toml::node& node : *table_[key].as_array()) {
        const std::string text = node.value_or(std::string());
        if (!text.empty() && text.size() <= 200) {
            all.push_back(printable(text));
        } else {
            diagnostics_.error(
                place_of(node.source()),
                fmt::format("Each entry of {} must be text of 1 to 200 characters.", key));
        }
    }
    return all;
}

std::vector<std::string> Fields::prose(std::string_view key) {
    constexpr std::size_t longest = 900;
    constexpr std::size_t most_paragraphs = 6;
    const toml::node* node = require(key, toml::node_type::string, "text in quotes");
    if (node == nullptr) return {};
    const std::string& value = node->as_string()->get();
    std::vector<std::string> paragraphs;
    bool open = false;
    for (const std::string_view line : split_lines(value)) {
        const std::string words = clean_line(line, longest);
        if (!words.empty()) (open ? paragraphs.back() += ' ' : paragraphs.emplace_back()) += words;
        open = !words.empty();
    }
    if (paragraphs.empty() || paragraphs.size() > most_paragraphs ||
        to_utf32(value).size() > longest)
        error(key, fmt::format("{} must have from 1 to {} characters, in at most {} paragraphs.",
                               key, longest, most_paragraphs));
    return paragraphs;
}

bool Fields::flag(std::string_view key) {
    const toml::node* node =
        has(key) ? require(key, toml::node_type::boolean, "true or false") : nullptr;
    return node != nullptr && node->as_boolean()->get();
}

Cell Fields::cell(std::string_view key) {
    const toml::node* node = require(key, toml::node_type::array, "[column, row]");
    if (node == nullptr) return {};
    const auto x = table_[key][0].value<std::int32_t>();
    const auto y = table_[key][1].value<std::int32_t>();
    if (x && y && node->as_array()->size() == 2) return {*x, *y};
    error(key, fmt::format("{} must be two whole numbers: [column, row].", key));
    return {};
}

std::int32_t Fields::choice(std::string_view key, std::string_view noun, const Names& names) {
    const std::string name = text(key);
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return static_cast<std::int32_t>(found - names.begin());
    if (!name.empty())
        error(key,
              fmt::format("There is no {} {}. {}", noun, in_quotes(name), suggest(name, names)));
    return 0;
}

void Fields::descend(std::string_view key, const toml::node& node,
                     const std::function<void(Fields&)>& read) {
    if (!node.is_table()) {
        return diagnostics_.error(place_of(node.source()),
                                  fmt::format("{} needs a table of keys and values here, not {}.",
                                              key, in_quotes(text_of(node))));
    }
    Fields fields(*node.as_table(), diagnostics_);
    read(fields);
    fields.finish();
}

void Fields::table(std::string_view key, const std::function<void(Fields&)>& read) {
    if (has(key)) descend(key, *table_.get(key), read);
}

void Fields::list(std::string_view key, const std::function<void(Fields&)>& read) {
    if (!has(key) || require(key, toml::node_type::array, "a list") == nullptr) return;
    for (const toml::node& node : *table_[key].as_array()) descend(key, node, read);
}

void Fields::sections(std::string_view key,
                      const std::function<void(std::string_view, Fields&)>& read) {
    if (!has(key) || require(key, toml::node_type::table, "a table") == nullptr) return;
    for (const auto& [name, node] : *table_[key].as_table())
        descend(key, node, std::bind_front(read, name.str()));
}

void Fields::each(const std::function<Result<>(std::string_view, std::string_view)>& take) {
    for (const auto& [key, value] : table_) {
        known_.push_back(key.str());
        if (const Result<> taken = take(key.str(), text_of(value)); !taken)
            diagnostics_.error(place_of(key.source()), taken.error());
    }
}

void Fields::error(std::string_view key, std::string_view message) {
    const toml::node* value = table_.get(key);
    diagnostics_.error(place_of((value != nullptr ? *value : table_).source()), message);
}

void Fields::finish() {
    for (const auto& [key, value] : table_) {
        if (std::ranges::find(known_, key.str()) != known_.end()) continue;
        diagnostics_.error(place_of(key.source()),
                           fmt::format("{} means nothing here. {}", in_quotes(key.str()),
                                       suggest(key.str(), known_)));
    }
}

void read_toml(std::string_view text, std::string_view file, Diagnostics& diagnostics,
               const std::function<void(Fields&)>& read) {
    const std::optional<toml::table> table = parse_toml(text, file, diagnostics);
    if (!table) return;
    Fields fields(*table, diagnostics);
    read(fields);
    if (diagnostics.ok()) fields.finish();
}

}  // namespace hollowgate
