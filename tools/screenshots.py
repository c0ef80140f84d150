"""Retake the docs' pictures from real servers: `python -m tools.screenshots`. It needs Chromium."""

import io
import shutil
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.patience import HANG
from tests.web.servers import running

IMAGES = Path(__file__).parents[1] / "docs" / "images"
LAPTOP, PHONE = {"width": 1180, "height": 800}, {"width": 355, "height": 700}
BANK = r"""question,A,B,C,answer,concept
What is $\frac{1}{5}$ as a percentage?,20%,5%,15%,A,Percentages
What is 10% of 250?,,,,25,Percentages
Which is the largest?,$\frac{2}{3}$,$\frac{3}{4}$,$\frac{5}{8}$,B,Fractions
Simplify $2x + 3x$.,,,,5x,Algebra
Expand $4(x + 3)$.,,,,4x+12,Algebra
Which is prime?,4,9,15,E,Primes
"""
KNOWN = (
    "Printing", "Arithmetic", "Variables", "Division", "Strings", "Types",
    "For loops", "Ranges", "Lists",
)  # fmt: skip
SIDE_BY_SIDE = """
<body style="margin: 0; background: #383aa3">
<img src="data:image/png;base64,{laptop}"
     style="position: absolute; left: 48px; top: 50px; border-radius: 14px">
<img src="data:image/png;base64,{phone}"
     style="position: absolute; left: 1185px; top: 92px; border: 8px solid #17172b;
            border-radius: 32px">
"""


def save(page: Page, name: str, height: int = LAPTOP["height"]) -> None:
    """A palette of 256 colours makes the file a third of the size."""
    page.set_viewport_size({"width": page.viewport_size["width"], "height": height})
    picture = Image.open(io.BytesIO(photograph(page))).convert("RGB")
    picture = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1000)
    picture.save(IMAGES / f"{name}.png", optimize=True)


def photograph(page: Page) -> bytes:
    page.mouse.move(0, 0)
    page.evaluate("scrollTo(0, 0), document.activeElement.blur(), document.fonts.ready")
    return page.screenshot(animations="disabled")


def new_page(browser: Browser, address: str, size: dict[str, int] = LAPTOP) -> Page:
    context = browser.new_context(
        base_url=address, viewport=size, locale="en-GB", timezone_id="Europe/London"
    )
    return context.new_page()


def press(page: Page, name: str) -> None:
    button, link = (page.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
    button.or_(link).first.click()
    page.wait_for_load_state()


def sign_up(page: Page, name: str) -> None:
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Choose a password").fill("only for these pictures")
    with page.expect_navigation():
        page.keyboard.press("Enter")


def first_day(page: Page, setup_link: str) -> None:
    page.goto(setup_link)
    sign_up(page, "Ms Noether")
    page.goto("/courses/new")
    bank = {"name": "Year 7 maths.csv", "mimeType": "text/csv", "buffer": BANK.encode()}
    page.get_by_label("Your file").set_input_files(bank)
    press(page, "Upload")
    expect(page.get_by_label("Course name")).to_be_visible()
    save(page, "upload", 900)
    for step in ("Make the course", "Invite your class", "Publish", "Edit", "Questions"):
        press(page, step)
    page.get_by_role("link", name="as a percentage").click()
    expect(page.get_by_text("The answer is")).to_be_visible()
    save(page, "editor", 860)


def simulated_class(page: Page) -> None:
    page.set_default_timeout(HANG * 1000)  # The teacher is let in once the class is made up.
    page.goto("/")
    press(page, "Enter as the teacher")
    page.goto("/c/python/class?latest=1")
    save(page, "class", 1040)
    page.goto("/c/python/class/gradebook?latest=1")
    save(page, "gradebook", 700)
    page.goto("/c/python/class/assignments?latest=1")
    press(page, "This week’s concepts")
    save(page, "progress")
    page.goto("/c/python/class/assignments/new")
    for concept in ("For loops", "Ranges"):
        page.get_by_label(concept, exact=True).check()
    page.locator("[name=due_day]").fill(f"{datetime.now(UTC) + timedelta(days=3):%Y-%m-%d}")
    save(page, "homework", 970)


def hyperbook(browser: Browser, address: str, teacher: Page) -> None:
    teacher.goto("/c/python/class/people")
    laptop = new_page(browser, address)
    laptop.goto(teacher.locator("a[href*='/join?']").get_attribute("href"))
    sign_up(laptop, "Ada")
    teacher.reload()
    press(teacher, "Ada")
    page_of_ada = teacher.url
    for concept in KNOWN:
        teacher.goto(f"{page_of_ada}&q={concept}")
        with teacher.expect_navigation():
            teacher.get_by_label(f"Rate {concept}", exact=True).locator("[value=expert]").click()
    laptop.goto("/c/python/map")

    phone = new_page(browser, address, PHONE)
    phone.goto("/")
    press(phone, "Enter as a new learner")
    phone.goto("/c/python/practice?concept=division")
    while "print(12 / 4)" not in phone.locator(".prompt").first.inner_text():
        with phone.expect_navigation():
            phone.locator("[name=skip]").click()
    phone.locator("[name=response]").fill("3")
    press(phone, "Check")
    expect(phone.get_by_text("Dividing whole numbers")).to_be_visible()

    parts = {"laptop": laptop, "phone": phone}
    both = browser.new_page(viewport={"width": 1600, "height": 900})
    both.set_content(
        SIDE_BY_SIDE.format_map({n: b64encode(photograph(p)).decode() for n, p in parts.items()})
    )
    save(both, "hyperbook", 900)


def main() -> None:
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with running("serve", "--data", Path(folder, "own")) as server:
            first_day(new_page(browser, server.address), server.setup_link)
        with running("demo", "--data", Path(folder, "demo")) as server:
            teacher = new_page(browser, server.address)
            simulated_class(teacher)
            hyperbook(browser, server.address, teacher)


if __name__ == "__main__":
    main()
