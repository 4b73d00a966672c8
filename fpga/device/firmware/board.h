/* What the rest of the firmware needs from the hardware around the CPU. */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum { BOARD_SILENCE = -1 };

void board_init(void);
uint32_t board_clock_hz(void);

/* The next byte from the host, or BOARD_SILENCE if none comes for 2^22 cycles. */
int board_receive(void);
void board_send(uint8_t byte);

/* While busy, the board tells the host so by itself. Send nothing meanwhile. */
void board_set_busy(bool busy);

void board_start_stopwatch(void);
uint32_t board_stopwatch_cycles(void);

/* Whether Tercel has raised its interrupt, or a bus access has timed out, since the last call. */
bool board_take_fault(void);

/* The next 32 samples of the entropy source, and whether it has failed a test since the reset. */
uint32_t board_noise(void);
bool board_noise_failed(void);

/* The SPI flash. An exchange sends the low `count` bits, highest first, and returns what came back
 * in as many. */
void board_flash_select(bool selected);
uint32_t board_flash_exchange(uint32_t bits, unsigned count);

/* Clears what finished calls have left on the stack and in registers. */
void board_wipe_stack(void);

#endif
