// What a PE can do with its operands x and y and the twiddle w, and when it uses which unit.
//
// Times are in cycles after the operands enter the PE. The scheduler reads them from here to keep
// two operations off one unit.
package Mode;

import FloatAdder      :: *;
import FloatMultiplier :: *;
import Ring            :: *;

export Repertoire(..), Mode(..), PairStep(..), Modular(..), Control(..), Route(..), ProductLatency, LongestLatency;
export idle, limitedTo, modularOf, routeOf, latency, addersAt, multipliersAt, lastMultipliersAt, usesInverseTwiddle;

// What a core is built to do. Each includes those before it.
typedef enum { Transforms, RingOperations, ThreeRings } Repertoire deriving (Eq);

typedef enum {
   Idle,
   // Every PE has these:   first result           second result
   Forward,              // x + y w                x - y w
   Inverse,              // (x + y) / 2^shrink     (x - y) w / 2^shrink
   Keep,                 // x + -0
   Clear,                // all zeros              all zeros
   ForwardModQ,          // x + y w                x - y w
   InverseModQ,          // (x + y) / 2            (y - x) w / 2
   // A PE with ring operations adds these:
   SplitEven,            // half(x + y)
   SplitOdd,             // half((x - y) w)
   Copy,                 // x
   Add,                  // x + y
   Subtract,             // x - y
   Negate,               // -x
   Conjugate,            // conj(x)
   ToFloat,              // the integers of x, as binary64
   ToInteger,            // x, rounded
   Multiply,             // y x
   MultiplyConjugate,    // y conj(x)
   MultiplyReal,         // y Re(x)
   AddModQ,              // x + y
   SubtractModQ,         // x - y
   MultiplyModQ          // y x
} Mode deriving (Bits, Eq, FShow);

// The passes of ML-KEM's product of pairs, which RingButterfly.bsv explains.
typedef enum { NoPairs, Products, CrossTerms, Twist } PairStep deriving (Bits, Eq);

typedef struct {
   PairStep step;
   Ring     ring;
} Modular deriving (Bits);

typedef struct {
   Mode     mode;
   // The shrink of Inverse, or a Modular for the modes mod q. No mode needs both.
   UInt#(4) variant;
   // Modular butterflies pair the two halves of each word, instead of x with y.
   Bool     withinWords;
} Control deriving (Bits);

Control idle = Control { mode: Idle, variant: 0, withinWords: False };

// Tells synthesis that a PE without ring operations gets only the first eight modes.
function Control limitedTo(Repertoire repertoire, Control given);
   Control control = given;
   if (repertoire == Transforms) control.mode = unpack(pack(given.mode) & 7);
   return control;
endfunction

function Modular modularOf(Control control) = unpack(pack(control.variant));

// The units that a mode passes through, in order.
typedef enum {
   Nowhere, Straight, Adders, Multipliers, MultipliersThenAdders, AddersThenMultipliers, ModularUnit
} Route deriving (Bits, Eq);

function Route routeOf(Mode mode) =
   case (mode)
      Forward:                                                       MultipliersThenAdders;
      Inverse, SplitEven, SplitOdd, Clear:                           AddersThenMultipliers;
      Keep, Add, Subtract, Negate, Conjugate, ToFloat, ToInteger:    Adders;
      Multiply, MultiplyConjugate, MultiplyReal:                     Multipliers;
      ForwardModQ, InverseModQ, AddModQ, SubtractModQ, MultiplyModQ: ModularUnit;
      Copy:                                                          Straight;
      default:                                                       Nowhere;
   endcase;

// A complex product is a multiplication and then an addition. The modular unit takes as long.
typedef TAdd#(MultiplierLatency, AdderLatency) ProductLatency;
typedef TAdd#(ProductLatency, AdderLatency)    LongestLatency;

function Integer latency(Route route) =
   case (route)
      Adders:                                       valueOf(AdderLatency);
      Multipliers, ModularUnit:                     valueOf(ProductLatency);
      MultipliersThenAdders, AddersThenMultipliers: valueOf(LongestLatency);
      default:                                      0;
   endcase;

function Maybe#(Integer) addersAt(Route route) =
   case (route)
      Adders, AddersThenMultipliers: tagged Valid 0;
      MultipliersThenAdders:         tagged Valid valueOf(ProductLatency);
      default:                       tagged Invalid;
   endcase;

function Maybe#(Integer) multipliersAt(Route route) =
   case (route)
      Multipliers, MultipliersThenAdders: tagged Valid 0;
      AddersThenMultipliers:              tagged Valid valueOf(AdderLatency);
      ModularUnit:                        tagged Valid 2;  // after its check and its additions
      default:                            tagged Invalid;
   endcase;

// Two of the four multipliers join a modular product later, for its quotient by q. The unit for three
// rings takes them with the others, whose booking covers that.
function Maybe#(Integer) lastMultipliersAt(Route route) =
   route == ModularUnit ? tagged Valid (2 + valueOf(TileLatency)) : multipliersAt(route);

function Bool usesInverseTwiddle(Mode mode) = mode == Inverse || mode == SplitOdd || mode == InverseModQ;

endpackage
