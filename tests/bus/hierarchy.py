"""What is inside the simulated design, found by walking it."""

from cocotb.handle import ArrayObject, HierarchyArrayObject, HierarchyObject
from cocotb.triggers import ReadOnly, RisingEdge

from tercel.resources import SRAM


def signals(scope):
    """Every register, net and memory word, at any depth."""
    for child in scope:
        if isinstance(child, HierarchyObject | HierarchyArrayObject | ArrayObject):
            yield from signals(child)
        else:
            yield child


async def snapshot(dut):
    """Every value in this cycle, by path."""
    await ReadOnly()
    state = {signal._path: str(signal.value) for signal in signals(dut)}
    await RisingEdge(dut.CLK)
    return state


def srams(scope):
    if scope._def_name == SRAM.stem:
        return [scope]
    return [sram for child in scope if isinstance(child, HierarchyObject) for sram in srams(child)]
