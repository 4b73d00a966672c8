// The blocks of Falcon's ChaCha20 generator: 12 words of key, and a counter that is XORed onto the
// last two of them.
//
// The state shifts in and out a word at a time, and a round takes two cycles. So a block takes 73.
package ChaCha;

import BitOps      :: *;
import BuildVector :: *;
import ConfigReg   :: *;
import Vector      :: *;
import Word        :: *;

export BlockWord(..), ChaCha(..), mkChaCha;

typedef struct {
   Bit#(4)  index;
   Bit#(32) value;
} BlockWord deriving (Bits);

interface ChaCha;
   // The latest seven are the key and then the counter. A block in progress is dropped.
   method Action seed(Half half);
   method Bool isIdle;
   // Only while idle.
   method Action startBlock;
   // The block's 16 words, each until it is taken.
   method Maybe#(BlockWord) word;
   method Action take;
endinterface

typedef enum { Idle, Loading, Mixing, Giving } Phase deriving (Bits, Eq);

typedef Vector#(4, Bit#(32)) Four;

Integer rounds = 20;

// "expand 32-byte k"
Four firstRow = vec('h61707865, 'h3320646e, 'h79622d32, 'h6b206574);

function Four halfOfQuarterRound(Bool second, Four column);
   function Bit#(32) rotated(Bit#(32) word, Integer by) = (word << by) | (word >> (32 - by));
   Bit#(32) a = column[0] + column[1];
   Bit#(32) d = second ? rotated(column[3] ^ a, 8) : rotated(column[3] ^ a, 16);
   Bit#(32) c = column[2] + d;
   Bit#(32) b = second ? rotated(column[1] ^ c, 7) : rotated(column[1] ^ c, 12);
   return vec(a, b, c, d);
endfunction

// Half of a round. The rows then turn, so that the next round's diagonals or columns are columns.
function Vector#(4, Four) mixed(Bool second, Bool isOddRound, Vector#(4, Four) rows);
   rows = transpose(map(halfOfQuarterRound(second), transpose(rows)));
   function Bit#(32) turned(Integer r, Integer c) = !second ? rows[r][c] : isOddRound ? rows[r][mod(c - r, 4)] : rows[r][mod(c + r, 4)];
   function Four row(Integer r) = genWith(turned(r));
   return genWith(row);
endfunction

module mkChaCha(ChaCha);
   Reg#(Phase)                 phase   <- mkConfigReg(Idle);
   Reg#(Bit#(6))               count   <- mkConfigRegU;  // steps of the phase
   Reg#(Vector#(16, Bit#(32))) state   <- mkConfigRegU;
   Reg#(Vector#(6, Half))      key     <- mkConfigRegU;  // turns once while the state shifts
   Reg#(Half)                  counter <- mkConfigRegU;

   RWire#(Half) seeded  <- mkRWire;
   PulseWire    started <- mkPulseWire;
   PulseWire    taken   <- mkPulseWire;

   Bool shifts = phase == Loading || taken;
   Bool ends   = phase == Mixing ? count == fromInteger(2 * rounds - 1) : shifts && count[3:0] == maxBound;

   Vector#(2, Bit#(32)) keyWords    = unpack(key[0] ^ onlyIf(count[3:0] >= 14, counter));
   Bit#(32)             initialWord = count[3:0] < 4 ? firstRow[count[1:0]] : keyWords[count[0]];

   (* fire_when_enabled, no_implicit_conditions *)
   rule followPhases;
      if (isValid(seeded.wget)) phase <= Idle;
      else if (phase == Idle && started) phase <= Loading;
      else if (ends) phase <= phase == Loading ? Mixing : phase == Mixing ? Giving : Idle;

      if (phase == Idle || ends) count <= 0;
      else if (phase == Mixing || shifts) count <= count + 1;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule updateState (phase == Mixing || shifts);
      state <= phase == Mixing ? concat(mixed(count[0] == 1, count[1] == 1, unpack(pack(state)))) : shiftInAtN(state, initialWord);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule updateKey;
      if (seeded.wget matches tagged Valid .half) begin
         key     <= shiftInAtN(key, counter);
         counter <= half;
      end
      else begin
         if (shifts && count[3:0] >= 4 && count[0] == 1) key <= rotate(key);
         if (phase == Giving && ends) counter <= counter + 1;
      end
   endrule

   method seed       = seeded.wset;
   method isIdle     = phase == Idle;
   method startBlock = started.send;
   method word       = offer(phase == Giving, BlockWord { index: count[3:0], value: state[0] + initialWord });
   method take       = taken.send;
endmodule

endpackage
