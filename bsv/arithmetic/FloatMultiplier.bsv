// Binary64 multiplication, one per cycle, with a latency of four:
//
//    operands | nine 18 x 18 tiles | sum of the tiles, normalise | round
//
// A tile is the size of an FPGA's multiplier block, and has registers on both sides because the way
// to such a block and back is long. The lowest tile also gives plain integer products, for the NTT.
// It has operand registers of its own, so that the other eight stay idle meanwhile.
package FloatMultiplier;

import Binary64 :: *;
import Pipeline :: *;
import Vector   :: *;

export MultiplierLatency, TileLatency, Digit, Tile, FloatMultiplier(..), mkFloatMultiplier;

typedef 4 MultiplierLatency;
typedef 2 TileLatency;

typedef Bit#(18) Digit;
typedef Bit#(36) Tile;

(* always_ready *)
interface FloatMultiplier;
   method Action put(Binary64 a, Binary64 b);
   method Binary64 result;
   // Takes the lowest tile, and spoils a product that is put in the same cycle.
   method Action putDigits(Digit a, Digit b);
   // The product of the digits of TileLatency cycles ago.
   method Tile lowTile;
endinterface

typedef Vector#(3, Vector#(3, Tile)) Tiles;

// ---- Stages

function Scale scaleOf(Binary64 a, Binary64 b) = Scale {
   invalid:  !isFinite(a) || !isFinite(b),
   zero:     isZero(a) || isZero(b),
   negative: a.negative != b.negative,
   exponent: widen(a.exponent) + widen(b.exponent) - fromInteger(bias)
};

function Vector#(3, Digit) digitsOf(Bit#(52) fraction) = unpack({2'b01, fraction});

function Tile times(Digit x, Digit y) = pack(unsignedMul(unpack(x), unpack(y)));

function Bit#(106) sumOf(Tiles t);
   // Tiles on one diagonal do not overlap, so nine tiles make five rows.
   Bit#(88) main  = truncate({t[2][2], t[1][1], t[0][0][35:18]});
   Bit#(88) above = {16'b0, t[1][2], t[0][1]};
   Bit#(88) below = {16'b0, t[2][1], t[1][0]};
   Bit#(88) right = {34'b0, t[0][2], 18'b0};
   Bit#(88) left  = {34'b0, t[2][0], 18'b0};
   return {main + above + below + right + left, t[0][0][17:0]};
endfunction

function Unrounded normalise(Scale scale, Bit#(106) product);
   Bool     carried = msb(product) == 1;
   Bit#(55) shifted = carried ? product[105:51] : product[105:51] << 1;
   return Unrounded {
      invalid:  scale.invalid,
      zero:     scale.zero,
      negative: scale.negative,
      exponent: carried ? scale.exponent + 1 : scale.exponent,
      fraction: shifted[53:2],
      guard:    shifted[1] == 1,
      sticky:   shifted[0] == 1 || product[50:0] != 0
   };
endfunction

// ---- Module

(* synthesize *)
module mkFloatMultiplier(FloatMultiplier);
   RWire#(Tuple2#(Binary64, Binary64)) operands <- mkRWire;
   RWire#(Tuple2#(Digit, Digit))       digits   <- mkRWire;
   Wake#(3)                            wake     <- mkWake;
   Wake#(1)                            wakeLow  <- mkWake;

   Reg#(Bit#(52))                     fractionA  <- mkRegU;
   Reg#(Bit#(52))                     fractionB  <- mkRegU;
   Reg#(Tuple2#(Digit, Digit))        lowDigits  <- mkRegU;
   Taps#(TileLatency, Scale)          scale      <- mkGatedTaps;
   Vector#(3, Vector#(3, Reg#(Tile))) tile       <- replicateM(replicateM(mkRegU));
   Reg#(Unrounded)                    normalised <- mkRegU;
   Reg#(Binary64)                     rounded    <- mkRegU;

   (* fire_when_enabled, no_implicit_conditions *)
   rule claimLowTile (isValid(operands.wget) || isValid(digits.wget));
      wakeLow.enter;
   endrule

   match {.left, .right} = validValue(operands.wget);

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeFractions (wake.after(0));
      fractionA <= left.fraction;
      fractionB <= right.fraction;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeLowDigits (wakeLow.after(0));
      lowDigits <= fromMaybe(tuple2(left.fraction[17:0], right.fraction[17:0]), digits.wget);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule multiplyLowTile (wakeLow.after(1));
      tile[0][0] <= uncurry(times, lowDigits);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule multiplyOtherTiles (wake.after(1));
      for (Integer i = 0; i < 3; i = i + 1)
         for (Integer j = i == 0 ? 1 : 0; j < 3; j = j + 1)
            tile[i][j] <= times(digitsOf(fractionA)[i], digitsOf(fractionB)[j]);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule sumAndNormalise (wake.after(2));
      normalised <= normalise(scale.ago(valueOf(TileLatency)), sumOf(map(readVReg, tile)));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule roundProduct (wake.after(3));
      rounded <= round(normalised);
   endrule

   method Action put(Binary64 a, Binary64 b);
      operands.wset(tuple2(a, b));
      scale.put(scaleOf(a, b));
      wake.enter;
   endmethod

   method putDigits(a, b) = digits.wset(tuple2(a, b));
   method result          = rounded;
   method lowTile         = tile[0][0];
endmodule

endpackage
