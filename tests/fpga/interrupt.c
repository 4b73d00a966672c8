/* A firmware that answers any frame with what board_take_fault() says after each of four steps. */
#include "board.h"
#include "coprocessor.h"
#include "frame.h"

int main(void)
{
    static const tercel_command good = {.operation = TERCEL_OPERATION_FFT, .logn = 4};
    static const tercel_command refused = {.operation = TERCEL_OPERATION_FFT, .logn = 11};
    const tercel_command *const steps[] = {&good, &refused, &good, &refused};
    uint8_t faults[4];

    board_init();
    tercel_core *core = coprocessor_start();
    for (;;) {
        frame request = frame_await();
        for (size_t i = 0; i < sizeof faults; i++) {
            tercel_run(core, steps[i]);
            faults[i] = board_take_fault();
        }
        board_set_busy(false);
        frame_send(REPLY_OK, request.tag, faults, sizeof faults);
    }
}
