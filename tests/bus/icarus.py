"""Run a module of cocotb tests on the generated Verilog, under Icarus."""

import shutil

import pytest
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner

from tercel.resources import top_module, verilog_files

needs_icarus = pytest.mark.skipif(
    shutil.which("iverilog") is None, reason="the bus tests need Icarus Verilog on PATH"
)


def simulate(module, config, bus, folder, *plusargs):
    runner, top = get_runner("icarus"), top_module(config, bus)
    runner.build(
        sources=verilog_files(config, bus),
        hdl_toplevel=top,
        # Registers without a reset then start as X, where bsc would give them a pattern.
        defines={"BSV_NO_INITIAL_BLOCKS": 1},
        timescale=("1ns", "1ns"),
        build_dir=folder,
    )
    results = runner.test(
        f"bus.benches.{module}",
        top,
        seed=1,
        plusargs=[f"+config={config}", *plusargs],
        extra_env={
            "PYTHONWARNINGS": "ignore::DeprecationWarning",  # cocotbext-axi's own
            # By default cocotb rewrites every library that is imported, which takes seconds.
            "COCOTB_REWRITE_ASSERTION_FILES": "*/tests/bus/*.py",
        },
    )
    tests, failures = get_results(results)
    assert tests and not failures
