// The sampler's way to memory. It reads a seed, or a deviation and two centres, and writes the two
// samples.
package SamplingUnit;

import BitOps      :: *;
import BuildVector :: *;
import Codes       :: *;
import Instruction :: *;
import Sampler     :: *;
import Unit        :: *;
import Word        :: *;

export mkSamplingUnit;

module mkSamplingUnit#(Sampler sampler, Order order, Answer answer)(Unit);
   PulseWire     started   <- mkPulseWire;
   Reg#(Bool)    running   <- mkReg(False);
   Reg#(Bit#(4)) asked     <- mkRegU;
   Reg#(Bit#(3)) answered  <- mkRegU;
   Reg#(Bit#(1)) written   <- mkRegU;
   Reg#(Half)    deviation <- mkRegU;
   Reg#(Half)    second    <- mkRegU;  // centre
   Reg#(Bool)    isWaiting <- mkReg(False);

   Bool seeds = opcodeOf(order) == DoSeed;

   (* fire_when_enabled, no_implicit_conditions *)
   rule advance;
      if (!running) begin
         running  <= started;
         asked    <= 0;
         answered <= 0;
         written  <= 0;
      end
      else begin
         Half half = answer.half;
         function Bool brings(Bit#(3) number) = answer.isNew && !seeds && answered == number;

         if (asked < 8) asked <= asked + 1;
         if (answer.isNew) answered <= answered + 1;
         if (answer.isNew && seeds) sampler.seed(half);
         if (brings(0)) deviation <= half;
         if (brings(2)) second <= half;
         isWaiting <= brings(2) || (isWaiting && !sampler.ready);
         if (brings(1) || (isWaiting && sampler.ready))
            sampler.start(unpack(isWaiting ? second : half), unpack(deviation));

         if (isValid(sampler.result)) written <= 1;
         running <= !(seeds ? answer.isNew && answered == 7 : isValid(sampler.result) && written == 1);
      end
   endrule

   Request read = seeds      ? onlyIf(asked < 8, readOf(A, extend(asked)))
                : asked == 0 ? readOf(B, opcodeOf(order) == DoSampleIm ? 1 : 0)
                :              onlyIf(asked < 3, readOf(A, extend(asked[1])));
   Request write = onlyIf(isValid(sampler.result), resultTo(extend(written), pack(validValue(sampler.result))));

   method performs(opcode) = opcode == DoSeed || opcode == DoSampleRe || opcode == DoSampleIm;
   method start   = started.send;
   method busy    = running;
   method request = anyOf(vec(onlyIf(running, read), write));
endmodule

endpackage
