#include "compare.h"

#include <stdlib.h>
#include <string.h>

#include "session.h"

enum { MAX_NAMES = 48 };

/* Read by variants.py. The tally ends at the first entry without a name. */
struct {
    const char *name;
    size_t count;
} compare_tally[MAX_NAMES + 1];
const char *compare_mismatch;

void compare(const char *name, const void *offloaded, const void *expected, size_t bytes)
{
    size_t entry = 0;
    while (compare_tally[entry].name && strcmp(compare_tally[entry].name, name) != 0)
        entry++;
    if (entry == MAX_NAMES)
        abort();
    compare_tally[entry].name = name;
    compare_tally[entry].count++;

    if (memcmp(offloaded, expected, bytes) != 0) {
        compare_mismatch = name;
        tercel_session_fail(TERCEL_WRONG_RESULT);
    }
}
