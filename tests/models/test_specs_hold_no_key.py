"""A spec is typed on a command line, and goes into files and messages. No secret may follow it."""

import pytest

from tests.models.test_tournament import results, run
from tests.support.endpoint import KEY, StandInEndpoint
from turncoat.bots.specs import ModelSpec
from turncoat.server.live.offered_bots import offered_bots
from turncoat.server.settings import CannotServe


@pytest.mark.parametrize(
    "setting", ["api_key", "API_KEY", " Api_Key ", "apikey", "x-api-key", "token", "Authorization"]
)
def test_a_key_is_refused_however_it_is_typed(setting):
    with pytest.raises(LookupError, match="cannot include"):
        ModelSpec.parse(f"llm:small?{setting}=secret")


def test_settings_that_only_sound_like_a_key_are_taken():
    assert len(ModelSpec.parse("llm:a?max_tokens=9&prompt_cache_key=a&eos_token=b").body()) == 3


@pytest.mark.parametrize(
    "spec",
    [
        "llm:a?base_url=http://me:{key}@{place}",
        "llm:a?base_url=http://{key}@{place}",
        "llm:a?base_url=http://{place}?code={key}",
        "llm:a?base_url=http://{place}?version=1&code={key}",
        "llm:a?base_url=http://{place}#{key}",
        "llm:a&base_url=http://me:{key}@{place}",
        "llm:http://me:{key}@{place}",
        "a:1b?base_url=http://me:{key}@{place}",
    ],
)
def test_a_secret_in_an_address_is_refused_and_not_quoted(tmp_path, endpoint, spec):
    typed = "a=" + spec.format(key=KEY, place=endpoint.url.removeprefix("http://"))

    result = run(tmp_path / "out", "--agent", typed)
    with pytest.raises(CannotServe) as refused:
        offered_bots([typed])

    assert result.exit_code == 2 and not (tmp_path / "out").exists()
    assert KEY not in result.output + str(refused.value)


def test_the_same_goes_for_the_address_in_the_environment(tmp_path, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{endpoint.url}?code={KEY}")
    said = run(tmp_path, "--agent", "a=llm:tiny").output
    assert "no query" in said and KEY not in said


def test_a_tournament_stores_no_address_and_resumes_at_another(tmp_path, endpoint):
    def flags(url):
        tiny = f"tiny=llm:tiny?base_url={url}/{KEY}&seed=1"
        return "--agent", tiny, "--agent", "base=random", "--players", 4

    results(tmp_path, *flags(endpoint.url), game="mafia", games=1)
    with StandInEndpoint() as moved:
        agents = results(tmp_path, *flags(moved.url), game="mafia", games=2)["agents"]

    assert moved.requests and agents["tiny"]["spec"] == "llm:tiny?seed=1"
    assert not any(KEY.encode() in file.read_bytes() for file in tmp_path.rglob("*.*"))
