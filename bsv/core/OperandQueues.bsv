// From the banks to the PEs. A read brings several beats' worth of words at once; each PE has a
// short shift register for x and one for y, and the words drop in at the places of their beats.
// Place 0 is the PE's input.
//
// A read of pairs fills places 0 and 1 of both. Reads in order fill x two cycles before y, so x's
// words drop in two places further back.
package OperandQueues;

import Banks    :: *;
import BitOps   :: *;
import Group    :: *;
import MicroOp  :: *;
import Pipeline :: *;
import Vector   :: *;
import Word     :: *;

export OperandQueues(..), mkOperandQueues;

interface OperandQueues#(numeric type pes);
   // `issued` is the work that issues in this cycle, and `source` is for the beat of two cycles on.
   method Action put(Maybe#(Work) issued, XSource source, Vector#(Lanes#(pes), Word) fromBanks);
   method Word x(Integer pe);
   method Word y(Integer pe);
endinterface

typedef TAdd#(4, SecondReadAt) MostPlaces;

typedef struct {
   Bool     pairs;
   Bool     inOrder;
   UInt#(3) laneBit;
} Arrival deriving (Bits);

function Arrival arrivalOf(Maybe#(Work) issued);
   Layout gather = validValue(issued).gather;
   Bool   inOrder = gather == tagged InOrder;
   return Arrival { pairs: isValid(issued) && !inOrder, inOrder: isValid(issued) && inOrder, laneBit: gather.Pairs };
endfunction

module mkOperandQueues#(Bool ringOperations)(OperandQueues#(pes));
   Integer lanes  = valueOf(Lanes#(pes));
   Integer lead   = valueOf(SecondReadAt);
   Integer yDepth = ringOperations ? 4 : 2;
   Integer xDepth = ringOperations ? yDepth + lead : 2;

   Reg#(Word) xs[valueOf(pes)][xDepth];
   Reg#(Word) ys[valueOf(pes)][yDepth];
   for (Integer pe = 0; pe < valueOf(pes); pe = pe + 1) begin
      for (Integer place = 0; place < xDepth; place = place + 1) xs[pe][place] <- mkRegU;
      for (Integer place = 0; place < yDepth; place = place + 1) ys[pe][place] <- mkRegU;
   end
   Reg#(Half)                                       laneZero <- mkRegU;
   Taps#(TAdd#(ReadLatency, SecondReadAt), Arrival) arrivals <- mkControlTaps(unpack(0));
   // One bit for each cycle that the latest read still needs to pass through.
   Reg#(Bit#(MostPlaces))                           passing  <- mkRegU;

   Wire#(XSource)                    xSource <- mkBypassWire;
   Wire#(Vector#(Lanes#(pes), Word)) words   <- mkBypassWire;

   Arrival first  = arrivals.ago(valueOf(ReadLatency));
   Arrival second = arrivals.ago(valueOf(ReadLatency) + lead);

   function Integer item(Integer pe, Integer beat) = beat * valueOf(pes) + pe;

   function Word ofPair(Integer pair, Integer member);
      Word word = words[insertBit(pair, 0, member)];
      for (Integer b = 1; b < log2(lanes); b = b + 1)
         if (first.laneBit == fromInteger(b)) word = words[insertBit(pair, b, member)];
      return word;
   endfunction

   function Word substituted(Integer pe, Word word);
      if (xSource == LaneZero) word[re] = laneZero;
      if (xSource == HalvesSwapped && pe == 0) word = reverse(word);
      return word;
   endfunction

   function Bool arrives(Arrival arrival) = arrival.pairs || arrival.inOrder;

   // The last place has nothing behind it and loads with every read, so no old data lingers.
   function Bool loads(Integer place, Integer depth) =
      awake(place == depth - 1 ? arrives(first) || (ringOperations && second.inOrder) : passing[0] == 1);

   function Word nextX(Integer pe, Integer place);
      Bool isLast = place == xDepth - 1;
      if (place < 2 && (isLast || first.pairs))            return ofPair(item(pe, place), 0);
      else if (place >= lead && (isLast || first.inOrder)) return words[item(pe, place - lead)];
      else if (place == 1)                                 return substituted(pe, xs[pe][2]);
      else                                                 return xs[pe][place + 1];
   endfunction

   function Word nextY(Integer pe, Integer place);
      Bool isLast = place == yDepth - 1;
      if (place < 2 && (isLast || first.pairs))              return ofPair(item(pe, place), 1);
      else if (ringOperations && (isLast || second.inOrder)) return words[item(pe, place)];
      else                                                   return ys[pe][place + 1];
   endfunction

   (* fire_when_enabled, no_implicit_conditions *)
   rule shiftX;
      for (Integer pe = 0; pe < valueOf(pes); pe = pe + 1)
         for (Integer place = 0; place < xDepth; place = place + 1)
            if (loads(place, xDepth)) xs[pe][place] <= nextX(pe, place);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule shiftY;
      for (Integer pe = 0; pe < valueOf(pes); pe = pe + 1)
         for (Integer place = 0; place < yDepth; place = place + 1)
            if (loads(place, yDepth)) ys[pe][place] <= nextY(pe, place);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule keepLaneZero (arrives(first));
      laneZero <= words[0][re];
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule trackLatestRead;
      Bool arrivesNext = arrives(arrivals.ago(valueOf(ReadLatency) - 1));
      passing <= arrivesNext ? fromInteger(2 ** xDepth - 1) : passing >> 1;
   endrule

   method Action put(Maybe#(Work) issued, XSource source, Vector#(Lanes#(pes), Word) fromBanks);
      arrivals.put(arrivalOf(issued));
      xSource <= source;
      words   <= fromBanks;
   endmethod

   method x(pe) = xs[pe][0];
   method y(pe) = ys[pe][0];
endmodule

endpackage
