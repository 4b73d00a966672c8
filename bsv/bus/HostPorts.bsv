// What a bus adapter sees of the core. No method blocks: each says when it may be called.
package HostPorts;

import Banks :: *;
import Word  :: *;

export RegisterOffset, WindowOffset, WriteOutcome(..), HostAccess(..), MemoryLatency;
export RegisterPort(..), MemoryPort(..), Core(..), isInMemory;

// Both count bytes.
typedef Bit#(12) RegisterOffset;
typedef Bit#(20) WindowOffset;

typedef enum { Written, Refused, TryAgain } WriteOutcome deriving (Bits, Eq);

interface RegisterPort;
   // Invalid if there is no such register. Reading changes nothing.
   method Maybe#(Bit#(32)) read(RegisterOffset offset);
   method ActionValue#(WriteOutcome) write(RegisterOffset offset, Bit#(32) data, Bit#(4) strobes);
endinterface

// To the half that holds the byte at `offset`.
typedef struct {
   WindowOffset offset;
   Bool         write;
   Half         data;
   Bit#(8)      strobes;
} HostAccess deriving (Bits);

typedef ReadLatency MemoryLatency;

interface MemoryPort;
   // While no command is queued or running, the memory takes an access in every cycle.
   method Bool ready;
   method Action request(HostAccess access);
   // For the read that was requested MemoryLatency cycles ago.
   method Half response;
endinterface

(* always_ready *)
interface Core;
   interface RegisterPort registers;
   interface MemoryPort   memory;
   method Bool interrupt;
endinterface

function Bool isInMemory(Integer memoryBytes, WindowOffset offset) = offset < fromInteger(memoryBytes);

endpackage
