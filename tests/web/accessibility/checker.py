"""axe-core in Chromium, on pages that Django's test client has fetched."""

from importlib.resources import files
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from django.conf import settings
from playwright.sync_api import sync_playwright

from tests.web.browsers import be_patient, find_chromium

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
# 320 pixels is the width at which WCAG forbids scrolling sideways.
SCREENS = ((1280, "light"), (320, "dark"))
FIND_FAULTS = """async () => {
  // Folded parts are checked too. A menu would cover the page.
  for (const fold of document.querySelectorAll("details:not(.menu)")) fold.open = true;
  await document.fonts.ready;
  for (const animation of document.getAnimations()) animation.cancel();
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  // The school's authors put a picture with no description into their Markdown.
  const { violations } = await axe.run({ exclude: "img[src=planted]" }, {
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
    resultTypes: ["violations"],
    preload: false,
  });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth) return faults;
  const reach = (each) => Math.round(each.getBoundingClientRect().right);
  const widest = [...document.querySelectorAll("body *")].findLast((e) => reach(e) === scrollWidth);
  return [...faults, `It is ${scrollWidth} pixels wide: ${widest?.outerHTML.slice(0, 160)}`];
}"""


def _parts_of(response):
    """Each sort of element on a page, with the sort that it is in."""

    def sort_of(tag):
        return tag.name, *tag.get("class", ()), *sorted(tag.attrs)

    page = BeautifulSoup(response.text, "html.parser")
    return {(sort_of(tag.parent), sort_of(tag)) for tag in page.select("body *")}


def distinct(responses):
    """A few pages that have every part among them, since checking one takes a second."""
    pages = [each for each in responses if "html" in each.get("Content-Type", "")]
    pages = [each for each in pages if "<main" in each.text]
    left = {page: _parts_of(page) for page in pages}
    while left:
        parts = left.pop(page := max(left, key=lambda each: len(left[each])))
        left = {other: rest for other, own in left.items() if (rest := own - parts)}
        yield page


def _faults_on(tab, response):
    address = response.wsgi_request.build_absolute_uri()

    def serve(route):
        path = urlsplit(route.request.url).path
        # The launch's script would leave the page before it had loaded.
        if path.startswith(settings.STATIC_URL) and not path.endswith("/lti.js"):
            route.fulfill(path=settings.STATIC_ROOT / path.removeprefix(settings.STATIC_URL))
        elif waiting and route.request.is_navigation_request():
            route.fulfill(body=waiting.pop(), content_type="text/html")
        else:
            route.fulfill(status=204)

    waiting = [response.text]
    tab.route("**", serve)
    tab.goto(address)
    tab.evaluate(AXE)
    for width, scheme in SCREENS:
        tab.set_viewport_size({"width": width, "height": 800})
        tab.emulate_media(color_scheme=scheme)
        yield from (f"{address}, {width}, {scheme}: {each}" for each in tab.evaluate(FIND_FAULTS))
    tab.unroute("**")


@pytest.fixture
def check(skip_for_lack_of):
    """Chromium starts after the pages are fetched: Django runs no query inside Playwright."""
    path = find_chromium(skip_for_lack_of)

    def check(responses):
        pages = list(distinct(responses))
        with sync_playwright() as playwright:
            tab = playwright.chromium.launch(executable_path=path).new_page()
            be_patient(tab.context)
            faults = [fault for page in pages for fault in _faults_on(tab, page)]
        assert pages
        assert not faults, "\n".join(" ".join(fault.split()) for fault in faults)

    return check
