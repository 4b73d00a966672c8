// What sets one configuration apart from another. top/wrappers.py fills this in from the named
// values of model/tercel/configs.toml.
package Parameters;

import FftTwiddles  :: *;
import Mode         :: *;
import NttTwiddles  :: *;
import RingTwiddles :: *;
import Sram         :: *;

export Parameters(..), Repertoire(..), withQueueDepth;

// `pes` is 1, 2, 4 or 8, since those have ROMs. The memory has 2^addressBits words, from 2^9 (one
// polynomial of n = 1024) to 2^15. The queue holds 1 to 15 commands.
typedef struct {
   Repertoire                      repertoire;
   Depth                           depth;  // of that memory
   Module#(FftRom#(TDiv#(pes, 2))) fftRom;
   Module#(NttRom#(pes))           nttRom;
   Module#(FipsRom#(pes))          fipsRom;  // built only for three rings
} Parameters#(numeric type pes, numeric type addressBits, numeric type queueDepth);

// The same, but for the depth in the result's type.
function Parameters#(pes, w, other) withQueueDepth(Parameters#(pes, w, queueDepth) given) = Parameters {
   repertoire: given.repertoire, depth: given.depth, fftRom: given.fftRom, nttRom: given.nttRom, fipsRom: given.fipsRom
};

endpackage
