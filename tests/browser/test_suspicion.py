"""How the table saw each player, at the ending and in the replay."""

from playwright.sync_api import expect

from tests.browser.party import deal
from tests.browser.phone import TV, play
from tests.browser.scenes import NAMES, Screen, scenes
from tests.browser.test_record import watch_replay
from tests.server.test_charts import played

SMALL = {"viewport": {"width": 320, "height": 568}}


def spread(figures):
    levels = [int(text.rstrip("%")) for text in figures.all_inner_texts()]
    return max(levels) - min(levels)


def test_the_ending_charts_everyone_beside_their_true_role(party):
    _, [ada] = party.gather("secret-hitler", 1, 5, **SMALL)
    deal([ada])
    play([ada])

    roles = [ada.text(f"secret-hitler.role.{role}") for role in ada.state["reveal"]["roles"]]
    expect(ada(".courses small")).to_have_text(roles)
    expect(ada(".courses .own")).to_contain_text("Ada")
    expect(ada(".turning-point")).to_contain_text("Round")
    ada(".suspicion").scroll_into_view_if_needed()
    ada.audit()


def test_the_tv_shows_the_roles_in_turn_with_each_page_of_lies_and_the_chart(party):
    tv, levels = Screen(party, tv=True, **TV), [[25] * 20, list(range(0, 100, 5))]
    ending = scenes("mafia")["over"]
    point = {"phase": 0, "before": [], "during": ending.tv["log"]}
    answer = {"levels": levels, "turning_point": point}
    tv.page.route("**/suspicion", lambda route: route.fulfill(json=answer))
    lies = [claim for claim in ending.tv["judged"] if not claim["honest"]][:11]
    tv.show(ending._replace(tv={**ending.tv, "judged": lies}))
    page = tv.page.locator(".tv-page")
    wind_to = "(page, seconds) => { page.getAnimations()[0].currentTime = 1000 * seconds }"

    page.evaluate(wind_to, 0)
    expect(page).to_be_hidden()
    for seconds, count in ((12, 9), (42, 2)):
        page.evaluate(wind_to, seconds)
        expect(tv(".lie")).to_have_count(count)
        tv.check_layout()
    page.evaluate(wind_to, 72)

    expect(tv(".courses li")).to_have_count(20)
    tv.audit()


def test_a_replay_of_twenty_fits_a_small_phone_and_its_figures_follow_the_step(party):
    viewer = watch_replay(party, played("mafia", 20), **SMALL)
    figures = viewer(".courses li > b")
    expect(figures).to_have_count(20)
    assert spread(figures) == 0

    viewer.press("replay.last")

    expect(viewer(".courses .now[d]")).to_have_count(0)
    assert spread(figures) > 20
    viewer(".turning-point").scroll_into_view_if_needed()
    viewer.audit()


def test_without_a_chart_nothing_is_said_of_it(party):
    viewer = watch_replay(party, played("mafia", 5))
    viewer.page.route("**/suspicion", lambda route: route.fulfill(status=204))
    with viewer.page.expect_response("**/suspicion"):
        viewer.page.reload()
    viewer.press("replay.last")
    expect(viewer(".suspicion, .toast")).to_have_count(0)


def test_the_turning_point_says_where_a_stand_in_played(party):
    phone, ending = Screen(party), scenes("mafia")["over"]
    log = ending.phone["log"]
    at, shot = next((at, fact) for at, fact in enumerate(log) if fact["type"] == "shot")
    public = ending.tv["log"]
    point = {"phase": 0, "before": public[: public.index(shot)], "during": [shot]}
    answer = {"levels": [[25] * 20, [50] * 20], "turning_point": point}
    phone.page.route("**/suspicion", lambda route: route.fulfill(json=answer))
    marks = [{"fact": at, "seats": [shot["shooter"]]}]

    phone.show(ending._replace(phone={**ending.phone, "stood_in": marks}))

    told = phone.text("stood_in", names=NAMES[shot["shooter"]])
    expect(phone(".turning-point")).to_contain_text(told)
