// From the PEs to the banks: one register for each lane, which collect the beats of a group. The
// group is written in the cycle after its last beat, while the next group's first comes in.
//
// The host's writes pass through lane 0.
package ResultBuffer;

import BitOps  :: *;
import Group   :: *;
import MicroOp :: *;
import Vector  :: *;
import Word    :: *;

export Placement(..), ResultBuffer(..), mkResultBuffer;

typedef struct {
   Layout   layout;
   UInt#(2) beat;
} Placement deriving (Bits);

interface ResultBuffer#(numeric type pes);
   // Where the results of the next cycle belong.
   method Action announce(Maybe#(Placement) placement);
   // Each PE's first and second result.
   method Action results(Vector#(pes, Vector#(2, Word)) fromPes);
   method Action fromHost(Half half);
   method Vector#(Lanes#(pes), Word) words;
endinterface

module mkResultBuffer#(Bool ringOperations)(ResultBuffer#(pes));
   Integer lanes = valueOf(Lanes#(pes));

   Vector#(Lanes#(pes), Reg#(Word)) lane <- replicateM(mkRegU);
   Reg#(Maybe#(Placement))          due  <- mkReg(tagged Invalid);

   Wire#(Maybe#(Placement))              announced <- mkBypassWire;
   Wire#(Vector#(pes, Vector#(2, Word))) produced  <- mkBypassWire;
   RWire#(Half)                          hostHalf  <- mkRWire;

   // The beat in which a lane is filled, and with what.
   function Tuple2#(UInt#(2), Word) source(Layout layout, Integer i);
      function from(item, member) =
         tuple2(fromInteger(div(item, valueOf(pes))), produced[mod(item, valueOf(pes))][member]);
      function ofPair(b) = from(removeBit(i, b), mod(div(i, 2 ** b), 2));
      Tuple2#(UInt#(2), Word) found = ofPair(0);
      for (Integer b = 1; b < log2(lanes); b = b + 1)
         if (layout.Pairs == fromInteger(b)) found = ofPair(b);
      return ringOperations && layout == tagged InOrder ? from(i, 0) : found;
   endfunction

   (* fire_when_enabled, no_implicit_conditions *)
   rule takePlacement;
      due <= announced;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule fillLanes;
      for (Integer i = 0; i < lanes; i = i + 1) begin
         match {.beat, .word} = source(validValue(due).layout, i);
         if (due matches tagged Valid .placement &&& placement.beat == beat) lane[i] <= word;
         else if (i == 0 &&& hostHalf.wget matches tagged Valid .half) lane[i] <= replicate(half);
      end
   endrule

   method announce = announced._write;
   method results  = produced._write;
   method fromHost = hostHalf.wset;
   method words    = readVReg(lane);
endmodule

endpackage
