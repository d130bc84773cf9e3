// Child processes on Linux. The kernel signals a child when this process dies, so even a crash
// leaves none behind.
#include "common/platform/child_process.hpp"

#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace hollowgate {
namespace {

/// `words` as execve() wants them.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
    return pointers;
}

}  // namespace

/// A process that has not been waited for.
struct ChildProcess::Running {
    pid_t id;  ///< Which.
};

ChildProcess::ChildProcess(std::unique_ptr<Running> process, Descriptor output)
    : process_(std::move(process)), output_(std::move(output)) {}

ChildProcess::ChildProcess(ChildProcess&& other) noexcept = default;

Result<ChildProcess> ChildProcess::start(std::vector<std::string> command,
                                         std::vector<std::string> variables, Output output) {
    const auto failure = [&] {
        return fail("Cannot start {}: {}.", command[0], last_system_error().message());
    };
    if (access(command[0].c_str(), X_OK) != 0) return failure();
    std::array ends{-1, -1};
    if (output == Output::discarded) ends[1] = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (output == Output::read ? pipe2(ends.data(), O_CLOEXEC) != 0 : ends[1] < 0) return failure();
    Descriptor our_end(ends[0]);
    const Descriptor its_end(ends[1]);

    for (char** each = environ; *each != nullptr; ++each) {
        if (!std::string_view(*each).starts_with("HOLLOWGATE_")) variables.emplace_back(*each);
    }
    const std::vector<char*> arguments = pointers_to(command);
    const std::vector<char*> environment = pointers_to(variables);
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child < 0) return failure();
    if (child > 0)
        return ChildProcess(std::make_unique<Running>(Running{child}), std::move(our_end));

    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(its_end.number(), STDOUT_FILENO);
    close_range(STDERR_FILENO + 1, ~0U, 0);  // Or it would hold the parent's connections open.
    if (getppid() == parent) execve(arguments[0], arguments.data(), environment.data());
    _exit(1);
}

ChildProcess::~ChildProcess() {
    if (!process_) return;
    kill(process_->id, SIGTERM);
    std::thread([id = process_->id] { waitpid(id, nullptr, 0); }).detach();
}

bool ChildProcess::running() {
    if (process_ && waitpid(process_->id, nullptr, WNOHANG) != 0) process_.reset();
    return process_ != nullptr;
}

void ChildProcess::stop() {
    if (!process_) return;
    kill(process_->id, SIGTERM);
    waitpid(process_->id, nullptr, 0);
    process_.reset();
}

}  // namespace hollowgate
