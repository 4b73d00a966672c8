/* A transfer, a command and a look at STATUS. Only the core's words are loaded or stored. */

#include "tercel_bus_mapped.h"

uint32_t accesses(volatile uint32_t *registers, volatile uint32_t *window, uint32_t value);

uint32_t accesses(volatile uint32_t *registers, volatile uint32_t *window, uint32_t value)
{
    const tercel_bus bus = {.registers = registers, .window = window};
    stream s;

    stream_open(&s, &bus, 0, 1);
    stream_put(&s, value);
    stream_close(&s);
    write_register(&bus, TERCEL_SOURCES_OFFSET, value);
    write_register(&bus, TERCEL_COMMAND_OFFSET, value);
    value = read_register(&bus, TERCEL_STATUS_OFFSET);
    return value + read_register(&bus, TERCEL_ERROR_OFFSET);
}
