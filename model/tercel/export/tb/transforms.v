// Self-checking test bench. It runs each transform of index.hex through the AXI ports, and
// compares every word with the golden model's. Run it in the folder that holds the .hex files.
module tercel_tb;
  `include "harness.vh"

  // The window interleaves: memory word j holds coefficient j, then coefficient j + n/2.
  function integer coefficient(input integer beat, input integer n);
    coefficient = beat / 2 + beat % 2 * n / 2;
  endfunction

  task write_polynomial(input integer first, input integer n);
    integer beat;
    for (beat = 0; beat < n; beat = beat + 1)
      write_beat(beat, n, inputs[first+coefficient(beat, n)]);
  endtask

  task check_polynomial(input integer first, input integer n);
    integer beat, burst, word;
    begin
      burst = n < BURST_LIMIT ? n : BURST_LIMIT;
      for (beat = 0; beat < n; beat = beat + 1) begin
        if (beat % burst == 0)
          {arvalid, address, length} <= {1'b1, beat[16:0], 3'd0, burst[7:0] - 8'd1};
        step;
        while (rvalid !== 1) step;
        check_response(rresp);
        word = first + coefficient(beat, n);
        if ((rdata == expected[word]) !== 1)
          $fatal(1, "FAIL: word %0d is %h, not %h", word, rdata, expected[word]);
      end
    end
  endtask

  task run_vector(input [63:0] entry);
    reg [7:0] operation, logn;
    reg [23:0] first_in, first_out;
    reg [31:0] status, cycles;
    integer n;
    begin
      {operation, logn, first_in, first_out} = entry;
      n = logn >= 14 ? 256 : 1 << logn;  // 14 and 15 name the rings of ML-KEM and ML-DSA.
      write_polynomial(first_in, n);
      run_command(0, operation << COMMAND_OPERATION_SHIFT | logn << COMMAND_LOGN_SHIFT, status,
                  cycles);
      if (status !== STATUS_DONE) $fatal(1, "FAIL: STATUS is %h", status);
      check_polynomial(first_out, n);
      $display("operation %0d, logn field %0d, n = %0d: %0d cycles", operation, logn, n, cycles);
    end
  endtask

  integer k;

  initial begin
    start;
    for (k = 0; k < VECTORS; k = k + 1) run_vector(index[k]);
    $display("PASS: %0d transforms, %0d words, bit for bit", VECTORS, OUTPUT_WORDS);
    $finish;
  end
endmodule
