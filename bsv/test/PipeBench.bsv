// The bench for anything that takes a value in every cycle and answers a fixed time later.
package PipeBench;

import Bench    :: *;
import List     :: *;
import Pipeline :: *;

export mkPipeBench;

typedef struct {
   in  given;
   out expected;
   out defined;  // a mask of the bits that count
} Case#(type in, type out) deriving (Bits);

module mkPipeBench#(Pipe#(in, out) pipe, Integer latency)(Empty) provisos (Bits#(in, _i), Bits#(out, _o));
   Script#(Case#(in, out))             cases    <- mkScript("cases.hex");
   List#(Reg#(Maybe#(Case#(in, out)))) underway <- replicateM(latency, mkReg(tagged Invalid));

   mkVerdict(cases, !any(isValid, map(readReg, underway)));

   (* fire_when_enabled, no_implicit_conditions *)
   rule feed;
      pipe.put(fromMaybe(unpack(0), cases.first).given);
      if (isValid(cases.first)) cases.next;
      joinActions(zipWith(writeReg, underway, cons(cases.first, map(readReg, init(underway)))));
   endrule

   (* fire_when_enabled *)
   rule check (readReg(last(underway)) matches tagged Valid .due);
      requireEqual($format("the result for %h", pack(due.given)),
                   pack(pipe.result) & pack(due.defined), pack(due.expected) & pack(due.defined));
   endrule
endmodule

endpackage
