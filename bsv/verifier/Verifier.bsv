// The core that only verifies. It has the signers' sequencer and four of their units, with an engine
// of its own. All of it is one module, so that synthesis drops what the program never uses.
package Verifier;

import BuildVector     :: *;
import Command         :: *;
import ConstantUnit    :: *;
import Controller      :: *;
import Core            :: *;
import DecodingUnit    :: *;
import Engine          :: *;
import Firmware        :: *;
import HashingUnit     :: *;
import HostPorts       :: *;
import NormUnit        :: *;
import PackedEngine    :: *;
import Queue           :: *;
import Seal            :: *;
import Sequencer       :: *;
import Unit            :: *;
import Units           :: *;
import VerifierProgram :: *;

export mkVerifierCore;

module mkVerifyingUnits(Units);
   (* hide *) Inputs _inputs <- mkInputs;
   Unit constants <- mkConstantUnit(False, _inputs.order, _inputs.answer);
   Unit hashing   <- mkHashingUnit(False, _inputs.order, _inputs.answer);
   Unit decoding  <- mkDecodingUnit(_inputs.order, _inputs.answer);
   Unit norm      <- mkNormUnit(_inputs.order, _inputs.forNorm);
   (* hide *) let _units <- mkUnitsOf(_inputs, vec(constants, hashing, decoding, norm), False);
   return _units;
endmodule

module mkVerifierCore(Core);
   Queue#(1, Command) queue      <- mkQueue;
   let                rom        <- mkRomOf(verifierFirmware);
   Sequencer          sequencer  <- mkSequencerOf(verifierFirmware, rom);
   Units              units      <- mkVerifyingUnits;
   Engine             engine     <- mkPackedEngine;
   Engine             controller <- mkController(False, queue, sequencer, units, noSeal, engine);
   (* hide *) let _core <- mkWipingCore(controller, describeFirmware(mailboxOf(verifierMemory), 1, verifierMemory.mailboxEnd));
   return _core;
endmodule

endpackage
