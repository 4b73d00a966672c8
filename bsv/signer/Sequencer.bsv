// Runs a program from sw/firmware. It counts, branches and hands out orders, and no coefficient
// passes through it.
//
// An instruction takes three cycles: fetch | operands | execute. An order waits in the last until it
// is taken, and the program then goes on while the engine or a unit works.
package Sequencer;

import BitOps      :: *;
import Codes       :: *;
import Command     :: *;
import ConfigReg   :: *;
import Firmware    :: *;
import Instruction :: *;
import Pipeline    :: *;
import RegisterMap :: *;
import Rom         :: *;
import Vector      :: *;

export Outcome(..), Sequencer(..), ProgramRom, mkRomOf, mkSequencerOf;

typedef struct {
   ErrorCause  cause;
   ErrorDetail detail;
   Bit#(16)    result;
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
   // After an order that reports, the program waits for this.
   (* always_enabled *) method Action report(Maybe#(Report) value);
   // Clears the register KEY.
   method Action forgetKey;
endinterface

typedef enum { Idle, Fetching, Decoding, Executing, ToEngine, ToUnits, AwaitingReport, Finishing } Stage deriving (Bits, Eq);

function Stage stageFor(Code code) =
   isForEngine(code) ? ToEngine : code < pack(DoPlus) ? ToUnits : code == pack(DoFinish) ? Finishing : Executing;

function Maybe#(Bit#(16)) resultOf(Bit#(128) usedOpcodes, Order order);
   function Bool is(Opcode opcode) = usedOpcodes[pack(opcode)] == 1 && opcodeOf(order) == opcode;
   return is(DoPlus)       ? tagged Valid (order.a + order.b)
        : is(DoMinus)      ? tagged Valid (order.a - order.b)
        : is(DoShiftLeft)  ? tagged Valid (order.a << order.b[3:0])
        : is(DoShiftRight) ? tagged Valid (order.a >> order.b[3:0])
        : is(DoMask)       ? tagged Valid (order.a & order.b)
        :                    tagged Invalid;
endfunction

function Bool jumps(Order order) =
   case (opcodeOf(order))
      DoJumpIfBelow:     isBelow(order.a, order.b);
      DoJumpUnlessBelow: !isBelow(order.a, order.b);
      DoJumpIfEqual:     (order.a == order.b);
      DoJumpUnlessEqual: (order.a != order.b);
      DoCall:            True;
      default:           False;
   endcase;

function Maybe#(Bit#(16)) loadedInto(Register register, Command command) =
   case (register)
      RegOperation: tagged Valid extend(command.operation.bits);
      RegLogn:      tagged Valid extend(pack(command.logn));
      RegRepeats:   tagged Valid extend(command.repeats);
      RegDst:       tagged Valid command.dst;
      RegA:         tagged Valid command.a;
      RegB:         tagged Valid command.b;
      default:      tagged Invalid;
   endcase;

typedef Pipe#(Bit#(TLog#(length)), Vector#(1, InstructionBits)) ProgramRom#(numeric type length);

module mkRomOf#(Firmware#(length, stackDepth) firmware)(ProgramRom#(length));
   function InstructionBits entry(Integer address) = address < valueOf(length) ? firmware.instructions[address] : 0;
   (* hide *) let _rom <- mkRom(entry);
   return _rom;
endmodule

module mkSequencerOf#(Firmware#(length, stackDepth) firmware, ProgramRom#(length) rom)(Sequencer)
   provisos (Alias#(address, Bit#(TLog#(length))));

   // ConfigRegs, since each rule decides from the state at the start of the cycle.
   Reg#(Stage)                            stage       <- mkConfigReg(Idle);
   Reg#(address)                          address     <- mkConfigRegU;
   Reg#(Instruction)                      instruction <- mkConfigRegU;
   Reg#(Order)                            order       <- mkConfigRegU;
   // Reset, since it tells how far a signature had come.
   Reg#(Vector#(stackDepth, address))     stack       <- mkConfigReg(replicate(0));
   Vector#(RegisterCount, Reg#(Bit#(16))) registers   <- replicateM(mkConfigReg(0));

   RWire#(Command)       started   <- mkRWire;
   PulseWire             taken     <- mkPulseWire;
   PulseWire             keyIsLost <- mkPulseWire;
   Wire#(Maybe#(Report)) reported  <- mkBypassWire;

   Opcode           opcode = opcodeOf(order);
   Maybe#(Bit#(16)) result = resultOf(firmware.usedOpcodes, order);

   function Bool exists(Integer number) = number != 0 && firmware.usedRegisters[number] == 1;
   function Bit#(16) contentOf(Integer number) = exists(number) ? registers[number] : 0;
   Vector#(RegisterCount, Bit#(16)) contents = genWith(contentOf);

   function Bit#(16) valueIn(Register register) = contents[pack(register)];
   function Bit#(n) evaluate(Operand#(n) operand) = resize(valueIn(operand.register)) + operand.offset;

   function Action fetch(address next) = action
      address <= next;
      rom.put(next);
      stage <= Fetching;
   endaction;

   (* fire_when_enabled, no_implicit_conditions *)
   rule beginProgram (stage == Idle && isValid(started.wget));
      fetch(0);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule latchInstruction (stage == Fetching);
      instruction <= unpack(rom.result[0]);
      stage       <= Decoding;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule evaluateOperands (stage == Decoding);
      order <= Order { code: instruction.code, dst: evaluate(instruction.dst), a: evaluate(instruction.a),
                       b: evaluate(instruction.b), logn: unpack(evaluate(instruction.logn)) };
      stage <= stageFor(instruction.code);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule branch (stage == Executing);
      if (opcode == DoCall) stack <= shiftInAt0(stack, address + 1);
      else if (opcode == DoReturn) stack <= shiftInAtN(stack, 0);
      fetch(opcode == DoReturn ? stack[0] : jumps(order) ? resize(order.dst) : address + 1);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule handOver ((stage == ToEngine || stage == ToUnits) && taken);
      if (stage == ToUnits && reports(opcode)) stage <= AwaitingReport;
      else fetch(address + 1);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeReport (stage == AwaitingReport && isValid(reported));
      fetch(address + 1);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule endProgram (stage == Finishing && taken);
      stage <= Idle;
   endrule

   for (Integer number = 0; number < valueOf(RegisterCount); number = number + 1)
      if (exists(number))
         (* fire_when_enabled, no_implicit_conditions *)
         rule writeRegister;
            Register register = unpack(fromInteger(number));
            if (register == RegKey && keyIsLost)
               registers[number] <= 0;
            else if (started.wget matches tagged Valid .command &&& loadedInto(register, command) matches tagged Valid .field)
               registers[number] <= field;
            else if (register == RegX && stage == AwaitingReport &&& reported matches tagged Valid .value)
               registers[number] <= value;
            else if (stage == Executing && instruction.dst.register == register &&& result matches tagged Valid .value)
               registers[number] <= value;
         endrule

   method start = started.wset;
   method busy  = stage != Idle;

   method forEngine = offer(stage == ToEngine, Command {
      operation: OperationCode { bits: truncate(order.code) }, logn: order.logn, dst: order.dst, a: order.a, b: order.b,
      repeats: onlyIf(instruction.batched, truncate(valueIn(RegRepeats)))
   });
   method forUnits = offer(stage == ToUnits, order);
   method outcome  = offer(stage == Finishing, Outcome {
      cause: unpack(truncate(order.a)), detail: unpack(truncate(order.b)), result: order.dst
   });
   method take      = taken.send;
   method report    = reported._write;
   method forgetKey = keyIsLost.send;
endmodule

endpackage
