// What a configuration's program brings to the hardware. sw/firmware writes this folder's other files.
package Firmware;

import Codes       :: *;
import RegisterMap :: *;

export InstructionBits, Firmware(..), MemoryMap(..), mailboxOf;

typedef Bit#(76) InstructionBits;

typedef struct {
   Array#(InstructionBits) instructions;
   // A bit for each. The sequencer leaves out the others.
   Bit#(RegisterCount)     usedRegisters;
   Bit#(128)               usedOpcodes;
} Firmware#(numeric type length, numeric type stackDepth);

// In words. Any after the key's area are the sequencer's scratch.
typedef struct {
   Integer words;
   Integer mailboxStart;
   Integer mailboxEnd;
   Integer keyStart;
   Integer keyEnd;
   Integer largestLogn;
} MemoryMap;

function MailboxRegister mailboxOf(MemoryMap map) = MailboxRegister {
   start:       fromInteger(map.mailboxStart),
   largestLogn: fromInteger(map.largestLogn),
   capacity:    fromInteger(16 * (map.mailboxEnd - map.mailboxStart))
};

endpackage
