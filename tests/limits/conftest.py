from contextlib import ExitStack

import pytest

from tests.support.inside import Inside


@pytest.fixture
def serve(tmp_path, caplog):
    """No limit is a fault, so none of these servers may log an error."""
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(Inside(tmp_path, *arguments))
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


@pytest.fixture
def server(serve):
    return serve()
