// bsc-contrib's AXI4-Lite and AXI4 transactors, wired to Tercel's ports through gates that hold up
// each of the ten channels at random.
package AxiMasters;

import AXI4_BSV_RTL :: *;
import AXI4L_Types  :: *;
import AxiLite      :: *;
import AxiWindow    :: *;
import ConfigReg    :: *;
import LFSR         :: *;

export RegisterMaster, WindowMaster, mkRegisterMaster, mkWindowMaster;

typedef AXI4L_M_Xactor_IFC#(12, 32, 0)      RegisterMaster;
typedef AXI4_BSV_to_RTL_IFC#(4, 20, 64, 0) WindowMaster;

// Gives whether a channel is open. A request that has been shown stays until it is taken, as AXI
// demands. Stalls come in runs, so that they also fill the slave's buffers.
module mkGate#(Bit#(16) feedback, Bool mustStayOpen)(Bool);
   LFSR#(Bit#(16)) random <- mkFeedLFSR(feedback);
   Reg#(Bool)      isOpen <- mkConfigReg(False);

   rule openOrClose;
      random.next;
      isOpen <= isOpen ? mustStayOpen || random.value[1:0] != 0 : random.value[7:6] == 0;
   endrule

   return isOpen;
endmodule

module mkRegisterMaster#(AxiLite slave)(RegisterMaster);
   RegisterMaster transactor <- mkAXI4L_M_Xactor;
   let m = transactor.axi_side;

   Bool aw <- mkGate('h8016, m.m_awvalid && !slave.awready);
   Bool w  <- mkGate('h801C, m.m_wvalid && !slave.wready);
   Bool b  <- mkGate('h801F, False);
   Bool ar <- mkGate('h8029, m.m_arvalid && !slave.arready);
   Bool r  <- mkGate('h805E, False);

   (* fire_when_enabled, no_implicit_conditions *)
   rule connect;
      slave.writeAddress(aw && m.m_awvalid, m.m_awaddr, unpack(m.m_awprot));
      m.m_awready(aw && slave.awready);
      slave.writeData(w && m.m_wvalid, m.m_wdata, m.m_wstrb);
      m.m_wready(w && slave.wready);
      slave.writeResponse(b && m.m_bready);
      m.m_bvalid(b && slave.bvalid, pack(slave.bresp), ?);
      slave.readAddress(ar && m.m_arvalid, m.m_araddr, unpack(m.m_arprot));
      m.m_arready(ar && slave.arready);
      slave.readData(r && m.m_rready);
      m.m_rvalid(r && slave.rvalid, pack(slave.rresp), slave.rdata, ?);
   endrule

   return transactor;
endmodule

module mkWindowMaster#(AxiWindow slave)(WindowMaster);
   WindowMaster transactor <- mkAXI4_BSV_to_RTL;
   let m = transactor.rtl_M;

   Bool aw <- mkGate('h806B, m.m_awvalid && !slave.awready);
   Bool w  <- mkGate('h8097, m.m_wvalid && !slave.wready);
   Bool b  <- mkGate('h809E, False);
   Bool ar <- mkGate('h80A7, m.m_arvalid && !slave.arready);
   Bool r  <- mkGate('h80AE, False);

   (* fire_when_enabled, no_implicit_conditions *)
   rule connect;
      slave.writeAddress(aw && m.m_awvalid, m.m_awid, m.m_awaddr, m.m_awlen, unpack(m.m_awsize), unpack(m.m_awburst));
      m.m_awready(aw && slave.awready);
      slave.writeData(w && m.m_wvalid, m.m_wdata, m.m_wstrb, m.m_wlast);
      m.m_wready(w && slave.wready);
      slave.writeResponse(b && m.m_bready);
      m.m_bvalid(b && slave.bvalid, slave.bid, pack(slave.bresp), ?);
      slave.readAddress(ar && m.m_arvalid, m.m_arid, m.m_araddr, m.m_arlen, unpack(m.m_arsize), unpack(m.m_arburst));
      m.m_arready(ar && slave.arready);
      slave.readData(r && m.m_rready);
      m.m_rvalid(r && slave.rvalid, slave.rid, slave.rdata, pack(slave.rresp), slave.rlast, ?);
   endrule

   return transactor;
endmodule

endpackage
