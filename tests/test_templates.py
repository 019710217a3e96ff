"""No condition straddles a tag. djangofmt refuses most that do, but not these two."""

import re
from pathlib import Path

import pytest

TEMPLATES = Path(__file__).parents[1] / "templates"
TEMPLATE_SYNTAX = re.compile(r"{%.*?%}|{{.*?}}|{#.*?#}")


def only_conditions(match):
    """A condition's ends without their arguments, whose quotes are not the HTML's."""
    keyword = re.match(r"{%\s*(if|endif)\b", match[0])
    return f"[{keyword[1]}]" if keyword else ""


def straddles(source):
    """Where a condition chooses a tag's name, or crosses an attribute's quotes."""
    html = TEMPLATE_SYNTAX.sub(only_conditions, source)
    found = re.findall(r"</?[\w-]*\[if\]\w.*", html)
    for value in re.findall(r'="[^"]*"', html):
        if value.count("[if]") != value.count("[endif]"):
            found.append(value)
    return found


def test_no_condition_straddles_a_tag():
    paths = list(TEMPLATES.rglob("*.html"))
    assert paths
    for path in paths:
        assert straddles(path.read_text(encoding="utf-8")) == [], path


@pytest.mark.parametrize(
    "source",
    [
        "<{% if link %}a{% else %}span{% endif %}>",
        '<p class="one{% if two %}" id="two{% endif %}">',
    ],
)
def test_a_straddle_is_found(source):
    assert straddles(source)
