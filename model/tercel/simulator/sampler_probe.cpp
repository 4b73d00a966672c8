// Passes each centre and 1/sigma that the signer's sampler is given to a watcher, as bit patterns.

#include <cstdint>

#include "Vtop__Dpi.h"

using Watcher = void (*)(uint64_t centre, uint64_t inverse_deviation);

static thread_local Watcher watcher;

void tercel_sampler_started(long long centre, long long inverse_deviation) {
    if (watcher) watcher(centre, inverse_deviation);
}

// For every signer that this thread simulates. Null ends the watching.
extern "C" [[gnu::visibility("default")]] void tercel_sim_watch_sampler(Watcher next) {
    watcher = next;
}
