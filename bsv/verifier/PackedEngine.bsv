// The verifier's engine: ntt and intt in place, mulq, subq and zeroize, for n of 16 or more. Only the
// firmware gives it commands, so it checks none.
//
// An operation is one or more *passes*. A pass takes two rows at a time through the butterflies, in
// four *beats* of a word x and a word y. In cycles from a beat's start, or that of its rows' first:
//
//    0, 1 read the rows | 2 pick x | 3 pick y, start the butterflies | 6, 7 place x, y | 10, 11 write the rows
//
// So reads and writes share the one port without a gap. x is always a cycle ahead of y, as the first
// row is of the second, so that one buffer of two rows is enough on each side.
package PackedEngine;

import Assertion         :: *;
import BitOps            :: *;
import Butterfly         :: *;
import BuildVector       :: *;
import Command           :: *;
import ConfigReg         :: *;
import Engine            :: *;
import HostPorts         :: *;
import Mode              :: *;
import NttTwiddles       :: *;
import PackedButterflies :: *;
import PackedMemory      :: *;
import Pipeline          :: *;
import RegisterMap       :: *;
import Residue           :: *;
import Twiddle           :: *;
import Vector            :: *;

export mkPackedEngine;

typedef 3                                   OperandsAt;
typedef TAdd#(OperandsAt, ButterflyLatency) ResultsAt;
typedef TAdd#(ResultsAt, 4)                 WritesAt;

typedef enum { Idle, Starting, Issuing, Draining, Clearing } Phase deriving (Bits, Eq);

// Beats within a pass.
typedef Bit#(9) Beat;

// Opens a gap in x at `position`, and puts a zero there.
function Bit#(n) withGap(Bit#(n) x, UInt#(k) position) = ((x & ~lowOnes(position)) << 1) | (x & lowOnes(position));

module mkPackedEngine(Engine);
   PackedMemory    store    <- mkPackedMemory;
   NttRom#(1)      rom      <- mkNttRom1;
   NttTwiddles#(1) twiddles <- mkNttTwiddles(rom);

   RWire#(Command) submitted <- mkRWire;
   Reg#(Phase)     phase     <- mkConfigReg(Idle);
   Reg#(Mode)      mode      <- mkConfigRegU;
   Reg#(UInt#(4))  logn      <- mkConfigRegU;
   Reg#(RowNumber) dst       <- mkConfigRegU;
   Reg#(RowNumber) a         <- mkConfigRegU;
   Reg#(RowNumber) b         <- mkConfigRegU;

   // A transform's pass pairs coefficients that differ in `pairBit`, and words that differ in `distance`.
   Reg#(UInt#(4)) pairBit     <- mkConfigRegU;
   Reg#(UInt#(4)) distance    <- mkConfigRegU;
   Reg#(Bool)     withinWords <- mkConfigRegU;
   // It counts on while the pass drains, so that each stage can work out its own beat.
   Reg#(Beat)     clock       <- mkConfigRegU;

   Taps#(WritesAt, Bool) issued <- mkControlTaps(False);

   Vector#(8, Reg#(Lanes#(Residue))) operands    <- replicateM(mkConfigRegU);
   Reg#(Lanes#(Residue))             earlyX      <- mkConfigRegU;
   Reg#(Bit#(3))                     placeToPick <- mkConfigRegU;
   Butterflies                       butterflies <- mkButterflies(mode);
   Reg#(Lanes#(Residue))             lateY       <- mkConfigRegU;
   Vector#(8, Reg#(Lanes#(Residue))) results     <- replicateM(mkConfigRegU);

   Bool isTransform = mode == ForwardModQ || mode == InverseModQ;
   Beat lastBeat = truncate(Bit#(10)'(lowOnes(logn)) >> (isTransform ? 2 : 1));

   function Beat beatAt(Integer cycle) = clock - fromInteger(cycle);
   function Bool isAt(Integer cycle, Bit#(2) beat) = issued.ago(cycle) && beatAt(cycle)[1:0] == beat;

   // Places in a buffer of two rows.
   UInt#(2) gap = truncate(min(distance, 2));
   function Bit#(3) placeOfX(Integer cycle) = withGap(extend(beatAt(cycle)[1:0]), gap);
   function Bit#(3) placeOfY(Integer cycle) = placeOfX(cycle) | (1 << gap);

   // Within a polynomial: the first or the second row of the beat at this cycle.
   function RowNumber rowAt(Integer cycle, Bool second);
      RowNumber group  = extend(beatAt(cycle)[8:2]);
      UInt#(4)  rowGap = max(distance, 2) - 2;
      return isTransform ? withGap(group, rowGap) | onlyIf(second, 1 << rowGap) : group;
   endfunction

   mkAssertion(!isValid(submitted.wget) || phase == Idle, "PackedEngine: command while busy");

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeCommand (phase == Idle &&& submitted.wget matches tagged Valid .command);
      Operation operation = operationOf(command.operation);
      phase   <= operation == OpZeroize ? Clearing : Starting;
      mode    <= case (operation)
                    OpNtt:   ForwardModQ;
                    OpIntt:  InverseModQ;
                    OpMulq:  MultiplyModQ;
                    default: SubtractModQ;
                 endcase;
      logn    <= command.logn;
      dst     <= rowOf(command.dst);
      a       <= rowOf(command.a);
      b       <= rowOf(operation == OpNtt || operation == OpIntt ? command.a : command.b);
      pairBit <= operation == OpNtt ? command.logn - 1 : 0;
      clock   <= 0;
   endrule

   // In this cycle a unit's last access may still be on its way to the SRAM.
   (* fire_when_enabled, no_implicit_conditions *)
   rule startPass (phase == Starting);
      // The top bit of a coefficient's number chooses the half of its word.
      Bool pairsHalves = isTransform && pairBit == logn - 1;
      withinWords <= pairsHalves;
      distance    <= !isTransform ? 2 : pairsHalves ? 0 : pairBit;
      phase <= Issuing;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule clearRows (phase == Clearing);
      store.clear(clock);
      clock <= clock + 1;
      if (clock == fromInteger(rows - 1)) phase <= Draining;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule issueBeats (phase == Issuing);
      clock <= clock + 1;
      if (clock == lastBeat) phase <= Draining;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule followBeats;
      issued.put(phase == Issuing);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule drainPass (phase == Draining);
      Bool drained  = !isAnyOf(issued);
      Bool lastPass = mode == ForwardModQ ? pairBit == 0 : mode != InverseModQ || withinWords;
      clock <= drained ? 0 : clock + 1;
      if (drained) begin
         phase   <= lastPass ? Idle : Starting;
         pairBit <= mode == ForwardModQ ? pairBit - 1 : pairBit + 1;
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule readRows (phase == Issuing && clock[1] == 0);
      Bool second = clock[0] == 1;
      store.readRow((second ? b : a) | rowAt(0, second));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule latchRows;
      for (Integer i = 0; i < 8; i = i + 1)
         if (isAt(1, fromInteger(div(i, 4)))) operands[i] <= store.row[mod(i, 4)];
   endrule

   // Twiddles take two cycles.
   (* fire_when_enabled, no_implicit_conditions *)
   rule fetchTwiddles (issued.ago(valueOf(OperandsAt) - 2));
      BlockNumber block = ((lastBeat + 1) | beatAt(valueOf(OperandsAt) - 2)) >> pairBit;
      twiddles.put(tuple2(Twiddles { first: block, spread: 0 }, mode == InverseModQ));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule pickX (issued.ago(valueOf(OperandsAt) - 1));
      earlyX      <= readVReg(operands)[placeOfX(valueOf(OperandsAt) - 1)];
      placeToPick <= placeOfY(valueOf(OperandsAt) - 1);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule startButterflies (issued.ago(valueOf(OperandsAt)));
      let y = readVReg(operands)[placeToPick];
      butterflies.put(tuple2(regroupIf(withinWords, zipWith(pairOf, earlyX, y)), twiddles.result[0]));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule placeResults;
      Integer xAt = valueOf(ResultsAt);
      let     out = regroupIf(withinWords, butterflies.result);
      if (issued.ago(xAt)) lateY <= vec(out[0].b, out[1].b);
      for (Integer i = 0; i < 8; i = i + 1)
         if (issued.ago(xAt) && placeOfX(xAt) == fromInteger(i)) results[i] <= vec(out[0].a, out[1].a);
         else if (issued.ago(xAt + 1) && placeOfY(xAt + 1) == fromInteger(i)) results[i] <= lateY;
   endrule

   // mulq and subq have only the first.
   (* fire_when_enabled, no_implicit_conditions *)
   rule writeRows (isAt(valueOf(WritesAt), 0) || (isTransform && isAt(valueOf(WritesAt), 1)));
      Bool second = beatAt(valueOf(WritesAt))[0] == 1;
      store.writeRow(dst | rowAt(valueOf(WritesAt), second), second ? takeTail(readVReg(results)) : take(readVReg(results)));
   endrule

   interface Commands commands;
      method submit = submitted.wset;
      method full   = phase != Idle;
      method busy   = phase != Idle;
      method sealed = False;
      method events = unpack(0);
   endinterface

   interface MemoryPort memory;
      method ready    = phase == Idle;
      method request  = store.request;
      method response = store.response;
   endinterface
endmodule

endpackage
