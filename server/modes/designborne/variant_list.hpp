// How a kind holds its effects or behaviours. Those act on a quest, which is made of kinds, so a
// kind must hold them without seeing them: only code that looks into a list includes their files.
#pragma once

#include <memory>
#include <variant>
#include <vector>

namespace hollowgate::designborne {

/// A list of `Variant`, which may be an incomplete type. It never changes, so copies share it.
template <class Variant>
class VariantList {
public:
    /// An empty one.
    VariantList() = default;

    /// The list of `entries`.
    explicit VariantList(std::vector<Variant> entries)
        : size_(entries.size()),
          entries_(std::make_shared<const std::vector<Variant>>(std::move(entries))) {}

    /// How many entries it has.
    std::size_t size() const { return size_; }

    /// Whether it has none.
    bool empty() const { return size_ == 0; }

    /// Its first entry, and the end of its last.
    const Variant* begin() const { return entries_ ? entries_->data() : nullptr; }
    const Variant* end() const { return begin() + size_; }

    /// The entry at `index`.
    const Variant& operator[](std::size_t index) const { return (*entries_)[index]; }

private:
    std::size_t size_ = 0;                                 ///< See size().
    std::shared_ptr<const std::vector<Variant>> entries_;  ///< May be null if there are none.
};

/// The first of `list` that is a `T`; null if there is none.
template <class T, class Variant>
const T* first_of(const VariantList<Variant>& list) {
    for (const Variant& each : list) {
        if (const T* found = std::get_if<T>(&each)) return found;
    }
    return nullptr;
}

}  // namespace hollowgate::designborne
