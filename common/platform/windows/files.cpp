// Files and folders on Windows. Privacy is a list of who has access, and a file cannot be replaced
// while a reader or a virus scanner has it open, so that is tried again for a while.
#include <atomic>
#include <memory>
#include <optional>

#include "common/core/crypto.hpp"
#include "common/platform/system_files.hpp"
#include "common/platform/windows/win32.hpp"

// After windows.h, which it needs.
#include <sddl.h>

namespace hollowgate {
namespace {

namespace fs = std::filesystem;

// NOLINTNEXTLINE(*-non-const-global-variables): like a umask, it is the process's.
std::atomic<bool> new_folders_are_private = false;  ///< See keep_new_files_private().

/// What gives only this user and the system access to a new file, or to a folder and all in it.
SECURITY_ATTRIBUTES* only_this_user() {
    static SECURITY_ATTRIBUTES attributes = [] {
        alignas(TOKEN_USER) char user[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
        DWORD size = 0;
        char* id = nullptr;
        SECURITY_ATTRIBUTES made{sizeof made};
        if (GetTokenInformation(GetCurrentProcessToken(), TokenUser, user, sizeof user, &size) ==
                0 ||
            ConvertSidToStringSidA(reinterpret_cast<TOKEN_USER*>(user)->User.Sid, &id) == 0 ||
            ConvertStringSecurityDescriptorToSecurityDescriptorA(
                fmt::format("D:P(A;OICI;FA;;;{})(A;OICI;FA;;;SY)", id).c_str(), SDDL_REVISION_1,
                &made.lpSecurityDescriptor, nullptr) == 0)
            throw std::system_error(last_system_error(), "Cannot tell who this user is");
        LocalFree(id);
        return made;
    }();
    return &attributes;
}

/// The file or folder at `path`, opened for `access` with `disposition` and `flags`. Others may do
/// with it as they like meanwhile.
Descriptor open_shared(const fs::path& path, DWORD access, DWORD disposition, DWORD flags = 0) {
    return owned(CreateFileW(
        path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
        disposition == OPEN_EXISTING ? nullptr : only_this_user(), disposition,
        flags | (disposition == OPEN_EXISTING ? FILE_FLAG_BACKUP_SEMANTICS : 0), nullptr));
}

/// Calls `attempt` until it works, for about two seconds while another program is in the way.
std::error_code patiently(const auto& attempt) {
    for (int tries = 0; !attempt(); ++tries) {
        const DWORD cause = GetLastError();
        const bool busy = cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED;
        if (!busy || tries == 1000) return last_system_error();
        Sleep(2);
    }
    return {};
}

/// Makes a file of `bytes` at `path`, and flushes it if it is to be `durable`.
std::error_code write_new_file(const fs::path& path, std::string_view bytes, bool durable) {
    const Descriptor file = open_shared(path, GENERIC_WRITE, CREATE_NEW);
    const auto size = static_cast<DWORD>(bytes.size());
    DWORD written = 0;
    if (file && WriteFile(handle_of(file), bytes.data(), size, &written, nullptr) != 0 &&
        written == bytes.size() && (!durable || FlushFileBuffers(handle_of(file)) != 0))
        return {};
    return last_system_error();
}

/// A name that no file has, which starts with `prefix`.
std::string unique_name(std::string_view prefix) {
    return std::string(prefix) + hex(random_bytes(6));
}

/// The folder that the environment's `variable` names, or else the current one.
fs::path folder_in(const wchar_t* variable) {
    const wchar_t* given = _wgetenv(variable);
    return given != nullptr ? given : L".";
}

}  // namespace

tl::expected<OpenFile, std::error_code> open_to_read(const fs::path& path) {
    std::optional<Descriptor> file;
    const std::error_code error = patiently([&] {
        return static_cast<bool>(file.emplace(open_shared(path, GENERIC_READ, OPEN_EXISTING)));
    });
    if (error) return tl::unexpected(error);
    LARGE_INTEGER size{};
    if (GetFileType(handle_of(*file)) != FILE_TYPE_DISK)  // CON and its like are in every folder.
        return tl::unexpected(std::make_error_code(std::errc::no_such_device));
    if (GetFileSizeEx(handle_of(*file), &size) == 0) return tl::unexpected(last_system_error());
    return OpenFile{std::move(*file), static_cast<std::size_t>(size.QuadPart)};
}

std::error_code replace_file(const fs::path& path, std::string_view bytes, bool durable) {
    const fs::path draft = unique_name(path.string() + ".");
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | (durable ? MOVEFILE_WRITE_THROUGH : 0);
    std::error_code error = write_new_file(draft, bytes, durable);
    if (!error)
        error = patiently([&] { return MoveFileExW(draft.c_str(), path.c_str(), flags) != 0; });
    if (error) DeleteFileW(draft.c_str());
    return error;
}

tl::expected<Descriptor, std::error_code> open_locked(const fs::path& path, bool wait) {
    Descriptor file = open_shared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    OVERLAPPED range{};
    range.OffsetHigh = 1;  // Far past the end, as a lock also keeps readers from its bytes.
    const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    if (file && LockFileEx(handle_of(file), flags, 0, 1, 0, &range) != 0) return file;
    return tl::unexpected(GetLastError() == ERROR_LOCK_VIOLATION
                              ? std::make_error_code(std::errc::operation_would_block)
                              : last_system_error());
}

fs::path real_path(const fs::path& path, std::error_code& error) {
    // This compiler's fs::canonical() follows neither links nor junctions.
    const Descriptor file = open_shared(path, 0, OPEN_EXISTING);
    std::wstring name(32768, L'\0');
    const auto room = static_cast<DWORD>(name.size());
    name.resize(file ? GetFinalPathNameByHandleW(handle_of(file), name.data(), room, 0) : 0);
    error = name.empty() ? last_system_error() : std::error_code();
    if (name.starts_with(LR"(\\?\UNC\)")) return name.replace(0, 7, L"\\");
    return name.starts_with(LR"(\\?\)") ? name.substr(4) : name;
}

std::error_code flush_to_disk(const fs::path& path) {
    std::error_code error;
    if (fs::is_directory(path, error)) return {};  // NTFS keeps a journal of their entries.
    const Descriptor file = open_shared(path, GENERIC_WRITE, OPEN_EXISTING);
    return file && FlushFileBuffers(handle_of(file)) != 0 ? std::error_code() : last_system_error();
}

std::error_code make_writable_folder(const fs::path& path) {
    std::error_code error;
    if (new_folders_are_private) {
        fs::create_directories((path / "").parent_path().parent_path(), error);
        CreateDirectoryW(path.c_str(), only_this_user());
    }
    fs::create_directories(path, error);
    if (error) return error;
    return open_shared(path, FILE_ADD_FILE, OPEN_EXISTING) ? error : last_system_error();
}

Result<fs::path> make_temporary_folder(std::string_view prefix) {
    std::error_code error;
    fs::path path = fs::temp_directory_path(error) / unique_name(prefix);
    if (!error && CreateDirectoryW(path.c_str(), only_this_user()) != 0) return path;
    return fail("Cannot make a temporary folder: {}.",
                (error ? error : last_system_error()).message());
}

void keep_new_files_private() {
    new_folders_are_private = true;  // A file takes after its folder.
}

fs::path user_home() {
    return folder_in(L"USERPROFILE");
}

fs::path user_data_folder() {
    return folder_in(L"LOCALAPPDATA") / "Hollowgate";
}

fs::path user_config_folder() {
    return folder_in(L"APPDATA") / "Hollowgate";
}

fs::path program_folder() {
    std::wstring name(32768, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return fs::path(name).parent_path();
}

fs::path program_path(std::string_view name) {
    return program_folder() / fmt::format("{}.exe", name);
}

fs::path resource_folder() {
    return program_folder();
}

}  // namespace hollowgate
