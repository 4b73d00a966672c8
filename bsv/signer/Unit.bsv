// What the sequencer's units have in common. A unit carries out one order at a time, through the
// engine's memory port, while the engine and the other units are idle.
package Unit;

import Word :: *;

export Field(..), Request(..), Unit(..), noRequest, readOf, writeTo, resultTo;

typedef enum { Dst, A, B } Field deriving (Bits, Eq);

// For the half that lies `index` halves after one of the order's addresses.
typedef struct {
   Bool     read;
   Bool     write;
   Bool     flagsInvalid;
   Field    field;
   Bit#(14) index;
   Half     data;
} Request deriving (Bits);

// A unit's module takes the order, which is steady from the cycle after `start`, and the answers to
// reads. Those come in order, and the unit ignores any that come while it is not busy.
interface Unit;
   method Action start;
   // From the cycle after `start` to that of its last request or answer.
   method Bool busy;
   // All zeros if there is none.
   method Request request;
endinterface

Request noRequest = unpack(0);

function Request readOf(Field field, Bit#(14) index) =
   Request { read: True, write: False, flagsInvalid: False, field: field, index: index, data: 0 };

// Any bits at all.
function Request writeTo(Bit#(14) index, Half data) =
   Request { read: False, write: True, flagsInvalid: False, field: Dst, index: index, data: data };

// A number, or the invalid word.
function Request resultTo(Bit#(14) index, Half data);
   Request request = writeTo(index, data);
   request.flagsInvalid = True;
   return request;
endfunction

endpackage
