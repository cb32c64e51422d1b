import re
from pathlib import Path

from prometheus_client.metrics import MetricWrapperBase

from turncoat.cli.serve import serve
from turncoat.server.ops import metrics

MANUAL = (Path(__file__).parents[2] / "docs" / "running.md").read_text()


def test_the_manual_has_a_row_for_each_option_of_serve():
    variables = [option.envvar.removeprefix("TURNCOAT_") for option in serve.params]

    section = MANUAL.partition("\n## Options\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `--([\w-]+)", section, re.MULTILINE)

    assert sorted(rows) == sorted(name.lower().replace("_", "-") for name in variables)


def test_the_manual_has_a_row_for_each_metric():
    ours = [value for value in vars(metrics).values() if isinstance(value, MetricWrapperBase)]

    rows = re.findall(r"^\| `(turncoat_\w+?)(?:_total)?[`{]", MANUAL, re.MULTILINE)

    assert sorted(rows) == sorted(metric.describe()[0].name for metric in ours)
