// The published schedule, Algorithms 2 and 3, as pure functions. tercel.schedule.paper is its model.
//
// A polynomial's four quarters start in the four banks. In one step each of the two PEs does one
// butterfly, between a word of its first bank and a word of its second.
package PaperSchedule;

import BitOps :: *;

export Row, TwiddleNumber, Transform(..), Step(..), Routing(..), Access(..);
export transformOf, firstStep, stepAfter, pauseAfter, isOutermost, twiddleOf, readOf, writeOf;

typedef Bit#(7) Row;
// In one PE's ROM: 0 for stage 0, and stage s from 2^(s-1) on.
typedef Bit#(8) TwiddleNumber;

typedef struct {
   Bool     inverse;
   UInt#(4) outermost;  // the level of stage 0: logn - 2
} Transform deriving (Bits);

typedef struct {
   UInt#(4) level;  // the FFT's stages after this one: a group has 2^level butterflies
   Row      row;    // the paper's bt_PE
} Step deriving (Bits);

// From the banks to the lanes, which are u and v of PE 0 and then of PE 1.
typedef struct {
   Bool across;    // PE p has banks p and p + 2, not 2p and 2p + 1
   Bool exchange;  // u is in a PE's second bank
} Routing deriving (Bits);

typedef struct {
   Bit#(4) banks;
   Row     evenRow;  // in banks 0 and 2
   Row     oddRow;
   Routing routing;
} Access deriving (Bits);

// For n >= 4. n = 2 has no butterfly.
function Transform transformOf(Bool inverse, UInt#(4) logn) = Transform { inverse: inverse, outermost: logn - 2 };

// n/8, the rows in use. That is 0 for n = 4, which has row 0 of two banks and leaves PE 1 idle.
function Bit#(8) depth(Transform t) = truncate((9'b1 << t.outermost) >> 1);
function Row lastRow(Transform t) = truncate(Bit#(8)'(lowOnes(t.outermost)) >> 1);
function Bool usesBothPEs(Transform t) = t.outermost != 0;

function Bool isOutermost(Transform t, Step step) = step.level == t.outermost;

// ---- The order of the steps. The inverse takes the stages backwards.

function Step firstStep(Transform t) = Step { level: t.inverse ? 0 : t.outermost, row: 0 };

function Maybe#(Step) stepAfter(Transform t, Step step) =
   step.row != lastRow(t) ? tagged Valid Step { level: step.level, row: step.row + 1 }
   : t.inverse            ? offer(!isOutermost(t, step), Step { level: step.level + 1, row: 0 })
   :                        offer(step.level != 0, Step { level: step.level - 1, row: 0 });

// How many steps' time must pass before the next, if a result can be read `inFlight` steps after its
// operands were. A stage's first step needs the results of step `needed` of the stage before.
function UInt#(3) pauseAfter(Integer inFlight, Transform t, Step step);
   UInt#(4) inner  = t.inverse ? step.level : step.level - 1;
   Row      needed = (1 << inner) & lastRow(t);
   Row      since  = lastRow(t) - needed;
   Row      enough = fromInteger(inFlight - 1);
   return step.row == lastRow(t) && since < enough ? unpack(truncate(enough - since)) : 0;
endfunction

// ---- What a step touches

function TwiddleNumber twiddleOf(Transform t, Step step) = (depth(t) | extend(step.row)) >> step.level;

function Access accessOf(Bool toResults, Transform t, Step step);
   // The lowest bit of the group's number, and below it the paper's EX_Flag.
   Bit#(2) flags = truncate({step.row, 1'b0} >> step.level);
   return Access {
      banks:   usesBothPEs(t) ? 'b1111 : 'b0011,
      evenRow: step.row,
      oddRow:  step.row ^ (lastRow(t) & ~lowOnes(step.level)),
      routing: Routing { across:   isOutermost(t, step) && usesBothPEs(t),
                         exchange: (flags[1] == 1) != (toResults && flags[0] == 1) }
   };
endfunction

// The inverse reads where the FFT wrote, and writes where it read.
function Access readOf(Transform t, Step step)  = accessOf(t.inverse, t, step);
function Access writeOf(Transform t, Step step) = accessOf(!t.inverse, t, step);

endpackage
