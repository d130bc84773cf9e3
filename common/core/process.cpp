// Linux's calls. A refusal only costs speed or clients, so none is reported.
#include "common/core/process.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

namespace hollowgate {

void allow_many_descriptors() {
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

void give_way() {
    // As a batch thread, it also never takes the core from another by waking.
    const sched_param none{};
    sched_setscheduler(0, SCHED_BATCH, &none);
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), getpriority(PRIO_PROCESS, 0) + 10);
}

}  // namespace hollowgate
