import pytest

from tests.support.inside import Inside


@pytest.fixture
def server(tmp_path):
    with Inside(tmp_path) as server:
        yield server
