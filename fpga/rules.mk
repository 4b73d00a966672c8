.PHONY: fpga fpga-arty fpga-bench fpga-core fpga-serve fpga-setup fpga-sim fpga-xilinx

UNTIL ?= routing
# SEED has a default in other folders, but here only the user's counts.
FPGA_SEED  = $(if $(filter-out file undefined,$(origin SEED)),--seed $(SEED))
FPGA_CORE  = $(PYTHON) -m fpga.flow.core --config $(CONFIG) $(if $(MODULE),--module $(MODULE))

fpga-setup: $(VENV)/fpga-installed ## Install LiteX, Yosys, nextpnr and the RISC-V compiler

$(VENV)/fpga-installed: fpga/requirements.txt $(VENV)/installed
	@$(INSTALL) gcc-riscv64-unknown-elf:riscv64-unknown-elf-gcc picolibc-riscv64-unknown-elf
	$(PYTHON) -m pip install --quiet --requirement $<
	touch $@

fpga-core: fpga-setup ## Size and clock on the ECP5 of the core (CONFIG=) or a part (MODULE=); RECORD=yes accepts a missed clock
	$(FPGA_CORE) --until $(UNTIL) $(FPGA_SEED) $(if $(filter yes,$(RECORD)),--record-miss)

fpga-xilinx: fpga-setup ## Yosys's size for Xilinx 7-series of the core (CONFIG=) or a part (MODULE=)
	$(FPGA_CORE) --family xc7

fpga: fpga-setup ## Build the signing device's bitstream for the ULX3S 85F
	$(PYTHON) -m fpga.flow.bitstream ulx3s $(FPGA_SEED)

fpga-arty: fpga-setup ## Write a Vivado project for the Arty A7-100T (never built by this project)
	$(PYTHON) -m fpga.flow.bitstream arty

fpga-sim: fpga-setup ## Make a key and sign a file (FILE=, DEGREE=) on the simulated device, and check the result
	$(PYTHON) -m fpga.device.demo $(if $(FILE),--file "$(FILE)") $(if $(DEGREE),--degree $(DEGREE))

fpga-serve: fpga-setup ## Leave the simulated device running, for your own --port commands (FLASH=, NOISE=)
	$(PYTHON) -m fpga.device.demo --serve $(if $(FLASH),--flash "$(FLASH)") $(if $(NOISE),--noise "$(NOISE)")

fpga-bench: fpga-setup ## Count the device's cycles with and without Tercel (ONLY=falcon, keygen, break-even or mlkem)
	$(PYTHON) -m fpga.device.bench $(if $(ONLY),--only $(ONLY))
