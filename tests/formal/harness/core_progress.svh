// The engine always finishes. `work_left` is a number that falls in every busy cycle in which no
// command arrives, which cannot go on for ever.

wire [W+4:0] job_left = has_job ? {~pass, !laid_out, laid_out ? ~offset : W'(0)} : 0;
wire [W+59:0] work_left = {
  queued, !is_measured,
  has_job, job_left,
  is_waiting, !issuing, calendar, taken_for, second_reads,
  engine_is_busy
};

reg [W+59:0] work_before;
reg          must_have_fallen = 0;
always @(posedge CLK) begin
  work_before      <= work_left;
  must_have_fallen <= running && RST_N && engine_is_busy && !engine_takes_command;
end

always @*
  if (running) begin
    if (must_have_fallen) finishes: assert (work_left < work_before);
    if (memory_ready) idle_takes_commands: assert (write_outcome < TRY_AGAIN);
  end
