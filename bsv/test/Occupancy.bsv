// A reservation table for the blocks of a PE. The dispatcher keeps counters instead, so the benches
// share none of its reasoning.
package Occupancy;

import BuildVector :: *;
import Mode        :: *;
import Vector      :: *;

export Occupancy, vacant, outputsAt, occupancyOf, delayedBy, aCycleLater, both, collide;

// For each block, bit i says that it is in use i cycles from now.
typedef Vector#(5, Bit#(32)) Occupancy;

Occupancy vacant = replicate(0);

function Maybe#(Integer) outputsAt(Route route) = tagged Valid latency(route);

// For one pair of operands that enters now.
function Occupancy occupancyOf(Route route);
   function Bit#(32) slot(Maybe#(Integer) at) = at matches tagged Valid .cycles ? 1 << cycles : 0;
   return map(slot, vec(tagged Valid 0, addersAt(route), multipliersAt(route), lastMultipliersAt(route), outputsAt(route)));
endfunction

function Occupancy delayedBy(UInt#(5) cycles, Occupancy used) = map(flip(\<< )(cycles), used);

function Occupancy aCycleLater(Occupancy used) = map(flip(\>> )(1'b1), used);

function Occupancy both(Occupancy a, Occupancy b) = zipWith(\| , a, b);

function Bool collide(Occupancy a, Occupancy b) = (pack(a) & pack(b)) != 0;

endpackage
