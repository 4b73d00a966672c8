/* board.h on the LiteX system. The UART is polled; the timer and Tercel interrupt. */
#include "board.h"

#include <generated/csr.h>
#include <irq.h>

#include "protocol.h"

enum { TICK_CYCLES = 1 << 18, SILENCE_TICKS = 16, INTERRUPT_CAUSE_BIT = 31 };
enum { INTERRUPTS = 1 << TIMER0_INTERRUPT | 1 << TERCEL_INTERRUPT };

void reset(void); /* start.S */

static volatile uint32_t ticks;
static volatile bool is_busy;
static volatile bool tercel_interrupted;
static uint32_t stopwatch_start;

__attribute__((interrupt)) static void on_trap(void)
{
    if (!(csrr(mcause) >> INTERRUPT_CAUSE_BIT)) {
        reset(); /* An exception. Starting again wipes the RAM and the core. */
    }
    unsigned pending = irq_pending() & irq_getmask();
    if (pending & 1u << TIMER0_INTERRUPT) {
        timer0_ev_pending_write(1);
        ticks++;
        if (is_busy) {
            uart_rxtx_write(MARKER_BUSY);
        }
    }
    if (pending & 1u << TERCEL_INTERRUPT) {
        /* The event stays set, for the driver to see. */
        irq_setmask(irq_getmask() & ~(1u << TERCEL_INTERRUPT));
        tercel_interrupted = true;
    }
}

static void restart_ticks(void)
{
    timer0_en_write(0);
    timer0_en_write(1);
}

static uint32_t uptime(void)
{
    timer0_uptime_latch_write(1);
    return (uint32_t)timer0_uptime_cycles_read();
}

void board_init(void)
{
    timer0_load_write(TICK_CYCLES - 1);
    timer0_reload_write(TICK_CYCLES - 1);
    timer0_ev_enable_write(1);
    restart_ticks();
    board_flash_select(false); /* An exception may have cut a command short. */
    csrw(mtvec, (uintptr_t)on_trap);
    irq_setmask(INTERRUPTS);
    irq_setie(1);
}

uint32_t board_clock_hz(void)
{
    return CONFIG_CLOCK_FREQUENCY;
}

int board_receive(void)
{
    uint32_t start = ticks;
    while (uart_rxempty_read()) {
        if (ticks - start > SILENCE_TICKS) {
            return BOARD_SILENCE;
        }
    }
    int byte = (int)uart_rxtx_read();
    uart_ev_pending_write(1u << CSR_UART_EV_PENDING_RX_OFFSET);
    return byte;
}

void board_send(uint8_t byte)
{
    while (uart_txfull_read()) {
    }
    uart_rxtx_write(byte);
}

void board_set_busy(bool busy)
{
    is_busy = busy;
}

void board_start_stopwatch(void)
{
    restart_ticks(); /* The same work is then interrupted at the same places. */
    stopwatch_start = uptime();
}

uint32_t board_stopwatch_cycles(void)
{
    return uptime() - stopwatch_start;
}

bool board_take_fault(void)
{
    static uint32_t known_bus_errors;
    uint32_t bus_errors = ctrl_bus_errors_read();
    bool fault = tercel_interrupted || bus_errors != known_bus_errors;
    known_bus_errors = bus_errors;
    tercel_interrupted = false;
    irq_setmask(INTERRUPTS);
    return fault;
}

uint32_t board_noise(void)
{
    while (!(entropy_status_read() & 1u << CSR_ENTROPY_STATUS_HAS_WORD_OFFSET)) {
    }
    return entropy_word_read();
}

bool board_noise_failed(void)
{
    return entropy_status_read() & 1u << CSR_ENTROPY_STATUS_FAILED_OFFSET;
}

void board_flash_select(bool selected)
{
    flash_master_cs_write(selected);
}

uint32_t board_flash_exchange(uint32_t bits, unsigned count)
{
    flash_master_phyconfig_write(count << CSR_FLASH_MASTER_PHYCONFIG_LEN_OFFSET |
                                 1u << CSR_FLASH_MASTER_PHYCONFIG_WIDTH_OFFSET |
                                 1u << CSR_FLASH_MASTER_PHYCONFIG_MASK_OFFSET);
    flash_master_rxtx_write(bits);
    while (!(flash_master_status_read() & 1u << CSR_FLASH_MASTER_STATUS_RX_READY_OFFSET)) {
    }
    return flash_master_rxtx_read();
}
