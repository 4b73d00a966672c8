"""Tercel, a ring processor for Falcon: its golden model, and its Verilog under Verilator."""

from importlib.metadata import version

from tercel import model
from tercel.command import Command
from tercel.registers import ErrorCause, Operation
from tercel.signer.host import Signer
from tercel.simulator import Simulator, SimulatorError

__version__ = version("tercel")

__all__ = ["Command", "ErrorCause", "Operation", "Signer", "Simulator", "SimulatorError", "model"]
