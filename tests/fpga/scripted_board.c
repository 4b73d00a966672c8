/* A board for the host's own CPU: the firmware listens to a script, and its output is kept. */
#include <setjmp.h>
#include <stddef.h>

#include "board.h"
#include "flash_chip.h"

int firmware_main(void);

uint8_t sent[1 << 16];
bool fault, noise_failed;
uint32_t noise; /* Each word is one more than the last. */
uint8_t flash_cells[CHIP_BYTES];

static flash_chip chip = {.cells = flash_cells};
static uint8_t chip_output;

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
uint32_t board_noise(void) { return noise++; }
bool board_noise_failed(void) { return noise_failed; }

/* With 0 steps, the power stays. */
void power_flash(uint32_t steps, uint32_t seed, bool is_protected)
{
    chip = (flash_chip){.cells = flash_cells, .steps_of_power = steps, .noise = seed | 1};
    chip.is_protected = is_protected;
}

int flash_lost_power(void) { return chip.is_off; }

void board_flash_select(bool selected)
{
    if (!selected) {
        chip_deselect(&chip);
    }
}

uint32_t board_flash_exchange(uint32_t bits, unsigned count)
{
    uint32_t answer = 0;
    while (count > 0) {
        count -= 8;
        answer = answer << 8 | chip_output;
        chip_output = chip_take(&chip, (uint8_t)(bits >> count));
    }
    return answer;
}
