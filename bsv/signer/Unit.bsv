// What the sequencer's units have in common. A unit carries out one order at a time, through the
// engine's memory port, while the engine and the other units are idle.
package Unit;

import BitOps      :: *;
import Codes       :: *;
import Instruction :: *;
import Word        :: *;

export Field(..), Request(..), Answer(..), Unit(..);
export noRequest, readOf, writeTo, writeByteTo, resultTo, reportOf, halfOfCoefficient;

typedef enum { Dst, A, B } Field deriving (Bits, Eq);

// An access to the half that lies `index` halves after one of the order's addresses, or a report.
typedef struct {
   Bool     read;
   Bool     write;
   Bool     report;
   Bool     flagsInvalid;
   Field    field;
   Bit#(14) index;
   Bit#(8)  strobes;
   Half     data;
} Request deriving (Bits);

// Reads are answered in order, and each answer stays until the next.
typedef struct {
   Bool isNew;
   Half half;
} Answer deriving (Bits);

// A unit's module takes the order, which is steady from the cycle after `start`, and the Answer. It
// ignores those that come while it is not busy.
interface Unit;
   method Bool performs(Opcode opcode);
   method Action start;
   // From the cycle after `start` to that of its last request or answer.
   method Bool busy;
   // All zeros if there is none.
   method Request request;
endinterface

Request noRequest = unpack(0);

function Request readOf(Field field, Bit#(14) index);
   Request request = noRequest;
   request.read  = True;
   request.field = field;
   request.index = index;
   return request;
endfunction

// Any bits at all.
function Request writeTo(Bit#(14) index, Half data);
   Request request = noRequest;
   request.write   = True;
   request.index   = index;
   request.strobes = '1;
   request.data    = data;
   return request;
endfunction

function Request writeByteTo(Bit#(12) position, Bit#(8) value);
   Request request = writeTo(extend(position[11:3]), {value, value, value, value, value, value, value, value});
   request.strobes = 1 << position[2:0];
   return request;
endfunction

// A number, or the invalid word.
function Request resultTo(Bit#(14) index, Half data);
   Request request = writeTo(index, data);
   request.flagsInvalid = True;
   return request;
endfunction

function Request reportOf(t value) provisos (Bits#(t, size));
   Request request = noRequest;
   request.report = True;
   request.data   = resize(pack(value));
   return request;
endfunction

// Coefficient j + n/2 is the imaginary half of word j.
function Bit#(14) halfOfCoefficient(UInt#(4) logn, Bit#(10) j);
   Bit#(10) lastWord = lowOnes(logn) >> 1;
   return extend({j & lastWord, pack((j & ~lastWord) != 0)});
endfunction

endpackage
