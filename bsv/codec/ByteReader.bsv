// The bytes at an order's address a, one after another, with the next half fetched ahead.
//
// It may read up to two halves past the last byte that is taken.
package ByteReader;

import BitOps    :: *;
import Codes     :: *;
import ConfigReg :: *;
import Unit      :: *;
import Vector    :: *;
import Word      :: *;

export Position, ByteReader(..), mkByteReader;

typedef Bit#(OffsetBits) Position;

interface ByteReader;
   method Action open(Position start);
   // This leaves no byte behind.
   method Action close;
   // Of `first`.
   method Position position;
   method Maybe#(Bit#(8)) first;
   method Action pop;
   method Bool awaitsAnswer;
   method Request request;
endinterface

// The half after the present one.
typedef enum { Unwanted, Wanted, Awaited, Arrived } Ahead deriving (Bits, Eq);

// It asks for a half only in cycles in which `mayRead`.
module mkByteReader#(Answer answer, Bool mayRead)(ByteReader);
   Reg#(Position)                   next    <- mkConfigRegU;
   Reg#(Half)                       present <- mkConfigReg(0);
   Reg#(Bool)                       hasHalf <- mkConfigReg(False);
   Reg#(Ahead)                      ahead   <- mkConfigReg(Unwanted);
   Reg#(Bit#(TSub#(OffsetBits, 3))) toFetch <- mkConfigRegU;

   RWire#(Position) opened <- mkRWire;
   PulseWire        closed <- mkPulseWire;
   PulseWire        popped <- mkPulseWire;

   Bool fetches = ahead == Wanted && mayRead;
   Bool loads   = ahead == Arrived && !hasHalf;

   (* fire_when_enabled, no_implicit_conditions *)
   rule fetchAhead;
      if (opened.wget matches tagged Valid .start) toFetch <= truncateLSB(start);
      else if (fetches) toFetch <= toFetch + 1;

      if (closed) ahead <= Unwanted;
      else if (isValid(opened.wget) || loads) ahead <= Wanted;
      else if (fetches) ahead <= Awaited;
      else if (ahead == Awaited && answer.isNew) ahead <= Arrived;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule handOutBytes;
      if (opened.wget matches tagged Valid .start) next <= start;
      else if (popped) next <= next + 1;

      if (closed || loads) present <= onlyIf(!closed, answer.half);
      hasHalf <= !closed && (loads || (hasHalf && !(popped && next[2:0] == maxBound)));
   endrule

   Vector#(8, Bit#(8)) bytes = unpack(present);

   method open         = opened.wset;
   method close        = closed.send;
   method position     = next;
   method first        = offer(hasHalf, bytes[next[2:0]]);
   method pop          = popped.send;
   method awaitsAnswer = ahead == Awaited;
   method request      = onlyIf(fetches, readOf(A, extend(toFetch)));
endmodule

endpackage
