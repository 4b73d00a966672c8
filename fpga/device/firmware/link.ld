/* images.py gives rom_bytes and ram_bytes, since the simulation has more than a board. */
INCLUDE generated/regions.ld
ENTRY(reset)

SECTIONS
{
    .text : {
        KEEP(*(.text.reset))
        *(.text .text.*)
    } > rom

    .rodata : {
        *(.rodata .rodata.* .srodata .srodata.*)
        . = ALIGN(8);
    } > rom

    /* The stack comes first, so that an overflow leaves the RAM instead of changing data. */
    .stack (NOLOAD) : {
        stack_bottom = .;
        . += DEFINED(stack_bytes) ? stack_bytes : 8K;
        stack_top = .;
    } > sram

    .data : ALIGN(8) {
        data_start = .;
        *(.data .data.* .sdata .sdata.*)
        . = ALIGN(4);
        data_end = .;
    } > sram AT > rom

    .bss (NOLOAD) : {
        *(.sbss .sbss.* .bss .bss.* COMMON)
    } > sram

    /DISCARD/ : { *(.eh_frame) }
}

data_in_rom = LOADADDR(.data);
ram_start = ORIGIN(sram);
ram_end = ram_start + ram_bytes;
ASSERT(data_in_rom + SIZEOF(.data) <= ORIGIN(rom) + rom_bytes, "the firmware overflows the ROM")
ASSERT(ADDR(.bss) + SIZEOF(.bss) <= ram_end, "the firmware overflows the RAM")
