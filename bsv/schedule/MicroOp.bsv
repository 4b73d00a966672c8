// The unit of work between the scheduler and the datapath: read one or two groups, pass them
// through the PEs in one to four cycles (*beats*), and write one group.
//
// Times are in cycles after a micro-operation issues, which is when its first read is requested:
//
//    0 request | 1, 2 SRAM | 3 to the operand queues | 4 first beat in the PEs | ... | SRAM write
//
// A second read follows the first by two cycles, and the beats then start that much later. Every
// route through the PEs takes an even time, so reads fall on even cycles and writes on odd ones.
package MicroOp;

import Banks   :: *;
import Group   :: *;
import Mode    :: *;
import Twiddle :: *;
import Vector  :: *;

export Layout(..), XSource(..), SecondReadAt, LatestFirstBeat, Work(..), Write(..), MicroOp(..), Delay;
export inOrderLaneBit, noWork, firstBeatAt, beatAt;

// Which lanes the PEs meet. In beat j, PE p has item jP + p.
typedef union tagged {
   // Item i is the i-th pair of lanes that differ in this bit: x and y, or both results.
   UInt#(3) Pairs;
   // Item i is lane i: x of the first read and y of the second, or the first result.
   void     InOrder;
} Layout deriving (Bits, Eq);

// Two beats in order cross as one turn of the pairs of lanes that differ in this bit.
function UInt#(3) inOrderLaneBit(Integer pes) = fromInteger(log2(pes));

// For operands that are in order: what stands in for x.
typedef enum {
   AsRead,
   LaneZero,       // the real half of lane 0, for every item
   HalvesSwapped   // only for item 0
} XSource deriving (Bits, Eq);

// What the datapath needs to know. It holds no addresses.
typedef struct {
   Control  control;
   Layout   gather;
   XSource  xSource;
   Layout   scatter;
   UInt#(2) lastBeat;
   Twiddles twiddles;
} Work deriving (Bits);

typedef struct {
   Group#(w)        group;
   Vector#(2, Bool) halves;
   Bool             raw;  // any bits at all may pass, so the invalid word raises no flag
} Write#(numeric type w) deriving (Bits);

typedef struct {
   Group#(w)         first;
   Maybe#(Group#(w)) second;
   Write#(w)         write;
   Work              work;
} MicroOp#(numeric type w) deriving (Bits);

Work noWork = Work { control: idle, gather: tagged Pairs 0, xSource: AsRead, scatter: tagged Pairs 0,
                     lastBeat: 0, twiddles: unpack(0) };

typedef UInt#(5) Delay;

typedef 2 SecondReadAt;
typedef TAdd#(TAdd#(SecondReadAt, ReadLatency), 1) LatestFirstBeat;

function Integer firstBeatAt(Work work) =
   work.gather == tagged InOrder ? valueOf(LatestFirstBeat) : valueOf(ReadLatency) + 1;

// When a beat has been in the PEs for `cycles`. Adding Integers leaves a table and no adder.
function Delay beatAt(Work work, UInt#(2) beat, Integer cycles) =
   fromInteger(firstBeatAt(work) + cycles + (beat == 0 ? 0 : beat == 1 ? 1 : beat == 2 ? 2 : 3));

endpackage
