/* Falcon through Tercel, by the driver and the glue of sw/. */
#include "coprocessor.h"
#include "engine.h"
#include "tercel_falcon.h"

const engine *engine_start(void)
{
    static const engine accelerated = {tercel_falcon_sign_dyn_finish, tercel_falcon_verify_finish,
                                       true};
    tercel_core *core = coprocessor_start();
    return core != NULL && tercel_falcon_attach(core) == TERCEL_OK ? &accelerated : NULL;
}
