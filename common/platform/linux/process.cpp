// The process's limits, priority and user on Linux. A refusal only costs speed or clients, so none
// is reported.
#include "common/platform/process.hpp"

#include <algorithm>

#include <fcntl.h>
#include <pwd.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/platform/descriptor.hpp"

namespace hollowgate {

void prepare_process() {}

void allow_many_descriptors() {
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    // Once there are threads, each doubling of the kernel's table takes over 10 ms. So grow it now.
    const auto last = static_cast<int>(std::min<rlim_t>(files.rlim_cur, 8192) - 1);
    const Descriptor high(fcntl(STDERR_FILENO, F_DUPFD, last));
}

void give_way() {
    // As a batch thread, it also never takes the core from another by waking.
    const sched_param none{};
    sched_setscheduler(0, SCHED_BATCH, &none);
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), getpriority(PRIO_PROCESS, 0) + 10);
}

std::string user_name() {
    const passwd* user = getpwuid(geteuid());
    return user != nullptr ? user->pw_name : std::to_string(geteuid());
}

char path_list_separator() {
    return ':';
}

}  // namespace hollowgate
