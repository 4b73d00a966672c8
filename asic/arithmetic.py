"""Map products and sums of three or more terms to Sky130 cells.

ABC maps one output at a time, so it never uses the library's full adder, which is the smallest
way to add bits by a third. The trees are therefore built here, and only the adders before and
after them are left to ABC.

    x, y -> partial products -> columns of bits -> full adders -> two rows -> one fast adder

A product takes y two bits at a time, and selects 0, x, 2x or 3x with one a222oi for each bit.
That is 8.0 GE with its full adder, where Booth recoding needs 9.3 and two plain rows 12.7.
"""

import heapq
from dataclasses import dataclass, field
from itertools import count

from asic.netlist import Bit, Cell, Netlist

FULL_ADDER = "sky130_fd_sc_hd__fa_1"
SELECTOR = "sky130_fd_sc_hd__a222oi_1"
DRIVER = "sky130_fd_sc_hd__inv_2"

# Below this width the adder that makes 3x costs more than it saves.
RADIX_4_WIDTH = 8
# Delays in full adders. They only decide which bits of a column are added first.
HALF_ADDER_DELAY = 0.4
SELECTOR_DELAY = 4.0


@dataclass
class Sum:
    """Words and products of two words, each with its shift."""

    words: list[tuple[int, list[Bit]]] = field(default_factory=list)
    products: list[tuple[int, list[Bit], list[Bit]]] = field(default_factory=list)

    def include(self, other: "Sum", shift: int) -> None:
        self.words += [(at + shift, word) for at, word in other.words]
        self.products += [(at + shift, x, y) for at, x, y in other.products]

    def largest(self) -> int:
        words = sum(_largest(word) << at for at, word in self.words)
        return words + sum(_largest(x) * _largest(y) << at for at, x, y in self.products)

    def needs_tree(self) -> bool:
        """Whether it is more than one adder, with its carry input, can do."""
        depths = [0] * self.largest().bit_length()
        for at, word in self.words:
            for column, bit in enumerate(word, at):
                if bit != "0":
                    depths[column] += 1
        return bool(self.products) or max(depths[1:], default=0) > 2


def _largest(word: list[Bit]) -> int:
    return sum(1 << index for index, bit in enumerate(word) if bit != "0")


def _trimmed(word: list[Bit]) -> list[Bit]:
    return word[: _largest(word).bit_length()]


def _is_constant(word: list[Bit]) -> bool:
    return all(isinstance(bit, str) for bit in word)


def _is_unsigned_arithmetic(cell: Cell) -> bool:
    return cell["type"] in ("$add", "$mul") and not int(cell["parameters"]["A_SIGNED"], 2)


class _SumFinder:
    """Merges each sum or product that only feeds another sum into that sum."""

    def __init__(self, netlist: Netlist) -> None:
        self._cells = {n: c for n, c in netlist.cells.items() if _is_unsigned_arithmetic(c)}
        self._by_lowest_bit = {c["connections"]["Y"][0]: n for n, c in self._cells.items()}
        self._readers = netlist.readers()
        self._merged: set[str] = set()
        self._sums: dict[str, Sum] = {}

    def roots(self) -> dict[str, Sum]:
        sums = {name: self._sum_of(name) for name in self._cells}
        return {name: total for name, total in sums.items() if name not in self._merged}

    def _sum_of(self, name: str) -> Sum:
        if name not in self._sums:
            cell = self._cells[name]
            a, b, result = (cell["connections"][pin] for pin in "ABY")
            total = self._sums[name] = Sum()
            if cell["type"] == "$mul":
                total.products.append((0, _trimmed(a), _trimmed(b)))
            else:
                self._include_operand(total, a[: len(result)], len(result))
                self._include_operand(total, b[: len(result)], len(result))
        return self._sums[name]

    def _include_operand(self, total: Sum, operand: list[Bit], width: int) -> None:
        rest = list(operand)
        for shift, bit in enumerate(operand):
            name = self._by_lowest_bit.get(bit)
            if name is None:
                continue
            result = self._cells[name]["connections"]["Y"]
            used = [bit for bit in result if self._readers[bit]]
            end = shift + len(used)
            private = all(self._readers[bit] == 1 for bit in used)
            if not (private and used == result[: len(used)] == operand[shift:end]):
                continue
            # The inner cell drops its carries. Merging keeps them, so they must not matter.
            inner = self._sum_of(name)
            if end >= width or inner.largest() < 1 << len(used):
                total.include(inner, shift)
                self._merged.add(name)
                rest[shift:end] = ["0"] * len(used)
        total.words.append((0, rest))


class _Tree:
    """The columns of one sum.

    Selectors invert, and a full adder of inverted inputs has inverted outputs. So a tree with
    products holds all its bits inverted, which saves an inverter on each.
    """

    def __init__(self, netlist: Netlist, width: int, inverted: bool) -> None:
        self._netlist = netlist
        self._inverted = inverted
        self._columns: list[list[tuple[float, int, Bit]]] = [[] for _ in range(width)]
        self._order = count()

    def add_word(self, shift: int, word: list[Bit], delay: float = 0.0) -> None:
        for column, bit in enumerate(word, shift):
            if bit != "0":
                self._put(column, self._in_polarity(bit), delay)

    def add_product(self, shift: int, x: list[Bit], y: list[Bit]) -> None:
        if _is_constant(x):
            x, y = y, x
        if _is_constant(y) or min(len(x), len(y)) < RADIX_4_WIDTH:
            for row, bit in enumerate(y, shift):
                self.add_word(row, [self._and(bit, factor) for factor in x])
            return
        if len(y) % 2 > len(x) % 2:
            x, y = y, x
        if len(y) % 2:
            self.add_product(shift + len(y) - 1, x, y[-1:])
        self._add_radix_4_rows(shift, x, y)

    def drive(self, result: list[Bit]) -> None:
        """Reduce the columns to two rows and a carry input, and add those into `result`."""
        for column, bits in enumerate(self._columns):
            limit = 3 if column == 0 else 2
            while len(bits) > limit:
                # A half adder removes no bit from the tree: at most one a column, and early.
                self._compress(column, 2 if (len(bits) - limit) % 2 else 3)
        rows = [[self._in_polarity(bit) for _, _, bit in bits] for bits in self._columns]
        a, b, carry = ([(*bits, "0", "0", "0")[row] for bits in rows] for row in range(3))
        self._adder(a, b, carry[0], result)

    def _add_radix_4_rows(self, shift: int, x: list[Bit], y: list[Bit]) -> None:
        triple: list[Bit] = [self._netlist.new_net() for _ in range(len(x) + 2)]
        self._adder(x, ["0", *x], "0", triple)
        x, triple = ([self._buffered(bit) for bit in word] for word in (x, triple))
        multiples: list[list[Bit]] = [[*x, "0", "0"], ["0", *x, "0"], triple]
        for row in range(0, len(y) - 1, 2):
            low, high = y[row : row + 2]
            digits = [(low, self._not(high)), (self._not(low), high), (low, high)]
            selects = [self._buffered(self._and(*digit)) for digit in digits]
            for column, bits in enumerate(zip(*multiples, strict=True), shift + row):
                self._put(column, self._select_inverted(selects, bits), SELECTOR_DELAY)

    def _select_inverted(self, selects: list[Bit], bits: tuple[Bit, ...]) -> Bit:
        if all(isinstance(bit, int) for bit in (*selects, *bits)):
            inputs = {f"{pin}1": bit for pin, bit in zip("ABC", bits, strict=True)}
            inputs |= {f"{pin}2": select for pin, select in zip("ABC", selects, strict=True)}
            return self._netlist.gate(SELECTOR, **inputs)
        once, twice, thrice = map(self._and, selects, bits)
        either = self._netlist.gate("$_OR_", A=once, B=twice)
        return self._not(self._netlist.gate("$_OR_", A=either, B=thrice))

    def _compress(self, column: int, inputs: int) -> None:
        """Replace the column's earliest two or three bits by their sum and carry."""
        delays, _, bits = zip(
            *(heapq.heappop(self._columns[column]) for _ in range(inputs)), strict=True
        )
        total: Bit
        carry: Bit
        if inputs == 3:
            total, carry = self._netlist.new_net(), self._netlist.new_net()
            connections = {pin: [bit] for pin, bit in zip(("A", "B", "CIN"), bits, strict=True)}
            self._netlist.add(FULL_ADDER, connections, {"SUM": [total], "COUT": [carry]})
        else:
            a, b = map(self._in_polarity, bits)
            total = self._in_polarity(self._netlist.gate("$_XOR_", A=a, B=b))
            carry = self._in_polarity(self._and(a, b))
        delay = max(delays) + (1.0 if inputs == 3 else HALF_ADDER_DELAY)
        self._put(column, total, delay)
        self._put(column + 1, carry, delay)

    def _put(self, column: int, bit: Bit, delay: float) -> None:
        if column < len(self._columns):
            heapq.heappush(self._columns[column], (delay, next(self._order), bit))

    def _adder(self, a: list[Bit], b: list[Bit], carry: Bit, result: list[Bit]) -> None:
        unused: dict[str, list[Bit]] = {
            pin: [self._netlist.new_net() for _ in result] for pin in ("X", "CO")
        }
        self._netlist.add(
            "$alu",
            {"A": a, "B": b, "CI": [carry], "BI": ["0"]},
            {"Y": result} | unused,
            A_SIGNED=0,
            B_SIGNED=0,
            A_WIDTH=len(a),
            B_WIDTH=len(b),
            Y_WIDTH=len(result),
        )

    def _buffered(self, bit: Bit) -> Bit:
        # ABC cannot see the selectors' load, so their drivers are placed here too.
        return bit if isinstance(bit, str) else self._netlist.gate(DRIVER, A=self._not(bit))

    def _in_polarity(self, bit: Bit) -> Bit:
        return self._not(bit) if self._inverted else bit

    def _not(self, bit: Bit) -> Bit:
        return (
            {"0": "1", "1": "0"}[bit]
            if isinstance(bit, str)
            else self._netlist.gate("$_NOT_", A=bit)
        )

    def _and(self, a: Bit, b: Bit) -> Bit:
        return "0" if "0" in (a, b) else self._netlist.gate("$_AND_", A=a, B=b)


def map_arithmetic(netlist: Netlist) -> None:
    """Replace the unsigned $mul cells, and the chains of $add cells, by trees.

    Cells that were merged into a tree stay behind without readers, for Yosys to remove.
    """
    for name, total in _SumFinder(netlist).roots().items():
        if not total.needs_tree():
            continue
        result = netlist.cells.pop(name)["connections"]["Y"]
        tree = _Tree(netlist, len(result), inverted=bool(total.products))
        for shift, word in total.words:
            tree.add_word(shift, word)
        for shift, x, y in total.products:
            tree.add_product(shift, x, y)
        tree.drive(result)
