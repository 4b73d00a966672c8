/* The program that makes reference.jsonl.gz. Every result comes from the Falcon reference code. */

#include <stdio.h>
#include <stdlib.h>

#include "falcon_runs.h"
#include "synthetic.h"

int main(void)
{
    write_falcon_vectors();
    write_synthetic_vectors();
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("writing the vectors");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
