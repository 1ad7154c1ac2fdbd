"""The site as a reader of Chinese uses it."""

import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.running import build

BOX = "#jump input"
PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="module")
def atlas(tmp_path_factory):
    games = ["--game", "fibonacci", "--game", "one-to-three", "--game", "wythoff"]
    flags = ["--heaps", 8, "--depth", 100, "--language", "en,zh"]
    return build(tmp_path_factory.mktemp("chinese") / "site", *games, *flags).as_uri()


def test_the_twin_link_keeps_the_position_and_the_anchor(page, atlas):
    page.goto(f"{atlas}/fibonacci/lookup.html")
    page.fill("#heaps", "4 10")
    page.press("#heaps", "Enter")
    page.click("a.twin")
    expect(page).to_have_url(f"{atlas}/fibonacci/lookup.zh.html?heaps=4,10")
    expect(page.locator("#verdict")).to_contain_text("先手必败")
    page.goto(f"{atlas}/explanation.zh.html#misere-proof")
    page.click("a.twin")
    expect(page).to_have_url(f"{atlas}/explanation.html#misere-proof")
    expect(page.locator("#misere-proof")).to_be_in_viewport()


def test_scripts_keep_links_in_chinese_and_put_no_space_after_a_full_stop(page, atlas):
    for address, drawn in {
        "index.zh.html": "#answer a",
        "fibonacci/lookup.zh.html?heaps=1,4,70": "#answer a",
        "fibonacci/play.zh.html?heaps=1,4,7": "#board button",
        "wythoff/lookup.zh.html?heaps=8,4": "#answer a",
        "calculator.zh.html?rule=fibonacci&heaps=1,4,7": "#verdict",
    }.items():
        page.goto(f"{atlas}/{address}")
        expect(page.locator(drawn).first).to_be_visible()
        paths = page.locator("a[href]:not(.twin)").evaluate_all("all => all.map(a => a.pathname)")
        assert [path for path in paths if re.search(r"(?<!\.zh)\.html$", path)] == [], address
        assert "。 " not in "".join(page.locator("main p:not(:has(.basis))").all_inner_texts())


def test_the_box_takes_chinese_names_and_full_width_digits(page, atlas):
    page.goto(f"{atlas}/fibonacci/heap-3.zh.html")
    for text, address in {
        "７": "fibonacci/heap-7.zh.html",
        "１，５、７": "fibonacci/lookup.zh.html?heaps=1,5,7",
        "威佐夫": "wythoff/index.zh.html",
        "巴什": "one-to-three/index.zh.html",
        "威佐夫　４　７": "wythoff/lookup.zh.html?heaps=4,7",
        "巴什博弈5 7": "one-to-three/lookup.zh.html?heaps=5,7",
        "｛１，３，４｝": "calculator.zh.html?rule=subtract:1,3,4",
    }.items():
        page.fill(BOX, text)
        page.keyboard.press("Enter")
        expect(page).to_have_url(f"{atlas}/{address}")


def test_the_box_leaves_the_keys_to_an_input_method(page, atlas):
    page.goto(f"{atlas}/fibonacci/heap-3.zh.html")
    page.focus(BOX)
    input_method = page.context.new_cdp_session(page)
    spelling = {"text": "w", "selectionStart": 1, "selectionEnd": 1}
    input_method.send("Input.imeSetComposition", spelling)
    expect(page.get_by_role("option").first).to_be_visible()
    # This arrow chooses among the input method's characters, not among our suggestions.
    input_method.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "ArrowDown"})
    assert page.get_attribute(BOX, "aria-activedescendant") is None
    input_method.send("Input.insertText", {"text": "威佐夫"})
    expect(page.locator(BOX)).to_have_value("威佐夫")
    expect(page.get_by_role("option").first).to_contain_text("威佐夫博弈")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{atlas}/wythoff/index.zh.html")


def test_a_copied_link_and_a_saved_picture_are_in_chinese(page, atlas):
    page.goto(f"{atlas}/fibonacci/lookup.zh.html?heaps=4,10")
    expect(page.locator("#verdict")).to_contain_text("先手必败")
    page.click(".share summary")
    link = re.compile(r"\[.*必败.*\]\(.*/lookup\.zh\.html\?heaps=4,10\)")
    expect(page.locator("[data-form=Markdown]")).to_have_value(link)
    page.keyboard.press("Escape")
    page.locator(".takeaway > button").first.click()
    with page.expect_download() as saving:
        page.locator(".takeaway button:visible", has_text="SVG").click()
    picture = ElementTree.parse(saving.value.path()).getroot()
    words = "".join(picture.itertext())
    assert "取斐波那契数个石子" in words
    assert "先手必败" in words
    # The viewer's own fonts draw it, and the language tells it which of them to use.
    assert (picture.get("font-family"), picture.get("lang")) == ("system-ui, sans-serif", "zh-Hans")


def test_on_a_phone_the_title_is_near_the_top_and_no_character_is_slanted(new_page, atlas):
    page = new_page(viewport=PHONE)
    slanted = """all => all
        .filter((node) => getComputedStyle(node).fontStyle !== "normal")
        .map((node) => node.textContent)"""
    for address in ("index", "explanation", "fibonacci/heap-7", "wythoff/index"):
        page.goto(f"{atlas}/{address}.zh.html")
        assert page.locator("h1").bounding_box()["y"] < 130
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        italics = "".join(page.locator("main *").evaluate_all(slanted))
        assert not re.search("[\u4e00-\u9fff]", italics), address
    assert "k" in italics  # The variables of Wythoff's note keep their italics.
