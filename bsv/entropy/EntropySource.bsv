// Random bits from the jitter of free-running ring oscillators, for the FPGA device.
//
// Every 128 cycles, the sum mod 2 of the rings' levels is a sample. Each sample meets both health
// tests. The first window of them serves as the test at start-up, and is then dropped. The others
// are offered raw, 32 to a word. A word waits until the next one replaces it, and is given out once.
package EntropySource;

import ConfigReg   :: *;
import HealthTests :: *;

export EntropySource(..), Rings, WordSamples, mkEntropySource;

typedef 8   Rings;
typedef 128 CyclesPerSample;
typedef 32  WordSamples;

(* always_ready *)
interface EntropySource;
   // The levels may change at any time.
   (* always_enabled, prefix = "" *)
   method Action observe(Bit#(Rings) rings);

   method Bool hasWord;
   // The oldest sample is the highest bit.
   method Bit#(WordSamples) word;
   method Action take;

   // Words still come, for diagnosis, but nothing may rely on them.
   method Bool failed;
endinterface

(* synthesize *)
module mkEntropySource(EntropySource);
   Reg#(Bit#(Rings)) metastable <- mkConfigRegU;
   Reg#(Bit#(Rings)) levels     <- mkRegU;

   Reg#(UInt#(TLog#(CyclesPerSample))) cycle     <- mkReg(0);
   Reg#(UInt#(TLog#(WindowSamples)))   position  <- mkReg(0);
   Reg#(Bool)                          startedUp <- mkReg(False);

   Reg#(Bit#(TSub#(WordSamples, 1))) gathered <- mkReg(0);
   Reg#(Bit#(WordSamples))           offered  <- mkConfigReg(0);
   Reg#(Bool)                        isFresh  <- mkConfigReg(False);

   HealthTest repetition <- mkRepetitionCount;
   HealthTest proportion <- mkAdaptiveProportion;

   RWire#(Bit#(WordSamples)) completed <- mkRWire;
   PulseWire                 taken     <- mkPulseWire;

   (* fire_when_enabled, no_implicit_conditions *)
   rule synchronise;
      levels <= metastable;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule countCycles;
      cycle <= cycle + 1;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeSample (cycle == maxBound);
      Bit#(1) sample = reduceXor(levels);
      repetition.put(sample);
      proportion.put(sample);

      UInt#(TLog#(WordSamples)) inWord = truncate(position);
      Bit#(WordSamples) samples = {gathered, sample};
      gathered <= inWord == maxBound ? 0 : truncate(samples);
      if (inWord == maxBound && startedUp) completed.wset(samples);

      position <= position + 1;
      if (position == maxBound) startedUp <= True;
   endrule

   // A word that was taken may be a secret, so it does not stay.
   (* fire_when_enabled, no_implicit_conditions *)
   rule offerWord (isValid(completed.wget) || taken);
      offered <= fromMaybe(0, completed.wget);
      isFresh <= isValid(completed.wget);
   endrule

   method observe = metastable._write;
   method hasWord = isFresh;
   method word    = offered;
   method take    = taken.send;
   method failed  = repetition.failed || proportion.failed;
endmodule

endpackage
