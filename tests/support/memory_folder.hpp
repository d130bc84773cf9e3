// A folder of files that exist only in a test.
#pragma once

#include <map>

#include "common/core/folder.hpp"

namespace hollowgate::testing {

/// Files by name.
class MemoryFolder final : public Folder {
public:
    /// A folder with `files`, contents by name.
    explicit MemoryFolder(std::map<std::string, std::string> files = {})
        : files_(std::move(files)) {}

    FileBytes read(std::string_view name, std::size_t limit) const override {
        using enum ReadError::Kind;
        const auto file = files_.find(std::string(name));
        if (file == files_.end())
            return tl::unexpected(ReadError{missing, "there is no such file"});
        if (file->second.size() > limit)
            return tl::unexpected(ReadError{too_large, "it is too large"});
        return file->second;
    }

    std::string path_of(std::string_view name) const override { return std::string(name); }

private:
    std::map<std::string, std::string> files_;  ///< Contents by name.
};

}  // namespace hollowgate::testing
