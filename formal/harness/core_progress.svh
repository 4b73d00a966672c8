// The core always finishes. `work_left` is a number that falls in every busy cycle in which no
// command arrives, which cannot go on for ever.

localparam [1:0]  WRITTEN = 0, TRY_AGAIN = 2;
localparam [11:0] COMMAND = 'h28;

wire command_arrives = EN_registers_write && registers_write_offset[11:2] == COMMAND[11:2]
                    && write_outcome == WRITTEN;

wire [W+4:0] job_left = has_job ? {~pass, !laid_out, laid_out ? ~offset : W'(0)} : 0;
wire [W+59:0] work_left = {
  queued, !is_measured,
  has_job, job_left,
  is_waiting, !issuing, calendar, taken_for, second_reads,
  !memory_ready
};

reg [W+59:0] work_before;
reg          must_have_fallen = 0;
always @(posedge CLK) begin
  work_before      <= work_left;
  must_have_fallen <= running && RST_N && !memory_ready && !command_arrives;
end

always @*
  if (running) begin
    if (must_have_fallen) finishes: assert (work_left < work_before);
    if (memory_ready) idle_takes_commands: assert (write_outcome < TRY_AGAIN);
  end
