import shutil
from pathlib import Path

import pytest

from endcap.screening import memory

MARKUP = "</script><img src=x onerror=\"document.title='ran'\"><!-- $style ${x} &amp;"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or pytest.skip("Chromium is not installed")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.errors, page.fetched = [], []
    page.on("pageerror", lambda error: page.errors.append(error))

    def answer(route):
        page.fetched.append(route.request.url)
        route.fulfill(content_type="image/svg+xml", body=PICTURE)

    page.route(lambda url: url.startswith("http"), answer)  # Nothing leaves the browser.
    yield page
    page.context.close()
    assert page.errors == []


def show(page, sheets):
    page.goto((sheets.folder / "preview.html").resolve().as_uri())


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def save(page, folder):
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    with page.expect_download(lambda download: download.suggested_filename == "products.csv"):
        press(page, "s")
    while len(downloads) < 2:
        page.wait_for_event("download")
    for download in downloads:
        download.save_as(folder / download.suggested_filename)


def test_keyboard_decisions_survive_a_reload_and_publish(shop, page):
    sheets = shop.repro()
    show(page, sheets)
    press(page, "ArrowRight ArrowRight d ArrowRight p t")
    page.keyboard.type('=Far, "out"')
    press(page, "Enter a r")
    page.reload()
    assert page.inner_text("#progress") == "1 approved · 1 rejected · 0 to decide"
    save(page, sheets.folder)
    assert sheets.channel("camp")["own_title"] == '\'=Far, "out"'
    assert shop.publish() == {"camp": [f"camp{number}" for number in (2, 0, 3, 4, 5, 6, 7, 8, 9)]}
    assert {(channel.own_title, channel.decision) for channel in memory.recall().channels.values()} == {
        ('=Far, "out"', "approve"),
        ("", "reject"),
    }


def test_text_stays_text_and_an_untouched_page_saves_the_same_bytes(shop, page, tmp_path_factory):
    shop.channels["camp"]["title"] = f"camp {MARKUP}"
    shop.add("camp", "__proto__")
    shop.products["camp0"] |= {"title": MARKUP, "brand": "=露营", "kind": "<b>", "image_url": "javascript:0"}
    sheets = shop.repro()
    show(page, sheets)
    assert page.locator("h3").first.text_content() == MARKUP
    assert page.locator("img, b").count() == 0
    assert page.title().startswith("Endcap")
    folder = tmp_path_factory.mktemp("downloads")
    save(page, folder)
    for name in ("channels.csv", "products.csv"):
        assert (folder / name).read_bytes() == (sheets.folder / name).read_bytes()


def test_local_images_show_at_once_and_remote_ones_on_a_click(shop, page):
    Path("my #1.svg").write_text(PICTURE)
    shop.products["camp0"]["images"] = ["my #1.svg"]
    shop.products["camp1"]["image_url"] = "https://shop.test/1.svg"
    show(page, shop.repro())
    page.wait_for_selector("img.loaded")
    assert page.fetched == []
    page.click("#images")
    page.wait_for_selector("img.loaded[src^=https]")
    assert page.fetched == ["https://shop.test/1.svg"]


def test_a_full_channel_fits_the_screen_and_images_move_nothing(shop, page):
    shop.add("camp", *(f"camp{number}" for number in range(10, 24)))
    for product in shop.products.values():
        product |= {"title": "A long title " * 9, "image_url": "https://shop.test/1.svg"}
    page.set_viewport_size({"width": 1440, "height": 800})
    show(page, shop.repro())
    last = page.locator("section.current .product").nth(23)
    box = last.bounding_box()
    assert box["y"] + box["height"] < page.locator("footer").bounding_box()["y"]
    page.click("#images")
    page.wait_for_selector("img.loaded")
    assert last.bounding_box() == box


def test_search_and_filter(shop, page):
    shop.products["bake3"]["title"] = "Rolling pin"
    show(page, shop.repro())
    press(page, "/")
    page.keyboard.type("ROLLING flour")
    assert page.locator("section:visible h2").all_text_contents() == ["Baking Day"]
    press(page, "Enter a")
    page.fill("#search", "")
    page.select_option("#filter", "")
    assert page.locator("section:visible h2").all_text_contents() == ["Happy Camping"]


def test_a_key_never_decides_a_channel_that_is_out_of_sight(shop, page):
    show(page, shop.repro())
    page.mouse.wheel(0, 5000)
    page.wait_for_function("() => document.querySelector('section').getBoundingClientRect().bottom < 0")
    press(page, "a")
    assert page.inner_text("#progress").startswith("0 approved")
    press(page, "a")
    assert page.locator("section[data-decision=approve] h2").all_text_contents() == ["Baking Day"]
