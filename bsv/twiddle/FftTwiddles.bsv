// The FFT's twiddles for every PE, from one ROM of 256 entries of 108 bits: 3,456 bytes.
//
// Block 2^(s-1) + b has the twiddle exp(i pi rev10(2^s + b) / 1024). Three facts shrink the table:
//
//  - An odd block's twiddle is i times its even neighbour's, so a pair of blocks has one entry.
//  - Of a cosine and a sine, the larger is in [1/2, 1) and needs no exponent; the smaller needs
//    four bits. Bit 1 of b says which is which.
//  - The inverse transform takes conjugates.
//
// P butterflies in a run need at most P/2 neighbouring entries, which are one row of the ROM. So it
// has one port and no copies. The latency is two.
package FftTwiddles;

import Binary64    :: *;
import BitOps      :: *;
import BuildVector :: *;
import FftTable    :: *;
import Pipeline    :: *;
import Rom         :: *;
import Twiddle     :: *;
import Vector      :: *;
import Word        :: *;

export FftEntry, FftRom, FftTwiddles, mkFftTwiddles, mkFftRom1, mkFftRom2, mkFftRom4;

typedef struct {
   Bit#(52) largerFraction;
   Bit#(4)  smallerExponent;  // the low bits; the rest are those of 1/2
   Bit#(52) smallerFraction;
} FftEntry deriving (Bits);

typedef Rom#(256, perRow, FftEntry) FftRom#(numeric type perRow);

// Takes a run, and whether to conjugate.
typedef Pipe#(Tuple2#(Twiddles, Bool), Vector#(pes, Word)) FftTwiddles#(numeric type pes);

// How one PE gets its twiddle out of a row.
typedef struct {
   Bit#(TLog#(perRow)) column;
   Bool                realIsSmaller;
   Bool                negateReal;
   Bool                negateImaginary;
} Recipe#(numeric type perRow) deriving (Bits);

function Recipe#(perRow) recipeFor(Bool conjugate, BlockNumber block);
   // The top set bit of a block's number is its stage, not part of b.
   Bool timesI       = block >= 2 && block[0] == 1;
   Bool pastDiagonal = block >= 4 && block[1] == 1;
   return Recipe { column: resize(block >> 1), realIsSmaller: pastDiagonal != timesI,
                   negateReal: timesI, negateImaginary: conjugate };
endfunction

function Word expand(Vector#(perRow, FftEntry) row, Recipe#(perRow) recipe);
   FftEntry entry = row[recipe.column];
   Bit#(11) half  = fromInteger(bias - 1);
   Binary64 larger  = unpack({1'b0, half, entry.largerFraction});
   Binary64 smaller = unpack({1'b0, half[10:4], entry.smallerExponent, entry.smallerFraction});
   return vec(pack(negateIf(recipe.negateReal, recipe.realIsSmaller ? smaller : larger)),
              pack(negateIf(recipe.negateImaginary, recipe.realIsSmaller ? larger : smaller)));
endfunction

module mkFftTwiddles#(FftRom#(TDiv#(pes, 2)) rom)(FftTwiddles#(pes));
   Wake#(1)                                       wake     <- mkWake;
   Taps#(1, Vector#(pes, Recipe#(TDiv#(pes, 2)))) recipes  <- mkGatedTaps;
   Taps#(1, Vector#(pes, Word))                   twiddles <- mkGatedTaps;

   (* fire_when_enabled, no_implicit_conditions *)
   rule expandRow (wake.after(1));
      twiddles.put(map(expand(rom.result), recipes.ago(1)));
   endrule

   method Action put(Tuple2#(Twiddles, Bool) request);
      match {.run, .conjugate} = request;
      rom.put(resize(run.first >> (1 + log2(valueOf(TDiv#(pes, 2))))));
      recipes.put(map(recipeFor(conjugate), blocksOf(run)));
      wake.enter;
   endmethod

   method result = twiddles.ago(1);
endmodule

// ---- The one table, in rows for up to 2, 4 and 8 PEs

function FftEntry fftEntry(Integer index) = unpack(fftTable[index]);

(* synthesize *)
module mkFftRom1(FftRom#(1));
   (* hide *) let _rom <- mkRom(fftEntry);
   return _rom;
endmodule

(* synthesize *)
module mkFftRom2(FftRom#(2));
   (* hide *) let _rom <- mkRom(fftEntry);
   return _rom;
endmodule

(* synthesize *)
module mkFftRom4(FftRom#(4));
   (* hide *) let _rom <- mkRom(fftEntry);
   return _rom;
endmodule

endpackage
