// From Falcon's encodings to polynomials, most significant bit first, a coefficient in each cycle
// but those in which it reads.
//
//    take a code from the window | write its coefficient
//
// Keys and fixed-length signatures are n fields of one width. Their time does not depend on the
// bytes, malformed or not. A compressed coefficient is a sign and 7 low bits, and then its high bits
// as that many zeros and a one. Only zeros may follow the last. A signature's norm is taken meanwhile.
package DecodingUnit;

import BitOps      :: *;
import BuildList   :: *;
import Codes       :: *;
import ConfigReg   :: *;
import HalfReader  :: *;
import Instruction :: *;
import Residue     :: *;
import Unit        :: *;
import Vector      :: *;
import Word        :: *;

export mkDecodingUnit;

// InUnary is for zeros that go on past the window.
typedef enum { Idle, Beginning, InCodes, InUnary, InPadding, Ending } Phase deriving (Bits, Eq);

// UNPACK's b.
typedef struct {
   UInt#(4)         width;
   Bit#(OffsetBits) start;
} Fields deriving (Bits);

// The next bits. It is as wide as the widest field.
typedef SizeOf#(Residue) WindowBits;
typedef Bit#(WindowBits) Window;

UInt#(4) windowBits = fromInteger(valueOf(WindowBits));

typedef struct {
   Bool isMalformed;
   Half value;
} Coefficient;

function Half inOrderOfBits(Half half);
   Vector#(8, Bit#(8)) bytes = unpack(half);
   return pack(reverse(bytes));
endfunction

function Coefficient decompressed(Bit#(8) low, UInt#(4) high);
   Residue size     = extend({pack(high), low[6:0]});
   Bool    negative = msb(low) == 1;
   return Coefficient { isMalformed: negative && size == 0, value: extend(negative && size != 0 ? fromInteger(modulus) - size : size) };
endfunction

// A public key's fields are residues. All others are signed, and may not be the least such number.
function Coefficient unpacked(UInt#(4) width, Window window);
   Int#(WindowBits) number   = unpack(window) >> (windowBits - width);
   Bool             isPublic = width == windowBits;
   Bool             isLeast  = (window & ~('1 >> width)) == 1 << (valueOf(WindowBits) - 1);
   Bool             isBad    = isPublic ? !isBelow(window, fromInteger(modulus)) : isLeast;
   Half             value    = isPublic  ? extend(window)
                             : width > 8 ? extend(pack(number) + onlyIf(number < 0, fromInteger(modulus)))
                             :             signExtend(pack(number));
   return Coefficient { isMalformed: isBad, value: onlyIf(!isBad, value) };
endfunction

module mkDecodingUnit#(Order order, Answer answer)(Unit);
   PulseWire   started <- mkPulseWire;
   Reg#(Phase) phase   <- mkConfigReg(Idle);

   Reg#(Bit#(6))  pointer    <- mkConfigRegU;  // to the window's first bit, in the first half
   Reg#(Int#(16)) left       <- mkConfigRegU;  // bits of a compressed signature
   Reg#(Bool)     compressed <- mkConfigRegU;
   Reg#(Bit#(10)) taken      <- mkConfigRegU;

   Reg#(Bool)     due         <- mkConfigReg(False);
   Reg#(Window)   code        <- mkConfigReg(0);
   Reg#(UInt#(4)) high        <- mkConfigReg(0);
   Reg#(Bit#(10)) written     <- mkConfigRegU;
   Reg#(Bool)     isMalformed <- mkConfigRegU;
   Reg#(Bool)     isPadded    <- mkConfigRegU;

   Bool isReading = phase == InCodes || phase == InUnary || phase == InPadding;

   HalfReader#(2) reader <- mkHalfReader(answer, isReading);

   Fields fields      = unpack(order.b);
   Bool   isSignature = opcodeOf(order) == DoDecompress || (fields.width > 8 && fields.width != windowBits);

   Bit#(128) both   = {inOrderOfBits(validValue(reader.halves[0])), inOrderOfBits(validValue(reader.halves[1]))};
   Window    window = truncateLSB(both << pointer);
   UInt#(4)  zeros  = extend(countZerosMSB(Bit#(TSub#(WindowBits, 8))'(truncate(window))));

   Bool portIsFree = !reader.request.read;
   Bool overran    = compressed && left < 0;
   Bool atEnd      = phase == InPadding && left == 0;
   Bool takes      = isReading && all(isValid, reader.halves) && portIsFree && !overran && !atEnd;
   Bool writes     = due && portIsFree && !overran;
   Bool reports    = phase == Ending && !due && reader.isClosed;

   // What one step takes, and whether that completes a coefficient or breaks a rule.
   Bool     skipsByte = phase == InPadding && left >= 8;
   UInt#(4) length    = phase != InCodes ? (skipsByte ? 8 : 1) : compressed ? min(9 + zeros, windowBits) : fields.width;
   Bool     completes = phase == InCodes ? !compressed || 8 + zeros != windowBits : phase == InUnary && msb(window) == 1;
   Bool     breaks    = phase == InUnary   ? msb(window) == 0 && high == maxBound
                      : phase == InPadding && (skipsByte ? Bit#(8)'(truncateLSB(window)) != 0 : msb(window) == 1);

   Coefficient coefficient = compressed ? decompressed(truncateLSB(code), high) : unpacked(fields.width, code);

   (* fire_when_enabled, no_implicit_conditions *)
   rule followPhases;
      if (phase == Idle && started) phase <= Beginning;
      else if (phase == Beginning) phase <= InCodes;
      else if (reports) phase <= Idle;
      else if ((isReading && overran) || atEnd || (takes && breaks)) phase <= Ending;
      else if (takes && completes) phase <= taken != lowOnes(order.logn) ? InCodes : compressed ? InPadding : Ending;
      else if (takes && phase == InCodes) phase <= InUnary;
      due <= (takes && completes) || (due && !portIsFree);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule beginOrder (phase == Beginning);
      Bool             decompresses = opcodeOf(order) == DoDecompress;
      Bit#(OffsetBits) start        = decompresses ? fromInteger(signaturePrefix) : fields.start;
      reader.open(extend(start >> 3));
      pointer     <= truncate(start << 3);
      left        <= unpack((order.b - fromInteger(signaturePrefix)) << 3);
      compressed  <= decompresses;
      taken       <= 0;
      written     <= 0;
      isMalformed <= False;
      isPadded    <= False;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeCode (takes);
      Bit#(7) next = extend(pointer) + extend(pack(length));
      if (msb(next) == 1) reader.pop;
      pointer <= truncate(next);
      left    <= left - unpack(extend(pack(length)));
      if (phase == InCodes) begin
         code <= window;
         high <= zeros;
      end
      else if (phase == InUnary && !completes) high <= high + 1;
      if (completes) taken <= taken + 1;
      if (skipsByte) isPadded <= True;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule judgeCode (isReading || phase == Ending);
      if (writes) written <= written + 1;
      isMalformed <= isMalformed || overran || (takes && breaks) || (writes && coefficient.isMalformed);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule leaveNothing (reports);
      code    <= 0;
      high    <= 0;
      pointer <= 0;
      left    <= 0;
   endrule

   method performs(opcode) = opcode == DoUnpack || opcode == DoDecompress;
   method start            = started.send;
   method busy             = phase != Idle;
   method request          = allOf(lst(
      reader.request,
      onlyIf(phase == Beginning && isSignature, newNorm),
      onlyIf(writes, writeTo(halfOfCoefficient(order.logn, written), coefficient.value)),
      onlyIf(writes && isSignature, toMeasure(truncate(coefficient.value))),
      onlyIf(reports, reportOf(isMalformed ? Malformed : isPadded ? Padded : Exact))));
endmodule

endpackage
