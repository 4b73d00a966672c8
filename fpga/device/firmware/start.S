/* What runs before main, and what C cannot say. link.ld defines the addresses. */

    .section .text.reset, "ax"
    .global reset, abort
reset:
abort:
    csrwi mstatus, 0
    li t0, 1 << 11              /* the external interrupts, once mstatus allows any */
    csrw mie, t0
    la sp, stack_top

    la a0, ram_start            /* All of it: a reset may have cut a signature short. */
    la a1, ram_end
    jal clear

    la a0, data_start
    la a1, data_end
    la a2, data_in_rom
    j 2f
1:  lw t0, 0(a2)
    sw t0, 0(a0)
    addi a0, a0, 4
    addi a2, a2, 4
2:  bltu a0, a1, 1b

    call main
    j reset

    .global board_wipe_stack
board_wipe_stack:
    .irp scratch, t0, t1, t2, t3, t4, t5, t6, a2, a3, a4, a5, a6, a7
    li \scratch, 0
    .endr
    la a0, stack_bottom
    mv a1, sp
clear:                          /* the words from a0 up to a1 */
    sw zero, 0(a0)
    addi a0, a0, 4
    bltu a0, a1, clear
    ret
