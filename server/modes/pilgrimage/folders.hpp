// The views of a route's folders through which its chapters' maps are read.
#pragma once

#include <map>

#include "common/core/folder.hpp"

namespace hollowgate::pilgrimage {

/// A folder within another, with a second to look in for what it lacks.
class Subfolder final : public Folder {
public:
    /// The folder in `parent` whose files' paths start with `prefix`, and behind it `spare`, which
    /// may be null.
    Subfolder(const Folder& parent, std::string prefix, const Folder* spare = nullptr)
        : parent_(parent), prefix_(std::move(prefix)), spare_(spare) {}

    FileBytes read(std::string_view name, std::size_t limit) const override {
        FileBytes bytes = parent_.read(path(name), limit);
        return lacks(bytes) ? spare_->read(name, limit) : bytes;
    }

    FileBytes read_text(std::string_view name, Redactor redact = nullptr) const override {
        FileBytes bytes = parent_.read_text(path(name), redact);
        return lacks(bytes) ? spare_->read_text(name, redact) : bytes;
    }

    FileBytes read_converted(std::string_view name, std::size_t limit,
                             const Converter& convert) const override {
        FileBytes bytes = parent_.read_converted(path(name), limit, convert);
        return lacks(bytes) ? spare_->read_converted(name, limit, convert) : bytes;
    }

    std::string path_of(std::string_view name) const override {
        return parent_.path_of(path(name));
    }

private:
    /// The path in the parent of the file `name`.
    std::string path(std::string_view name) const { return prefix_ + std::string(name); }

    /// Whether reading came to no `bytes` for want of a file, which the spare folder may have.
    bool lacks(const FileBytes& bytes) const {
        return spare_ != nullptr && !bytes && bytes.error().kind == ReadError::Kind::missing;
    }

    const Folder& parent_;  ///< What it lies in.
    std::string prefix_;    ///< Empty, or ending in a slash.
    const Folder* spare_;   ///< Where else to look, or null.
};

/// The folder's part of `path`: empty, or ending in a slash.
inline std::string folder_in(const std::string& path) {
    return path.substr(0, path.find_last_of("/\\") + 1);
}

/// Text files by name.
using Texts = std::map<std::string, std::string, std::less<>>;

/// A folder of text in memory, for maps that are generated long after their route was read.
class TextFolder final : public Folder {
public:
    /// The folder of `texts`. If `source` is not null, what they lack is fetched from that.
    explicit TextFolder(Texts& texts, const Folder* source = nullptr)
        : texts_(texts), source_(source) {}

    FileBytes read(std::string_view /*name*/, std::size_t /*limit*/) const override {
        return tl::unexpected(ReadError{ReadError::Kind::missing, "there is no such file"});
    }

    FileBytes read_text(std::string_view name, Redactor redact = nullptr) const override {
        if (const auto kept = texts_.find(name); kept != texts_.end()) return kept->second;
        FileBytes text = source_ != nullptr ? source_->read_text(name, redact) : read(name, 0);
        if (text) texts_.emplace(name, *text);
        return text;
    }

    std::string path_of(std::string_view name) const override {
        return source_ != nullptr ? source_->path_of(name) : std::string(name);
    }

private:
    Texts& texts_;          ///< Its files.
    const Folder* source_;  ///< Where more come from, or null.
};

}  // namespace hollowgate::pilgrimage
