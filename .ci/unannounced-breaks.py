"""Reads the report of cargo-semver-checks, and fails unless its breaks are just those announced.

The argument is the exit status of cargo-semver-checks. It runs in the repository's root.
"""

import re
import sys
from pathlib import Path


def breaks(report):
    """Each lint that failed, with each of its findings."""
    for section in report.split("--- failure ")[1:]:
        findings = section.partition("Failed in:\n")[2].partition("\n\n")[0]
        for finding in findings.splitlines() or ["no finding could be read"]:
            yield section.partition(":")[0], finding.strip()


def names(text, item):
    """Whether the text has the item, and not only something inside it."""
    return re.search(rf"(?<!\w){re.escape(item)}(?!\w|:+\w)", text) is not None


def faults(found, status):
    lines = Path(".ci/announced-breaks").read_text().splitlines()
    announced = [line.split() for line in lines if line.strip() and not line.startswith("#")]
    latest = Path("CHANGELOG.md").read_text().split("\n## ")[1]
    upgrade_steps = latest.partition("\n### ")[0]

    if status != 0 and not found:
        yield "cargo-semver-checks could not compare the two versions"
    for lint, finding in found:
        if not any(lint == allowed and names(finding, item) for allowed, item in announced):
            yield f"not in .ci/announced-breaks: {lint}: {finding}"
    for allowed, item in announced:
        if not any(lint == allowed and names(finding, item) for lint, finding in found):
            yield f"in .ci/announced-breaks, but not broken: {allowed} {item}"
        if not names(upgrade_steps, item):
            yield f"no upgrade step in CHANGELOG.md names {item}"


report = sys.stdin.read()
print(report)
sys.exit("\n".join(faults(list(breaks(report)), int(sys.argv[1]))) or 0)
