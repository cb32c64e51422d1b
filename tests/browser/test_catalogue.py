"""The client's generated types and its languages. These tests need no browser."""

import json
import re
from typing import get_args

import pytest

from scripts import web_types
from scripts.web_types import WEB
from tests.browser.old_words import NAMES, old_words
from turncoat.games.catalogue import BUILT_IN, GAMES
from turncoat.games.mafia.roles import ROLES
from turncoat.rooms.refusal import Reason

MESSAGES = web_types.messages("en")
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
every_language = pytest.mark.parametrize(
    "path",
    [folder / path.name for folder in WEB.rglob("locales") for path in WEB.glob("locales/*.json")],
    ids=lambda path: f"{path.parents[1].name}-{path.stem}",
)


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def forms(message):
    return message if isinstance(message, dict) else {"other": message}


def test_the_clients_types_and_declared_english_are_the_servers():
    stale = [
        path.name for path, text in web_types.files().items() if path.read_text("utf-8") != text
    ]
    assert not stale, "run: python scripts/web_types.py"


@every_language
def test_a_language_has_the_keys_of_english(path):
    keys = json.loads(path.read_text(encoding="utf-8")).keys()
    english = json.loads(path.with_stem("en").read_text(encoding="utf-8")).keys()
    assert sorted(english - keys) == [], "missing"
    assert sorted(keys - english) == [], "unknown"


@every_language
def test_a_language_has_the_placeholders_of_english(path):
    for key, message in json.loads(path.read_text(encoding="utf-8")).items():
        wanted = placeholders(forms(MESSAGES.get(key, message))["other"])
        assert {"other"} <= forms(message).keys() <= PLURAL_FORMS, key
        if isinstance(message, dict):
            assert "count" in wanted or isinstance(MESSAGES[key], dict), f"{key} has no count"
        for form, text in forms(message).items():
            spelled_out = {"count"} if form != "other" else set()
            assert text.strip(), key
            assert wanted - spelled_out <= placeholders(text) <= wanted, key


def test_every_key_that_the_code_spells_out_is_in_the_catalogue():
    used = set()
    for path in WEB.rglob("*.js"):
        for function, key in re.findall(r'\b(t|say)\(\s*"([\w.-]+)"', path.read_text("utf-8")):
            used.add(key if function == "t" else f"{path.parent.name}.{key}")
    assert len(used) > 100
    assert used - MESSAGES.keys() == set()


def test_every_refusal_preset_choice_and_role_has_words():
    wanted = {f"refusal.{reason}" for reason in get_args(Reason)}
    for name in BUILT_IN:
        rules = GAMES[name]
        wanted |= {f"{name}.preset.{p}{end}" for p in rules.presets for end in ("", ".help")}
        wanted |= {f"{name}.winner.{side}" for side in rules.sides}
        for field in web_types.inspect.type_info(web_types.options_of(rules)).fields:
            wanted |= {f"{name}.choice.{value}" for value in getattr(field.type.type, "values", ())}
    for name, role in ROLES.items():
        wanted |= {f"mafia.role.{name}", f"mafia.role.{name}.about", f"mafia.goal.{role.side}"}
        wanted |= {f"mafia.{kind}.{act.name}" for act in role.night for kind in ("ask", "action")}
    assert wanted - MESSAGES.keys() == set()


def test_a_theme_rewords_only_what_exists():
    for key in (key for key in MESSAGES if ":" in key):
        plain = MESSAGES[key.partition(":")[2]]
        assert placeholders(MESSAGES[key]) == placeholders(plain), key


@pytest.mark.parametrize("language", sorted(path.stem for path in WEB.glob("locales/*.json")))
def test_no_message_has_an_old_word_under_the_neutral_theme(language):
    folders = WEB, WEB / "games" / "secret-hitler"
    shared, own = (json.loads((f / "locales" / f"{language}.json").read_bytes()) for f in folders)
    assert not old_words(str(list(shared.values())), NAMES)
    del own["secret-hitler.credit"]  # It has to name the original, and opens only on a tap.
    shown = {key: own.get(f"woodland:{key}", own[key]) for key in own if ":" not in key}
    left = [key for key, message in shown.items() if old_words(str(message))]
    assert not left, "give each a twin, woodland:KEY, in every language"


def test_every_lazy_import_says_what_happens_if_it_fails():
    for path in WEB.rglob("*.js"):
        code = re.sub(r"/\*\*.*?\*/", "", path.read_text("utf-8"), flags=re.DOTALL)
        for statement in (each for each in code.split(";") if 'import("' in each):
            assert "orReload(" in statement, path


def test_a_games_folder_needs_only_the_kit_and_the_kit_is_documented():
    root = WEB.parents[2]
    for path in [*WEB.glob("games/*/*.js"), *root.glob("examples/*/*/web/*.js")]:
        outside = re.findall(r'from "(\.\./[^"]*)";', path.read_text("utf-8"))
        assert set(outside) <= {"../../kit.js"}, path
    exports = re.findall(r"export \{(.*?)\}", (WEB / "kit.js").read_text("utf-8"), re.DOTALL)
    manual = (root / "docs/adding-a-game.md").read_text("utf-8")
    names = re.findall(r"\w+", " ".join(exports))
    assert names and not [name for name in names if not re.search(f"`{name}[`(]", manual)]
