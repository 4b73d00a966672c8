// A wide value, given back a fixed, even number of cycles later.
//
// It has the registers of a shift register, but the middle ones form two lines that take turns. So a
// value passes through only half of those, which saves their energy. Two values in a row flush it.
package DelayLine;

import Pipeline :: *;
import Vector   :: *;

export DelayLine(..), mkDelayLine;

interface DelayLine#(numeric type latency, type t);
   method Action put(t x);
   method t result;
endinterface

module mkDelayLine(DelayLine#(latency, t)) provisos (Bits#(t, _), NumAlias#(depth, TSub#(TDiv#(latency, 2), 1)));
   RWire#(t)                           entering <- mkRWire;
   Wake#(TSub#(latency, 1))            wake     <- mkWake;
   Reg#(t)                             first    <- mkRegU;
   Vector#(2, Vector#(depth, Reg#(t))) middle   <- replicateM(replicateM(mkRegU));
   Reg#(t)                             last     <- mkRegU;
   Reg#(Bit#(1))                       turn     <- mkReg(0);

   (* fire_when_enabled, no_implicit_conditions *)
   rule shift;
      if (wake.after(0)) first <= validValue(entering.wget);
      for (Integer line = 0; line < 2; line = line + 1)
         for (Integer i = 0; i < valueOf(depth); i = i + 1)
            if (wake.after(2 * i + 1) && turn == fromInteger(line))
               middle[line][i] <= i == 0 ? first : middle[line][i - 1];
      if (wake.after(valueOf(latency) - 1)) last <= middle[turn][valueOf(depth) - 1];

      function Bool isUnderWay(Integer i) = wake.after(i + 1);
      turn <= any(id, Vector#(TSub#(latency, 2), Bool)'(genWith(isUnderWay))) ? ~turn : 0;
   endrule

   method Action put(t x);
      entering.wset(x);
      wake.enter;
   endmethod

   method result = last;
endmodule

endpackage
