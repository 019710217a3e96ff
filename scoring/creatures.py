"""The built-in charts."""

from scoring.chart import Chart
from scoring.language import gettext_noop
from scoring.vocabulary import CREATURES, PARTS


def _part(key: str, face: int, count: int = 1, needs: str = "") -> dict[str, object]:
    """Return a part as data. `needs` holds keys, with spaces between them."""
    return {
        "key": key,
        "face": face,
        "count": count,
        "needs": needs.split(),
        "plural": PARTS[key],
    }


def _chart(name: str, parts: list[dict[str, object]]) -> Chart:
    creature = CREATURES[name]
    wording = {"name": name, "shout": creature.shout, "artwork": creature.artwork}
    return Chart.from_data({**wording, "parts": parts})


CHARTS = {
    "beetle": _chart(
        name="Beetle",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("tail", face=1, needs="body"),
            _part("leg", face=4, count=6, needs="body"),
            _part("eye", face=3, count=2, needs="head"),
            _part("feeler", face=2, count=2, needs="head"),
        ],
    ),
    "beetle-classic": _chart(
        name="Beetle",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("tail", face=4, needs="body"),
            _part("leg", face=3, count=6, needs="body"),
            _part("feeler", face=2, count=2, needs="head"),
            _part("eye", face=1, count=2, needs="head"),
        ],
    ),
    "beetle-body-one": _chart(
        name="Beetle",
        parts=[
            _part("body", face=1),
            _part("head", face=2, needs="body"),
            _part("leg", face=3, count=6, needs="body"),
            _part("eye", face=4, count=2, needs="head"),
            _part("feeler", face=5, count=2, needs="head"),
            _part("tail", face=6, needs="body"),
        ],
    ),
    "beetle-wings": _chart(
        name="Beetle",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("wing", face=4, count=2, needs="body"),
            _part("leg", face=3, count=6, needs="body"),
            _part("feeler", face=2, count=2, needs="head"),
            _part("eye", face=1, count=2, needs="head"),
        ],
    ),
    "beetle-head-first": _chart(
        name="Beetle",
        parts=[
            _part("head", face=1),
            _part("body", face=2, needs="head"),
            _part("feeler", face=3, count=2, needs="head"),
            _part("eye", face=4, count=2, needs="head"),
            _part("wing", face=5, count=2, needs="head"),
            _part("leg", face=6, count=6, needs="head"),
        ],
    ),
    "cootie": _chart(
        name="Cootie",
        parts=[
            _part("body", face=1),
            _part("head", face=2, needs="body"),
            _part("eye", face=3, count=2, needs="head"),
            _part("nose", face=4, needs="head"),
            _part("feeler", face=5, count=2, needs="head"),
            _part("leg", face=6, count=6, needs="head"),
        ],
    ),
    "monster": _chart(
        name="Monster",
        parts=[
            _part("body", face=6),
            _part("mouth", face=5, needs="body"),
            _part("leg", face=4, count=3, needs="body"),
            _part("eye", face=3, count=3, needs="body"),
            _part("arm", face=2, count=2, needs="body"),
            _part("horn", face=1, count=2, needs="body"),
        ],
    ),
    "robot": _chart(
        name="Robot",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("wheel", face=4, count=3, needs="body"),
            _part("arm", face=3, count=2, needs="body"),
            _part("eye", face=2, count=2, needs="head"),
            _part("aerial", face=1, count=2, needs="head"),
        ],
    ),
    "snowman": _chart(
        name="Snowman",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("button", face=4, count=4, needs="body"),
            _part("arm", face=3, count=2, needs="body"),
            _part("eye", face=2, count=2, needs="head"),
            _part("hat", face=1, needs="head"),
        ],
    ),
    "reindeer": _chart(
        name="Reindeer",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("leg", face=4, count=4, needs="body"),
            _part("antler", face=3, count=2, needs="head"),
            _part("eye", face=2, count=2, needs="head"),
            _part("nose", face=1, needs="head"),
        ],
    ),
    "santa": _chart(
        name="Father Christmas",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("boot", face=4, count=2, needs="body"),
            _part("eye", face=3, count=2, needs="head"),
            _part("beard", face=2, needs="head"),
            _part("hat", face=1, needs="head"),
        ],
    ),
    "christmas-tree": _chart(
        name="Christmas tree",
        parts=[
            _part("tree", face=6),
            _part("pot", face=5, needs="tree"),
            _part("bauble", face=4, count=5, needs="tree"),
            _part("garland", face=3, count=2, needs="tree"),
            _part("present", face=2, count=2, needs="pot"),
            _part("star", face=1, needs="tree"),
        ],
    ),
    "bunny": _chart(
        name="Bunny",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("whisker", face=4, count=4, needs="head"),
            _part("ear", face=3, count=2, needs="head"),
            _part("eye", face=2, count=2, needs="head"),
            _part("tail", face=1, needs="body"),
        ],
    ),
    "chick": _chart(
        name="Chick",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("leg", face=4, count=2, needs="body"),
            _part("wing", face=3, count=2, needs="body"),
            _part("eye", face=2, count=2, needs="head"),
            _part("beak", face=1, needs="head"),
        ],
    ),
    "pumpkin": _chart(
        name="Pumpkin",
        parts=[
            _part("body", face=6),
            _part("mouth", face=5, needs="body"),
            _part("tooth", face=4, count=3, needs="mouth"),
            _part("eye", face=3, count=2, needs="body"),
            _part("nose", face=2, needs="body"),
            _part("stalk", face=1, needs="body"),
        ],
    ),
    "spider": _chart(
        name="Spider",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("leg", face=4, count=8, needs="body"),
            _part("eye", face=3, count=2, needs="head"),
            _part("mouth", face=2, needs="head"),
            _part("thread", face=1, needs="body"),
        ],
    ),
    "scarecrow": _chart(
        name="Scarecrow",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("crow", face=4, count=2, needs="body"),
            _part("arm", face=3, count=2, needs="body"),
            _part("eye", face=2, count=2, needs="head"),
            _part("hat", face=1, needs="head"),
        ],
    ),
    "dragon": _chart(
        name="Dragon",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("spike", face=4, count=4, needs="head"),
            _part("wing", face=3, count=2, needs="body"),
            _part("tail", face=2, needs="body"),
            _part("flame", face=1, needs="head"),
        ],
    ),
    "cat": _chart(
        name="Cat",
        parts=[
            _part("body", face=6),
            _part("head", face=5, needs="body"),
            _part("whisker", face=4, count=6, needs="head"),
            _part("ear", face=3, count=2, needs="head"),
            _part("eye", face=2, count=2, needs="head"),
            _part("tail", face=1, needs="body"),
        ],
    ),
}

# How a picker sets the charts out: each heading, and the keys under it.
GROUPS = {
    "Beetles": (
        "beetle",
        "beetle-classic",
        "beetle-body-one",
        "beetle-wings",
        "beetle-head-first",
        "cootie",
    ),
    "Seasons": (
        "reindeer",
        "santa",
        "christmas-tree",
        "snowman",
        "bunny",
        "chick",
        "scarecrow",
        "pumpkin",
        "spider",
    ),
    "Others": ("cat", "dragon", "monster", "robot"),
}

_TITLES = {
    "beetle-classic": gettext_noop("Beetle, tail on 4"),
    "beetle-body-one": gettext_noop("Beetle, body on 1"),
    "beetle-wings": gettext_noop("Beetle with wings"),
    "beetle-head-first": gettext_noop("Beetle, head first"),
}
TITLES = {key: _TITLES.get(key, chart.name) for key, chart in CHARTS.items()}


def built_in_key(chart: Chart) -> str | None:
    """Return the key of the built-in chart that matches this one exactly, if any."""
    for key, built_in in CHARTS.items():
        if built_in.is_same(chart):
            return key
    return None
