/* The reference's falcon.c, with its heaviest calls sent to versions that keep their operands on
 * the core. Link the reference's own falcon.c instead to offload call by call. */

#ifdef FALCON_PREFIX
#error "The names below assume the reference's default prefix."
#endif

#include "resident.h"

#define falcon_inner_complete_private tercel_resident_complete_private
#define falcon_inner_sign_dyn tercel_resident_sign

/* These two come as a pair, and the public key need not come back from the core between them. */
#define falcon_inner_to_ntt_monty(h, logn) ((void)0)
#define falcon_inner_verify_raw tercel_resident_verify

#include "falcon.c"
