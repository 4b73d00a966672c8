// A whole core, under any register accesses, and so any commands, good or bad. The host uses the
// memory in any way while it is ready. The PEs, ROMs and SRAMs give any values.
module harness (
    input wire        CLK, RST_N,
    input wire        EN_registers_write,
    input wire [11:0] registers_read_offset, registers_write_offset,
    input wire [31:0] registers_write_data,
    input wire [3:0]  registers_write_strobes,
    input wire        host_wants_memory,
`ifdef SIGNER
    input wire        units_want_to_be_busy,
    input wire [93:0] units_want_access,
`endif
    input wire [92:0] memory_request_access
);
  `include "running.svh"
  `include "modes.svh"
  `include "core_probes.svh"
  `include "core_banks.svh"
  `include "core_progress.svh"
  `include "core_lemmas.svh"
`ifdef SIGNER
  `include "core_signer.svh"
  `include "core_seal.svh"
`endif
endmodule
