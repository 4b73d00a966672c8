// From the banks to the PEs. A read stays at the banks for two cycles, and crosses in two turns.
//
// A turn of pairs is one beat, and goes straight to the PEs' inputs. A turn of words in order is two
// beats' worth of x or of y, and y comes two cycles after x. So each PE has a short shift register for
// either, whose place 0 is its input, and the words drop in at the places of their beats:
//
//    cycles after issue           3   4   5   6
//    a pair's first member to     x3  x3  y1  y1     beat 1, then beat 2
//    its second member to         x2  x4  y0  y2     beat 0, then beat 3
package OperandQueues;

import Banks    :: *;
import Crossbar :: *;
import Group    :: *;
import MicroOp  :: *;
import Mode     :: *;
import Pipeline :: *;
import Vector   :: *;
import Word     :: *;

export OperandQueues(..), mkOperandQueues;

interface OperandQueues#(numeric type pes);
   // `issued` is the work that issues in this cycle, and `source` is for the beat of two cycles on.
   method Action put(Maybe#(Work) issued, XSource source, Fetched#(Lanes#(pes)) fromBanks);
   method Word x(Integer pe);
   method Word y(Integer pe);
   // Lane 0 of a read that is not of pairs, such as the host's, ReadLatency cycles after its request.
   method Word laneZero;
endinterface

// The second turn of the second read, in cycles after issue.
typedef TAdd#(TAdd#(SecondReadAt, ReadLatency), 1) LastTurnAt;

// From a read's first turn until its last beat is at the PEs' inputs.
typedef TAdd#(4, SecondReadAt) LongestPassage;

typedef struct {
   Bool     pairs;
   Bool     inOrder;
   UInt#(3) laneBit;
   Bool     flushes;  // its words pass through every place, so that no old data lingers
} Arrival deriving (Bits);

function Arrival arrivalOf(Maybe#(Work) issued);
   Work work    = validValue(issued);
   Bool inOrder = work.gather == tagged InOrder;
   return Arrival { pairs: isValid(issued) && !inOrder, inOrder: isValid(issued) && inOrder, laneBit: work.gather.Pairs,
                    flushes: isValid(issued) && work.control.mode == Clear };
endfunction

module mkOperandQueues#(Bool ringOperations)(OperandQueues#(pes));
   Integer xDepth = ringOperations ? 5 : 1;
   Integer yDepth = ringOperations ? 3 : 1;

   Reg#(Word) xs[valueOf(pes)][xDepth];
   Reg#(Word) ys[valueOf(pes)][yDepth];
   for (Integer pe = 0; pe < valueOf(pes); pe = pe + 1) begin
      for (Integer place = 0; place < xDepth; place = place + 1) xs[pe][place] <- mkRegU;
      for (Integer place = 0; place < yDepth; place = place + 1) ys[pe][place] <- mkRegU;
   end
   Gatherer#(pes)             gatherer <- mkGatherer;
   Reg#(Turn)                 latest   <- mkRegU;
   Reg#(Bool)                 isPair   <- mkRegU;
   Reg#(Half)                 scalar   <- mkRegU;
   Taps#(LastTurnAt, Arrival) arrivals <- mkControlTaps(unpack(0));
   // For the places behind the inputs: one bit for each cycle that the latest read still needs.
   Reg#(Bit#(LongestPassage)) passing  <- mkRegU;

   Wire#(XSource)               xSource <- mkBypassWire;
   Wire#(Fetched#(Lanes#(pes))) fetched <- mkBypassWire;

   // The work whose first read had its first turn `cycles` ago; from -1.
   function Arrival arrived(Integer cycles) = arrivals.ago(valueOf(ReadLatency) + cycles);

   Pairs#(pes) pairs      = gatherer.pairs(fetched.words);
   Word        firstWord  = pairs[0][1];
   Bool        isShifting = ringOperations && awake(passing[0] == 1);

   function Bool firstTurnOf(Integer read) = arrived(read).inOrder;
   function Bool eitherTurnOf(Integer read) = firstTurnOf(read) || firstTurnOf(read + 1);

   function Word substituted(Integer pe, Word word);
      if (xSource == LaneZero) word[re] = scalar;
      if (xSource == HalvesSwapped && pe == 0) word = reverse(word);
      return word;
   endfunction

   (* fire_when_enabled, no_implicit_conditions *)
   rule prepareTurn;
      Turn turn = latest;
      turn.isSecond = True;
      turn.swapped  = False;
      if (fetched.next matches tagged Valid .firstBank)
         turn = Turn { firstBank: firstBank, isSecond: False, swapped: !arrived(-1).pairs,
                       laneBit: arrived(-1).pairs ? arrived(-1).laneBit : inOrderLaneBit(valueOf(pes)) };
      latest <= turn;
      gatherer.prepare(turn);
      isPair <= arrived(-1).pairs || arrived(0).pairs;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule loadInputs (awake(isPair || isShifting));
      for (Integer pe = 0; pe < valueOf(pes); pe = pe + 1) begin
         xs[pe][0] <= !ringOperations || isPair ? pairs[pe][0] : xs[pe][1];
         ys[pe][0] <= !ringOperations || isPair || firstTurnOf(valueOf(SecondReadAt)) ? pairs[pe][1] : ys[pe][1];
      end
   endrule

   if (ringOperations)
      (* fire_when_enabled, no_implicit_conditions *)
      rule shiftQueues (isShifting);
         for (Integer pe = 0; pe < valueOf(pes); pe = pe + 1) begin
            xs[pe][1] <= substituted(pe, xs[pe][2]);
            xs[pe][2] <= firstTurnOf(0) ? pairs[pe][1] : xs[pe][3];
            xs[pe][3] <= eitherTurnOf(0) ? pairs[pe][0] : xs[pe][4];
            xs[pe][4] <= pairs[pe][1];
            ys[pe][1] <= eitherTurnOf(valueOf(SecondReadAt)) ? pairs[pe][0] : ys[pe][2];
            ys[pe][2] <= pairs[pe][1];
         end
      endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule keepScalar (arrived(0).inOrder || arrived(0).flushes);
      scalar <= firstWord[re];
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule trackLatestRead;
      passing <= arrived(-1).inOrder || arrived(-1).flushes ? '1 : passing >> 1;
   endrule

   method Action put(Maybe#(Work) issued, XSource source, Fetched#(Lanes#(pes)) fromBanks);
      arrivals.put(arrivalOf(issued));
      xSource <= source;
      fetched <= fromBanks;
   endmethod

   method x(pe)    = xs[pe][0];
   method y(pe)    = ys[pe][0];
   method laneZero = firstWord;
endmodule

endpackage
