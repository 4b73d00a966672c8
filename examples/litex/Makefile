# `make` builds the system and its firmware, and runs them under Icarus.

RISCV  ?= riscv64-unknown-elf-
CFLAGS := -march=rv32i -mabi=ilp32 -misa-spec=2.2 -O2 -Wall -Wextra -Werror -ffunction-sections
# picolibc brings the start-up code and the linker script. The addresses are system.py's.
LIBC   := --specs=picolibc.specs --crt0=minimal -Wl,--defsym=__flash=0,--defsym=__flash_size=0x2000 \
          -Wl,--defsym=__ram=0x10000000,--defsym=__ram_size=0x1000

.PHONY: run
run:
	tercel export --config compact --force build/tercel
	python3 system.py build
	$(RISCV)gcc $(CFLAGS) $(LIBC) -Ibuild -Ibuild/tercel/driver -o build/firmware.elf \
	    firmware.c build/tercel/driver/tercel.c
	$(RISCV)objcopy -O binary --pad-to 0x2000 build/firmware.elf build/firmware.bin
	od -An -v -tx4 --endian=little build/firmware.bin > build/system_rom.init
	od -An -v -tx4 -N 0x1000 /dev/zero > build/system_sram.init
	iverilog -s bench -o build/bench bench.v build/*.v
	cd build && vvp -n bench
