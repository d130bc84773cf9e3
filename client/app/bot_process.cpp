// Passwords travel in its environment, as a command line is public.
#include "client/app/bot_process.hpp"

#include <csignal>
#include <thread>
#include <vector>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/core/files.hpp"

namespace hollowgate::app {
namespace {

/// A child process, which is asked to end with this object.
class Child {
public:
    /// The child with the process `id`.
    explicit Child(pid_t id) : id_(id) {}

    /// Waits for it on another thread, as it may take a second to say goodbye to its server.
    ~Child() {
        kill(id_, SIGTERM);
        std::thread([id = id_] { waitpid(id, nullptr, 0); }).detach();
    }

    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

private:
    pid_t id_;  ///< The process.
};

/// `words` as execve() wants them.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
    return pointers;
}

}  // namespace

Result<std::shared_ptr<void>> send_bot(const session::Address& address, const std::string& password,
                                       const pb::Join& join) {
    const std::string program = program_folder() / "hollowgate-cli";
    if (access(program.c_str(), X_OK) != 0)
        return fail("Bots need {}, which is missing. Build or install the game again.", program);
    std::vector<std::string> words{program,
                                   "bot",
                                   address.text(),
                                   "--as=" + join.role(),
                                   "--room=" + join.room(),
                                   "--name=" + join.name()};
    std::vector<std::string> variables{"HOLLOWGATE_PASSWORD=" + password,
                                       "HOLLOWGATE_ROOM_PASSWORD=" + join.password()};
    for (char** each = environ; *each != nullptr; ++each) {
        if (!std::string_view(*each).starts_with("HOLLOWGATE_")) variables.emplace_back(*each);
    }
    const std::vector<char*> arguments = pointers_to(words);
    const std::vector<char*> environment = pointers_to(variables);
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child < 0) return fail("The system will not start another process for a bot.");
    if (child > 0) return std::make_shared<Child>(child);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    close_range(STDERR_FILENO + 1, ~0U, 0);  // Or it would hold this client's connection open.
    if (getppid() == parent) execve(program.c_str(), arguments.data(), environment.data());
    _exit(1);
}

}  // namespace hollowgate::app
