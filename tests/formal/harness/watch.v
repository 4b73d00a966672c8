// A techmap that turns each assertion into a wire `violated`, from cycle `GRACE on. In the cycles
// before, the assertion is assumed instead: that is the hypothesis of an induction.
module \$assert (
    input wire A,
    input wire EN
);
  (* init = 0 *) wire [`GRACE:0] elapsed;
  wire [`GRACE:0] reached = {elapsed, 1'b1};
  wire            checked = reached[`GRACE];
  \$ff #(.WIDTH(`GRACE + 1)) timer (.D(reached), .Q(elapsed));

  \$assume hypothesis (.A(A), .EN(EN && !checked));
  (* keep *) wire violated = EN && checked && !A;
endmodule
