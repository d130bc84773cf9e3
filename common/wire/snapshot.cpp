// A table keeps all its integers in one array, and all its texts in another.
#include "common/wire/snapshot.hpp"

#include <algorithm>
#include <stdexcept>

namespace hollowgate::wire {

std::vector<Drift> Layout::drifts() const {
    std::vector<Drift> found;
    for (std::size_t value = 0; value < numbers.size(); ++value) {
        const auto rate = std::ranges::find(numbers, numbers[value] + "_rate");
        if (rate != numbers.end() && !numbers[value].ends_with("_rate")) {
            found.push_back({value, static_cast<std::size_t>(rate - numbers.begin())});
        }
    }
    return found;
}

Table::Table(Layout layout) {
    std::vector<Drift> drifts = layout.drifts();
    shape_ = std::make_shared<const Shape>(Shape{std::move(layout), std::move(drifts)});
}

std::size_t Table::add_row(std::int32_t id) {
    add_id(id);
    numbers_.resize(numbers_.size() + layout().numbers.size());
    texts_.resize(texts_.size() + layout().texts.size());
    return ids_.size() - 1;
}

void Table::add_row(std::int32_t id, std::span<const std::int32_t> numbers,
                    std::span<const std::string_view> texts) {
    add_id(id);
    numbers_.insert(numbers_.end(), numbers.begin(),
                    numbers.begin() + std::ssize(layout().numbers));
    for (const std::string_view text : texts) texts_.emplace_back(text);
}

void Table::add_id(std::int32_t id) {
    if (id < 0 || (!ids_.empty() && id <= ids_.back())) {
        throw std::logic_error("the ids of table " + layout().name + " must rise from 0");
    }
    ids_.push_back(id);
}

void Table::reserve(std::size_t rows) {
    ids_.reserve(rows);
    numbers_.reserve(rows * layout().numbers.size());
    texts_.reserve(rows * layout().texts.size());
}

Table Table::emptied() const {
    Table empty(shape_);
    empty.reserve(ids_.size());
    return empty;
}

bool Table::same_layout(const Table& other) const {
    return shape_ == other.shape_ || layout() == other.layout();
}

bool Table::operator==(const Table& other) const {
    return same_layout(other) && ids_ == other.ids_ && numbers_ == other.numbers_ &&
           texts_ == other.texts_;
}

}  // namespace hollowgate::wire
