// SHAKE256 between the sponge and the memory: a byte in each cycle, or a lane of a context, or a
// draw for a point.
//
// A context in memory is the reference's: 25 lanes, and the position in the block. The time depends
// on that position, on the number of bytes, and on which draws a point rejects. For a public
// message, all of those are public.
package HashingUnit;

import BitOps      :: *;
import BuildList   :: *;
import Codes       :: *;
import ConfigReg   :: *;
import HalfReader  :: *;
import Instruction :: *;
import Keccak      :: *;
import Pipeline    :: *;
import Residue     :: *;
import Sponge      :: *;
import Unit        :: *;
import Vector      :: *;
import Word        :: *;

export mkHashingUnit;

typedef enum { Idle, Beginning, Working, Ending } Phase deriving (Bits, Eq);

// The index of a context's position, after its lanes.
Bit#(16) lanes = 25;

// A draw is two bytes, and counts if it is below 5q.
Integer multiples = div(2 ** 16, modulus);

function Bit#(16) timesQ(Integer k) = fromInteger(k * modulus);

function Residue reduced(Bit#(16) draw);
   Bit#(16) multiple = 0;
   for (Integer k = 1; k < multiples; k = k + 1) if (draw >= timesQ(k)) multiple = timesQ(k);
   return resize(draw - multiple);
endfunction

function Bit#(8) byteOf(Half half, Bit#(3) index) = truncate(half >> {index, 3'b0});

// Unless it `gives`, nothing leaves the sponge but a distance, and it has no contexts.
module mkHashingUnit#(Bool gives, Order order, Answer answer)(Unit);
   Sponge sponge <- mkSponge;

   PulseWire      started <- mkPulseWire;
   Reg#(Phase)    phase   <- mkConfigReg(Idle);
   Reg#(Bit#(16)) count   <- mkConfigRegU;  // of bytes, lanes or residues
   Reg#(Position) saved   <- mkConfigRegU;  // also counts a context's reads

   // From a draw to its residue, and to the coefficient that it is measured against.
   Reg#(Bit#(16))                                draw     <- mkConfigRegU;
   Reg#(Bool)                                    hasDraw  <- mkConfigReg(False);
   Reg#(Bool)                                    isMidway <- mkConfigRegU;
   Reg#(Bit#(10))                                written  <- mkConfigRegU;
   Taps#(AnswerLatency, Residue)                 points   <- mkGatedTaps;
   Taps#(AnswerLatency, Bool)                    asked    <- mkControlTaps(False);

   Opcode opcode = opcodeOf(order);

   function Bool does(Opcode wanted) = phase == Working && opcode == wanted;

   HalfReader#(1) reader <- mkHalfReader(answer, does(DoAbsorb));

   Half lane       = validValue(sponge.lane);
   Bool blockEnded = sponge.position == rate;
   Bool hasByte    = isValid(sponge.lane) && !blockEnded;
   Bool atHeader   = order.logn != 0 && count == 0;
   Bool hasAll     = count == order.b;

   function Action endIf(Bool done) = action
      if (done) phase <= Ending;
   endaction;

   (* fire_when_enabled, no_implicit_conditions *)
   rule awaitOrder (phase == Idle && started);
      phase <= Beginning;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule beginOrder (phase == Beginning);
      phase    <= Working;
      count    <= 0;
      isMidway <= False;
      saved    <= opcode == DoSave ? sponge.position : 0;
      if (gives && opcode == DoSave) sponge.seek(0);
      if (opcode == DoAbsorb) reader.open(0);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule endOrder (phase == Ending && reader.isClosed && !hasDraw && !isAnyOf(asked));
      phase <= Idle;
   endrule

   // ---- Contexts

   Bool savesLane     = gives && does(DoSave) && count != lanes && isValid(sponge.lane);
   Bool savesPosition = gives && does(DoSave) && count == lanes;
   Bool asksForLane   = gives && does(DoRestore) && saved <= truncate(lanes);

   (* fire_when_enabled, no_implicit_conditions *)
   rule clear (does(DoClear) || savesPosition);
      sponge.overwrite(allLanes, 0);
      sponge.seek(0);
      phase <= Ending;
   endrule

   if (gives)
      (* fire_when_enabled, no_implicit_conditions *)
      rule saveLane (savesLane);
         sponge.advance(8, tagged Invalid);
         count <= count + 1;
      endrule

   if (gives)
      (* fire_when_enabled, no_implicit_conditions *)
      rule restore (does(DoRestore));
         if (asksForLane) saved <= saved + 1;
         if (answer.isNew) begin
            count <= count + 1;
            if (count != lanes) sponge.overwrite(truncate(count), answer.half);
            else sponge.seek(answer.half < extend(rate) ? truncate(answer.half) : rate);
            endIf(count == lanes);
         end
      endrule

   // ---- Bytes

   // As in the reference, absorbing permutes as soon as a block is full, and squeezing only on need.
   (* fire_when_enabled, no_implicit_conditions *)
   rule absorb (does(DoAbsorb));
      if (blockEnded && order.b != 0) sponge.permute;
      else if (hasAll) phase <= Ending;
      else if (reader.halves[0] matches tagged Valid .half &&& hasByte) begin
         if (!atHeader) sponge.advance(1, tagged Valid byteOf(half, count[2:0]));
         if (count[2:0] == maxBound) reader.pop;
         count <= count + 1;
      end
   endrule

   // A first byte, a jump, and the block's last byte.
   (* fire_when_enabled, no_implicit_conditions *)
   rule pad (does(DoPad));
      if (count[1:0] == 1) sponge.seek(rate - 1);
      else if (blockEnded) sponge.permute;
      else if (hasByte) sponge.advance(1, tagged Valid (count[1] == 0 ? 'h1f : 'h80));
      if (count[1:0] == 1 || hasByte) count <= count + 1;
      endIf(count[1] == 1 && hasByte);
   endrule

   Bool isFilling    = count >= order.b;
   Bool givesZero    = gives && does(DoSqueeze) && (atHeader || (isFilling && count[2:0] != 0));
   Bool givesByte    = gives && does(DoSqueeze) && !atHeader && !isFilling && hasByte;

   if (gives)
      (* fire_when_enabled, no_implicit_conditions *)
      rule squeeze (does(DoSqueeze));
         if (givesByte) sponge.advance(1, tagged Invalid);
         else if (!isFilling && blockEnded) sponge.permute;
         if (givesByte || givesZero) count <= count + 1;
         endIf(isFilling && (count[2:0] == 0 || count == maxBound));
      endrule

   // ---- Points

   Bool measures = opcode == DoDistance || !gives;
   Bool isPoint  = hasDraw && draw < timesQ(multiples);
   Bool isLast   = isPoint && written == lowOnes(order.logn);
   Bool draws    = (does(DoDistance) || (gives && does(DoPoint))) && !isLast;
   // From an odd position, which only a host's own context can have, a draw takes two cycles.
   Bool isOdd    = gives && (sponge.position[0] == 1 || isMidway);

   (* fire_when_enabled, no_implicit_conditions *)
   rule drawBytes (does(DoDistance) || (gives && does(DoPoint)));
      Bit#(8) first  = byteOf(lane, sponge.position[2:0]);
      Bit#(8) second = byteOf(lane, sponge.position[2:0] | 1);
      if (isLast) phase <= Ending;
      else if (blockEnded) sponge.permute;
      else if (hasByte) begin
         sponge.advance(isOdd ? 1 : 2, tagged Invalid);
         draw     <= isOdd ? {draw[7:0], first} : {first, second};
         isMidway <= isOdd && !isMidway;
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeDraw;
      hasDraw <= draws && hasByte && (!isOdd || isMidway);
      if (phase == Beginning || isPoint) written <= isPoint ? written + 1 : 0;
      if (isPoint) points.put(reduced(draw));
      asked.put(isPoint && measures);
   endrule

   Bit#(14) halfOfPoint = halfOfCoefficient(order.logn, written);
   Request  forPoint    = onlyIf(isPoint, measures ? readOf(A, halfOfPoint) : writeTo(halfOfPoint, extend(reduced(draw))));
   Request  forNorm     = onlyIf(asked.ago(valueOf(AnswerLatency)),
                                 toMeasure(subtractMod(points.ago(valueOf(AnswerLatency)), truncate(answer.half))));

   method performs(code) = pack(code) >= pack(DoRestore) && pack(code) <= pack(DoDistance);
   method start          = started.send;
   method busy           = phase != Idle;
   method request        = allOf(lst(
      reader.request, forPoint, forNorm,
      onlyIf(asksForLane, readOf(A, extend(saved))),
      onlyIf(savesLane || savesPosition, writeTo(truncate(count), savesLane ? lane : extend(saved))),
      onlyIf(givesByte || givesZero, writeByteTo(count, onlyIf(givesByte, byteOf(lane, sponge.position[2:0]))))));
endmodule

endpackage
