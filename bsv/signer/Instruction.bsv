// An instruction of the sequencer, as stored and as carried out.
// model/tercel/signer/instructions.py says what each does.
package Instruction;

import Codes :: *;

export Code, Operand(..), Instruction(..), Order(..), Report, opcodeOf, isForEngine;

// An Opcode, or an operation of the engine.
typedef Bit#(SizeOf#(Opcode)) Code;

// A register plus a constant.
typedef struct {
   Register register;
   Bit#(n)  offset;
} Operand#(numeric type n) deriving (Bits);

typedef struct {
   Bool         batched;
   Code         code;
   Operand#(16) dst;
   Operand#(16) a;
   Operand#(16) b;
   Operand#(4)  logn;
} Instruction deriving (Bits);

// With the operands worked out.
typedef struct {
   Code     code;
   Bit#(16) dst;
   Bit#(16) a;
   Bit#(16) b;
   UInt#(4) logn;
} Order deriving (Bits);

// All that a unit ever tells the sequencer.
typedef Bit#(16) Report;

function Opcode opcodeOf(Order order) = unpack(order.code);

function Bool isForEngine(Code code) = code < pack(DoFill);

endpackage
