// Where tests find the programs and the sources, and where they put their own files.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace hollowgate::testing {

/// The bytes of files, by name.
using Files = std::map<std::string, std::string>;

/// The path of the built program `name`. HOLLOWGATE_TEST_SERVER can name another build's server.
std::string program(std::string_view name);

/// The root of the source tree.
std::filesystem::path source_root();

/// The whole of the file at `path`.
std::string contents_of(const std::filesystem::path& path);

/// Gives the environment variable `name` the `value`, or removes it if that is empty.
void set_variable(const std::string& name, const std::string& value);

/// A new folder that is deleted with this object.
class Scratch {
public:
    /// Makes the folder.
    Scratch();
    ~Scratch();

    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    /// Where it is.
    std::string path() const { return path_.string(); }

    /// Writes `bytes` to the file `name` in it, making folders as needed, and returns its path.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path path_;  ///< The folder.
};

}  // namespace hollowgate::testing
