"""No text is cut and the question is in sight: in every phase, at every size, in every language."""

import pytest

from scripts.web_types import WEB
from tests.browser.scenes import SIZES, TABLES, Screen, scenes

LANGUAGES = sorted(path.stem for path in WEB.glob("locales/*.json"))

# Whatever of these a player would have to scroll to.
OUT_OF_SIGHT = """() => [...document.querySelectorAll(
    "#status, .action .countdown, #confirm, #carry-on, .ballot, .held, .dock button")]
  .filter((part) => part.checkVisibility())
  .filter((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    const panel = part.closest(".action, .dock").getBoundingClientRect();
    return top < Math.max(0, panel.top) - 1 || bottom > Math.min(innerHeight, panel.bottom) + 1;
  })
  .map((part) => part.textContent.trim())"""


def faults(screen, game, sizes):
    for size in sizes:
        screen.resize(size)
        for name, scene in scenes(game).items():
            screen.show(scene)
            for text in screen.cut_text():
                yield f"{size} {name}: cut: {text}"
            for text in screen.page.evaluate(OUT_OF_SIGHT):
                yield f"{size} {name}: out of sight: {text}"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", TABLES)
def test_no_text_is_cut_and_the_question_is_in_sight(party, game, language):
    device = {"locale": language, "reduced_motion": "no-preference"}
    phone, tv = Screen(party, **device), Screen(party, tv=True, **device)
    found = [*faults(phone, game, SIZES.keys() - {"tv"}), *faults(tv, game, ["tv"])]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "style",
    [
        {"overflow": "hidden", "white-space": "nowrap", "text-overflow": "ellipsis"},
        {"overflow": "hidden", "height": "0.6em"},
        {"white-space": "nowrap"},
    ],
    ids=["ellipsis", "too low", "spilling"],
)
def test_the_search_for_cut_text_finds_it(party, style):
    phone = Screen(party)
    phone.show(scenes("secret-hitler")["vote"])
    phone("[data-seat='2'] .name").evaluate(
        "(name, style) => Object.assign(name.style, style)", style
    )
    assert phone.cut_text() == ["W" * 24]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("game", TABLES)
def test_axe_finds_nothing_in_any_result(party, game, scheme):
    for screen in (Screen(party, color_scheme=scheme), Screen(party, True, color_scheme=scheme)):
        screen.resize("tv" if screen.tv else "tall")
        for scene in scenes(game).values():
            if scene.result:
                screen.show(scene._replace(result=""))
                screen.audit()
