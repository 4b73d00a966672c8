/* The baseline: the reference alone, with its emulated floating point. */
#include "engine.h"

const engine *engine_start(void)
{
    static const engine software = {falcon_sign_dyn_finish, falcon_verify_finish, false};
    return &software;
}
