/* The signing device: one request at a time, and no secret in the RAM by the time it replies. */
#include "board.h"
#include "engine.h"
#include "frame.h"
#include "key_store.h"
#include "requests.h"

static void serve(const engine *falcon)
{
    static result out;
    frame request = {.tag = 0};
    reply_code dropped, code = REPLY_OK;

    bool whole = frame_receive(&request, &dropped);
    if (!whole && dropped == REPLY_OK) {
        request_silence(&out);
        return;
    }
    if (whole) {
        code = request_run(falcon, &request, &out);
    }
    frame_wipe();
    board_wipe_stack();
    board_set_busy(false);
    if (dropped != REPLY_OK) {
        frame_send(dropped, request.tag, NULL, 0);
    }
    if (whole) {
        frame_send_unended(code, request.tag, out.payload, out.size);
        request_answered(&out);
        board_wipe_stack();
        board_send(MARKER_END);
    }
}

int main(void)
{
    board_init();
    const engine *falcon = engine_start();
    key_store_recover();
    board_wipe_stack();
    for (;;) {
        serve(falcon);
    }
}
