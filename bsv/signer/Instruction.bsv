// An instruction of the sequencer, as stored and as carried out.
// model/tercel/signer/instructions.py says what each does.
package Instruction;

import Program :: *;

export Operand(..), Instruction(..), Order(..), opcodeOf, isForEngine;

// A register plus a constant.
typedef struct {
   Register register;
   Bit#(n)  offset;
} Operand#(numeric type n) deriving (Bits);

typedef struct {
   Bool         batched;
   Bit#(6)      code;  // an Opcode, or an operation of the engine
   Operand#(16) dst;
   Operand#(16) a;
   Operand#(16) b;
   Operand#(4)  logn;
} Instruction deriving (Bits);

// With the operands worked out.
typedef struct {
   Bit#(6)  code;
   Bit#(16) dst;
   Bit#(16) a;
   Bit#(16) b;
   UInt#(4) logn;
} Order deriving (Bits);

function Opcode opcodeOf(Order order) = unpack(order.code);

function Bool isForEngine(Bit#(6) code) = code < pack(DoFill);

endpackage
