// Plays a host's script on a core with AXI, through masters that are not ours.
package AxiBench;

import Axi            :: *;
import AXI4_BSV_RTL   :: *;
import AXI4_Types     :: *;
import AXI4L_Types    :: *;
import AxiMasters     :: *;
import Bench          :: *;
import ConfigReg      :: *;
import Core           :: *;
import HostPorts      :: *;
import RegisterMap    :: *;
import Semi_FIFOF     :: *;
import Tercel         :: *;
import TercelStandard :: *;
import Word           :: *;

typedef struct {
   Id           id;
   WindowOffset offset;
   AXI4_Len     length;
   AXI4_Size    size;
   AXI4_Burst   kind;
} Request deriving (Bits);

typedef union tagged {
   // Its response is not waited for, so that commands come as fast as the bus takes them.
   Tuple2#(RegisterOffset, Bit#(32)) WriteRegister;
   Tuple2#(RegisterOffset, Bit#(32)) ExpectRegister;
   void                              AwaitIdle;
   Request                           StartWrite;
   AXI4_W#(64, 0)                    WriteBeat;
   AXI4_B#(4, 0)                     ExpectResponse;
   Request                           StartRead;
   AXI4_R#(4, 64, 0)                 ExpectBeat;
} Step deriving (Bits);

(* synthesize *)
module [Module] mkAxiBench(Empty);
   TercelAxi      tercel    <- mkTercelAxi(mkCoreStandard, 32 * 1024, True);
   RegisterMaster registers <- mkRegisterMaster(tercel.s_axil);
   WindowMaster   master    <- mkWindowMaster(tercel.s_axi);
   let window = master.ifc_S;

   Script#(Step)  script   <- mkScript("cases.hex");
   Reg#(UInt#(8)) written  <- mkConfigReg(0);
   Reg#(UInt#(8)) answered <- mkConfigReg(0);
   Reg#(Bool)     asked    <- mkReg(False);

   mkVerdict(script, written == answered);

   Fmt place = $format(" at step %0d", script.taken);

   // Reads a register once every write is answered, and gives its value to `examine`.
   function Action withRegister(RegisterOffset offset, function Action examine(Bit#(32) value)) = action
      if (asked) begin
         let reply <- pop_o(registers.o_rd_data);
         requireEqual($format("the response to a register read") + place, reply.rresp, AXI4L_OKAY);
         examine(reply.rdata);
         asked <= False;
      end
      else if (written == answered) begin
         registers.i_rd_addr.enq(AXI4L_Rd_Addr { araddr: offset, arprot: 0, aruser: ? });
         asked <= True;
      end
   endaction;

   function Action expectValue(Bit#(32) expected, Bit#(32) found) = action
      requireEqual($format("the register") + place, found, expected);
      script.next;
   endaction;

   function Action goOnIfIdle(Bit#(32) value) = action
      StatusRegister status = unpack(value);
      if (!status.busy) script.next;
   endaction;

   rule play (script.first matches tagged Valid .step);
      case (step) matches
         tagged WriteRegister {.offset, .value}: begin
            registers.i_wr_addr.enq(AXI4L_Wr_Addr { awaddr: offset, awprot: 0, awuser: ? });
            registers.i_wr_data.enq(AXI4L_Wr_Data { wdata: value, wstrb: '1 });
            written <= written + 1;
         end
         tagged ExpectRegister {.offset, .value}: withRegister(offset, expectValue(value));
         tagged AwaitIdle:                        withRegister(statusOffset, goOnIfIdle);
         tagged StartWrite .r:
            window.i_AW.enq(AXI4_AW { awid: r.id, awaddr: r.offset, awlen: r.length, awsize: r.size, awburst: r.kind,
                                      awlock: 0, awcache: 0, awprot: 0, awqos: 0, awregion: 0, awuser: ? });
         tagged WriteBeat .beat: window.i_W.enq(beat);
         tagged ExpectResponse .expected: begin
            let found <- pop_o(window.o_B);
            requireEqual($format("the write response") + place, found, expected);
         end
         tagged StartRead .r:
            window.i_AR.enq(AXI4_AR { arid: r.id, araddr: r.offset, arlen: r.length, arsize: r.size, arburst: r.kind,
                                      arlock: 0, arcache: 0, arprot: 0, arqos: 0, arregion: 0, aruser: ? });
         tagged ExpectBeat .expected: begin
            let found <- pop_o(window.o_R);
            requireEqual($format("the read beat") + place, found, expected);
         end
      endcase
      case (step) matches
         tagged ExpectRegister .*: noAction;
         tagged AwaitIdle:         noAction;
         default:                  script.next;
      endcase
   endrule

   rule takeWriteResponse;
      let reply <- pop_o(registers.o_wr_resp);
      requireEqual($format("the response to a register write") + place, reply.bresp, AXI4L_OKAY);
      answered <= answered + 1;
   endrule
endmodule

endpackage
