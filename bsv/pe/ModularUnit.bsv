// Two butterflies modulo Falcon's q in every cycle, one for each half of a word.
//
// The unit has no multiplier: it borrows one tile from each of the PE's four. By cycle,
//
//    0 check | 1 add, subtract | 2, 3 product | 4, 5 quotient | 6 reduce | 7 finish
//
// An operand of q or more makes both results of its butterfly invalid.
package ModularUnit;

import Assert          :: *;
import BitOps          :: *;
import BuildVector     :: *;
import Butterfly       :: *;
import FloatMultiplier :: *;
import Mode            :: *;
import Pipeline        :: *;
import Residue         :: *;
import Vector          :: *;
import Word            :: *;

export ModularUnit(..), storedResults, mkModularUnit;

(* always_ready *)
interface ModularUnit#(type residue);
   method Action put(Control control, Word x, Word y);
   // For the operands that were put one cycle ago.
   (* always_enabled *) method Action twiddles(Vector#(2, residue) w);
   // Tiles 0 and 1 are needed in cycle 2. This unit needs tiles 2 and 3 in cycle 4.
   method Vector#(4, Tuple2#(Digit, Digit)) factors;
   // The products of the factors of TileLatency cycles ago.
   (* always_enabled *) method Action tiles(Vector#(4, Tile) products);
   method Tuple2#(Word, Word) result;
endinterface

// From the second stage to the last.
typedef TAdd#(TMul#(2, TileLatency), 2) PendingCycles;

// What the last stage needs to know, besides the product.
typedef struct {
   Bool            halve;
   Bool            withinWords;
   Lanes#(Bool)    valid;
   Lanes#(Residue) addend;
} Pending deriving (Bits);

function Tuple2#(Word, Word) storedResults(Lanes#(Pair#(Maybe#(Bit#(n)))) lanes);
   function Half stored(Maybe#(Bit#(n)) x) = x matches tagged Valid .r ? resize(r) : invalidHalf;
   return tuple2(vec(stored(lanes[re].a), stored(lanes[im].a)), vec(stored(lanes[re].b), stored(lanes[im].b)));
endfunction

(* synthesize *)
module mkModularUnit(ModularUnit#(Residue));
   staticAssert(valueOf(PendingCycles) + 2 == latency(ModularUnit), "Mode.bsv has another latency for this unit.");

   RWire#(Tuple3#(Control, Word, Word)) entering <- mkRWire;
   Wire#(Lanes#(Residue))               twiddle  <- mkBypassWire;
   Wire#(Vector#(4, Tile))              tile     <- mkBypassWire;
   Wake#(TAdd#(PendingCycles, 1))       wake     <- mkWake;

   Reg#(Control)                         control      <- mkRegU;
   Reg#(Lanes#(Pair#(Maybe#(Residue))))  operands     <- mkRegU;
   Reg#(Lanes#(Pair#(Residue)))          toMultiply   <- mkRegU;
   Taps#(PendingCycles, Pending)         pending      <- mkGatedTaps;
   Taps#(TileLatency, Lanes#(Unreduced)) lowOfProduct <- mkGatedTaps;
   Reg#(Lanes#(Residue))                 product      <- mkRegU;
   Reg#(Lanes#(Pair#(Maybe#(Residue))))  finished     <- mkRegU;

   function Tuple2#(Residue, Pair#(Residue)) prepare(Pair#(Maybe#(Residue)) given, Residue w) =
      termsOf(control.mode, pairOf(validValue(given.a), validValue(given.b)), w);

   function Pair#(Maybe#(Residue)) finish(Bool halve, Bool valid, Residue addend, Residue p) =
      offerBoth(valid, resultsOf(halve, addend, p));

   Vector#(2, Tile) productTiles  = take(tile);
   Vector#(2, Tile) quotientTiles = takeTail(tile);

   (* fire_when_enabled, no_implicit_conditions *)
   rule checkOperands (wake.after(0));
      match {.given, .x, .y} = validValue(entering.wget);
      function checkedPair(a, b) = pairOf(residueIn(a), residueIn(b));
      control  <= given;
      operands <= regroupIf(given.withinWords, zipWith(checkedPair, x, y));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule prepareTerms (wake.after(1));
      match {.addends, .multiplications} = unzip(zipWith(prepare, operands, twiddle));
      toMultiply <= multiplications;
      pending.put(Pending { halve: control.mode == InverseModQ, withinWords: control.withinWords,
                            valid: map(bothValid, operands), addend: addends });
   endrule

   // The remainder is below 2q, so only the product's low bits wait for the quotient.
   (* fire_when_enabled, no_implicit_conditions *)
   rule keepLowOfProduct (wake.after(4));
      lowOfProduct.put(map(truncate, productTiles));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule reduceProduct (wake.after(6));
      product <= map(reduceOnce, zipWith(barrettRemainder, lowOfProduct.ago(valueOf(TileLatency)), quotientTiles));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule finishButterflies (wake.after(7));
      Pending due = pending.ago(valueOf(PendingCycles));
      finished <= regroupIf(due.withinWords, zipWith3(finish(due.halve), due.valid, due.addend, product));
   endrule

   method Action put(Control given, Word x, Word y);
      entering.wset(tuple3(given, x, y));
      wake.enter;
   endmethod

   method twiddles = twiddle._write;
   method tiles    = tile._write;

   method factors;
      function digits(pair) = tuple2(zeroExtend(pair.a), zeroExtend(pair.b));
      return append(map(digits, toMultiply), map(quotientFactors, productTiles));
   endmethod

   method result = storedResults(finished);
endmodule

endpackage
