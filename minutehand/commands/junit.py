"""Results as JUnit XML: a suite for each scenario, and a case for each seed."""

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from minutehand.commands.run_all import Played
from minutehand.model.errors import CannotRun
from minutehand.model.moments import shown
from minutehand.model.report import Report

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_junit(path: Path, played: Sequence[Played]) -> None:
    root = Element("testsuites", name="minutehand")
    root.extend(map(_suite, played))
    for element in root.iter():
        element.attrib = {
            name: _NOT_XML.sub("\ufffd", value) for name, value in element.attrib.items()
        }
        element.text = element.text and _NOT_XML.sub("\ufffd", element.text)
    _count(root)
    indent(root)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
    except OSError as error:
        raise CannotRun(f"Cannot write {path}: {error.strerror}.") from None


def _suite(played: Played) -> Element:
    suite = Element("testsuite", name=played.file)
    surprises = played.surprises
    for error in played.errors:
        case = SubElement(suite, "testcase", classname=played.file, name="can be played")
        SubElement(case, "error", message=error.partition("\n")[0]).text = error
    for report in played.reports:
        name = f"{report.name}, seed {report.seed}"
        seconds = f"{report.real_seconds or 0:.3f}"
        case = SubElement(suite, "testcase", classname=played.file, name=name, time=seconds)
        details = (
            f"{_findings(report)}Run {report.run_id}. To repeat it: {played.repeat(report.seed)}"
        )
        if report in surprises and not played.errors:
            SubElement(
                case, "failure", message=f"{report.verdict}, expected {played.expected}"
            ).text = details
        else:
            SubElement(case, "system-out").text = details
    _count(suite)
    return suite


def _findings(report: Report) -> str:
    return "".join(
        f"{one.severity.upper()} {one.check}  {shown(one.at)}\n  {one.message}\n  Held to: {one.held_to}\n"
        for one in report.findings[:50]
    )


def _count(element: Element) -> None:
    for name, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        element.set(name, str(len(element.findall(f".//{tag}"))))
