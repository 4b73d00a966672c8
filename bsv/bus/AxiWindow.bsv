// An AXI4 slave, 64 bits wide, onto the banks.
//
// One read burst and one write burst may be open at once; within a burst a beat moves in every
// cycle. Writes go first, and the gap between two write bursts lets reads through. While the core
// is busy, beats wait. A beat past the memory, or of an illegal burst, touches nothing and gets
// SLVERR. No output depends on an input within the cycle, and no data stays behind once delivered.
package AxiWindow;

import Axi       :: *;
import BitOps    :: *;
import ConfigReg :: *;
import HostPorts :: *;
import Pipeline  :: *;
import Queue     :: *;
import Word      :: *;

export AxiWindow(..), mkAxiWindow;

(* always_ready, always_enabled *)
interface AxiWindow;
   (* prefix = "" *)
   method Action writeAddress(Bool awvalid, Id awid, WindowOffset awaddr, Bit#(8) awlen,
                              BeatSize awsize, BurstKind awburst);
   method Bool awready;

   (* prefix = "" *) method Action writeData(Bool wvalid, Half wdata, Bit#(8) wstrb, Bool wlast);
   method Bool wready;

   (* prefix = "" *) method Action writeResponse(Bool bready);
   method Bool     bvalid;
   method Id       bid;
   method Response bresp;

   (* prefix = "" *)
   method Action readAddress(Bool arvalid, Id arid, WindowOffset araddr, Bit#(8) arlen,
                             BeatSize arsize, BurstKind arburst);
   method Bool arready;

   (* prefix = "" *) method Action readData(Bool rready);
   method Bool     rvalid;
   method Id       rid;
   method Half     rdata;
   method Response rresp;
   method Bool     rlast;
endinterface

typedef struct {
   Id   id;
   Bool failed;
   Bool isLast;
} Reply deriving (Bits);

module mkAxiWindowWith#(Queue#(places, Tuple2#(Reply, Half)) readReplies, Integer memoryBytes, MemoryPort memory,
                        Action keepClock)(AxiWindow);
   Wire#(Maybe#(Burst))                  aw <- mkBypassWire;
   Wire#(Maybe#(Tuple2#(Half, Bit#(8)))) w  <- mkBypassWire;
   Wire#(Bool)                           b  <- mkBypassWire;
   Wire#(Maybe#(Burst))                  ar <- mkBypassWire;
   Wire#(Bool)                           r  <- mkBypassWire;

   // ConfigRegs, since each rule decides from the state that the others had at the start of the cycle.
   Reg#(Maybe#(Burst)) writing     <- mkConfigReg(tagged Invalid);
   Reg#(Bool)          writeFailed <- mkReg(False);
   Reg#(Maybe#(Reply)) writeReply  <- mkConfigReg(tagged Invalid);

   Reg#(Maybe#(Burst))                  reading     <- mkConfigReg(tagged Invalid);
   Reg#(UInt#(TLog#(TAdd#(places, 1)))) placesTaken <- mkConfigReg(0);
   Taps#(MemoryLatency, Maybe#(Reply))  awaited     <- mkControlTaps(tagged Invalid);

   function Reply replyTo(Burst burst) = Reply {
      id: burst.id, failed: burst.illegal || !isInMemory(memoryBytes, burst.offset), isLast: burst.beatsAfter == 0
   };

   Burst toWrite = validValue(writing);
   Burst toRead  = validValue(reading);

   // Which beat moves in this cycle, if any.
   Bool takesData = isValid(writing) && !isValid(writeReply) && memory.ready;
   Bool writes    = takesData && isValid(w);
   Bool reads     = !writes && isValid(reading) && memory.ready && placesTaken != fromInteger(valueOf(places));

   (* fire_when_enabled, no_implicit_conditions *)
   rule accessMemory;
      match {.data, .strobes} = validValue(w);
      if ((writes && !replyTo(toWrite).failed) || (reads && !replyTo(toRead).failed))
         memory.request(HostAccess { offset: writes ? toWrite.offset : toRead.offset, write: writes,
                                     data: data, strobes: strobes });
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule followWriteBurst;
      if (!isValid(writing)) writing <= aw;
      else if (writes) writing <= afterBeat(toWrite);
   endrule

   // A burst has one response, which fails if any of its beats did.
   (* fire_when_enabled, no_implicit_conditions *)
   rule answerWriteBurst;
      Reply reply = replyTo(toWrite);
      reply.failed = reply.failed || writeFailed;
      if (writes) writeFailed <= reply.failed && !reply.isLast;
      if (writes && reply.isLast) writeReply <= tagged Valid reply;
      else if (b) writeReply <= tagged Invalid;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule followReadBurst;
      if (!isValid(reading)) reading <= ar;
      else if (reads) reading <= afterBeat(toRead);
      awaited.put(offer(reads, replyTo(toRead)));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule deliverReadData;
      Bool delivers = r && isValid(readReplies.first);
      if (delivers) readReplies.pop;
      placesTaken <= placesTaken + (reads ? 1 : 0) - (delivers ? 1 : 0);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule queueReadData (awaited.ago(valueOf(MemoryLatency)) matches tagged Valid .reply);
      readReplies.push(tuple2(reply, onlyIf(!reply.failed, memory.response)));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule askForClock (isValid(aw) || isValid(w) || isValid(ar) || isValid(writeReply) || isValid(reading) || placesTaken != 0);
      keepClock;
   endrule

   match {.readReply, .readHalf} = validValue(readReplies.first);

   method writeAddress(awvalid, awid, awaddr, awlen, awsize, awburst) =
      aw._write(offer(awvalid, burstOf(awid, awaddr, awlen, awsize, awburst)));
   method awready = !isValid(writing);

   // The burst's length says which beat is the last.
   method writeData(wvalid, wdata, wstrb, wlast) = w._write(offer(wvalid, tuple2(wdata, wstrb)));
   method wready = takesData;

   method writeResponse = b._write;
   method bvalid = isValid(writeReply);
   method bid    = validValue(writeReply).id;
   method bresp  = responseOf(validValue(writeReply).failed);

   method readAddress(arvalid, arid, araddr, arlen, arsize, arburst) =
      ar._write(offer(arvalid, burstOf(arid, araddr, arlen, arsize, arburst)));
   method arready = !isValid(reading);

   method readData = r._write;
   method rvalid = isValid(readReplies.first);
   method rid    = readReply.id;
   method rdata  = readHalf;
   method rresp  = responseOf(readReply.failed);
   method rlast  = readReply.isLast;
endmodule

// A read holds its place in the queue from its request until the cycle after it is delivered. Without
// `quickReads` there is one place, so a beat of a read takes that long.
module mkAxiWindow#(Integer memoryBytes, Bool quickReads, MemoryPort memory, Action keepClock)(AxiWindow);
   if (quickReads) begin
      Queue#(TAdd#(MemoryLatency, 2), Tuple2#(Reply, Half)) readReplies <- mkQueue;
      (* hide *) let _window <- mkAxiWindowWith(readReplies, memoryBytes, memory, keepClock);
      return _window;
   end
   else begin
      Queue#(1, Tuple2#(Reply, Half)) readReplies <- mkQueue;
      (* hide *) let _window <- mkAxiWindowWith(readReplies, memoryBytes, memory, keepClock);
      return _window;
   end
endmodule

endpackage
