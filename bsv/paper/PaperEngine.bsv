// The processor of Alsuhli et al.: its control unit, banks, ROMs and two PEs, connected.
//
//    cycle 0: read request | 3: into the PEs | 15: out of them, and the write request | 16: written
//
// The host has the banks while no command runs. It sees them end to end, 128 words each.
package PaperEngine;

import Assertion     :: *;
import BitOps        :: *;
import BuildVector   :: *;
import Engine        :: *;
import FloatAdder    :: *;
import HostPorts     :: *;
import PaperBanks    :: *;
import PaperControl  :: *;
import PaperPE       :: *;
import PaperRoms     :: *;
import PaperSchedule :: *;
import Pipeline      :: *;
import RegisterMap   :: *;
import Vector        :: *;
import Word          :: *;

export mkPaperEngine;

// A byte of the host's window.
typedef struct {
   Bit#(1) pe;
   Bool    secondBank;
   Row     row;
   Bit#(1) half;
   Bit#(3) byteInHalf;
} Place deriving (Bits);

function Place placeOf(HostAccess host) = unpack(truncate(host.offset));

// The host's words pass through the lane of u, and the exchange takes them to or from a second bank.
function Access accessFor(Place place) = Access {
   banks:   1 << {place.pe, pack(place.secondBank)},
   evenRow: place.row,
   oddRow:  place.row,
   routing: Routing { across: False, exchange: place.secondBank }
};

module mkPaperEngine(Engine);
   PaperControl        control <- mkPaperControl;
   PaperBanks          banks   <- mkPaperBanks;
   Vector#(2, PaperPE) pe      <- replicateM(mkPaperPE);
   PaperRom            rom0    <- mkPaperRom0;
   PaperRom            rom1    <- mkPaperRom1;

   RWire#(HostAccess)                              hostAccess <- mkRWire;
   Taps#(MemoryLatency, Tuple2#(Bit#(1), Bit#(1))) hostHalf   <- mkDataTaps;
   // The lanes of the present SRAM write that are results.
   Reg#(Bit#(4))                                   watched    <- mkReg(0);

   Vector#(2, PaperRom) rom       = vec(rom0, rom1);
   Transform            transform = control.transform;

   mkAssertion(!(isValid(hostAccess.wget) && control.busy), "PaperEngine: host access while busy");

   // A ROM takes two cycles, and an inverse butterfly multiplies after it has added.
   Integer      lookUpAt  = valueOf(MemoryLatency) - 2;
   Maybe#(Step) lookingUp = transform.inverse ? control.started(lookUpAt + valueOf(AdderLatency))
                                              : control.started(lookUpAt);

   (* fire_when_enabled, no_implicit_conditions *)
   rule fetchTwiddles (awake(isValid(lookingUp)));
      for (Integer p = 0; p < 2; p = p + 1)
         rom[p].put(tuple2(twiddleOf(transform, validValue(lookingUp)), transform.inverse));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedPes;
      // The inverse's 2/n is taken off the exponents as its last stage leaves.
      Step     leavingNext = validValue(control.started(valueOf(WriteAt) - 1));
      UInt#(4) places      = onlyIf(isOutermost(transform, leavingNext), transform.outermost + 1);
      for (Integer p = 0; p < 2; p = p + 1) begin
         pe[p].configure(transform.inverse, places);
         pe[p].twiddle(rom[p].result);
         if (awake(isValid(control.started(valueOf(MemoryLatency)))))
            pe[p].put(banks.readData[2 * p], banks.readData[2 * p + 1]);
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule shareBanks;
      Maybe#(Step) reading = control.started(0);
      Maybe#(Step) writing = control.started(valueOf(WriteAt));
      Request request = Request {
         access: isValid(writing) ? writeOf(transform, validValue(writing)) : readOf(transform, validValue(reading)),
         write:  isValid(writing),
         bytes:  '1,
         words:  append(pe[0].result, pe[1].result)
      };
      watched <= onlyIf(request.write, request.access.banks);

      HostAccess host  = validValue(hostAccess.wget);
      Place      place = placeOf(host);
      if (!control.busy) begin
         request.access = accessFor(place);
         request.write  = host.write;
         request.bytes  = place.half == 1 ? {host.strobes, 8'b0} : {8'b0, host.strobes};
         for (Integer p = 0; p < 2; p = p + 1) request.words[2 * p] = replicate(host.data);
      end
      hostHalf.put(tuple2(place.pe, place.half));

      if (isValid(reading) || isValid(writing) || isValid(hostAccess.wget)) banks.request(request);
   endrule

   interface Commands commands;
      method submit = control.submit;
      method full   = control.busy;
      method busy   = control.busy;
      method sealed = False;

      method events = Events {
         started:      control.verdict == tagged Valid CauseNone,
         refusal:      fromMaybe(CauseNone, control.verdict),
         detail:       DetailNone,
         hasResult:    False,
         result:       0,
         wroteInvalid: (watched & pack(map(any(isInvalid), banks.writeData))) != 0,
         finishing:    control.finishing
      };
   endinterface

   interface MemoryPort memory;
      method ready   = !control.busy;
      method request = hostAccess.wset;

      method Half response;
         match {.p, .half} = hostHalf.ago(valueOf(MemoryLatency));
         return banks.readData[{p, 1'b0}][half];
      endmethod
   endinterface
endmodule

endpackage
