// Commands in, results in the banks. This package only connects the parts:
//
//    intake -> scheduler -> dispatcher -> banks -> datapath -> banks
//
// The host has the banks while no command is queued or running.
package Engine;

import Assertion   :: *;
import Banks       :: *;
import BitOps      :: *;
import Command     :: *;
import Datapath    :: *;
import Dispatcher  :: *;
import Group       :: *;
import HostPorts   :: *;
import Intake      :: *;
import MicroOp     :: *;
import Parameters  :: *;
import Pipeline    :: *;
import RegisterMap :: *;
import Scheduler   :: *;
import Vector      :: *;
import Word        :: *;

export Events(..), Commands(..), Engine(..), Guard(..), noGuard, mkEngine;

// What happens in one cycle.
typedef struct {
   Bool        started;
   ErrorCause  refusal;
   ErrorDetail detail;
   Bool        hasResult;  // a program ends
   Bit#(16)    result;
   Bool        wroteInvalid;
   Bool        finishing;  // the last cycle of being busy, unless a command arrives in it
} Events deriving (Bits);

interface Commands;
   method Action submit(Command command);
   method Bool full;
   // From the cycle after a command arrives to the cycle of the last SRAM write.
   method Bool busy;
   method Bool sealed;
   method Events events;
endinterface

interface Engine;
   interface Commands   commands;
   interface MemoryPort memory;
endinterface

// Watches over some of an engine's words.
interface Guard;
   // Whether to refuse a command that has an operand on these.
   method Bool bars(Bit#(16) first, Bit#(16) last);
   // Of one word in each group that is written.
   method Action noteWrite(Bit#(16) word);
endinterface

Guard noGuard = interface Guard;
   method bars            = barsNothing;
   method noteWrite(word) = noAction;
endinterface;

module [Module] mkEngine#(Parameters#(pes, w, queueDepth) parameters, Guard guard)(Engine);
   Integer lanes = valueOf(Lanes#(pes));

   Intake#(queueDepth, w) intake     <- mkIntake(parameters.repertoire, guard.bars);
   Scheduler#(w)          scheduler  <- mkScheduler(valueOf(pes), parameters.repertoire);
   Dispatcher#(w)         dispatcher <- mkDispatcher;
   Banks#(Lanes#(pes), w) banks      <- mkBanks(parameters.depth);
   Datapath#(pes)         datapath   <- mkDatapath(parameters);

   Reg#(Bool)             isBusy  <- mkReg(False);
   // The halves of the present SRAM write that are results.
   Reg#(Vector#(2, Bool)) watched <- mkReg(replicate(False));

   PulseWire                     submitted  <- mkPulseWire;
   RWire#(HostAccess)            hostAccess <- mkRWire;
   Taps#(MemoryLatency, Bit#(1)) hostHalf   <- mkDataTaps;

   Bool                workAhead = intake.busy || scheduler.busy || dispatcher.busy;
   Maybe#(Verdict#(w)) taken     = scheduler.busy ? tagged Invalid : intake.verdict;
   Bool                starting  = taken matches tagged Valid .verdict ? verdict.refusal == CauseNone : False;

   function Bool takesInvalid(Bool isWritten, Word word) = isWritten && (pack(watched) & pack(map(isInvalid, word))) != 0;

   mkAssertion(!(isBusy && isValid(hostAccess.wget)), "Engine: memory access while busy");

   (* fire_when_enabled, no_implicit_conditions *)
   rule startJob;
      if (isValid(taken)) intake.pop;
      scheduler.start(offer(starting, validValue(taken).job));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule dispatchMicroOp (dispatcher.hasRoom &&& scheduler.next matches tagged Valid .op);
      dispatcher.put(op);
      scheduler.advance;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule moveData;
      datapath.put(dispatcher.issued, banks.fetched, firstBankOf(lanes, dispatcher.nextToWrite));
      banks.writeData(datapath.toBanks);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule shareBanks;
      HostAccess host = validValue(hostAccess.wget);
      Access#(w) forHost = Access {
         group: single(resize(host.offset >> 4)),
         write: host.write,
         bytes: host.offset[3] == 1 ? {host.strobes, 8'b0} : {8'b0, host.strobes}
      };
      Access#(w) access = isBusy ? validValue(dispatcher.access) : forHost;
      Bool       isMade = isValid(dispatcher.access) || isValid(hostAccess.wget);
      banks.request(offer(isMade, access));
      if (isMade && access.write) guard.noteWrite(resize(access.group.base));
      if (isValid(hostAccess.wget) && host.write) datapath.fromHost(resize(forHost.group.base), host.data);
      hostHalf.put(host.offset[3]);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule trackBusy;
      isBusy <= submitted || workAhead;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule watchResults;
      Write#(w) write = validValue(dispatcher.write);
      watched <= onlyIf(isValid(dispatcher.write) && !write.raw, write.halves);
   endrule

   interface Commands commands;
      method Action submit(Command command);
         intake.submit(command);
         submitted.send;
      endmethod

      method full   = intake.full;
      method busy   = isBusy;
      method sealed = False;

      method events = Events {
         started:      starting,
         refusal:      taken matches tagged Valid .verdict ? verdict.refusal : CauseNone,
         detail:       DetailNone,
         hasResult:    False,
         result:       0,
         wroteInvalid: any(id, zipWith(takesInvalid, banks.accessed, datapath.toBanks)),
         finishing:    isBusy && !workAhead
      };
   endinterface

   interface MemoryPort memory;
      method ready    = !isBusy;
      method request  = hostAccess.wset;
      method response = datapath.toHost[hostHalf.ago(valueOf(MemoryLatency))];
   endinterface
endmodule

endpackage
