// Handing freed memory back to the system.
#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hollowgate {

/// Gives back the pages that lie free between those in use, which glibc would keep for good.
inline void release_free_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace hollowgate
