// Every access that is needed reaches its bank, alone, and after the writes that it depends on.
//
// The harness keeps its own record of what each issued micro-operation needs, and when. `word` is
// any one address, so a claim about it is a claim about all.

reg [W-1:0] word;
always @(posedge CLK) word <= word;

function automatic holds_word(input [GROUP-1:0] group, input [W-1:0] word);
  holds_word = ((word ^ group[W+:W]) & ~group[0+:W]) == 0;
endfunction

function automatic [4:0] cycles_in_pe(input [4:0] mode);
  case (mode)
    `ROUTE_MULTIPLIERS_THEN_ADDERS, `ROUTE_ADDERS_THEN_MULTIPLIERS: cycles_in_pe = 12;
    `ROUTE_MULTIPLIERS, `ROUTE_MODULAR_UNIT:                        cycles_in_pe = 8;
    `ROUTE_ADDERS:                                                  cycles_in_pe = 4;
    default:                                                        cycles_in_pe = 0;
  endcase
endfunction

// From issue to the request for the write, which is when the last beat leaves the PEs.
wire [4:0]              write_delay = (op_reads_in_order ? 5'd6 : 5'd4) + cycles_in_pe(op_mode) + op_last_beat;
wire [LONGEST_WAIT-1:0] write_cycle = issuing ? 1 << (write_delay - 5'd1) : 0;

wire first_reads_word  = issuing && holds_word(op_first, word);
wire second_reads_word = issuing && op_has_second && holds_word(op_second, word);
wire host_has_word     = engine_takes_access && host_word == word;

// Bit i is for the request of i cycles from now.
reg [1:0]              second_reads, second_reads_of_word;
reg [LONGEST_WAIT-1:0] writes, writes_of_word;
// A request reaches the SRAMs a cycle later.
reg                    must_read_word, must_write_word;

always @(posedge CLK)
  if (!RST_N) begin
    {second_reads, second_reads_of_word, writes, writes_of_word} <= 0;
    {must_read_word, must_write_word} <= 0;
  end else begin
    second_reads         <= {issuing && op_has_second, second_reads[1]};
    second_reads_of_word <= {second_reads_word, second_reads_of_word[1]};
    writes               <= writes >> 1 | write_cycle;
    writes_of_word       <= writes_of_word >> 1 | (holds_word(op_write, word) ? write_cycle : 0);
    must_read_word       <= first_reads_word || second_reads_of_word[0] || (host_has_word && !host_writes);
    must_write_word      <= writes_of_word[0] || (host_has_word && host_writes);
  end

// The layout of docs/architecture.md: the parity of the line picks the side.
wire [LINE_BITS:0] bank = {^word[W-1:LINE_BITS], word[LINE_BITS-1:0]};
wire sram_has_word = bank_enable[bank] && bank_row[bank*ROW_BITS+:ROW_BITS] == word[W-1-:ROW_BITS];

wire [2:0] requests = 3'd0 + issuing + second_reads[0] + writes[0] + engine_takes_access;

always @*
  if (running) begin
    one_request_a_cycle: assert (requests <= 1 && (writes >> 1 & write_cycle) == 0);
    // Two words asked of one bank would break these for one of the words.
    reads_served: assert (must_read_word == (sram_has_word && !bank_write[bank]));
    writes_served: assert (must_write_word == (sram_has_word && bank_write[bank]));
    if (first_reads_word || second_reads_word || host_has_word)
      no_early_read: assert (writes_of_word == 0);
    if (issuing) writes_in_order: assert (writes >> 1 < write_cycle);
  end
