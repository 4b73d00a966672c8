// The words that one memory access reaches.
//
// P PEs have 4P banks, and an access has 4P lanes. A *line* is 2P consecutive words. A group is an
// aligned power of two of words within one line, or two whole lines whose numbers differ in one
// bit. Its words fill the lanes from 0 in order of address.
package Group;

export Lanes, Group(..), single, offsetBy, overlap, lineMask, pairBit, fillsLane;

typedef TMul#(4, pes) Lanes#(numeric type pes);

// Every address that equals `base` outside the `free` bits. `base` is 0 in those.
typedef struct {
   Bit#(w) base;
   Bit#(w) free;
} Group#(numeric type w) deriving (Bits, FShow);

function Group#(w) single(Bit#(w) address) = Group { base: address, free: 0 };

// `start` must be 0 in the free bits.
function Group#(w) offsetBy(Bit#(w) start, Group#(w) g) = Group { base: start + g.base, free: g.free };

function Bool overlap(Group#(w) a, Group#(w) b) = ((a.base ^ b.base) & ~(a.free | b.free)) == 0;

// The address bits that choose a word within a line.
function Bit#(w) lineMask(Integer lanes) = fromInteger(div(lanes, 2) - 1);

// The address bit in which the two lines differ, or 0 if there is only one.
function Bit#(w) pairBit(Integer lanes, Group#(w) g) = g.free & ~lineMask(lanes);

function Bool fillsLane(Integer lanes, Group#(w) g, Integer lane) =
   lane < div(lanes, 2) ? (fromInteger(lane) & ~g.free) == 0 : pairBit(lanes, g) != 0;

endpackage
