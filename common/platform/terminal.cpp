// Cuts the console's input into keys or lines.
#include "common/platform/terminal.hpp"

#include <algorithm>

namespace hollowgate {

std::size_t Terminal::next_length() const {
    constexpr std::size_t longest_line = 4096;
    if (interactive()) {
        if (!unread_.starts_with("\033[") && !unread_.starts_with("\033O"))
            return unread_.empty() ? 0 : 1;
        return std::min(unread_.find_first_not_of("0123456789;", 2), unread_.size() - 1) + 1;
    }
    if (const std::size_t end = unread_.find('\n'); end != std::string::npos) return end + 1;
    return closed_ || unread_.size() > longest_line ? unread_.size() : 0;
}

std::optional<std::string> Terminal::next() {
    while (next_length() == 0 && !closed_ && read_more()) continue;
    const std::string piece = unread_.substr(0, next_length());
    unread_.erase(0, piece.size());
    return piece.empty() ? std::nullopt : std::optional(piece);
}

}  // namespace hollowgate
