"""How the site arrives, fails, works offline and is replaced, in real Chromium."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from recess.platforms.browser.site_builder import build
from tests.support.needs import eventually
from tests.support.tab import INSECURE_HOST, SUB_PATH

PRACTICE = "?game=math-apocalypse&mode=practice"


def host(server, site):
    server.site = {SUB_PATH + name: data for name, data in site.items()}


def kept_releases(tab):
    return tab.page.evaluate(
        "async () => navigator.serviceWorker.controller ? caches.keys() : []"
    )


def release_of(site):
    return re.search(r"recess-\w{12}", site["index.html"].decode())[0]


@pytest.fixture
def next_site(pyodide, bytecode):
    with ZipFile(library := BytesIO(bytecode), "a") as archive:
        archive.writestr("recess/news.txt", "A later release")
    return build.assemble(pyodide, library.getvalue())


def test_the_hub_costs_at_most_seven_and_a_half_megabytes_and_a_game_loads_when_chosen(
    device,
):
    tab = device().open()
    transferred = tab.page.evaluate(
        "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
    )
    assert 5e6 < transferred <= 7.5e6
    assert [
        name.rpartition("/")[2] for name in tab.requests if "/math-apocalypse/" in name
    ] == ["card.webp"]
    tab.press("Enter")
    tab.choose("Guest")
    tab.hears("Adventure", "focus")
    assert [
        name.split("/")[-2] for name in tab.requests if name.endswith("code.bin")
    ] == ["math-apocalypse"]
    assert any(name.endswith("sky-5.jpg") for name in tab.requests)
    assert any("/math-apocalypse/sound/" in name for name in tab.requests)


def test_the_progress_bar_and_logo_need_no_script(device):
    tab = device()
    tab.page.route(
        "**/boot.js",
        lambda route: route.fulfill(body="", content_type="text/javascript"),
    )
    tab.page.goto(tab.link)
    assert tab.page.get_by_role("progressbar").is_visible()
    assert (
        tab.page.get_by_alt_text("Recess").evaluate("image => image.naturalWidth") > 0
    )


@pytest.mark.parametrize("file", ["wasm.bin", "main.js", "studio.js", "display.ttf"])
def test_a_failed_start_offers_a_retry(device, file):
    tab = device()
    tab.page.route(f"**/{file}", lambda route: route.abort(), times=1)
    tab.page.goto(tab.link)
    tab.page.get_by_role("button", name="Try again").click()
    tab.state_becomes("ready")


def test_a_game_that_fails_to_load_offers_a_retry_and_its_clock_waits(device):
    tab = device()
    tab.page.route(
        "**/birds.webp",
        lambda route: route.fulfill(body="<html>Sign in to the Wi-Fi"),
        times=1,
    )
    tab.page.goto(tab.link + "?game=math-apocalypse&mode=sprint")
    tab.state_becomes("failed")
    # Long enough for a second bird, had the clock been running.
    tab.page.wait_for_timeout(5000)
    tab.press("Enter")
    tab.question()
    assert ";" not in tab.said("focus")


def test_a_games_code_that_fails_to_arrive_offers_a_retry_and_the_choice_of_it_stands(
    device,
):
    tab = device().open()
    tab.page.route("**/code.bin", lambda route: route.abort(), times=1)
    tab.press("Enter")
    tab.choose("Guest")
    tab.state_becomes("failed")
    tab.page.get_by_role("button", name="Try again").click()
    tab.hears("Adventure", "focus")
    assert [
        name.split("/")[-2] for name in tab.requests if name.endswith("code.bin")
    ] == ["math-apocalypse"] * 2


def test_opened_as_a_file_it_says_how_to_serve_it(browser, site, tmp_path):
    build.write(site, tmp_path / "Zoë 学校")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "Zoë 学校" / "index.html").as_uri())
        assert page.get_by_text("recess web --serve").is_visible()
        assert not page.get_by_role("progressbar").is_visible()


def test_the_policy_refuses_inline_scripts_even_where_the_host_sends_no_header(
    device, site
):
    tab = device()
    page = site["index.html"].replace(
        b"</body>", b"<script>window.ran = true</script></body>"
    )
    tab.page.route(
        tab.link, lambda route: route.fulfill(body=page, content_type="text/html")
    )
    tab.page.goto(tab.link)
    assert tab.page.evaluate("window.ran") is None
    assert "inline script" in tab.faults.pop()


def test_it_plays_from_source_on_plain_http_with_no_service_worker_or_subtle_crypto(
    device, server, source_site
):
    host(server, source_site)
    tab = device(service_workers="allow")
    tab.link = tab.link.replace("127.0.0.1", INSECURE_HOST)
    tab.open(PRACTICE).answer()
    assert (
        tab.page.evaluate(
            "[isSecureContext, 'serviceWorker' in navigator, Boolean(crypto.subtle)]"
        )
        == [False] * 3
    )
    assert eventually(
        lambda: [name for name in tab.stored() if "/attempts/" in name], "the attempt"
    )


def test_after_one_visit_to_the_hub_it_installs_and_plays_offline(device, server):
    tab = device(service_workers="allow").open()
    eventually(lambda: kept_releases(tab), "the service worker")
    tools = tab.page.context.new_cdp_session(tab.page)
    errors = [
        error["errorId"]
        for error in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    ]
    assert [error for error in errors if error != "in-incognito"] == []
    assert tools.send("Page.getAppManifest")["url"].endswith("manifest.webmanifest")
    tools.send("Network.clearBrowserCache")
    server.site = {}
    tab.page.context.set_offline(True)
    tab.open(PRACTICE).answer()
    tab.hears("Score 50.")


def test_a_new_release_is_picked_up_whole_and_an_open_tab_keeps_its_own(
    device, server, site, next_site
):
    assert release_of(next_site) != release_of(site)
    old = device(service_workers="allow").open()
    eventually(lambda: kept_releases(old), "the service worker")
    host(server, next_site)
    new = device().open()
    new.page.evaluate(
        "async () => { await (await navigator.serviceWorker.ready).update(); }"
    )
    eventually(lambda: len(kept_releases(new)) == 2, "the new release")
    settled = """async () => {
        const worker = await navigator.serviceWorker.ready;
        return !worker.installing && !worker.waiting;
    }"""
    eventually(lambda: new.page.evaluate(settled), "the new worker")

    old.press("Enter")
    old.choose("Guest")
    old.hears("Adventure", "focus")
    server.site = {}
    new.open(PRACTICE).answer()
    for tab, served in ((old, site), (new, next_site)):
        assert set(re.findall(r"recess-\w{12}", " ".join(tab.requests))) == {
            release_of(served)
        }
