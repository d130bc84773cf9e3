// fork and exec, with the kernel told to kill the child should the test die.
#include "tests/support/process.hpp"

#include <csignal>
#include <ctime>
#include <fstream>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace hollowgate::testing {
namespace {

/// Starts `command` with the XDG data folder `home`, and the files `in`, `out` and `err` as its
/// streams. Returns its id.
pid_t spawn(const Words& command, const std::string& home, const std::string& in,
            const std::string& out, const std::string& err) {
    std::vector<char*> arguments;
    for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot start " + command[0]);
    if (child > 0) return child;

    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(open(in.c_str(), O_RDONLY), STDIN_FILENO);
    dup2(open(out.c_str(), O_WRONLY), STDOUT_FILENO);
    dup2(open(err.c_str(), O_WRONLY), STDERR_FILENO);
    closefrom(3);
    setenv("XDG_DATA_HOME", home.c_str(), 1);
    execvp(arguments[0], arguments.data());
    _exit(127);
}

}  // namespace

Process::Process(const Words& command, std::string_view input)
    : id_(spawn(command, scratch_.path(), scratch_.write("in", input), scratch_.write("out", ""),
                scratch_.write("err", ""))) {}

Process::~Process() {
    if (!running()) return;
    // Asked politely first, so that an X server removes its socket.
    signal(SIGTERM);
    signal(SIGCONT);
    if (wait(std::chrono::seconds(3)) != -1) return;
    signal(SIGKILL);
    wait();
}

std::string Process::first_line() {
    const auto has_line = [&] { return output().find('\n') != std::string::npos; };
    eventually([&] { return has_line() || !running(); });
    if (!has_line()) throw std::runtime_error("a program printed no line, but: " + errors());
    return output().substr(0, output().find('\n'));
}

bool Process::running() {
    int raw = 0;
    if (!status_ && waitpid(id_, &raw, WNOHANG) == id_)
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
    return !status_;
}

int Process::wait(Time patience) {
    eventually([&] { return !running(); }, patience);
    return status_.value_or(-1);
}

void Process::signal(int number) const {
    if (!status_) kill(id_, number);
}

long Process::resident_kib() const {
    long size = 0;
    long resident = 0;
    std::ifstream("/proc/" + std::to_string(id_) + "/statm") >> size >> resident;
    return resident * sysconf(_SC_PAGESIZE) / 1024;
}

Time Process::processor_time() const {
    clockid_t clock = 0;
    timespec used{};
    if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &used) != 0) {
        throw std::runtime_error("a program has ended: " + errors());
    }
    return std::chrono::seconds(used.tv_sec) + Time(used.tv_nsec / 1000);
}

bool sanitized() {
    static const bool found =
        contents_of(program("hollowgate-server")).find("__sanitizer_") != std::string::npos;
    return found;
}

Words capped() {
    return sanitized() ? Words{} : Words{"prlimit", "--data=419430400"};
}

Finished run(const Words& command, std::string_view input) {
    Process process(command, input);
    const int status = process.wait(2 * long_enough);
    return {status, process.output(), process.errors()};
}

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace hollowgate::testing
