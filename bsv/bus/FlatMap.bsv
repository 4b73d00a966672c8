// The map of the 32-bit buses. It spans 2 MiB: the registers from byte 0, the banks from byte 'h100000.
package FlatMap;

import HostPorts :: *;
import Word      :: *;

export isMapped, narrowAccess, narrowResponse;

// `toBanks` is the top bit of an address, and `offset` the rest.
function Bool isMapped(Integer memoryBytes, Bool toBanks, WindowOffset offset) =
   isInMemory(toBanks ? memoryBytes : 2 ** valueOf(SizeOf#(RegisterOffset)), offset);

function Bool isUpper(WindowOffset offset) = offset[2] == 1;

function HostAccess narrowAccess(WindowOffset offset, Bool write, Bit#(32) data, Bit#(4) strobes) = HostAccess {
   offset: offset, write: write, data: {data, data}, strobes: isUpper(offset) ? {strobes, 4'b0} : {4'b0, strobes}
};

function Bit#(32) narrowResponse(WindowOffset offset, Half response) = isUpper(offset) ? response[63:32] : response[31:0];

endpackage
