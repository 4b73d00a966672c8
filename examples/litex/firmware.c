/* Runs an NTT on Tercel, and prints the result on the UART. */

#include "system.h"
#include "tercel.h"

#define CSR(address) (*(volatile uint32_t *)(address))

enum { WINDOW_OFFSET = 0x100000, END_OF_TRANSMISSION = 4, LOGN = 3, N = 1 << LOGN };

static void put(char character)
{
    while (CSR(CSR_UART_TXFULL_ADDR))
        continue;
    CSR(CSR_UART_RXTX_ADDR) = (uint8_t)character;
}

static void put_hex(uint16_t value)
{
    for (int shift = 12; shift >= 0; shift -= 4)
        put("0123456789abcdef"[value >> shift & 15]);
    put(' ');
}

/* Watches VexRiscv's pending interrupts. With a handler, the CPU could do other work meanwhile. */
static void await_interrupt(void)
{
    uint32_t pending = 0;
    __asm__ volatile("csrw 0xBC0, %0" : : "r"(1u << TERCEL_INTERRUPT));
    while (!pending)
        __asm__ volatile("csrr %0, 0xFC0" : "=r"(pending));
}

static tercel_result transform(int16_t *values)
{
    static const tercel_command ntt = {TERCEL_OPERATION_NTT, LOGN, .dst = 0, .a = 0};
    static tercel_core core;
    tercel_bus bus = tercel_mapped_bus(TERCEL_BASE, TERCEL_BASE + WINDOW_OFFSET);

    tercel_result result = tercel_init(&core, bus);
    if (result == TERCEL_OK)
        result = tercel_write_integers(&core, 0, values, LOGN);
    if (result == TERCEL_OK)
        result = tercel_submit(&core, &ntt);
    if (result != TERCEL_OK)
        return result;
    tercel_enable_interrupts(&core, TERCEL_INTERRUPT_ENABLE_DONE_MASK);
    await_interrupt();
    return tercel_read_integers(&core, 0, values, LOGN);
}

int main(void)
{
    static int16_t values[N] = {3, 1, 4, 1, 5, 9, 2, 6};
    tercel_result result = transform(values);
    for (int j = 0; j < N && result == TERCEL_OK; j++)
        put_hex((uint16_t)values[j]);
    for (const char *text = tercel_result_text(result); *text; text++)
        put(*text);
    put('\n');
    put(END_OF_TRANSMISSION);
    return 0;
}
