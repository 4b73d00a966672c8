// The words that one memory access reaches.
//
// P PEs have 4P banks, and an access has 4P lanes. A *line* is 2P consecutive words. A group is an
// aligned power of two of words within one line, or two whole lines whose numbers differ in one
// bit. Its words fill the lanes from 0 in order of address.
package Group;

import BitOps :: *;

export Lanes, BankNumber, Group(..), single, offsetBy, overlap, lineMask, pairBit, firstBankOf;

typedef TMul#(4, pes) Lanes#(numeric type pes);

// Wide enough for eight PEs.
typedef Bit#(5) BankNumber;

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

// A line lies on the side of the banks that the parity of its number gives. Lane i of a group is in
// the bank whose number is this one XOR i.
function BankNumber firstBankOf(Integer lanes, Group#(w) g) =
   resize(g.base & lineMask(lanes)) | (parity(g.base & ~lineMask(lanes)) == 1 ? fromInteger(div(lanes, 2)) : 0);

endpackage
