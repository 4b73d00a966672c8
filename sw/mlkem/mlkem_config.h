/* mlkem-native's options, which name our two hooks. */

#ifndef TERCEL_MLKEM_CONFIG_H
#define TERCEL_MLKEM_CONFIG_H

#include "tercel_mlkem.h"

#define MLK_CONFIG_PARAMETER_SET TERCEL_MLKEM_PARAMETER_SET
#define MLK_CONFIG_NAMESPACE_PREFIX tercel_mlkem_native
#define MLK_CONFIG_NO_RANDOMIZED_API

/* Nothing may call it but our entries, which check for failures and wipe the stack below them. */
#define MLK_CONFIG_INTERNAL_API_QUALIFIER static __attribute__((unused))
#define MLK_CONFIG_EXTERNAL_API_QUALIFIER static __attribute__((noinline))

#define MLK_CONFIG_USE_NATIVE_BACKEND_ARITH
#define MLK_CONFIG_ARITH_BACKEND_FILE "mlkem_arithmetic.h"

#define MLK_CONFIG_SERIAL_FIPS202_ONLY
#define MLK_CONFIG_FIPS202_CUSTOM_HEADER "mlkem_hashing.h"

#endif
