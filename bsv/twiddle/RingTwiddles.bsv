// The NTT's twiddles in the ring that each request names.
//
// ML-KEM and ML-DSA order theirs as Falcon does, so a second ROM of 128 entries for each is read in the
// same way. ML-KEM has no eighth stage: its place holds the roots of its 128 factors X^2 - w.
package RingTwiddles;

import NttTwiddles :: *;
import Pipeline    :: *;
import Residue     :: *;
import Ring        :: *;
import Rom         :: *;
import Vector      :: *;

export EntriesOfRing, FipsRom, RingTwiddles, mkFalconTwiddles, mkThreeRingTwiddles;
export mkFipsRom1, mkFipsRom2, mkFipsRom4, mkFipsRom8;

typedef 128 EntriesOfRing;

// ML-KEM's entries, and then ML-DSA's.
typedef Rom#(TMul#(2, EntriesOfRing), perRow, Vector#(2, Coefficient)) FipsRom#(numeric type perRow);

typedef Pipe#(Tuple2#(Ring, NttRequest), Vector#(pes, Vector#(2, t))) RingTwiddles#(numeric type pes, type t);

// For a core that has Falcon's ring alone.
module mkFalconTwiddles#(NttRom#(pes) rom)(RingTwiddles#(pes, Residue));
   (* hide *) NttTwiddles#(pes) _twiddles <- mkNttTwiddles(rom);
   method put(request) = _twiddles.put(tpl_2(request));
   method result       = _twiddles.result;
endmodule

module [Module] mkThreeRingTwiddles#(Module#(FipsRom#(pes)) mkFipsRom, NttRom#(pes) falconRom)
                                    (RingTwiddles#(pes, Coefficient));
   FipsRom#(pes)  fipsRom  <- mkFipsRom;
   Taps#(1, Bool) isFalcon <- mkGatedTaps;
   let            picker   <- mkPicker(isFalcon.ago(1) ? map(map(extend), falconRom.result) : fipsRom.result);

   method Action put(Tuple2#(Ring, NttRequest) given);
      match {.ring, .request} = given;
      Bit#(TLog#(EntriesOfRing)) entry = truncate(firstEntryOf(request));
      if (awake(ring == Falcon)) falconRom.put(rowWith(valueOf(pes), firstEntryOf(request)));
      if (awake(ring != Falcon)) fipsRom.put(rowWith(valueOf(pes), {pack(ring == MlDsa), entry}));
      isFalcon.put(ring == Falcon);
      picker.put(request);
   endmethod

   method result = picker.result;
endmodule

// ---- The table, in rows for 1, 2, 4 and 8 PEs

function Integer kemTwiddle(Integer k) =
   powerModulo(primeOf(MlKem), 17, k < 128 ? reversed(k, 7) : 2 * reversed(k - 128, 7) + 1);

function Integer dsaTwiddle(Integer k) = powerModulo(primeOf(MlDsa), 1753, reversed(k, 8));

function Vector#(2, Coefficient) fipsEntry(Integer index) =
   entryOf(index < valueOf(EntriesOfRing) ? kemTwiddle : dsaTwiddle, mod(index, valueOf(EntriesOfRing)));

(* synthesize *)
module mkFipsRom1(FipsRom#(1));
   (* hide *) let _rom <- mkRom(fipsEntry);
   return _rom;
endmodule

(* synthesize *)
module mkFipsRom2(FipsRom#(2));
   (* hide *) let _rom <- mkRom(fipsEntry);
   return _rom;
endmodule

(* synthesize *)
module mkFipsRom4(FipsRom#(4));
   (* hide *) let _rom <- mkRom(fipsEntry);
   return _rom;
endmodule

(* synthesize *)
module mkFipsRom8(FipsRom#(8));
   (* hide *) let _rom <- mkRom(fipsEntry);
   return _rom;
endmodule

endpackage
