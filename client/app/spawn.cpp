// The kernel signals the child when this process dies, so even a crash leaves none behind.
#include "client/app/spawn.hpp"

#include <csignal>

#include <sys/prctl.h>
#include <unistd.h>

namespace hollowgate::app {
namespace {

/// `words` as execve() wants them.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
    return pointers;
}

}  // namespace

std::optional<pid_t> spawn(std::vector<std::string> command, std::vector<std::string> variables,
                           int output) {
    for (char** each = environ; *each != nullptr; ++each) {
        if (!std::string_view(*each).starts_with("HOLLOWGATE_")) variables.emplace_back(*each);
    }
    const std::vector<char*> arguments = pointers_to(command);
    const std::vector<char*> environment = pointers_to(variables);
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child != 0) return child > 0 ? std::optional(child) : std::nullopt;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(output, STDOUT_FILENO);
    close_range(STDERR_FILENO + 1, ~0U, 0);  // Or it would hold this client's connection open.
    if (getppid() == parent) execve(arguments[0], arguments.data(), environment.data());
    _exit(1);
}

}  // namespace hollowgate::app
