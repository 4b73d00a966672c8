// From the PEs to the banks: one register in front of each bank, which collect the beats of a group.
// The group is written in the cycle after its last beat, while the next group's first comes in.
//
// The host's writes take the first PE's seat, and pass through the same registers.
package ResultBuffer;

import Crossbar :: *;
import Group    :: *;
import MicroOp  :: *;
import Vector   :: *;
import Word     :: *;

export Placement(..), ResultBuffer(..), mkResultBuffer;

typedef struct {
   Layout     layout;
   UInt#(2)   beat;
   BankNumber firstBank;
} Placement deriving (Bits);

interface ResultBuffer#(numeric type pes);
   // Where the results of the next cycle belong.
   method Action announce(Maybe#(Placement) placement);
   // Each PE's first and second result.
   method Action results(Pairs#(pes) fromPes);
   // For the word whose address ends in these bits.
   method Action fromHost(BankNumber lowBits, Half half);
   method Vector#(Lanes#(pes), Word) words;
endinterface

module mkResultBuffer#(Bool ringOperations)(ResultBuffer#(pes));
   Integer lanes = valueOf(Lanes#(pes));

   Vector#(Lanes#(pes), Reg#(Word)) forBank   <- replicateM(mkRegU);
   Scatterer#(pes)                  scatterer <- mkScatterer;
   Reg#(Bool)                       isDue     <- mkRegU;

   Wire#(Maybe#(Placement))          announced <- mkBypassWire;
   Wire#(Pairs#(pes))                produced  <- mkBypassWire;
   RWire#(Tuple2#(BankNumber, Half)) hostWrite <- mkRWire;

   match {.lowBits, .hostHalf} = validValue(hostWrite.wget);

   (* fire_when_enabled, no_implicit_conditions *)
   rule takePlacement;
      Placement due     = validValue(announced);
      Bool      inOrder = ringOperations && due.layout == tagged InOrder;
      Bit#(2)   beat    = pack(due.beat);
      // Results in order fill half a turn in each beat.
      Turn turn = Turn {
         firstBank: due.firstBank,
         laneBit:   inOrder ? inOrderLaneBit(valueOf(pes)) : due.layout.Pairs,
         isSecond:  beat[inOrder ? 1 : 0] == 1,
         swapped:   inOrder && beat[0] == 1
      };
      scatterer.prepare(isValid(announced) ? tagged Valid turn : tagged Invalid, inOrder);
      isDue <= isValid(announced);
   endrule

   // A host's word goes to its column on both sides, since its side takes longer to find.
   (* fire_when_enabled, no_implicit_conditions *)
   rule fillRegisters;
      Pairs#(pes) pairs = produced;
      pairs[0][0] = isDue ? produced[0][0] : replicate(hostHalf);
      for (Integer i = 0; i < lanes; i = i + 1) begin
         Bool forHost = isValid(hostWrite.wget) && ((lowBits ^ fromInteger(i)) & lineMask(lanes)) == 0;
         if (scatterer.takes[i] || forHost) forBank[i] <= scatterer.words(pairs)[i];
      end
   endrule

   method announce                = announced._write;
   method results                 = produced._write;
   method fromHost(address, half) = hostWrite.wset(tuple2(address, half));
   method words                   = readVReg(forBank);
endmodule

endpackage
