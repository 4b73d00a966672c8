// Quotients, roots and reciprocals of whole polynomials. The dividers take the halves in turn, so
// one is started in every `turn` of DividerPeriod / their number cycles.
package DivisionUnit;

import Assert      :: *;
import Binary64    :: *;
import BitOps      :: *;
import Codes       :: *;
import Divider     :: *;
import Instruction :: *;
import Unit        :: *;
import Vector      :: *;
import Word        :: *;

export mkDivisionUnit;

Half one = $realtobits(1.0);

module mkDivisionUnit#(Vector#(dividers, Divider) divider, Order order, Answer answer)(Unit);
   Integer turn = div(valueOf(DividerPeriod) - 1, valueOf(dividers)) + 1;
   // Operands are read in the first two cycles of a turn, so a result has to come in a later one.
   staticAssert(mod(valueOf(AnswerLatency) + valueOf(DividerPeriod) + 2, turn) >= 2, "A result would meet a read.");

   PulseWire                   started  <- mkPulseWire;
   Reg#(Bool)                  running  <- mkReg(False);
   Reg#(Bool)                  reading  <- mkReg(False);
   Reg#(Bit#(5))               cycle    <- mkRegU;  // of the turn
   Reg#(Bit#(10))              toRead   <- mkRegU;
   Reg#(Bit#(10))              toWrite  <- mkRegU;
   Reg#(Bool)                  hasFirst <- mkRegU;
   Reg#(Half)                  first    <- mkRegU;
   Reg#(Bit#(TLog#(dividers))) next     <- mkRegU;

   Bool inverts = opcodeOf(order) == DoInvert;

   // Reciprocals skip the imaginary halves.
   function Bit#(10) after(Bit#(10) index) = (index | extend(pack(inverts))) + 1;
   function Bool isLast(Bit#(10) index) = (index | extend(pack(inverts))) == lowOnes(order.logn);

   function Maybe#(Binary64) resultOf(Divider unit) = unit.result;
   function Request writeOf(Maybe#(Binary64) result) =
      result matches tagged Valid .number ? resultTo(extend(toWrite), pack(number)) : noRequest;
   let results = map(resultOf, divider);

   (* fire_when_enabled, no_implicit_conditions *)
   rule awaitStart (!running);
      running  <= started;
      reading  <= started;
      cycle    <= 0;
      toRead   <= 0;
      toWrite  <= 0;
      hasFirst <= False;
      next     <= 0;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule paceReads (running);
      cycle <= cycle == fromInteger(turn - 1) ? 0 : cycle + 1;
      if (cycle == 1) begin
         toRead  <= after(toRead);
         reading <= reading && !isLast(toRead);
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedDividers (running && answer.isNew);
      hasFirst <= !hasFirst;
      if (!hasFirst) first <= inverts ? one : answer.half;
      else begin
         divider[next].start(opcodeOf(order) == DoRoot, unpack(first), unpack(answer.half));
         next <= next == fromInteger(valueOf(dividers) - 1) ? 0 : next + 1;
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule countResults (running && any(isValid, results));
      toWrite <= after(toWrite);
      running <= !isLast(toWrite);
   endrule

   Field   field = cycle == 1 && opcodeOf(order) == DoQuotient ? B : A;
   Request read  = onlyIf(reading && cycle < 2, readOf(field, extend(toRead)));

   method performs(opcode) = opcode == DoQuotient || opcode == DoRoot || opcode == DoInvert;
   method start   = started.send;
   method busy    = running;
   method request = anyOf(cons(read, map(writeOf, results)));
endmodule

endpackage
