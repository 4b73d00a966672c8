// The paper's twiddle ROMs: one for each PE, of 128 entries of 128 bits, as look-up tables.
//
// Algorithm 1 has put the twiddles in the order in which the PE needs them. Only those with even
// numbers are stored: the next is i or -i times as much. The latency is two.
package PaperRoms;

import Binary64      :: *;
import BuildVector   :: *;
import PaperSchedule :: *;
import PaperTables   :: *;
import Pipeline      :: *;
import Rom           :: *;
import Vector        :: *;
import Word          :: *;

export PaperRom, mkPaperRom0, mkPaperRom1;

// Takes a twiddle's number, and whether to conjugate.
typedef Pipe#(Tuple2#(TwiddleNumber, Bool), Word) PaperRom;

typedef struct {
   Bool ofStageZero;
   Bool swapHalves;
   Bool negateReal;
   Bool negateImaginary;
} Recipe deriving (Bits);

// Stages 0 and 1 have one twiddle each, and no pair. Entry 0 is stage 1's, and stage 0's is wired in.
function Recipe recipeFor(TwiddleNumber number, Bool conjugate);
   Bool derived  = number >= 2 && number[0] == 1;
   // The order is a Gray code, so every second pair is the other way round.
   Bool byMinusI = number >= 4 && number[1] == 1;
   return Recipe { ofStageZero: number == 0, swapHalves: derived, negateReal: derived && !byMinusI,
                   negateImaginary: (derived && byMinusI) != conjugate };
endfunction

function Word expand(Word entry, Recipe recipe);
   Word w = recipe.ofStageZero ? unpack(stageZeroTwiddle) : recipe.swapHalves ? reverse(entry) : entry;
   return vec(pack(negateIf(recipe.negateReal, unpack(w[re]))), pack(negateIf(recipe.negateImaginary, unpack(w[im]))));
endfunction

module mkPaperRom#(Integer pe)(PaperRom);
   function Word entry(Integer index) = unpack(paperTables[pe][index]);

   Rom#(128, 1, Word) rom     <- mkRom(entry);
   Wake#(1)           wake    <- mkWake;
   Taps#(1, Recipe)   recipe  <- mkGatedTaps;
   Taps#(1, Word)     twiddle <- mkGatedTaps;

   (* fire_when_enabled, no_implicit_conditions *)
   rule expandEntry (wake.after(1));
      twiddle.put(expand(rom.result[0], recipe.ago(1)));
   endrule

   method Action put(Tuple2#(TwiddleNumber, Bool) request);
      match {.number, .conjugate} = request;
      rom.put(truncateLSB(number));
      recipe.put(recipeFor(number, conjugate));
      wake.enter;
   endmethod

   method result = twiddle.ago(1);
endmodule

(* synthesize *)
module mkPaperRom0(PaperRom);
   (* hide *) let _rom <- mkPaperRom(0);
   return _rom;
endmodule

(* synthesize *)
module mkPaperRom1(PaperRom);
   (* hide *) let _rom <- mkPaperRom(1);
   return _rom;
endmodule

endpackage
