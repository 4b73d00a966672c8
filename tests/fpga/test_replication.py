"""Copying drivers must leave the circuit's behaviour alone."""

import copy
import random
from collections import Counter

from fpga.flow.replication import replicate

CLOCK, INPUT = 2, 3


class Circuit:
    def __init__(self):
        self.module = {"cells": {}, "netnames": {"in": {"bits": [CLOCK, INPUT]}}}

    def add(self, kind, output, parameters, **inputs):
        bit = INPUT + 1 + len(self.module["cells"])
        self.module["netnames"][f"n{bit}"] = {"bits": [bit]}
        self.module["cells"][f"c{bit}"] = {
            "type": kind,
            "parameters": parameters,
            "port_directions": {**dict.fromkeys(inputs, "input"), output: "output"},
            "connections": {port: [net] for port, net in {**inputs, output: bit}.items()},
        }
        return bit

    def lut(self, table, *inputs):
        return self.add("LUT4", "Z", {"INIT": table}, **dict(zip("ABCD", inputs, strict=False)))

    def flip_flop(self, data, enable="1", **parameters):
        return self.add("TRELLIS_FF", "Q", parameters, CLK=CLOCK, DI=data, CE=enable)


def loads(module):
    return Counter(
        bits[0]
        for cell in module["cells"].values()
        for port, bits in cell["connections"].items()
        if port not in ("Z", "Q") and bits[0] not in (CLOCK, INPUT, "1")
    )


def trace(module, watched, stimulus):
    """The watched nets' values in each cycle."""
    cells = [
        ({port: net for port, (net,) in cell["connections"].items()}, cell["parameters"])
        for cell in module["cells"].values()
    ]
    luts = {pins["Z"]: (pins, parameters["INIT"]) for pins, parameters in cells if "Z" in pins}
    flip_flops = [pins for pins, _ in cells if "Q" in pins]

    def value(net):
        if net not in known:
            pins, table = luts[net]
            known[net] = table >> sum(value(pins[p]) << i for i, p in enumerate("ABCD")) & 1
        return known[net]

    state = {pins["Q"]: 0 for pins in flip_flops}
    for bit in stimulus:
        known = {**state, INPUT: bit, "1": 1}
        yield [value(net) for net in watched]
        state = {pins["Q"]: value(pins["DI" if value(pins["CE"]) else "Q"]) for pins in flip_flops}


def test_a_random_circuit_behaves_as_before_with_no_driver_overloaded():
    chance, circuit = random.Random(1), Circuit()
    nets = [circuit.flip_flop(INPUT) for _ in range(20)]
    for _ in range(300):
        # Early nets get the most loads.
        inputs = [nets[int(len(nets) * chance.random() ** 4)] for _ in range(3)]
        nets.append(circuit.lut(chance.getrandbits(16), INPUT, *inputs))
    for cell in list(circuit.module["cells"].values())[1:20]:
        cell["connections"].update(DI=[chance.choice(nets)], CE=[chance.choice(nets[20:24])])
    before = copy.deepcopy(circuit.module)

    replicate(circuit.module, most_loads=12)
    assert max(loads(before).values()) > 100
    assert max(loads(circuit.module).values()) <= 12
    stimulus = [chance.getrandbits(1) for _ in range(40)]
    expected = list(trace(before, nets, stimulus))
    assert len({tuple(row) for row in expected}) > 10
    assert list(trace(circuit.module, nets, stimulus)) == expected


def test_loads_that_are_wired_together_share_a_copy():
    circuit = Circuit()
    enable = circuit.flip_flop(INPUT)
    chains = [["1"] for _ in range(3)]
    for _ in range(10):
        for chain in chains:
            chain.append(circuit.flip_flop(chain[-1], enable))
    replicate(circuit.module, most_loads=12)
    cells = circuit.module["cells"]
    enables = [{cells[f"c{bit}"]["connections"]["CE"][0] for bit in chain[1:]} for chain in chains]
    assert [len(found) for found in enables] == [1, 1, 1]
    assert len(set.union(*enables)) == 3


def test_the_reset_synchroniser_is_not_copied():
    circuit = Circuit()
    reset = circuit.flip_flop(INPUT, SRMODE="ASYNC")
    for _ in range(30):
        circuit.flip_flop(reset)
    replicate(circuit.module, most_loads=12)
    assert loads(circuit.module) == {reset: 30}
