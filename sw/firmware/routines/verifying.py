"""Verification: s1 = POINT - s2 h mod q, and (s1, s2) has to be short."""

from sw.firmware.assembler import Assembler, routine
from sw.firmware.routines import checks, integers
from tercel.registers import ErrorCause
from tercel.signer.layout import POINT, PUBLIC_KEY, S2, WORK


@routine
def verify(p: Assembler) -> None:
    s1, other = WORK[4:]
    checks.take_size(p)
    p.ntt(other, PUBLIC_KEY)
    integers.to_ntt(p, s1, S2)
    p.mulq(s1, s1, other)
    p.intt(s1)
    p.subq(s1, POINT, s1)
    integers.centre(p, s1)
    p.tofloat(other, S2)
    integers.compare_length(p, s1, other)
    p.require(integers.IS_LESS, ErrorCause.BAD_SIGNATURE)
