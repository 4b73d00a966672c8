/* The reference's vrfy.c, with its static NTT made weak so that ntt.c takes its place. */

#include "inner.h"
#include "ntt.h"

#pragma weak mq_NTT
#pragma weak mq_iNTT

/* Only an external function can be weak. The file has no static variable inside a function, and
 * its headers are in already, so this changes nothing but linkage. */
#define static
#define inline
#include "vrfy.c"
