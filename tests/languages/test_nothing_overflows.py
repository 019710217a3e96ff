"""Every player's page, in a language that is 40% longer, in a real browser."""

import re

import pytest

from tests.browser.conftest import BROKEN_WORDS, kind_of_hall
from tests.languages.tour import EVERY_GAME, Tour, make_event, text_of

pytestmark = pytest.mark.slow

SIZES = {"phone": (320, 700), "wall": (1280, 720)}
SLIDE = re.compile(r'<section\s+class="slide.*?</section>', re.DOTALL)
ACTING = re.compile(r'data-fleeting|data-cue="\w+"')
# Text that leaves the screen, or the button or panel that it is in.
SPILLS = """(mayScroll) => {
    const spills = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (text.parentElement.closest(".unseen, .scroll")) continue;
        const range = new Range();
        range.selectNode(text);
        const ink = range.getBoundingClientRect();
        const holder = text.parentElement.closest("button, .button, label, li, .stage");
        const room = (holder ?? document.body).getBoundingClientRect();
        const overhang = Math.max(room.left - ink.left, ink.right - room.right);
        const isTooWide = room.width && overhang > 1;
        const isOffScreen = !mayScroll && ink.bottom > innerHeight + 1;
        if (ink.width && (isTooWide || isOffScreen)) spills.push(text.data.trim());
    }
    if (document.documentElement.scrollWidth > innerWidth) spills.push("the page");
    return spills;
}"""


def different_pages(pages):
    """One of each, leaving out those that differ only in their figures."""
    found = {}
    for page in pages:
        words = "".join(filter(str.isalpha, text_of(page.html)))
        if page.is_for in SIZES:
            found.setdefault((page.is_for, words), page)
    return list(found.values())


def shown(hall, pages):
    """Yield each page in the browser, and each slide of the big screen."""
    for kind, (width, height) in SIZES.items():
        tab = hall.laptop("/healthz", width, height, reduced_motion="reduce")
        for page in [each for each in pages if each.is_for == kind]:
            for number, html in enumerate(slides_of(page.html)):
                # The server has only its styles and scripts, so it must not poll.
                tab.reload()
                tab.set_content(html.replace("hx-trigger", "data-trigger"))
                tab.evaluate("document.fonts.ready.then(() => window.turnPage?.())")
                assert tab.evaluate("document.styleSheets[0].cssRules.length")
                yield f"{page.name} ({kind} {number})", kind, tab


def slides_of(html):
    """The page once for each of its slides, with that one at rest."""
    slides = [ACTING.sub("", slide) for slide in SLIDE.findall(html)]
    if not slides:
        return [html]
    before, *_, after = SLIDE.split(html)
    return [before + slide + after for slide in slides]


def test_nothing_overflows(db, long_language, migrated_server):
    pages = []
    for game in EVERY_GAME:
        tour = Tour(make_event(long_language, game))
        tour.on_phones()
        if game == "bunco":
            tour.at_a_club()
        pages += tour.pages
    for game in "beetle", "bunco":
        pages += Tour(make_event(long_language, game, on_paper=True)).on_paper()
    pages += Tour(make_event(long_language, "beetle")).booking_online()

    faults = {}
    with kind_of_hall()(migrated_server()) as hall:
        for name, kind, tab in shown(hall, different_pages(pages)):
            for words in tab.evaluate(SPILLS, kind == "phone") + tab.evaluate(
                BROKEN_WORDS
            ):
                faults.setdefault(words, name)
    assert faults == {}
