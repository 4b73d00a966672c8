// From Falcon's encodings to polynomials, most significant bit first.
//
//    take a field, or one bit of a unary part | write its coefficient
//
// Keys and fixed-length signatures are n fields of one width. Their time does not depend on the
// bytes, malformed or not. A compressed coefficient is a field of a sign and 7 low bits, and then its
// high bits as that many zeros and a one. Only zeros may follow the last.
package DecodingUnit;

import BitOps      :: *;
import ByteReader  :: *;
import Codes       :: *;
import ConfigReg   :: *;
import Instruction :: *;
import Residue     :: *;
import Unit        :: *;
import Word        :: *;

export mkDecodingUnit;

typedef enum { Idle, Beginning, InField, InUnary, InPadding, Ending } Phase deriving (Bits, Eq);

// UNPACK's b.
typedef struct {
   UInt#(4) width;
   Position start;
} Fields deriving (Bits);

// A byte comes in whenever less than the widest field is left.
typedef SizeOf#(Residue)                 WidestField;
typedef Bit#(WidestField)                Taken;
typedef Bit#(TAdd#(WidestField, 7))      Buffer;
typedef UInt#(TLog#(SizeOf#(Buffer)))    BitCount;

typedef struct {
   Bool isMalformed;
   Half value;
} Coefficient;

function Residue withSign(Bool negative, Residue size) = negative ? fromInteger(modulus) - size : size;

function Coefficient decompressed(Bit#(8) low, Bit#(4) high);
   Residue size = extend({high, low[6:0]});
   return Coefficient { isMalformed: msb(low) == 1 && size == 0, value: extend(withSign(msb(low) == 1 && size != 0, size)) };
endfunction

// A public key's fields are residues. All others are signed, and may not be the least such number.
function Coefficient unpacked(UInt#(4) width, Taken field);
   Taken upper    = ~lowOnes(width - 1);
   Bool  negative = (field & upper) != 0;
   Taken number   = field | onlyIf(negative, upper);
   Bool  isPublic = width == fromInteger(valueOf(WidestField));
   Bool  isBad    = isPublic ? !isBelow(field, fromInteger(modulus)) : number == upper;
   Half  value    = isPublic ? extend(field) : width > 8 ? extend(number + onlyIf(negative, fromInteger(modulus))) : signExtend(number);
   return Coefficient { isMalformed: isBad, value: onlyIf(!isBad, value) };
endfunction

module mkDecodingUnit#(Order order, Answer answer)(Unit);
   PulseWire   started <- mkPulseWire;
   Reg#(Phase) phase   <- mkConfigReg(Idle);

   // The low `count` bits are still to be taken.
   Reg#(Buffer)   buffer    <- mkConfigReg(0);
   Reg#(BitCount) count     <- mkConfigRegU;
   Reg#(UInt#(4)) width     <- mkConfigRegU;  // of a field
   Reg#(Bit#(10)) decoded   <- mkConfigRegU;
   Reg#(Bool)     isCut     <- mkConfigRegU;  // short, or with a one where none may be
   Reg#(Bool)     isPadded  <- mkConfigRegU;

   Reg#(Bool)     due       <- mkConfigReg(False);
   Reg#(Taken)    field     <- mkConfigReg(0);
   Reg#(Bit#(4))  high      <- mkConfigReg(0);
   Reg#(Bit#(10)) written   <- mkConfigRegU;
   Reg#(Bool)     wroteBad  <- mkConfigRegU;

   Bool isReading = phase == InField || phase == InUnary || phase == InPadding;

   ByteReader reader <- mkByteReader(answer, isReading && !due);

   Bool   compressed = opcodeOf(order) == DoDecompress;
   Fields fields     = unpack(order.b);

   BitCount wanted    = phase == InField ? extend(width) : 1;
   Bool     takes     = isReading && count >= wanted;
   BitCount left      = takes ? count - wanted : count;
   Bool     exhausted = compressed && reader.position == truncate(order.b);
   Bool     refills   = isReading && !exhausted && isValid(reader.first) && left < fromInteger(valueOf(WidestField));
   Bool     starves   = isReading && exhausted && !takes;

   Bool isOne     = buffer[count - 1] == 1;
   Bool completes = takes && (compressed ? phase == InUnary && isOne : True);
   Bool isLast    = decoded == lowOnes(order.logn);
   Bool breaks    = phase == InPadding ? takes && isOne : starves || (takes && phase == InUnary && !isOne && high == maxBound);
   Bool reports   = phase == Ending && !due && !reader.awaitsAnswer;

   Coefficient coefficient = compressed ? decompressed(truncate(field), high) : unpacked(width, field);

   (* fire_when_enabled, no_implicit_conditions *)
   rule followPhases;
      if (phase == Idle && started) phase <= Beginning;
      else if (phase == Beginning) phase <= InField;
      else if (reports) phase <= Idle;
      else if (breaks || starves) phase <= Ending;
      else if (completes) phase <= !isLast ? InField : compressed ? InPadding : Ending;
      else if (takes && phase == InField) phase <= InUnary;
      due <= completes;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule beginOrder (phase == Beginning);
      reader.open(compressed ? fromInteger(signaturePrefix) : fields.start);
      width    <= compressed ? 8 : fields.width;
      count    <= 0;
      decoded  <= 0;
      written  <= 0;
      isCut    <= False;
      isPadded <= False;
      wroteBad <= False;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeBits (isReading);
      if (refills) begin
         reader.pop;
         buffer <= truncate({buffer, validValue(reader.first)});
      end
      count <= refills ? left + 8 : left;
      if (takes && phase == InField) begin
         field <= truncate(buffer >> left) & lowOnes(width);
         high  <= 0;
      end
      else if (takes && phase == InUnary && !isOne) high <= high + 1;
      if (completes) decoded <= decoded + 1;
      if (completes && isLast) isPadded <= compressed && (!exhausted || left >= 8);
      isCut <= breaks;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule countWritten (due && phase != Beginning);
      written  <= written + 1;
      wroteBad <= wroteBad || coefficient.isMalformed;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule leaveNothing (reports);
      reader.close;
      buffer <= 0;
      field  <= 0;
      high   <= 0;
   endrule

   method performs(opcode) = opcode == DoUnpack || opcode == DoDecompress;
   method start   = started.send;
   method busy    = phase != Idle;
   method request = due     ? writeTo(halfOfCoefficient(order.logn, written), coefficient.value)
                  : reports ? reportOf(isCut || wroteBad ? Malformed : isPadded ? Padded : Exact)
                  :           reader.request;
endmodule

endpackage
