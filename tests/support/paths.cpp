// The tests' programs lie in build/tests, beside build/bin.
#include "tests/support/paths.hpp"

#include <cstdlib>
#include <fstream>

#include "common/platform/files.hpp"

namespace hollowgate::testing {

namespace fs = std::filesystem;

std::string program(std::string_view name) {
    const char* other_server = std::getenv("HOLLOWGATE_TEST_SERVER");
    if (name == "hollowgate-server" && other_server != nullptr) return other_server;
    return (program_folder().parent_path() / "bin" / program_path(name).filename()).string();
}

fs::path source_root() {
    return HOLLOWGATE_SOURCE;
}

std::string contents_of(const fs::path& path) {
    return read_file(path, std::size_t{1} << 30).value();
}

Scratch::Scratch() : path_(make_temporary_folder("hollowgate-").value()) {}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
    const fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file.string();
}

void set_variable(const std::string& name, const std::string& value) {
#ifdef _WIN32
    _putenv_s(name.c_str(), value.c_str());
#else
    value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
#endif
}

}  // namespace hollowgate::testing
