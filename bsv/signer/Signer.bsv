// The two cores that sign. They differ in their program, their engine and their dividers.
package Signer;

import BuildVector      :: *;
import Command          :: *;
import ConstantUnit     :: *;
import Controller       :: *;
import Core             :: *;
import DecodingUnit     :: *;
import DescentUnit      :: *;
import Divider          :: *;
import DivisionUnit     :: *;
import EncodingUnit     :: *;
import Engine           :: *;
import Firmware         :: *;
import HashingUnit      :: *;
import HostPorts        :: *;
import MeasuringUnit    :: *;
import NormUnit         :: *;
import Parameters       :: *;
import Queue            :: *;
import RegisterMap      :: *;
import Registers        :: *;
import Sampler          :: *;
import Seal             :: *;
import Sequencer        :: *;
import Signer512Program :: *;
import SignerProgram    :: *;
import Unit             :: *;
import Units            :: *;
import Vector           :: *;

export mkSignerCore, mkSigner512Core;

// The engine's own queue. That of the parameters is the one in front, which the host sees.
typedef 2 EngineQueueDepth;

// A slot holds a polynomial of the largest degree.
module mkSigningUnits#(MemoryMap map, Vector#(n, Divider) dividers)(Units);
   (* hide *) Inputs _inputs <- mkInputs;
   Sampler sampler   <- mkSampler;
   Unit    constants <- mkConstantUnit(True, _inputs.order, _inputs.answer);
   Unit    division  <- mkDivisionUnit(dividers, _inputs.order, _inputs.answer);
   Unit    descent   <- mkDescentUnit(2 ** (map.largestLogn - 1), sampler, _inputs.order, _inputs.answer);
   Unit    hashing   <- mkHashingUnit(True, _inputs.order, _inputs.answer);
   Unit    decoding  <- mkDecodingUnit(_inputs.order, _inputs.answer);
   Unit    encoding  <- mkEncodingUnit(_inputs.order, _inputs.answer);
   Unit    measuring <- mkMeasuringUnit(_inputs.order, _inputs.answer);
   Unit    norm      <- mkNormUnit(_inputs.order, _inputs.forNorm);
   (* hide *) let _units <- mkUnitsOf(_inputs, vec(constants, division, descent, hashing, decoding, encoding, measuring, norm),
                                      sampler.generating);
   return _units;
endmodule

// A core that `isOpen` also has the commands on polynomials, and shows its host all but the scratch.
module [Module] mkSigningCore#(Parameters#(pes, w, queueDepth) parameters, MemoryMap map, Sequencer sequencer,
                               Units units, Bool isOpen)(Core);
   Description description = describeFirmware(mailboxOf(map), valueOf(queueDepth), isOpen ? map.keyEnd : map.keyStart);
   description.configuration.pes            = fromInteger(valueOf(pes));
   description.configuration.ringOperations = isOpen;
   description.configuration.signer         = isOpen;
   description.configuration.signs          = True;

   Parameters#(pes, w, EngineQueueDepth) ofEngine = withQueueDepth(parameters);

   Queue#(queueDepth, Command) queue      <- mkQueue;
   Seal                        seal       <- mkSeal(map, isOpen);
   Engine                      engine     <- mkEngine(ofEngine, seal.guard);
   Engine                      controller <- mkController(isOpen, queue, sequencer, units, seal, engine);
   (* hide *) let _core <- mkWipingCore(controller, withRings(parameters.repertoire, description));
   return _core;
endmodule

// ---- signer

(* synthesize *)
module mkProgramRom(ProgramRom#(SignerLength));
   (* hide *) let _rom <- mkRomOf(signerFirmware);
   return _rom;
endmodule

(* synthesize *)
module mkSequencer(Sequencer);
   let rom <- mkProgramRom;
   (* hide *) let _sequencer <- mkSequencerOf(signerFirmware, rom);
   return _sequencer;
endmodule

(* synthesize *)
module mkUnits(Units);
   Vector#(6, Divider) divider <- replicateM(mkDivider);
   (* hide *) let _units <- mkSigningUnits(signerMemory, divider);
   return _units;
endmodule

module [Module] mkSignerCore#(Parameters#(pes, w, queueDepth) parameters)(Core);
   Sequencer sequencer <- mkSequencer;
   Units     units     <- mkUnits;
   (* hide *) let _core <- mkSigningCore(parameters, signerMemory, sequencer, units, True);
   return _core;
endmodule

// ---- signer512

(* synthesize *)
module mkProgramRom512(ProgramRom#(Signer512Length));
   (* hide *) let _rom <- mkRomOf(signer512Firmware);
   return _rom;
endmodule

(* synthesize *)
module mkSequencer512(Sequencer);
   let rom <- mkProgramRom512;
   (* hide *) let _sequencer <- mkSequencerOf(signer512Firmware, rom);
   return _sequencer;
endmodule

(* synthesize *)
module mkUnits512(Units);
   Vector#(2, Divider) divider <- replicateM(mkDivider);
   (* hide *) let _units <- mkSigningUnits(signer512Memory, divider);
   return _units;
endmodule

module [Module] mkSigner512Core#(Parameters#(pes, w, queueDepth) parameters)(Core);
   Sequencer sequencer <- mkSequencer512;
   Units     units     <- mkUnits512;
   (* hide *) let _core <- mkSigningCore(parameters, signer512Memory, sequencer, units, False);
   return _core;
endmodule

endpackage
