// The position of every multiplexer in a PE, worked out from the modes that are inside it.
//
// Each of these signals drives hundreds of gates, so the PE works them out one cycle ahead and
// takes them from registers.
package Steering;

import BitOps      :: *;
import BuildVector :: *;
import Mode        :: *;
import Pipeline    :: *;
import Vector      :: *;

export Steering(..), Output(..), steer, collides;

// Where the results come from. At most one source is chosen; with none, they are zero.
typedef struct {
   Bool     operand;
   Bool     adders;
   Bool     integers;      // the adders, less the conversion's offset
   Bool     mustFit;       // the adders' result stands only if its integer operand fitted
   Bool     delayed;       // the delayed sum first, the product second
   Bool     product;       // the product first
   Bool     residues;
   UInt#(4) shrink;
   Bool     plusZero;
} Output deriving (Bits);

typedef struct {
   Bool             wakeAdders;
   Bool             wakeMultipliers;
   Bool             wakeModularUnit;
   // The adders take the delayed x and the product, not the operands.
   Bool             addProduct;
   Vector#(2, Bool) negateX;
   Bool             negateY;
   Bool             xIsInteger;
   Bool             yIsOffset;
   Bool             yIsZero;
   // The multipliers take the adders' difference, not y.
   Bool             multiplyDifference;
   Bool             factorIsX;
   Bool             conjugateFactor;
   Bool             realFactor;
   Vector#(2, Bool) lendTiles;
   Output           out;
} Steering deriving (Bits);

// `entered(t)` is the control of the operands that entered t cycles before the cycle to be steered.
function Steering steer(Repertoire repertoire, function Control entered(Integer cycles));
   Bool ringOperations = repertoire != Transforms;
   function Bool entering(Mode mode) = ringOperations && entered(0).mode == mode;
   function Bool onRoute(Route route, Integer cycles) = routeOf(entered(cycles).mode) == route;
   function Bool reaches(function Maybe#(Integer) unitAt(Route r), Route route) =
      onRoute(route, validValue(unitAt(route)));

   function Control leavingBy(Route route) = entered(latency(route));
   function Bool leaves(Route route) = onRoute(route, latency(route));
   function Bool leaving(Mode mode) = leavingBy(routeOf(mode)).mode == mode;
   function Bool leavingRing(Mode mode) = ringOperations && leaving(mode);

   Bool splitting = leavingRing(SplitEven) || leavingRing(SplitOdd);

   Bool addingProduct         = reaches(addersAt, MultipliersThenAdders);
   Bool multiplyingDifference = reaches(multipliersAt, AddersThenMultipliers);
   Bool adding      = awake(addingProduct || onRoute(Adders, 0) || onRoute(AddersThenMultipliers, 0));
   Bool multiplying = awake(multiplyingDifference || onRoute(Multipliers, 0) || onRoute(MultipliersThenAdders, 0));

   // The modular unit reads the tiles, so it is flushed once they are.
   Bool clearingTiles = entered(validValue(multipliersAt(routeOf(Clear)))).mode == Clear;

   // An idle block's multiplexer selects away from the operands, so that its first stage does not switch.
   return Steering {
      wakeAdders:         adding,
      wakeMultipliers:    multiplying,
      wakeModularUnit:    onRoute(ModularUnit, 0) || clearingTiles,
      addProduct:         addingProduct || !adding,
      negateX:            vec(entering(Negate), entering(Negate) || entering(Conjugate)),
      negateY:            entering(Subtract) || entering(ToFloat),
      xIsInteger:         entering(ToFloat),
      yIsOffset:          entering(ToFloat) || entering(ToInteger),
      yIsZero:            entered(0).mode == Keep || entering(Negate) || entering(Conjugate),
      multiplyDifference: multiplyingDifference || !multiplying,
      factorIsX:          ringOperations && onRoute(Multipliers, 0),
      conjugateFactor:    entering(MultiplyConjugate),
      realFactor:         entering(MultiplyReal),
      lendTiles:          vec(reaches(multipliersAt, ModularUnit),
                              reaches(repertoire == ThreeRings ? multipliersAt : lastMultipliersAt, ModularUnit)),
      out: Output {
         operand:  leavingRing(Copy),
         adders:   leaving(Forward) || (leaves(Adders) && !leavingRing(ToInteger)),
         integers: leavingRing(ToInteger),
         mustFit:  leavingRing(ToFloat),
         delayed:  leaving(Inverse) || leavingRing(SplitEven),
         product:  leavingRing(SplitOdd) || (ringOperations && leaves(Multipliers)),
         residues: leaves(ModularUnit),
         shrink:   splitting ? 1 : onlyIf(leaving(Inverse), leavingBy(AddersThenMultipliers).variant),
         plusZero: splitting
      }
   };
endfunction

// Whether two operations need one block, or the outputs, in the cycle to be steered.
function Bool collides(function Control entered(Integer cycles));
   Vector#(6, Route) routes =
      vec(Straight, Adders, Multipliers, MultipliersThenAdders, AddersThenMultipliers, ModularUnit);

   function Bool contested(function Maybe#(Integer) unitAt(Route r));
      function Bool arrives(Route route) =
         unitAt(route) matches tagged Valid .cycles ? routeOf(entered(cycles).mode) == route : False;
      return countIf(arrives, routes) > 1;
   endfunction

   function Maybe#(Integer) leavesAt(Route route) = tagged Valid latency(route);
   return contested(addersAt) || contested(multipliersAt) || contested(lastMultipliersAt) || contested(leavesAt);
endfunction

endpackage
