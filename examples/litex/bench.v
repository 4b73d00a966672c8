// Clocks the system and prints its UART's output, until the firmware sends an end of transmission.
module bench;
  reg clock = 0;
  wire valid;
  wire [7:0] data;

  system system (
      .clock(clock),
      .serial_source_valid(valid),
      .serial_source_ready(1'b1),
      .serial_source_data(data),
      .serial_sink_valid(1'b0),
      .serial_sink_data(8'b0)
  );

  always #1 clock = !clock;

  always @(posedge clock)
    if (valid) begin
      if (data == 4) $finish;
      else $write("%c", data);
    end

  initial #40_000 $fatal(1, "the firmware did not finish in 20,000 cycles");
endmodule
