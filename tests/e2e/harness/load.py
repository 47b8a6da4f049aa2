"""A run of the bots that writes every kind of report, and the check that they all agree."""

import json
import re
import subprocess

from .process import Process

FORMS = {"json": "json", "html": "html", "junit": "xml", "markdown": "md"}

# Debian's junitparser, which is installed for Debian's Python.
READ_JUNIT = """
import json, sys, junitparser
[suite] = junitparser.JUnitXml.fromfile(sys.argv[1])
print(json.dumps({"totals": [suite.tests, suite.failures + suite.errors, suite.skipped],
                  "cases": [[type(result).__name__ for result in case.result] for case in suite]}))
"""


class LoadRun(Process):
    def __init__(self, case, name, *options):
        self.case = case
        self.paths = {form: case.folder / f"{name}.{suffix}" for form, suffix in FORMS.items()}
        flags = [word for form, path in self.paths.items() for word in (f"--{form}", path)]
        super().__init__([case.programs / "arcfire-bots", *options, *flags],
                         case.folder / f"{name}.log")
        case.adopt(self)

    def wait_until(self, pattern):
        self.wait_for(pattern, lambda: re.search(pattern, self.output()))

    def read_reports(self):
        """Gives the JSON report, once it has checked that the other files say the same."""
        case = self.case
        texts = {form: path.read_text(encoding="utf-8") for form, path in self.paths.items()}
        report = json.loads(texts["json"])
        passed = report["exit_code"] == 0
        outcome = "Passed" if passed else "Cut short" if report["cut_short"] else "Failed"
        items = report["checks"] + report["thresholds"]
        case.assertEqual([passed] * 3, [report["fault"] == "none", report["failure"] is None,
                                        all(item["passed"] for item in items)])
        case.assertFalse(passed and report["cut_short"])
        case.assertRegex(texts["html"], f"class='badge[ a-z]*'>{outcome}")
        case.assertRegex(texts["markdown"], rf"\A## \S+ {outcome}: ")
        for form in "html", "junit", "markdown":
            case.assertEqual("Passed" in texts[form], passed, form)

        junit = json.loads(subprocess.check_output(
            ["/usr/bin/python3", "-c", READ_JUNIT, self.paths["junit"]]))
        results = [result for results in junit["cases"] for result in results]
        case.assertEqual([not results for results in junit["cases"]],
                         [item["passed"] for item in items])
        case.assertEqual(junit["totals"],
                         [len(items), results.count("Failure"), results.count("Skipped")])
        case.assertEqual("Failure" not in results, passed)
        return report | {"outcome": outcome}

    def finish(self, expected=None):
        """As read_reports, with the exit code and the summary too."""
        exit_code, report = self.exit_code(), self.read_reports()
        output = self.output()
        self.case.assertEqual(exit_code, report["exit_code"], output)
        if expected is not None:
            self.case.assertEqual(exit_code, expected, output)
        ending = f"\n{report['outcome']}.\n" if report["bots"]["joined"] else ""
        ending += f"arcfire-bots: {report['failure']}\n" if exit_code else ""
        self.case.assertTrue(output.endswith(ending), output)
        return report
