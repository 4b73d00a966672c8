// Between 4P words in the order of the banks, and the P pairs of words that the PEs meet in one cycle.
//
// A group crosses in two *turns*, so the crossbar is only half as wide as the banks. Two banks whose
// numbers differ in every bit are a *couple*, and each turn has one bank of each couple. So a word
// passes one multiplexer of two and one of 2P. Both take their settings from registers.
package Crossbar;

import BitOps :: *;
import Group  :: *;
import Vector :: *;
import Word   :: *;

export Pairs, Turn(..), Gatherer(..), Scatterer(..), mkGatherer, mkScatterer;

typedef Vector#(pes, Vector#(2, Word)) Pairs#(numeric type pes);

// The group's lanes are paired, and PE p meets pair p in the first turn and pair P + p in the second.
typedef struct {
   BankNumber firstBank;
   UInt#(3)   laneBit;   // in which the lanes of a pair differ
   Bool       isSecond;
   Bool       swapped;   // the pair's higher lane comes first
} Turn deriving (Bits);

typedef TMul#(2, pes) Couples#(numeric type pes);
// Of a couple, or of a *seat*: member m of PE p's pair is seat 2p + m.
typedef Bit#(TLog#(Couples#(pes))) Number#(numeric type pes);

// The number of a lane with its `laneBit` moved to the bottom, which is its seat with its turn on top.
function BankNumber seatingOf(Integer pes, Turn turn, BankNumber bank);
   BankNumber lane  = bank ^ turn.firstBank;
   BankNumber below = lowOnes(turn.laneBit);
   BankNumber pair  = ((lane >> 1) & ~below) | (lane & below);
   return (pair << 1 | extend(lane[turn.laneBit] ^ pack(turn.swapped))) & fromInteger(4 * pes - 1);
endfunction

function BankNumber bankAt(Integer pes, Turn turn, Integer seat);
   BankNumber below  = lowOnes(turn.laneBit);
   BankNumber pair   = fromInteger(div(seat, 2)) + (turn.isSecond ? fromInteger(pes) : 0);
   BankNumber member = fromInteger(mod(seat, 2)) ^ extend(pack(turn.swapped));
   return ((pair & ~below) << 1 | member << turn.laneBit | (pair & below)) ^ turn.firstBank;
endfunction

function Bool takesPart(Integer pes, Turn turn, Integer bank) =
   seatingOf(pes, turn, fromInteger(bank))[log2(2 * pes)] == pack(turn.isSecond);

// ---- From the banks

interface Gatherer#(numeric type pes);
   // From the next cycle on.
   method Action prepare(Turn turn);
   method Pairs#(pes) pairs(Vector#(Lanes#(pes), Word) banks);
endinterface

module mkGatherer(Gatherer#(pes));
   Integer couples = valueOf(Couples#(pes));

   Reg#(Vector#(Couples#(pes), Bool))         takesLower <- mkRegU;
   Reg#(Vector#(Couples#(pes), Number#(pes))) coupleAt   <- mkRegU;

   method Action prepare(Turn turn);
      function Number#(pes) coupleOf(Integer seat);
         BankNumber bank = bankAt(valueOf(pes), turn, seat);
         return resize(bank[log2(couples)] == 1 ? ~bank : bank);
      endfunction
      takesLower <= genWith(takesPart(valueOf(pes), turn));
      coupleAt   <= genWith(coupleOf);
   endmethod

   method Pairs#(pes) pairs(Vector#(Lanes#(pes), Word) banks);
      function Word ofCouple(Integer i) = takesLower[i] ? banks[i] : banks[2 * couples - 1 - i];
      Vector#(Couples#(pes), Word) chosen = genWith(ofCouple);
      function Word seated(Integer pe, Integer member) = chosen[coupleAt[2 * pe + member]];
      function Vector#(2, Word) pairOf(Integer pe) = genWith(seated(pe));
      return genWith(pairOf);
   endmethod
endmodule

// ---- To the banks

interface Scatterer#(numeric type pes);
   // For the next cycle. With `firstsOnly`, the pairs' second members are dropped.
   method Action prepare(Maybe#(Turn) turn, Bool firstsOnly);
   // The words for the banks in the turn. With no turn, every bank is offered seat 0 and takes nothing.
   method Vector#(Lanes#(pes), Word) words(Pairs#(pes) pairs);
   method Vector#(Lanes#(pes), Bool) takes;
endinterface

module mkScatterer(Scatterer#(pes));
   Integer lanes = valueOf(Lanes#(pes));

   Reg#(Vector#(Lanes#(pes), Bool))           taking <- mkReg(replicate(False));
   Reg#(Vector#(Couples#(pes), Number#(pes))) seatOf <- mkRegU;

   method Action prepare(Maybe#(Turn) given, Bool firstsOnly);
      Turn turn = validValue(given);
      function BankNumber seating(Integer bank) = seatingOf(valueOf(pes), turn, fromInteger(bank));
      function Bool isFilled(Integer bank) =
         isValid(given) && takesPart(valueOf(pes), turn, bank) && !(firstsOnly && seating(bank)[0] == 1);
      function Number#(pes) seat(Integer couple) =
         onlyIf(isValid(given), resize(takesPart(valueOf(pes), turn, couple) ? seating(couple) : ~seating(couple)));
      taking <= genWith(isFilled);
      seatOf <= genWith(seat);
   endmethod

   method Vector#(Lanes#(pes), Word) words(Pairs#(pes) pairs);
      function Word seated(Integer seat) = pairs[div(seat, 2)][mod(seat, 2)];
      Vector#(Couples#(pes), Word) seats = genWith(seated);
      function Word wordFor(Integer bank) = seats[seatOf[min(bank, lanes - 1 - bank)]];
      return genWith(wordFor);
   endmethod

   method takes = taking;
endmodule

endpackage
