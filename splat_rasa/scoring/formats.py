"""Write a report for people, for programs and for a CI server."""

from __future__ import annotations

import json
import re
from dataclasses import asdict
from xml.etree import ElementTree

from ..schema.types import Value
from .report import Miss, Report

JSON_VERSION = 1
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def literal(value: Value | None) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def describe_miss(miss: Miss) -> str:
    details = [] if miss.confidence is None else [f"{miss.confidence:.2f}"]
    if miss.span:
        details.append(f"from {miss.span[0]}:{miss.span[1]} {literal(miss.text[slice(*miss.span)])}")
    if miss.runner_up:
        details.append(f"runner-up {literal(miss.runner_up[0])} {miss.runner_up[1]:.2f}")
    line = f"{miss.slot or 'intent'}: expected {' or '.join(map(literal, miss.expected))}, got {literal(miss.got)}"
    return f"{line} ({', '.join(details)})" if details else line


def to_json(report: Report) -> str:
    summary = {"version": JSON_VERSION, "turns": report.turns, "scores": report.scores}
    return json.dumps(summary | {"misses": list(map(asdict, report.misses))}, default=str)


def to_junit(report: Report, name: str) -> bytes:
    n_failed = sum(bool(misses) for _, misses in report.conversations)
    counts = {"tests": str(len(report.conversations)), "failures": str(n_failed), "errors": "0"}
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts, name=_xml(name))
    for conversation, misses in report.conversations:
        case = ElementTree.SubElement(suite, "testcase", classname=_xml(name), name=_xml(conversation))
        if lines := [_xml(f"turn {miss.turn}, {literal(miss.text)}: {describe_miss(miss)}") for miss in misses]:
            ElementTree.SubElement(case, "failure", message=lines[0]).text = "\n".join(lines)
    return ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)


def _xml(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)
