// The files that a map may refer to. A map's reader sees only this interface, so it touches no
// disk itself; files.hpp has the real thing.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/core/result.hpp"

namespace hollowgate {

/// The size of the largest map or rules file, in bytes.
constexpr std::size_t max_text_size = std::size_t{8} << 20;

/// Why a file was not read.
struct ReadError {
    /// The kinds of cause that callers treat differently.
    enum class Kind { missing, too_large, unreadable };

    Kind kind;           ///< Which of them it was.
    std::string reason;  ///< Such as "there is no such file". It does not name the file.
};

/// A file's bytes, or why there are none.
using FileBytes = tl::expected<std::string, ReadError>;

/// A folder to read from, and never from outside of.
class Folder {
public:
    virtual ~Folder() = default;

    /// The bytes of the file at the relative path `name`, if there are at most `limit`.
    virtual FileBytes read(std::string_view name, std::size_t limit) const = 0;

    /// What to call the file `name` in a message.
    virtual std::string path_of(std::string_view name) const = 0;
};

}  // namespace hollowgate
