// SHAKE256 between Keccak's state and the memory, a byte in each cycle.
//
// A context in memory is the reference's: 25 lanes, and the position in the block. The time depends
// on that position, on the number of bytes, and on what hashing to a point rejects. For a public
// message, all of those are public.
package HashingUnit;

import BitOps      :: *;
import Codes       :: *;
import Instruction :: *;
import Keccak      :: *;
import Residue     :: *;
import Unit        :: *;
import Word        :: *;

export mkHashingUnit;

// What the unit does in one cycle.
typedef enum {
   Wait,
   Fetch,    // the next half
   Move,     // a byte, to or from the state
   Align,    // turn the lanes, and change nothing
   Pass,     // a byte that is not the state's: a header, or a zero to complete a half
   Permute,
   End
} Step deriving (Bits, Eq);

Bit#(8) rate       = 136;
Integer stateBytes = 200;

// Two bytes below 5q make a coefficient.
function Bit#(16) timesQ(Integer k) = fromInteger(k * modulus);

function Half reduced(Bit#(16) x);
   Bit#(16) multiple = 0;
   for (Integer k = 1; k < div(2 ** 16, modulus); k = k + 1) if (x >= timesQ(k)) multiple = timesQ(k);
   return extend(x - multiple);
endfunction

// Unless it `hasContexts`, it can neither save nor restore one.
module mkHashingUnit#(Bool hasContexts, Order order, Answer answer)(Unit);
   Keccak keccak <- mkKeccak;

   PulseWire      started   <- mkPulseWire;
   Reg#(Bool)     beginning <- mkReg(False);
   Reg#(Bool)     running   <- mkReg(False);
   Reg#(Bit#(8))  position  <- mkRegU;
   Reg#(Bit#(3))  turns     <- mkRegU;  // of the lanes
   Reg#(Bit#(17)) count     <- mkRegU;  // of bytes
   Reg#(Bool)     hasMoved  <- mkRegU;  // any of them
   Reg#(Bool)     exhausted <- mkRegU;  // all of them
   Reg#(Bit#(11)) points    <- mkRegU;

   // Bytes leave at the bottom and come in at the top.
   Reg#(Half) bytes    <- mkRegU;
   Reg#(Bool) awaiting <- mkReg(False);
   Reg#(Bool) fetched  <- mkRegU;
   Reg#(Bool) due      <- mkReg(False);  // to be written

   // Decoded a cycle ahead, since it chooses a lane, and the lanes lie far apart.
   Reg#(Bool) movesContext <- mkRegU;
   Reg#(Bool) clears       <- mkRegU;

   Opcode opcode     = opcodeOf(order);
   Bool   restores   = hasContexts && opcode == DoRestore;
   Bool   saves      = hasContexts && opcode == DoSave;
   Bool   blockEnded = position == rate;
   Bool   atHeader   = (opcode == DoAbsorb || opcode == DoSqueeze) && order.logn != 0 && !hasMoved;

   Step takeByte = !fetched ? Fetch : atHeader ? Pass : Move;
   Step giveByte = atHeader ? Pass : blockEnded ? Permute : Move;
   Step step = !running || awaiting || keccak.busy ? Wait
             : restores            ? (!exhausted || !fetched ? takeByte : turns != position[2:0] ? Align : End)
             : saves               ? (!hasMoved && turns != 0 ? Align : !exhausted ? Move : End)
             : clears              ? (!exhausted ? Move : End)
             : opcode == DoAbsorb  ? (blockEnded && (hasMoved || !exhausted) ? Permute : !exhausted ? takeByte : End)
             : opcode == DoPad     ? (blockEnded && hasMoved ? End : giveByte)
             : opcode == DoSqueeze ? (!exhausted ? giveByte : count[2:0] != 0 ? Pass : End)
             :                       (!exhausted ? giveByte : End);

   Bit#(16) candidate = {bytes[55:48], bytes[63:56]};
   Bool     hasPoint  = due && opcode == DoPoint && candidate < timesQ(div(2 ** 16, modulus));

   (* fire_when_enabled, no_implicit_conditions *)
   rule advance;
      Lane    lane = clears ? allLanes : truncateLSB(movesContext ? count[7:0] : position);
      Bit#(8) old  = keccak.lowByte(lane);
      // Saving clears the state behind it.
      Bool    keep = !restores && !clears && !(saves && turns == count[2:0]);
      Bit#(8) added = restores || opcode == DoAbsorb ? bytes[7:0]
                    : onlyIf(opcode == DoPad, (hasMoved ? 0 : 'h1f) ^ (position == rate - 1 ? 'h80 : 0));
      // A context's position follows its lanes, where there is no lane to read.
      Bit#(8) given = step == Pass ? 0 : saves && count == fromInteger(stateBytes) ? position : old;

      if (step == Move || step == Align) keccak.turn(lane, keep, added);
      if (step == Permute) keccak.permute;

      Bool answered = awaiting && answer.isNew;
      Half half     = answer.half;
      Bool shifts   = step == Move || step == Pass;
      Bool endsHalf = shifts && count[2:0] == 7;

      movesContext <= restores || saves;
      clears       <= opcode == DoClear;

      beginning <= started;
      running   <= beginning || (running && step != End);
      awaiting  <= step == Fetch || (awaiting && !answered);
      fetched   <= answered || (running && fetched && !endsHalf);
      due       <= opcode == DoPoint ? shifts && count[0] == 1 : endsHalf && (saves || opcode == DoSqueeze);

      if (answered) bytes <= half;
      else if (shifts) bytes <= {given, bytes[63:8]};

      if (running && clears) begin
         turns    <= 0;
         position <= 0;
      end
      else if (answered && restores) begin
         turns <= 0;
         if (exhausted) position <= half < extend(rate) ? truncate(half) : rate;
      end
      else begin
         if (step == Move || step == Align) turns <= turns + 1;
         if (step == Permute) position <= 0;
         else if (step == Move && !movesContext) position <= position + 1;
      end

      Bit#(17) wanted = restores          ? fromInteger(stateBytes)
                      : saves             ? fromInteger(stateBytes + 8)
                      : opcode == DoClear ? 8
                      :                     extend(order.b);
      if (!running) begin
         count     <= 0;
         points    <= 0;
         hasMoved  <= False;
         exhausted <= opcode != DoPoint && wanted == 0;
      end
      else begin
         if (shifts) count <= count + 1;
         if (shifts) hasMoved <= True;
         if (hasPoint) points <= points + 1;
         Bool isLast = opcode == DoPoint ? hasPoint && points == lowOnes(order.logn) : shifts && count + 1 == wanted;
         if (isLast) exhausted <= True;
      end
   endrule

   method performs(code) = pack(code) >= pack(DoRestore) && pack(code) <= pack(DoPoint);
   method start   = started.send;
   method busy    = beginning || running;
   method request = step == Fetch     ? readOf(A, truncateLSB(count))
                  : opcode == DoPoint ? onlyIf(hasPoint, writeTo(halfOfCoefficient(order.logn, truncate(points)), reduced(candidate)))
                  :                     onlyIf(due, writeTo(truncateLSB(count) - 1, bytes));
endmodule

endpackage
