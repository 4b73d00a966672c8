/* The core's Verilog under Verilator, behind the AXI master of harness.cpp. */

#include "board.h"

enum { POWER_UP_SEED = 1, WATCHDOG_CYCLES = 200000 };

void *tercel_sim_open(int seed, uint64_t watchdog, const char *vcd);
uint32_t tercel_sim_read_register(void *sim, uint32_t offset);
void tercel_sim_write_register(void *sim, uint32_t offset, uint32_t value);
void tercel_sim_read_window(void *sim, uint32_t offset, uint64_t *halves, size_t count);
void tercel_sim_write_window(void *sim, uint32_t offset, const uint64_t *halves, size_t count);

tercel_bus board_tercel_bus(void)
{
    return (tercel_bus){
        .context = tercel_sim_open(POWER_UP_SEED, WATCHDOG_CYCLES, NULL),
        .read_register = tercel_sim_read_register,
        .write_register = tercel_sim_write_register,
        .read_window = tercel_sim_read_window,
        .write_window = tercel_sim_write_window,
    };
}
