// Linux's calls. A refusal only costs speed or clients, so none is reported.
#include "common/core/process.hpp"

#include <algorithm>
#include <cstdint>

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "common/core/descriptor.hpp"

namespace hollowgate {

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

void ask_for_short_turns() {
    /// The kernel's sched_attr, which the C library has only from 2.41.
    struct Request {
        std::uint32_t size = sizeof(Request);              ///< In bytes.
        std::uint32_t policy = SCHED_OTHER;                ///< The usual one.
        std::uint64_t flags = 0;                           ///< None.
        std::int32_t nice = getpriority(PRIO_PROCESS, 0);  ///< As it is.
        std::uint32_t priority = 0;                        ///< Only for real-time policies.
        std::uint64_t turn = 100'000;                      ///< In nanoseconds: the least there is.
        std::uint64_t deadline = 0;                        ///< Only for the deadline policy.
        std::uint64_t period = 0;                          ///< Likewise.
    } request;
    syscall(SYS_sched_setattr, 0, &request, 0);
}

}  // namespace hollowgate
