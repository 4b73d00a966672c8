/* A board for the host's own CPU: the firmware listens to a script, and its output is kept. */
#include <setjmp.h>
#include <stddef.h>

#include "board.h"

int firmware_main(void);

uint8_t sent[1 << 16];
bool fault;

static const int *script, *script_end;
static size_t sent_size;
static jmp_buf finished;

/* Returns the size of the output. The firmware keeps its state from one script to the next. */
size_t play(const int *bytes, size_t size)
{
    script = bytes;
    script_end = bytes + size;
    sent_size = 0;
    if (setjmp(finished) == 0) {
        firmware_main();
    }
    return sent_size;
}

int board_receive(void)
{
    if (script == script_end) {
        longjmp(finished, 1);
    }
    return *script++;
}

void board_send(uint8_t byte) { sent[sent_size++ % sizeof sent] = byte; }
bool board_take_fault(void) { return fault; }
uint32_t board_clock_hz(void) { return 12345678; }
uint32_t board_stopwatch_cycles(void) { return 4321; }
void board_init(void) {}
void board_set_busy(bool busy) { (void)busy; }
void board_start_stopwatch(void) {}
void board_wipe_stack(void) {}
