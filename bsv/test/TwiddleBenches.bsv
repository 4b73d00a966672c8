// The twiddle units for 1, 2, 4 and 8 PEs side by side, on the same requests.
package TwiddleBenches;

import FftTwiddles :: *;
import NttTwiddles :: *;
import PipeBench   :: *;
import Pipeline    :: *;
import Vector      :: *;

Integer twiddleLatency = 2;

function Pipe#(in, Vector#(TAdd#(m, n), t)) beside(Pipe#(in, Vector#(m, t)) a, Pipe#(in, Vector#(n, t)) b) =
   interface Pipe;
      method Action put(in request);
         a.put(request);
         b.put(request);
      endmethod
      method result = append(a.result, b.result);
   endinterface;

(* synthesize *)
module mkFftTwiddlesBench(Empty);
   let romOfOne   <- mkFftRom1;
   let romOfTwo   <- mkFftRom1;
   let romOfFour  <- mkFftRom2;
   let romOfEight <- mkFftRom4;
   FftTwiddles#(1) one   <- mkFftTwiddles(romOfOne);
   FftTwiddles#(2) two   <- mkFftTwiddles(romOfTwo);
   FftTwiddles#(4) four  <- mkFftTwiddles(romOfFour);
   FftTwiddles#(8) eight <- mkFftTwiddles(romOfEight);
   mkPipeBench(beside(beside(one, two), beside(four, eight)), twiddleLatency);
endmodule

(* synthesize *)
module mkNttTwiddlesBench(Empty);
   let romOfOne   <- mkNttRom1;
   let romOfTwo   <- mkNttRom2;
   let romOfFour  <- mkNttRom4;
   let romOfEight <- mkNttRom8;
   NttTwiddles#(1) one   <- mkNttTwiddles(romOfOne);
   NttTwiddles#(2) two   <- mkNttTwiddles(romOfTwo);
   NttTwiddles#(4) four  <- mkNttTwiddles(romOfFour);
   NttTwiddles#(8) eight <- mkNttTwiddles(romOfEight);
   mkPipeBench(beside(beside(one, two), beside(four, eight)), twiddleLatency);
endmodule

endpackage
