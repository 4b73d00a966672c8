"""Verdicts as a JUnit XML report, which CI systems display."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tercel.vectors.judge import Verdict

_TAGS = {"failed": "failure", "skipped": "skipped"}


def junit_report(verdicts: Sequence[Verdict]) -> bytes:
    outcomes = [verdict.outcome for verdict in verdicts]
    totals = {
        "name": "tercel",
        "tests": str(len(outcomes)),
        "failures": str(outcomes.count("failed")),
        "skipped": str(outcomes.count("skipped")),
        "errors": "0",
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals)
    for verdict in verdicts:
        case = SubElement(suite, "testcase", classname=verdict.group, name=_printable(verdict.name))
        if verdict.outcome in _TAGS:
            SubElement(case, _TAGS[verdict.outcome], message=_printable(verdict.detail))
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _printable(text: str) -> str:
    """Names come from the user's files, and XML has no way to write a control character."""
    return "".join(character if character.isprintable() else "?" for character in text)
