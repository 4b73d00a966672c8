// A command as the host wrote it, and the job that it becomes. operations.toml defines the operations.
package Command;

import Mode        :: *;
import Operations  :: *;
import RegisterMap :: *;
import Ring        :: *;

export Command(..), Job(..), codeOf, isKnown, operationOf, needsRingOperations, isModular, ringOf, lognOf;
export Extent(..), Shape(..), shapeOf;

// As the host wrote it: any field may be nonsense.
typedef struct {
   OperationCode operation;
   UInt#(4)      logn;
   Bit#(6)       repeats;
   Bit#(16)      dst;
   Bit#(16)      a;
   Bit#(16)      b;
} Command deriving (Bits, FShow);

// A command that has passed its checks, for a memory with addresses of w bits.
typedef struct {
   Operation operation;
   UInt#(4)  logn;              // as the host wrote it
   Bit#(w)   dst;
   Bit#(w)   a;
   Bit#(w)   b;
   Bit#(w)   lastInPolynomial;  // n/2 - 1
   Bit#(w)   lastInBatch;       // the same, over all the repeats
} Job#(numeric type w) deriving (Bits);

function OperationCode codeOf(Operation operation) = OperationCode { bits: extend(pack(operation)) };

// Whether the engine has an operation with this code. Their codes follow each other without a gap.
function Bool isKnown(OperationCode code) = code.bits >= codeOf(minBound).bits && code.bits <= codeOf(maxBound).bits;

// Some operation or other if the code is not known, so that decoding need not wait for that check.
function Operation operationOf(OperationCode code) = unpack(truncate(code.bits));

function Bool needsRingOperations(Operation operation) = pack(operation) > pack(OpZeroize);

function Bool isModular(Operation operation) =
   elementwiseOf(operation) matches tagged Valid .work
      ? routeOf(work.mode) == ModularUnit : operation == OpNtt || operation == OpIntt;

// ML-KEM and ML-DSA have one size each, so two spare values of the field logn name them.
function Ring ringOf(Repertoire repertoire, UInt#(4) field) =
   repertoire != ThreeRings ? Falcon : field == 14 ? MlKem : field == 15 ? MlDsa : Falcon;

function UInt#(4) lognOf(Repertoire repertoire, UInt#(4) field) = ringOf(repertoire, field) == Falcon ? field : 8;

endpackage
