// Keccak-f[1600], a byte of every lane at a time.
//
// The lanes turn by a byte in each cycle, and only their low bytes meet any logic. Theta, pi, chi
// and iota need no more than that, and rho is one cycle's exchange of bits within each lane:
//
//    theta (8 cycles), rho | pi chi iota theta (8), rho | ... | pi chi iota (8)
//
// So a permutation takes 224 cycles, with an eighth of a round's gates and no long wires.
package Keccak;

import BitOps :: *;
import Vector :: *;

export Lane, allLanes, Keccak(..), mkKeccak;

typedef Bit#(5) Lane;

Lane allLanes = maxBound;

(* always_ready *)
interface Keccak;
   // The lane's low byte. The lanes from 25 on hold 0.
   method Bit#(8) lowByte(Lane lane);
   // Turns all lanes by a byte. The low byte of one, or of all, is first kept or cleared, and
   // `added` is XORed into it. That happens in the lane, since a byte has no time to cross the state
   // and come back.
   // Only while not busy.
   method Action turn(Lane lane, Bool keep, Bit#(8) added);
   // Only after a multiple of eight turns.
   method Action permute;
   method Bool busy;
endinterface

// Some bits of each lane. Lane (x, y) is at x + 5y.
typedef Vector#(25, Bit#(n)) Slices#(numeric type n);

Integer rounds = 24;

function Integer at(Integer x, Integer y) = mod(x, 5) + 5 * mod(y, 5);

function Bit#(64) roundConstant(Integer round);
   Bit#(64) constant = 0;
   Bit#(8)  feedback = 1;
   for (Integer t = 0; t < 7 * (round + 1); t = t + 1) begin
      if (t >= 7 * round) constant[2 ** (t - 7 * round) - 1] = feedback[0];
      feedback = (feedback << 1) ^ (msb(feedback) == 1 ? 'h71 : 0);
   end
   return constant;
endfunction

function Slices#(64) rho(Slices#(64) lanes);
   Integer x = 1;
   Integer y = 0;
   for (Integer t = 1; t <= 24; t = t + 1) begin
      Integer by = mod(div(t * (t + 1), 2), 64);
      lanes[at(x, y)] = (lanes[at(x, y)] << by) | (lanes[at(x, y)] >> (64 - by));
      Integer nextY = mod(2 * x + 3 * y, 5);
      x = y;
      y = nextY;
   end
   return lanes;
endfunction

function Slices#(n) piChiIota(Bit#(n) constant, Slices#(n) a);
   function Bit#(n) moved(Integer x, Integer y) = a[at(x + 3 * y, x)];
   function Bit#(n) lane(Integer i);
      Integer x = mod(i, 5);
      Integer y = div(i, 5);
      return moved(x, y) ^ (~moved(x + 1, y) & moved(x + 2, y)) ^ (i == 0 ? constant : 0);
   endfunction
   return genWith(lane);
endfunction

function Vector#(5, Bit#(n)) parities(Slices#(n) a);
   function Bit#(n) column(Integer x) = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
   return genWith(column);
endfunction

// `below` has the parities of the slice under these.
function Slices#(8) theta(Vector#(5, Bit#(1)) below, Slices#(8) a);
   let columns = parities(a);
   function Bit#(8) lane(Integer i) = a[i] ^ columns[mod(i - 1, 5)] ^ {columns[mod(i + 1, 5)][6:0], below[mod(i + 1, 5)]};
   return genWith(lane);
endfunction

(* synthesize *)
module mkKeccak(Keccak);
   Reg#(Slices#(64))         lanes    <- mkRegU;
   Reg#(Bool)                running  <- mkReg(False);
   Reg#(Bool)                atRho    <- mkReg(False);
   Reg#(Bit#(5))             pass     <- mkRegU;
   Reg#(Bit#(3))             index    <- mkRegU;  // of the byte
   Reg#(Bool)                isFirst  <- mkRegU;
   Reg#(Bool)                isLast   <- mkRegU;
   Reg#(Bit#(64))            constant <- mkRegU;  // of the round that this pass ends
   Reg#(Vector#(5, Bit#(1))) carried  <- mkRegU;

   RWire#(Tuple3#(Lane, Bool, Bit#(8))) turned  <- mkRWire;
   PulseWire                            started <- mkPulseWire;

   Slices#(8) low = map(truncate, lanes);

   (* fire_when_enabled, no_implicit_conditions *)
   rule advance;
      Vector#(8, Bit#(8)) constantBytes = unpack(constant);
      Slices#(8) ended = isFirst ? low : piChiIota(constantBytes[index], low);
      // The slice under the first byte is the lanes' last.
      Slices#(1) top   = isFirst ? map(msb, lanes) : piChiIota(msb(constant), map(msb, lanes));
      Slices#(8) mixed = isLast ? ended : theta(index == 0 ? parities(top) : carried, ended);

      match {.chosen, .keep, .added} = validValue(turned.wget);
      function Bit#(64) afterTurn(Integer i) =
         {running ? mixed[i] : chosen == fromInteger(i) || chosen == allLanes ? onlyIf(keep, low[i]) ^ added : low[i], lanes[i][63:8]};
      if (running || isValid(turned.wget)) lanes <= atRho ? rho(lanes) : genWith(afterTurn);

      Vector#(24, Bit#(64)) constants = genWith(roundConstant);
      Bool endsPass = running && index == maxBound;
      running <= started || (running && !(endsPass && isLast));
      atRho   <= endsPass && !isLast;
      if (!running) begin
         pass    <= 0;
         index   <= 0;
         isFirst <= True;
         isLast  <= False;
      end
      else if (atRho) begin
         pass     <= pass + 1;
         isFirst  <= False;
         isLast   <= pass == fromInteger(rounds - 1);
         constant <= constants[pass];
      end
      else begin
         index   <= index + 1;
         carried <= map(msb, parities(ended));
      end
   endrule

   method lowByte(lane)           = onlyIf(lane < 25, low[lane]);
   method turn(lane, keep, added) = turned.wset(tuple3(lane, keep, added));
   method permute                 = started.send;
   method busy                    = running;
endmodule

endpackage
