#include "flash.h"

#include "big_endian.h"
#include "board.h"

enum { PROGRAM = 0x02, READ = 0x03, READ_STATUS = 0x05, ALLOW_WRITE = 0x06, ERASE_BLOCK = 0xD8 };
enum { STATUS_BUSY = 0x01, STATUS_OF_NO_FLASH = 0xFF, PAGE_SIZE = 256 };
/* Over 4 seconds. The slowest makes take 3 to erase a block. */
enum { MOST_POLLS = 2000000 };

static uint32_t short_command(uint32_t bits, unsigned count)
{
    board_flash_select(true);
    uint32_t answer = board_flash_exchange(bits, count);
    board_flash_select(false);
    return answer;
}

static bool wait_until_ready(void)
{
    for (uint32_t poll = 0; poll < MOST_POLLS; poll++) {
        uint8_t status = (uint8_t)short_command(READ_STATUS << 8, 16);
        if (status == STATUS_OF_NO_FLASH) {
            return false;
        }
        if (!(status & STATUS_BUSY)) {
            return true;
        }
    }
    return false;
}

/* Leaves the flash selected. It may still be busy from before the CPU's reset. */
static bool begin(uint32_t command, uint32_t address)
{
    if (!wait_until_ready()) {
        return false;
    }
    if (command != READ) {
        short_command(ALLOW_WRITE, 8);
    }
    board_flash_select(true);
    board_flash_exchange(command << 24 | address, 32);
    return true;
}

bool flash_read(uint32_t address, void *data, size_t size)
{
    if (!begin(READ, address)) {
        return false;
    }
    for (uint8_t *bytes = data; size > 0; size -= 4) {
        bytes = store_big_endian(bytes, board_flash_exchange(0, 32));
    }
    board_flash_select(false);
    return true;
}

bool flash_program(uint32_t address, const void *data, size_t size)
{
    for (const uint8_t *bytes = data; size > 0; board_flash_select(false)) {
        if (!begin(PROGRAM, address)) {
            return false;
        }
        do {
            board_flash_exchange(*bytes++, 8);
        } while (--size > 0 && ++address % PAGE_SIZE != 0);
    }
    return wait_until_ready();
}

bool flash_erase(uint32_t address)
{
    if (!begin(ERASE_BLOCK, address)) {
        return false;
    }
    board_flash_select(false);
    return wait_until_ready();
}
