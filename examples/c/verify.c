/* Verifies a signature on Tercel, as a boot ROM would, and sees that a changed message fails. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "sample.h" /* From `tercel export`. */
#include "tercel_block.h"

enum { PAGE_BYTES = 16 };

static int fail(const char *step, tercel_result result)
{
    fprintf(stderr, "FAIL: %s: %s\n", step, tercel_result_text(result));
    return EXIT_FAILURE;
}

/* A page at a time, as from a flash memory. A failure in any step shows in the last. */
static tercel_verdict verify_image(tercel_core *core, const uint8_t *image, size_t length)
{
    tercel_begin_verify(core, sample_signature, sizeof sample_signature);
    for (size_t done = 0; done < length; done += PAGE_BYTES)
        tercel_absorb(core, image + done, length - done < PAGE_BYTES ? length - done : PAGE_BYTES);
    return tercel_finish_verify(core, sample_public_key, sizeof sample_public_key);
}

int main(void)
{
    tercel_core core;
    tercel_result result = tercel_init(&core, board_tercel_bus());
    if (result != TERCEL_OK)
        return fail("finding the core", result);

    uint8_t image[sizeof sample_message];
    memcpy(image, sample_message, sizeof image);
    tercel_verdict verdict = verify_image(&core, image, sizeof image);
    if (verdict.valid != TERCEL_VALID)
        return fail("verifying", verdict.error);

    image[0] ^= 1;
    verdict = verify_image(&core, image, sizeof image);
    if (verdict.error != TERCEL_INVALID_SIGNATURE)
        return fail("a changed message should be invalid", verdict.error);

    puts("PASS: the signature is valid for its message, and not for a changed one");
    return EXIT_SUCCESS;
}
