// The NTT's twiddles for every PE, from one ROM that bsc computes from the modulus.
//
// A word holds two coefficients, so a block of the FFT is two blocks of the NTT, and an entry is a
// pair of twiddles: 512 entries, 1,792 bytes for q = 12289. The inverse of a twiddle is minus the
// twiddle at the mirror-image place in its stage, so the inverse transform reads the same ROM
// backwards and leaves the sign to its butterfly. The latency is two.
package NttTwiddles;

import BitOps      :: *;
import BuildVector :: *;
import Pipeline    :: *;
import Residue     :: *;
import Rom         :: *;
import Twiddle     :: *;
import Vector      :: *;

export NttEntry, NttRom, NttRequest, NttTwiddles, mkNttTwiddles, mkNttRom1, mkNttRom2, mkNttRom4, mkNttRom8;
export firstEntryOf, rowWith, mkPicker, reversed, entryOf;

// For the real halves, then for the imaginary ones.
typedef Vector#(2, Residue) NttEntry;

typedef Rom#(512, perRow, NttEntry) NttRom#(numeric type perRow);

// A run, and whether it is for the inverse.
typedef Tuple2#(Twiddles, Bool) NttRequest;

typedef Pipe#(NttRequest, Vector#(pes, NttEntry)) NttTwiddles#(numeric type pes);

// Inverts the bits below the top set bit.
function BlockNumber mirror(BlockNumber block);
   BlockNumber below = 0;
   for (Integer i = 1; i < valueOf(SizeOf#(BlockNumber)); i = i + 1) below = below | (block >> i);
   return block ^ below;
endfunction

function BlockNumber firstEntryOf(NttRequest request);
   match {.run, .inverse} = request;
   return inverse ? mirror(run.first) : run.first;
endfunction

function Bit#(rowBits) rowWith(Integer perRow, Bit#(n) entry) = resize(entry >> log2(perRow));

// How one PE gets its twiddles out of a row.
typedef struct {
   Bit#(TLog#(perRow)) column;
   Bool                mirrored;
} Recipe#(numeric type perRow) deriving (Bits);

function Recipe#(perRow) recipeFor(Bool inverse, BlockNumber block) =
   Recipe { column: resize(block), mirrored: inverse };

function Vector#(2, t) pick(Vector#(perRow, Vector#(2, t)) row, Recipe#(perRow) recipe) =
   recipe.mirrored ? reverse(row[recipe.column]) : row[recipe.column];

// `row` must have a request's first entry, a cycle after the request.
module mkPicker#(Vector#(pes, Vector#(2, t)) row)(Pipe#(NttRequest, Vector#(pes, Vector#(2, t))))
   provisos (Bits#(t, _));
   Wake#(1)                              wake     <- mkWake;
   Taps#(1, Vector#(pes, Recipe#(pes)))  recipes  <- mkGatedTaps;
   Taps#(1, Vector#(pes, Vector#(2, t))) twiddles <- mkGatedTaps;

   (* fire_when_enabled, no_implicit_conditions *)
   rule pickFromRow (wake.after(1));
      twiddles.put(map(pick(row), recipes.ago(1)));
   endrule

   method Action put(NttRequest request);
      match {.given, .inverse} = request;
      Twiddles run = Twiddles { first: firstEntryOf(request), spread: given.spread };
      recipes.put(map(recipeFor(inverse), blocksOf(run)));
      wake.enter;
   endmethod

   method result = twiddles.ago(1);
endmodule

module mkNttTwiddles#(NttRom#(pes) rom)(NttTwiddles#(pes));
   (* hide *) let _picker <- mkPicker(rom.result);

   method Action put(NttRequest request);
      rom.put(rowWith(valueOf(pes), firstEntryOf(request)));
      _picker.put(request);
   endmethod

   method result = _picker.result;
endmodule

// ---- The one table, in rows for 1, 2, 4 and 8 PEs

function Integer reversed(Integer x, Integer bits) =
   bits == 0 ? 0 : mod(x, 2) * 2 ** (bits - 1) + reversed(div(x, 2), bits - 1);

// `twiddle` numbers them from 1, in the order in which a forward transform uses them.
function Vector#(2, Bit#(n)) entryOf(function Integer twiddle(Integer k), Integer block);
   Integer inStage = div(2 ** log2(block + 1), 2);
   return map(compose(fromInteger, twiddle), block == 0 ? replicate(1) : vec(block + inStage, block + 2 * inStage));
endfunction

function NttEntry nttEntry(Integer root, Integer block);
   function Integer twiddle(Integer k) = powerModulo(modulus, root, reversed(k, 10));
   return entryOf(twiddle, block);
endfunction

(* synthesize *)
module mkNttRom1(NttRom#(1));
   (* hide *) let _rom <- mkRom(nttEntry(rootOfUnity));
   return _rom;
endmodule

(* synthesize *)
module mkNttRom2(NttRom#(2));
   (* hide *) let _rom <- mkRom(nttEntry(rootOfUnity));
   return _rom;
endmodule

(* synthesize *)
module mkNttRom4(NttRom#(4));
   (* hide *) let _rom <- mkRom(nttEntry(rootOfUnity));
   return _rom;
endmodule

(* synthesize *)
module mkNttRom8(NttRom#(8));
   (* hide *) let _rom <- mkRom(nttEntry(rootOfUnity));
   return _rom;
endmodule

endpackage
