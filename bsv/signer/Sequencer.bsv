// Runs the program, which model/tercel/signer/ assembles into Program.bsv. It counts, branches and
// hands out orders, and no coefficient passes through it.
//
// An instruction takes three cycles: fetch | operands | execute. An order waits in the last until it
// is taken, and the program then goes on while the engine or a unit works.
package Sequencer;

import BitOps      :: *;
import Command     :: *;
import Instruction :: *;
import Pipeline    :: *;
import Program     :: *;
import RegisterMap :: *;
import Rom         :: *;
import Vector      :: *;
import Word        :: *;

export Outcome(..), Sequencer(..), mkSequencer;

typedef struct {
   ErrorCause  cause;
   ErrorDetail detail;
} Outcome deriving (Bits);

(* always_ready *)
interface Sequencer;
   // Only while not busy.
   method Action start(Command command);
   method Bool busy;
   // At most one of these three is on offer, until `take`.
   method Maybe#(Command) forEngine;
   method Maybe#(Order) forUnits;
   method Maybe#(Outcome) outcome;
   method Action take;
   // Whatever the units read. A peek or a match waits for it.
   (* always_enabled *) method Action answer(Maybe#(Half) half);
endinterface

typedef enum { Resting, Fetching, Decoding, Executing, ToEngine, ToUnits, Peeking, Finishing } Stage deriving (Bits, Eq);

typedef Bit#(TLog#(InstructionCount)) Address;

function Stage stageFor(Bit#(6) code) =
   isForEngine(code) ? ToEngine : code < pack(DoPlus) ? ToUnits : code == pack(DoFinish) ? Finishing : Executing;

function Maybe#(Bit#(16)) resultOf(Order order) =
   case (opcodeOf(order))
      DoPlus:       tagged Valid (order.a + order.b);
      DoMinus:      tagged Valid (order.a - order.b);
      DoShiftLeft:  tagged Valid (order.a << order.b[3:0]);
      DoShiftRight: tagged Valid (order.a >> order.b[3:0]);
      DoMask:       tagged Valid (order.a & order.b);
      default:      tagged Invalid;
   endcase;

function Bool jumps(Order order) =
   case (opcodeOf(order))
      DoJumpIfBelow:     isBelow(order.a, order.b);
      DoJumpUnlessBelow: !isBelow(order.a, order.b);
      DoJumpIfEqual:     (order.a == order.b);
      DoJumpUnlessEqual: (order.a != order.b);
      DoCall:            True;
      default:           False;
   endcase;

(* synthesize *)
module mkProgramRom(Pipe#(Address, Vector#(1, Bit#(SizeOf#(Instruction)))));
   function Bit#(SizeOf#(Instruction)) entry(Integer address) =
      address < valueOf(InstructionCount) ? instructions[address] : 0;
   (* hide *) let _rom <- mkRom(entry);
   return _rom;
endmodule

(* synthesize *)
module mkSequencer(Sequencer);
   let rom <- mkProgramRom;

   Reg#(Stage)                            stage       <- mkReg(Resting);
   Reg#(Address)                          address     <- mkRegU;
   Reg#(Instruction)                      instruction <- mkRegU;
   Reg#(Order)                            order       <- mkRegU;
   Reg#(Vector#(StackDepth, Address))     stack       <- mkReg(replicate(0));  // It tells how far a signature had come.
   Reg#(Vector#(RegisterCount, Bit#(16))) registers   <- mkReg(replicate(0));

   RWire#(Command)     started  <- mkRWire;
   PulseWire           taken    <- mkPulseWire;
   Wire#(Maybe#(Half)) answered <- mkBypassWire;

   function Bit#(16) valueIn(Register register) = onlyIf(register != RegZero, registers[pack(register)]);
   function Bit#(n) evaluate(Operand#(n) operand) = resize(valueIn(operand.register)) + operand.offset;

   function Action fetch(Address next) = action
      address <= next;
      rom.put(next);
      stage <= Fetching;
   endaction;

   function Action keep(Bit#(16) value) = registers._write(update(registers, pack(instruction.dst.register), value));

   (* fire_when_enabled, no_implicit_conditions *)
   rule advance;
      Opcode opcode = opcodeOf(order);
      case (stage)
         Resting:
            if (started.wget matches tagged Valid .command) begin
               let loaded = registers;
               loaded[pack(RegOperation)] = extend(command.operation.bits);
               loaded[pack(RegLogn)]      = extend(pack(command.logn));
               loaded[pack(RegRepeats)]   = extend(command.repeats);
               loaded[pack(RegDst)]       = command.dst;
               loaded[pack(RegA)]         = command.a;
               loaded[pack(RegB)]         = command.b;
               registers <= loaded;
               fetch(0);
            end
         Fetching: begin
            instruction <= unpack(rom.result[0]);
            stage       <= Decoding;
         end
         Decoding: begin
            order <= Order { code: instruction.code, dst: evaluate(instruction.dst), a: evaluate(instruction.a),
                             b: evaluate(instruction.b), logn: unpack(evaluate(instruction.logn)) };
            stage <= stageFor(instruction.code);
         end
         Executing: begin
            if (resultOf(order) matches tagged Valid .value) keep(value);
            if (opcode == DoCall) stack <= shiftInAt0(stack, address + 1);
            else if (opcode == DoReturn) stack <= shiftInAtN(stack, 0);
            fetch(opcode == DoReturn ? stack[0] : jumps(order) ? truncate(order.dst) : address + 1);
         end
         Peeking:
            if (answered matches tagged Valid .half) begin
               keep(opcode == DoPeek ? truncateLSB(half) : extend(pack(half == extend(order.b))));
               fetch(address + 1);
            end
         Finishing:
            if (taken) stage <= Resting;
         default:
            if (taken && (opcode == DoPeek || opcode == DoMatch)) stage <= Peeking;
            else if (taken) fetch(address + 1);
      endcase
   endrule

   method start = started.wset;
   method busy  = stage != Resting;

   method forEngine = offer(stage == ToEngine, Command {
      operation: OperationCode { bits: order.code }, logn: order.logn, dst: order.dst, a: order.a, b: order.b,
      repeats: onlyIf(instruction.batched, truncate(valueIn(RegRepeats)))
   });
   method forUnits = offer(stage == ToUnits, order);
   method outcome  = offer(stage == Finishing, Outcome { cause: unpack(truncate(order.a)), detail: unpack(truncate(order.b)) });
   method take     = taken.send;
   method answer   = answered._write;
endmodule

endpackage
