// AXI4's responses and bursts.
package Axi;

import BitOps    :: *;
import HostPorts :: *;

export Id, Response, responseOf, Burst(..), burstOf, afterBeat;

typedef Bit#(4) Id;
typedef Bit#(2) Response;

// OKAY or SLVERR.
function Response responseOf(Bool failed) = failed ? 2'b10 : 2'b00;

typedef enum { Fixed, Incrementing, Wrapping, Reserved } Kind deriving (Bits, Eq);

// What is left of a burst.
typedef struct {
   Id           id;
   WindowOffset offset;
   Bit#(8)      beatsAfter;
   Bit#(3)      lastInBeat;  // bytes in a beat, less one
   Bit#(7)      wrapMask;    // the low address bits that move
   Bool         carries;     // whether the others do
   Bool         illegal;     // wider than the bus, or of the reserved kind
} Burst deriving (Bits);

function Burst burstOf(Id id, WindowOffset offset, Bit#(8) length, Bit#(3) size, Bit#(2) burst);
   Kind     kind     = unpack(burst);
   UInt#(2) logBytes = unpack(truncate(size));
   return Burst {
      id:         id,
      offset:     offset,
      beatsAfter: length,
      lastInBeat: lowOnes(logBytes),
      wrapMask:   kind == Fixed ? 0 : kind == Wrapping ? (resize(length) << logBytes) | lowOnes(logBytes) : '1,
      carries:    kind == Incrementing,
      illegal:    size > 3 || kind == Reserved
   };
endfunction

function Maybe#(Burst) afterBeat(Burst burst);
   WindowOffset moving = {burst.carries ? '1 : 13'b0, burst.wrapMask};
   WindowOffset next   = (burst.offset | extend(burst.lastInBeat)) + 1;
   Bool         isLast = burst.beatsAfter == 0;
   burst.offset     = (next & moving) | (burst.offset & ~moving);
   burst.beatsAfter = burst.beatsAfter - 1;
   return isLast ? tagged Invalid : tagged Valid burst;
endfunction

endpackage
