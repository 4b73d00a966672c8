"""Tercel, a ring processor for Falcon: its golden model, and its Verilog under Verilator."""

# Each name is imported when it is first used. The command line must be ready for Ctrl-C before the
# slow imports begin, and this file runs before it.
from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tercel import model
    from tercel.block import Block, RefusedError
    from tercel.command import Command
    from tercel.registers import ErrorCause, ErrorDetail, Operation
    from tercel.signer_host import Signer
    from tercel.simulator import Simulator, SimulatorError

    __version__: str
else:

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("importlib.metadata").version(__name__)
        if name in _MODULES:
            return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
        if name.isidentifier() and import_module("importlib.util").find_spec(f"{__name__}.{name}"):
            return import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


_MODULES = {
    "Block": "block",
    "Command": "command",
    "ErrorCause": "registers",
    "ErrorDetail": "registers",
    "Operation": "registers",
    "RefusedError": "block",
    "Signer": "signer_host",
    "Simulator": "simulator",
    "SimulatorError": "simulator",
}

__all__ = [
    "Block",
    "Command",
    "ErrorCause",
    "ErrorDetail",
    "Operation",
    "RefusedError",
    "Signer",
    "Simulator",
    "SimulatorError",
    "model",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
