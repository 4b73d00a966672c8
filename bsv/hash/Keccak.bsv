// Keccak-f[1600], a round in each cycle.
package Keccak;

import BitOps    :: *;
import ConfigReg :: *;
import Vector    :: *;
import Word      :: *;

export Lane, allLanes, Keccak(..), mkKeccak;

typedef Bit#(5) Lane;

Lane allLanes = maxBound;

(* always_ready *)
interface Keccak;
   // These three only while not busy.
   method Half read(Lane lane);
   method Action write(Lane lane, Half value);
   method Action permute;
   // For 24 cycles.
   method Bool busy;
endinterface

// Lane (x, y) is at x + 5y.
typedef Vector#(25, Half) State;

Integer rounds = 24;

function Integer at(Integer x, Integer y) = mod(x, 5) + 5 * mod(y, 5);

function Half rotated(Half lane, Integer by) = (lane << mod(by, 64)) | (lane >> (64 - mod(by, 64)));

function Half roundConstant(Integer round);
   Half    constant = 0;
   Bit#(8) feedback = 1;
   for (Integer t = 0; t < 7 * (round + 1); t = t + 1) begin
      if (t >= 7 * round) constant[2 ** (t - 7 * round) - 1] = feedback[0];
      feedback = (feedback << 1) ^ (msb(feedback) == 1 ? 'h71 : 0);
   end
   return constant;
endfunction

function State theta(State a);
   function Half parityOf(Integer x) = a[at(x, 0)] ^ a[at(x, 1)] ^ a[at(x, 2)] ^ a[at(x, 3)] ^ a[at(x, 4)];
   function Half lane(Integer i) = a[i] ^ (parityOf(i - 1) ^ rotated(parityOf(i + 1), 1));
   return genWith(lane);
endfunction

function State rho(State a);
   Integer x = 1;
   Integer y = 0;
   for (Integer t = 1; t <= 24; t = t + 1) begin
      a[at(x, y)] = rotated(a[at(x, y)], div(t * (t + 1), 2));
      Integer nextY = mod(2 * x + 3 * y, 5);
      x = y;
      y = nextY;
   end
   return a;
endfunction

function State piChiIota(Half constant, State a);
   function Half moved(Integer x, Integer y) = a[at(x + 3 * y, x)];
   function Half lane(Integer i);
      Integer x = mod(i, 5);
      Integer y = div(i, 5);
      return moved(x, y) ^ (~moved(x + 1, y) & moved(x + 2, y)) ^ (i == 0 ? constant : 0);
   endfunction
   return genWith(lane);
endfunction

(* synthesize *)
module mkKeccak(Keccak);
   Vector#(25, Reg#(Half)) lanes   <- replicateM(mkConfigRegU);
   Reg#(Bool)              running <- mkConfigReg(False);
   Reg#(Bit#(5))           round   <- mkConfigRegU;

   RWire#(Tuple2#(Lane, Half)) written <- mkRWire;
   PulseWire                   started <- mkPulseWire;

   (* fire_when_enabled, no_implicit_conditions *)
   rule countRounds;
      running <= started || (running && round != fromInteger(rounds - 1));
      round   <= running ? round + 1 : 0;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule updateLanes;
      // At rest the round gives zeros, so a written value needs no multiplexer. That takes an input
      // that an FPGA's LUTs have to spare, and keeps half of the logic from switching.
      Vector#(24, Half) constants = genWith(roundConstant);
      State             next      = piChiIota(onlyIf(running, constants[round]), rho(onlyIf(running, theta(readVReg(lanes)))));
      match {.chosen, .value} = validValue(written.wget);
      for (Integer i = 0; i < 25; i = i + 1)
         if (running || (isValid(written.wget) && (chosen == fromInteger(i) || chosen == allLanes)))
            lanes[i] <= next[i] | onlyIf(!running, value);
   endrule

   method read(lane)         = readVReg(lanes)[lane];
   method write(lane, value) = written.wset(tuple2(lane, value));
   method permute            = started.send;
   method busy               = running;
endmodule

endpackage
