// What the sequencer's units have in common. A unit carries out one order at a time, through the
// engine's memory port, while the engine and the other units are idle.
package Unit;

import BitOps      :: *;
import Codes       :: *;
import HostPorts   :: *;
import Instruction :: *;
import List        :: *;
import Residue     :: *;
import Word        :: *;

export Field(..), ForNorm(..), Request(..), AnswerLatency, Answer(..), Unit(..);
export noRequest, readOf, writeTo, writeByteTo, resultTo, reportOf, newNorm, toMeasure, allOf, halfOfCoefficient;

typedef enum { Dst, A, B } Field deriving (Bits, Eq);

typedef struct {
   Bool    restarts;
   Bool    adds;
   Residue residue;
} ForNorm deriving (Bits);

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
   ForNorm  forNorm;  // beside either
} Request deriving (Bits);

typedef TAdd#(MemoryLatency, 2) AnswerLatency;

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

function Request writeByteTo(Bit#(16) position, Bit#(8) value);
   Request request = writeTo(extend(position[15:3]), {value, value, value, value, value, value, value, value});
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

function Request newNorm();
   Request request = noRequest;
   request.forNorm.restarts = True;
   return request;
endfunction

function Request toMeasure(Residue residue);
   Request request = noRequest;
   request.forNorm = ForNorm { restarts: False, adds: True, residue: residue };
   return request;
endfunction

// Requests that use different fields, or of which all but one are `noRequest`, as one.
function Request allOf(List#(Request) requests) = unpack(foldr(\| , 0, map(pack, requests)));

// Coefficient j + n/2 is the imaginary half of word j.
function Bit#(14) halfOfCoefficient(UInt#(4) logn, Bit#(10) j);
   Bit#(10) lastWord = lowOnes(logn) >> 1;
   return extend({j & lastWord, pack((j & ~lastWord) != 0)});
endfunction

endpackage
