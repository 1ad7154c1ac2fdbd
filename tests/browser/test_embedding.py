"""The tools in a real frame on another page, made from the `iframe` that "Copy link" offers."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_every_page import AXE, OVERFLOW, VIOLATIONS

TOOLS = {
    "kayles/lookup.html?heaps=5,7,9": "#verdict",
    "kayles/play.html?heaps=5,7,9": "#board",
    "calculator.html?rule=0.77&heaps=5,12": "#verdict",
    "calculator.html?rule=0.77&heaps=5,12&play=1": "#board",
    "wythoff/lookup.html?heaps=4,9": "#verdict",
    "wythoff/play.html?heaps=12,9": "#board",
}
FRAME = ".masthead, .bar, footer"


@pytest.fixture
def embed(visit, tmp_path):
    def framed(address):
        page = visit(address)
        page.click(".share summary")
        post = tmp_path / "post.html"
        code = page.input_value("[data-form=iframe]")
        post.write_text(f"<!doctype html><meta charset=utf-8>{code}", "utf-8")
        page.goto(post.as_uri())
        return page.frames[1]

    return framed


@pytest.mark.parametrize("address", TOOLS)
def test_the_heaps_and_the_answer_are_inside_the_frame(embed, address):
    frame = embed(address)
    frame.wait_for_selector(f"{TOOLS[address]} > *")
    assert frame.evaluate("[innerWidth, innerHeight, scrollY]") == [680, 450, 0]
    for part in ("#heaps", TOOLS[address], ".embed-bar a"):
        box = frame.eval_on_selector(part, "part => part.getBoundingClientRect().toJSON()")
        assert 0 <= box["top"] < box["bottom"] <= 450, part
    expect(frame.locator(f":is({FRAME}):visible")).to_have_count(0)
    assert frame.evaluate(OVERFLOW) == 0
    frame.add_script_tag(url=AXE.as_uri())
    assert frame.evaluate(VIOLATIONS) == []


def test_moves_stay_in_the_frame_and_other_links_leave_it(embed, site):
    frame = embed("kayles/lookup.html?heaps=1,2,4")
    frame.click("#winning-moves a")
    expect(frame.locator("#verdict")).to_have_attribute("data-outcome", "losing")
    assert frame.url.endswith("&embed=1")
    frame.fill("#heaps", "3 4")
    expect(frame.locator("#verdict")).to_contain_text("(3, 4)")
    for link, address in ((".embed-bar a", "lookup.html?heaps=3,4"), (".sum a", "heap-3.html")):
        with frame.page.expect_popup() as opened:
            frame.click(link)
        expect(opened.value).to_have_url(f"{site.as_uri()}/kayles/{address}")
        expect(opened.value.locator(".masthead")).to_be_visible()
    assert frame.url.endswith("lookup.html?heaps=3,4&embed=1")


def test_the_sites_frame_is_hidden_before_the_slower_scripts_arrive(page, server):
    page.route("**/static/{site,lookup}.js*", lambda route: None)
    page.goto(f"{server}kayles/lookup.html?embed=1", wait_until="commit")
    expect(page.locator("#heaps")).to_be_visible()
    expect(page.locator(f":is({FRAME}):visible")).to_have_count(0)
    page.unroute_all(behavior="ignoreErrors")
