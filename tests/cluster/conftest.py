import pytest

from tests.cluster.cluster import Cluster


@pytest.fixture(scope="package")
def three_nodes(postgres, tmp_path_factory):
    options = "--mafia-players", 5, "--trusted-proxy", "127.0.0.1"
    with Cluster(postgres, tmp_path_factory.mktemp("cluster"), *options) as cluster:
        yield cluster


@pytest.fixture
def cluster(three_nodes):
    three_nodes.revive()
    yield three_nodes
    for node in three_nodes.nodes:
        assert "fault" not in node.log()
        assert "Warning" not in node.log()
