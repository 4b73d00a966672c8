// AXI4's encoded fields, and the addresses of a burst.
package Axi;

import BitOps    :: *;
import HostPorts :: *;

export Id, Response(..), BurstKind(..), BeatSize(..), Protection(..), Burst(..);
export responseOf, burstOf, afterBeat;

typedef Bit#(4) Id;

// BRESP and RRESP.
typedef enum { Okay, ExclusiveOkay, SlaveError, DecodeError } Response deriving (Bits, Eq);

// AxBURST.
typedef enum { Fixed, Incrementing, Wrapping, Reserved } BurstKind deriving (Bits, Eq);

// AxSIZE. The encoding is the logarithm of the bytes.
typedef enum { Bytes1, Bytes2, Bytes4, Bytes8, Bytes16, Bytes32, Bytes64, Bytes128 } BeatSize deriving (Bits, Eq);

// AxPROT, which Tercel ignores.
typedef struct {
   Bool instruction;
   Bool nonSecure;
   Bool privileged;
} Protection deriving (Bits);

function Response responseOf(Bool failed) = failed ? SlaveError : Okay;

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

function Burst burstOf(Id id, WindowOffset offset, Bit#(8) length, BeatSize size, BurstKind kind);
   UInt#(2) logBytes = unpack(truncate(pack(size)));
   return Burst {
      id:         id,
      offset:     offset,
      beatsAfter: length,
      lastInBeat: lowOnes(logBytes),
      wrapMask:   kind == Fixed ? 0 : kind == Wrapping ? (resize(length) << logBytes) | lowOnes(logBytes) : '1,
      carries:    kind == Incrementing,
      illegal:    pack(size) > pack(Bytes8) || kind == Reserved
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
