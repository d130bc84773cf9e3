// Child processes on Windows, which has no signal to ask one to end. A child's standard input is a
// pipe instead, and prepare_process() has it stop when that is closed: on purpose, or by a crash.
#include "common/platform/child_process.hpp"

#include <algorithm>
#include <array>

#include "common/platform/windows/win32.hpp"

namespace hollowgate {
namespace {

/// `words` as one command line, quoted so that the C library splits it into the same words.
std::wstring command_line(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;  // They are doubled before a quote, and only there.
        for (const char c : word) {
            if (c == '"') line.append(backslashes + 1, '\\');
            backslashes = c == '\\' ? backslashes + 1 : 0;
            line += c;
        }
        line.append(backslashes, '\\') += '"';
    }
    return widen(line);
}

/// This process's environment as one block, with `variables` in place of its HOLLOWGATE_* ones.
std::wstring environment_with(const std::vector<std::string>& variables) {
    std::wstring block;
    wchar_t* const own = GetEnvironmentStringsW();
    for (const wchar_t* each = own; *each != L'\0'; each += wcslen(each) + 1) {
        if (_wcsnicmp(each, L"HOLLOWGATE_", 11) != 0) block.append(each) += L'\0';
    }
    FreeEnvironmentStringsW(own);
    for (const std::string& each : variables) block.append(widen(each)) += L'\0';
    return block;
}

/// The reading and the writing end of a new pipe.
std::pair<Descriptor, Descriptor> make_pipe() {
    HANDLE from = nullptr;
    HANDLE to = nullptr;
    CreatePipe(&from, &to, nullptr, 0);
    return {owned(from), owned(to)};
}

/// A copy of `handle` that a child can inherit. If there is none, one that discards what it gets.
Descriptor inheritable(HANDLE handle) {
    const HANDLE self = GetCurrentProcess();
    HANDLE copy = nullptr;
    if (GetFileType(handle) != FILE_TYPE_UNKNOWN &&
        DuplicateHandle(self, handle, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS) != 0)
        return owned(copy);
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return owned(CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                             OPEN_EXISTING, 0, nullptr));
}

/// Starts `command` with `environment`. It inherits the standard `streams` and nothing else, or it
/// would hold this process's connections open.
tl::expected<Descriptor, std::error_code> create_process(const std::vector<std::string>& command,
                                                         std::wstring environment,
                                                         std::array<HANDLE, 3> streams) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> list(size);
    STARTUPINFOEXW startup{{.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                            .hStdInput = streams[0],
                            .hStdOutput = streams[1],
                            .hStdError = streams[2]},
                           reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list.data())};
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr);
    // It shares this process's console, so that its errors show there. Otherwise it opens none.
    const DWORD flags = (GetConsoleWindow() == nullptr ? CREATE_NO_WINDOW : 0) |
                        CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    PROCESS_INFORMATION made{};
    const bool started =
        CreateProcessW(widen(command[0]).c_str(), command_line(command).data(), nullptr, nullptr,
                       TRUE, flags, environment.data(), nullptr, &startup.StartupInfo, &made) != 0;
    const std::error_code error = last_system_error();
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    if (!started) return tl::unexpected(error);
    CloseHandle(made.hThread);
    return owned(made.hProcess);
}

}  // namespace

/// A process whose end has not been seen.
struct ChildProcess::Running {
    Descriptor handle;  ///< The process.
    Descriptor input;   ///< Its standard input.
};

ChildProcess::ChildProcess(std::unique_ptr<Running> process, Descriptor output)
    : process_(std::move(process)), output_(std::move(output)) {}

ChildProcess::ChildProcess(ChildProcess&& other) noexcept = default;

ChildProcess::~ChildProcess() = default;

Result<ChildProcess> ChildProcess::start(std::vector<std::string> command,
                                         std::vector<std::string> variables, Output output) {
    auto [its_input, input] = make_pipe();
    auto [our_end, its_end] = make_pipe();
    variables.push_back(fmt::format("{}=1", stop_with_input));
    auto process = create_process(
        command, environment_with(variables),
        {handle_of(inheritable(handle_of(its_input))),
         handle_of(inheritable(output == Output::read ? handle_of(its_end) : nullptr)),
         handle_of(inheritable(GetStdHandle(STD_ERROR_HANDLE)))});
    if (!process) return fail("Cannot start {}: {}.", command[0], process.error().message());
    return ChildProcess(std::make_unique<Running>(std::move(*process), std::move(input)),
                        std::move(our_end));
}

bool ChildProcess::running() {
    if (process_ && WaitForSingleObject(handle_of(process_->handle), 0) != WAIT_TIMEOUT)
        process_.reset();
    return process_ != nullptr;
}

void ChildProcess::stop() {
    if (!process_) return;
    const Descriptor handle = std::move(process_->handle);
    process_.reset();
    WaitForSingleObject(handle_of(handle), INFINITE);
}

}  // namespace hollowgate
