// The blocks of Falcon's ChaCha20 generator: 12 words of key, and a counter that is XORed onto the
// last two of them.
//
// Each row of the state is a shift register, and only its head meets any logic: half a quarter
// round in each cycle. A block takes 252 cycles, which is twice as quick as the sampler needs.
package ChaCha;

import BitOps      :: *;
import BuildVector :: *;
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
   method Bool resting;
   // Only while resting.
   method Action startBlock;
   // The block's 16 words, in consecutive cycles.
   method Maybe#(BlockWord) word;
endinterface

typedef enum { Resting, Loading, Mixing, Turning, Giving } Phase deriving (Bits, Eq);

typedef Vector#(4, Bit#(32)) Column;

Integer rounds = 20;

// "expand 32-byte k"
Column firstRow = vec('h61707865, 'h3320646e, 'h79622d32, 'h6b206574);

function Column halfOfQuarterRound(Bool second, Column x);
   function Bit#(32) rotated(Bit#(32) word, Integer by) = (word << by) | (word >> (32 - by));
   Bit#(32) a = x[0] + x[1];
   Bit#(32) d = second ? rotated(x[3] ^ a, 8) : rotated(x[3] ^ a, 16);
   Bit#(32) c = x[2] + d;
   Bit#(32) b = second ? rotated(x[1] ^ c, 7) : rotated(x[1] ^ c, 12);
   return vec(a, b, c, d);
endfunction

module mkChaCha(ChaCha);
   Reg#(Phase)                           phase   <- mkReg(Resting);
   Reg#(Bit#(4))                         count   <- mkRegU;  // cycles in the phase
   Reg#(Bit#(5))                         round   <- mkRegU;
   Vector#(4, Reg#(Vector#(4, Bit#(32)))) rows   <- replicateM(mkRegU);
   Reg#(Vector#(6, Half))                key     <- mkRegU;  // turns once while the state is loaded or given
   Reg#(Half)                            counter <- mkRegU;
   Reg#(Bool)                            giving  <- mkReg(False);
   Reg#(BlockWord)                       given   <- mkRegU;

   RWire#(Half) seeded  <- mkRWire;
   PulseWire    started <- mkPulseWire;

   Bool   streaming = phase == Loading || phase == Giving;
   Column heads     = map(head, readVReg(rows));

   Vector#(2, Bit#(32)) keyWords    = unpack(key[0] ^ onlyIf(count >= 14, counter));
   Bit#(32)             initialWord = count < 4 ? firstRow[count[1:0]] : keyWords[count[0]];

   (* fire_when_enabled, no_implicit_conditions *)
   rule advance;
      Column tails = streaming        ? shiftInAtN(heads, initialWord)
                   : phase == Turning ? heads
                   :                    halfOfQuarterRound(count[2] == 1, heads);
      // Turning lines up the diagonals as columns after an even round, and undoes that after an odd one.
      for (Integer r = 0; r < 4; r = r + 1) begin
         Bit#(4) turns = round[0] == 0 ? fromInteger(r) : fromInteger(mod(-r, 4));
         Bool    moves = phase == Turning ? count < turns : phase != Resting;
         if (moves) rows[r] <= shiftInAtN(rows[r], tails[r]);
      end

      giving <= phase == Giving && !isValid(seeded.wget);
      if (phase == Giving) given <= BlockWord { index: count, value: heads[0] + initialWord };

      Bool ends = phase == Resting ? started : count == (phase == Mixing ? 7 : phase == Turning ? 2 : 15);
      count <= ends || phase == Resting ? 0 : count + 1;
      if (phase == Loading) round <= 0;
      else if (phase == Turning && ends) round <= round + 1;

      if (seeded.wget matches tagged Valid .half) begin
         phase   <= Resting;
         key     <= shiftInAtN(key, counter);
         counter <= half;
      end
      else begin
         if (streaming && count >= 4 && count[0] == 1) key <= rotate(key);
         if (phase == Giving && ends) counter <= counter + 1;
         if (ends)
            phase <= case (phase)
               Resting: Loading;
               Mixing:  Turning;
               Turning: (round == fromInteger(rounds - 1) ? Giving : Mixing);
               Giving:  Resting;
               default: Mixing;
            endcase;
      end
   endrule

   method seed       = seeded.wset;
   method resting    = phase == Resting && !giving;
   method startBlock = started.send;
   method word       = offer(giving, given);
endmodule

endpackage
