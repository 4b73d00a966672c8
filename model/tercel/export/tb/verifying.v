// Self-checking test bench. It runs each command on bytes of index.hex through the AXI ports, and
// compares RESULT and ERROR with the golden model's. Run it in the folder that holds the .hex files.
module tercel_tb;
  `include "harness.vh"

  task run_vector(input integer k);
    reg [7:0] operation;
    reg [15:0] bytes;
    reg [23:0] first_in;
    reg [31:0] status, cycles, result, error;
    integer beat, beats;
    begin
      {operation, bytes, first_in} = index[k];
      beats = (bytes + 7) / 8;
      for (beat = 0; beat < beats; beat = beat + 1) write_beat(beat, beats, inputs[first_in+beat]);
      run_command(bytes << SOURCES_B_SHIFT, operation << COMMAND_OPERATION_SHIFT, status, cycles);
      if ((status & ~STATUS_ERROR) !== STATUS_DONE) $fatal(1, "FAIL: STATUS is %h", status);
      read_register(RESULT, result);
      error = 0;
      if (status & STATUS_ERROR) read_register(ERROR, error);
      write_register(STATUS, STATUS_ERROR);
      if (({error, result} == expected[k]) !== 1)
        $fatal(1, "FAIL: word %0d is %h, not %h", k, {error, result}, expected[k]);
      $display("operation %0d, %0d bytes: %0d cycles, RESULT %h", operation, bytes, cycles, result);
    end
  endtask

  integer k;

  initial begin
    start;
    for (k = 0; k < VECTORS; k = k + 1) run_vector(k);
    $display("PASS: %0d commands on bytes", VECTORS);
    $finish;
  end
endmodule
