"""The built-in charts."""

from scoring.chart import Chart

_PLURALS = {"body": "bodies", "tooth": "teeth"}


def _chart(name: str, artwork: str, *parts: tuple[str, int, int, str]) -> Chart:
    rows = [
        {
            "key": key,
            "face": face,
            "count": count,
            "needs": needs.split(),
            "plural": _PLURALS.get(key),
        }
        for key, face, count, needs in parts
    ]
    return Chart.from_data({"name": name, "artwork": artwork, "parts": rows})


# fmt: off
CHARTS = {
    "beetle": _chart(
        "Beetle", "beetle",
        ("body", 6, 1, ""), ("head", 5, 1, "body"), ("tail", 1, 1, "body"),
        ("leg", 4, 6, "body"), ("eye", 3, 2, "head"), ("feeler", 2, 2, "head"),
    ),
    "beetle-wings": _chart(
        "Beetle", "beetle",
        ("body", 6, 1, ""), ("head", 5, 1, "body"), ("wing", 4, 2, "body"),
        ("leg", 3, 6, "body"), ("feeler", 2, 2, "head"), ("eye", 1, 2, "head"),
    ),
    "beetle-head-first": _chart(
        "Beetle", "beetle",
        ("head", 1, 1, ""), ("body", 2, 1, "head"), ("feeler", 3, 2, "head"),
        ("eye", 4, 2, "head"), ("wing", 5, 2, "head"), ("leg", 6, 6, "head"),
    ),
    "cootie": _chart(
        "Cootie", "beetle",
        ("body", 1, 1, ""), ("head", 2, 1, "body"), ("eye", 3, 2, "head"),
        ("nose", 4, 1, "head"), ("feeler", 5, 2, "head"), ("leg", 6, 6, "head"),
    ),
    "monster": _chart(
        "Monster", "monster",
        ("body", 6, 1, ""), ("mouth", 5, 1, "body"), ("leg", 4, 3, "body"),
        ("eye", 3, 3, "body"), ("arm", 2, 2, "body"), ("horn", 1, 2, "body"),
    ),
    "robot": _chart(
        "Robot", "robot",
        ("body", 6, 1, ""), ("head", 5, 1, "body"), ("wheel", 4, 3, "body"),
        ("arm", 3, 2, "body"), ("eye", 2, 2, "head"), ("aerial", 1, 2, "head"),
    ),
    "snowman": _chart(
        "Snowman", "snowman",
        ("body", 6, 1, ""), ("head", 5, 1, "body"), ("button", 4, 4, "body"),
        ("arm", 3, 2, "body"), ("eye", 2, 2, "head"), ("hat", 1, 1, "head"),
    ),
}
# fmt: on

_TITLES = {
    "beetle-wings": "Beetle with wings",
    "beetle-head-first": "Beetle, head first",
}
TITLES = {key: _TITLES.get(key, chart.name) for key, chart in CHARTS.items()}


def built_in_key(chart: Chart) -> str | None:
    """The key of the built-in chart that is this one, word for word."""
    return next(
        (
            key
            for key, each in CHARTS.items()
            if each == chart and each.to_data() == chart.to_data()
        ),
        None,
    )
