// The two continuous tests of NIST SP 800-90B, section 4.4, on samples of one bit.
//
// The cut-offs assume half a bit of entropy in each sample, and allow a false alarm in 2^40. They
// notice a source that is stuck or strongly biased, and not one that is merely predictable.
package HealthTests;

export HealthTest(..), mkRepetitionCount, mkAdaptiveProportion, WindowSamples;

typedef 1024 WindowSamples;

interface HealthTest;
   method Action put(Bit#(1) sample);
   // Once True, it stays so until the reset.
   method Bool failed;
endinterface

// Fails at 81 equal samples in a row.
module mkRepetitionCount(HealthTest);
   Integer cutOff = 81;

   Reg#(Bit#(1))  last <- mkReg(0);
   Reg#(UInt#(7)) run  <- mkReg(0);

   Bool tooLong = run == fromInteger(cutOff);

   method Action put(Bit#(1) sample);
      last <= sample;
      if (!tooLong) run <= sample == last ? run + 1 : 1;
   endmethod

   method failed = tooLong;
endmodule

// Fails if 824 samples of a window equal its first.
module mkAdaptiveProportion(HealthTest);
   Integer cutOff = 824;

   Reg#(UInt#(TLog#(WindowSamples))) position <- mkReg(0);
   Reg#(Bit#(1))                     first    <- mkReg(0);
   Reg#(UInt#(TLog#(WindowSamples))) alike    <- mkReg(0);

   Bool tooMany = alike == fromInteger(cutOff);

   method Action put(Bit#(1) sample);
      position <= position + 1;
      if (position == 0) first <= sample;
      if (!tooMany) alike <= position == 0 ? 1 : (sample == first ? alike + 1 : alike);
   endmethod

   method failed = tooMany;
endmodule

endpackage
