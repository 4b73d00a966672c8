// Queues of each depth carry serial numbers, so two counters say all that they should show.
package QueueBench;

import Bench  :: *;
import Queue  :: *;
import Vector :: *;

typedef UInt#(16) Serial;

// What to try in one cycle.
typedef struct {
   Bool push;
   Bool pop;
} Wish deriving (Bits);

module mkQueueChecker#(Queue#(depth, Serial) queue, Maybe#(Wish) wished)(Empty);
   Reg#(Serial) pushed <- mkReg(0);
   Reg#(Serial) popped <- mkReg(0);

   Serial held = pushed - popped;

   rule pushAndPop (wished matches tagged Valid .wish);
      if (wish.push && !queue.full) begin
         queue.push(pushed);
         pushed <= pushed + 1;
      end
      if (wish.pop && isValid(queue.first)) begin
         queue.pop;
         popped <= popped + 1;
      end
   endrule

   rule checkOutputs;
      requireEqual($format("full"), queue.full, held == fromInteger(valueOf(depth)));
      requireEqual($format("having a first entry"), isValid(queue.first), held != 0);
      requireEqual($format("the first entry"), fromMaybe(popped, queue.first), popped);
      for (Integer i = 0; i < valueOf(depth); i = i + 1)
         requireEqual($format("showing entry %0d", i), elem(tagged Valid (popped + fromInteger(i)), queue.entries),
                      fromInteger(i) < held);
   endrule
endmodule

(* synthesize *)
module mkQueueBench(Empty);
   Script#(Wish)     wishes <- mkScript("cases.hex");
   Queue#(2, Serial) two    <- mkQueue;
   Queue#(4, Serial) four   <- mkQueue;
   Queue#(8, Serial) eight  <- mkQueue;

   mkQueueChecker(two, wishes.first);
   mkQueueChecker(four, wishes.first);
   mkQueueChecker(eight, wishes.first);
   mkVerdict(wishes, True);

   rule takeWish (isValid(wishes.first));
      wishes.next;
   endrule
endmodule

endpackage
