// How the scheduler names twiddles.
//
// The blocks of butterflies form a binary tree, numbered from 1 at the root: block b of stage s is
// number 2^(s-1) + b, whatever n is. A block has one twiddle. Number 0 is the NTT's extra stage,
// which pairs the halves of each word.
package Twiddle;

import Vector :: *;

export BlockNumber, Twiddles(..), blocksOf, startingAt;

typedef Bit#(9) BlockNumber;

// The twiddles of an aligned run of butterflies, of which each 2^spread in turn share a block.
typedef struct {
   BlockNumber first;
   UInt#(3)    spread;
} Twiddles deriving (Bits);

function BlockNumber blockOf(Twiddles run, BlockNumber butterfly) = run.first ^ (butterfly >> run.spread);

function Vector#(n, BlockNumber) blocksOf(Twiddles run) = map(blockOf(run), genWith(fromInteger));

function Twiddles startingAt(BlockNumber butterfly, Twiddles run) =
   Twiddles { first: blockOf(run, butterfly), spread: run.spread };

endpackage
