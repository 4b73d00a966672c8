.PHONY: fpga-setup fpga-core fpga-xilinx

SEED  ?= 1
UNTIL ?= routing
FPGA_DEBS := gcc-riscv64-unknown-elf picolibc-riscv64-unknown-elf
FPGA_CORE  = $(PYTHON) -m fpga.core --config $(CONFIG) $(if $(MODULE),--module $(MODULE))

fpga-setup: $(VENV)/fpga-installed ## Install LiteX, Yosys, nextpnr and the RISC-V compiler

$(VENV)/fpga-installed: fpga/requirements.txt $(VENV)/installed
	dpkg -s $(FPGA_DEBS) >/dev/null 2>&1 || apt-get install -y --no-install-recommends $(FPGA_DEBS)
	$(PYTHON) -m pip install --quiet --requirement $<
	touch $@

fpga-core: fpga-setup ## Size and clock on the ECP5 of the core (CONFIG=) or a part (MODULE=)
	$(FPGA_CORE) --until $(UNTIL) --seed $(SEED)

fpga-xilinx: fpga-setup ## Yosys's size for Xilinx 7-series of the core (CONFIG=) or a part (MODULE=)
	$(FPGA_CORE) --family xc7
