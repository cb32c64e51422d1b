"""The `turncoat` command and the metrics, as whoever runs a server uses them."""

from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from tests.support.server import open_url
from turncoat.cli.main import main


def turncoat(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def scrape(port):
    """By name, followed by the values of any labels."""
    with open_url(f"http://127.0.0.1:{port}/metrics") as reply:
        families = text_string_to_metric_families(reply.read().decode())
    return {
        " ".join([sample.name, *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }
