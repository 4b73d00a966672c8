// SHAKE256's state as a stream of bytes.
//
// The lane at the position is held in a register, and goes back once it has changed and is left. So
// squeezing crosses to the next lane without a pause, and absorbing does too.
package Sponge;

import BitOps    :: *;
import ConfigReg :: *;
import Keccak    :: *;
import Vector    :: *;
import Word      :: *;

export Position, rate, Sponge(..), mkSponge;

typedef Bit#(8) Position;

Position rate = 136;

// At most one of `advance`, `seek` and `permute` in a cycle.
interface Sponge;
   method Position position;
   // The lane at the position, once it has been fetched.
   method Maybe#(Half) lane;
   // XORs `added` into the byte at the position, and passes over that many: within the lane.
   method Action advance(Bit#(4) bytes, Maybe#(Bit#(8)) added);
   method Action seek(Position to);
   // Call it at the block's end until the position is 0 again.
   method Action permute;
   // The lane that is held is lost, so seek in the end.
   method Action overwrite(Lane which, Half value);
endinterface

module mkSponge(Sponge);
   Keccak keccak <- mkKeccak;

   Reg#(Position) at      <- mkConfigReg(0);
   Reg#(Half)     current <- mkConfigRegU;
   Reg#(Lane)     held    <- mkConfigRegU;
   Reg#(Lane)     ahead   <- mkConfigReg(0);  // the next to fetch
   Reg#(Bool)     isHeld  <- mkConfigReg(False);
   Reg#(Bool)     isDirty <- mkConfigReg(False);
   // A changed lane has been left in order, so the next is another and need not wait for it.
   Reg#(Bool)     crossed <- mkConfigReg(False);

   RWire#(Tuple2#(Bit#(4), Maybe#(Bit#(8)))) advanced    <- mkRWire;
   RWire#(Position)                          sought      <- mkRWire;
   RWire#(Tuple2#(Lane, Half))               overwritten <- mkRWire;
   PulseWire                                 wantsMore   <- mkPulseWire;

   match {.bytes, .added} = validValue(advanced.wget);
   Position next = at + extend(bytes);

   Bool adds       = isValid(advanced.wget) && isValid(added);
   Bool leaves     = isValid(advanced.wget) && next[2:0] == 0;
   Bool writesBack = isDirty && !isHeld;
   Bool permutes   = wantsMore && !isDirty && !keccak.busy;
   Bool moves      = isValid(sought.wget) || isValid(overwritten.wget) || permutes;
   Bool fetches    = !moves && (isHeld ? leaves && !adds && !isDirty : !keccak.busy && (!isDirty || crossed));

   (* fire_when_enabled, no_implicit_conditions *)
   rule followPosition;
      if (sought.wget matches tagged Valid .to) begin
         at    <= to;
         ahead <= truncateLSB(to);
      end
      else if (permutes) begin
         at    <= 0;
         ahead <= 0;
      end
      else begin
         if (isValid(advanced.wget)) at <= next;
         if (fetches) ahead <= ahead + 1;
      end
      isHeld  <= fetches || (isHeld && !leaves && !moves);
      isDirty <= adds || isValid(overwritten.wget) || (isDirty && !writesBack);
      crossed <= leaves;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule holdLane;
      if (overwritten.wget matches tagged Valid {.which, .value}) begin
         current <= value;
         held    <= which;
      end
      else if (fetches) begin
         current <= keccak.read(ahead);
         held    <= ahead;
      end
      else if (adds) current <= current ^ (extend(validValue(added)) << {at[2:0], 3'b0});
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule driveKeccak;
      if (writesBack) keccak.write(held, current);
      if (permutes) keccak.permute;
   endrule

   method position                = at;
   method lane                    = offer(isHeld, current);
   method advance(count, addend)  = advanced.wset(tuple2(count, addend));
   method seek                    = sought.wset;
   method permute                 = wantsMore.send;
   method overwrite(which, value) = overwritten.wset(tuple2(which, value));
endmodule

endpackage
