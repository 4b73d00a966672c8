"""The generated Verilog under Verilator, called in-process."""

from tercel.simulator.build import SimulatorError
from tercel.simulator.paper import PaperSimulator
from tercel.simulator.polynomials import Simulator

__all__ = ["PaperSimulator", "Simulator", "SimulatorError"]
