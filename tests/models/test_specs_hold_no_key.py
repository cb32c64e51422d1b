"""A spec is written into a tournament's files, so it must not hold a key."""

import pytest

from turncoat.bots.specs import ModelSpec


@pytest.mark.parametrize("setting", ["api_key", "API_KEY", " Api_Key "])
def test_a_key_is_refused_however_it_is_typed(setting):
    with pytest.raises(LookupError, match="cannot include"):
        ModelSpec.parse(f"llm:small?{setting}=secret")
