/* The board's SPI flash, by commands that every make has. Each call waits for the flash, and is false
 * if it is missing or stays busy. A flash ignores a write that it forbids, so read back. */
#ifndef FLASH_H
#define FLASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FLASH_BLOCK_SIZE = 1 << 16 };

/* The size is a multiple of 4. */
bool flash_read(uint32_t address, void *data, size_t size);

/* Can only turn ones into zeros. */
bool flash_program(uint32_t address, const void *data, size_t size);

/* Turns the block at this address into ones. */
bool flash_erase(uint32_t address);

#endif
