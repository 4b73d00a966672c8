// A step of the descent unit's programs, and what its operands can be. sw/firmware/descent/ writes them.
package Microcode;

import Vector :: *;

export Source(..), SourceCount, Choice(..), Selector, Keep(..), Area(..), Place(..), MemoryUse(..), SamplerUse(..), Step(..);

// What makes a value. Each has registers of its own, numbered from 1.
typedef enum { Sum, Difference, Product, Loaded, Sample } Source deriving (Bits, Eq);
typedef 5 SourceCount;

typedef union tagged {
   Tuple2#(Source, Integer) Held;  // register 0 is the source itself
   Bit#(64)                 Constant;
} Choice;

// An index into an operand's choices.
typedef Bit#(5) Selector;

// Where a value goes when it comes. Register 0 is nowhere.
typedef struct {
   Bool    halved;
   Bit#(4) register;
} Keep deriving (Bits);

typedef enum { T0, T1, Z1, Tree } Area deriving (Bits, Eq);

// A half. In the tree, its node is `depth` levels below the order's, by the turns in `path`.
typedef struct {
   Area     area;
   Bit#(2)  slot;
   UInt#(2) depth;
   Bit#(2)  path;
   Bit#(3)  half;
} Place deriving (Bits);

typedef enum { NoAccess, Load, Store } MemoryUse deriving (Bits, Eq);
typedef enum { NoOperand, Seed, Deviation, Centre } SamplerUse deriving (Bits, Eq);

typedef struct {
   Bool                       waits;  // for a sample
   Bool                       isLast;
   Bool                       adds;
   Bool                       multiplies;
   MemoryUse                  memory;
   SamplerUse                 sampler;
   Place                      place;
   Selector                   augend;
   Selector                   addend;
   Selector                   multiplicand;
   Selector                   factor;
   Selector                   out;  // to the memory or the sampler
   Vector#(SourceCount, Keep) keeps;
} Step deriving (Bits);

endpackage
