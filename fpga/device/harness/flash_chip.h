/* A model of an SPI NOR flash, byte by byte, in which the power can fail. It is C, so that tests can
 * link it to the firmware on the host. */
#ifndef FLASH_CHIP_H
#define FLASH_CHIP_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { CHIP_BYTES = 1 << 22, CHIP_BLOCK = 1 << 16, CHIP_PAGE = 256, CHIP_ERASE_STEPS = 32 };

typedef struct {
    uint8_t *cells;
    /* A step programs a byte, or is a part of an erase. The power fails in the middle of the step
     * that brings this to 0. */
    uint32_t steps_of_power;
    bool is_off, is_protected;
    uint32_t noise; /* Decides what a cut-off step has done. Not 0. */

    bool may_write;
    unsigned busy_polls;
    uint32_t count, command, address;
    uint8_t page[CHIP_PAGE];
} flash_chip;

static inline uint8_t chip_noise(flash_chip *chip)
{
    chip->noise ^= chip->noise << 13;
    chip->noise ^= chip->noise >> 17;
    chip->noise ^= chip->noise << 5;
    return (uint8_t)chip->noise;
}

/* Moves each bit of the cells towards its value in `goal`. If the power fails, only some arrive. */
static inline void chip_step(flash_chip *chip, uint8_t *cells, size_t size, uint8_t goal)
{
    if (chip->is_off) {
        return;
    }
    chip->is_off = chip->steps_of_power > 0 && --chip->steps_of_power == 0;
    if (!chip->is_off) {
        memset(cells, goal, size);
        return;
    }
    for (size_t i = 0; i < size; i++) {
        cells[i] ^= (cells[i] ^ goal) & chip_noise(chip);
    }
}

/* As real parts do, it first programs the block to zeros, from the start, and then raises it. */
static inline void chip_erase(flash_chip *chip)
{
    uint8_t *block = chip->cells + chip->address / CHIP_BLOCK * CHIP_BLOCK;
    for (unsigned step = 0; step < CHIP_ERASE_STEPS; step++) {
        chip_step(chip, block + step * CHIP_PAGE, CHIP_PAGE, 0x00);
    }
    for (unsigned step = CHIP_ERASE_STEPS; step-- > 0;) {
        chip_step(chip, block + step * CHIP_PAGE, CHIP_BLOCK - step * CHIP_PAGE, 0xFF);
    }
}

static inline void chip_program(flash_chip *chip)
{
    uint8_t *page = chip->cells + chip->address / CHIP_PAGE * CHIP_PAGE;
    for (unsigned i = 0; i < CHIP_PAGE; i++) {
        if (chip->page[i] != 0xFF) {
            chip_step(chip, page + i, 1, page[i] & chip->page[i]);
        }
    }
}

static inline void chip_deselect(flash_chip *chip)
{
    bool programs = chip->command == 0x02 && chip->count > 4;
    bool erases = chip->command == 0xD8 && chip->count == 4;
    if (chip->command == 0x06 && chip->count == 1) {
        chip->may_write = true;
    } else if ((programs || erases) && chip->may_write && !chip->is_protected) {
        programs ? chip_program(chip) : chip_erase(chip);
        chip->may_write = false;
        chip->busy_polls = 3;
    }
    chip->count = chip->command = chip->address = 0;
}

/* Takes a byte, and returns the one that goes out during the next. */
static inline uint8_t chip_take(flash_chip *chip, uint8_t byte)
{
    uint32_t index = chip->count++;
    if (index == 0) {
        chip->command = chip->busy_polls > 0 && byte != 0x05 ? 0 : byte;
        memset(chip->page, 0xFF, CHIP_PAGE);
    } else if (index < 4) {
        chip->address = (chip->address << 8 | byte) % CHIP_BYTES;
    } else {
        chip->page[(chip->address + index - 4) % CHIP_PAGE] = byte;
    }
    if (chip->is_off) {
        return 0xFF;
    }
    if (chip->command == 0x05) {
        bool is_busy = chip->busy_polls > 0;
        chip->busy_polls -= is_busy && index == 0;
        return (uint8_t)(chip->may_write << 1 | is_busy);
    }
    bool reads = chip->command == 0x03 && index >= 3;
    return reads ? chip->cells[(chip->address + index - 3) % CHIP_BYTES] : 0xFF;
}

#endif
