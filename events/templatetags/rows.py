"""Markup that one page repeats hundreds of times, where a template's loop is slow."""

import json
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import TYPE_CHECKING

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

if TYPE_CHECKING:
    from events.forms.sheet import Count, PartRow
    from events.views.display import StandingsRow

register = template.Library()


@register.simple_tag
def number_buttons(name: str, numbers: Iterable[int], chosen: str) -> SafeString:
    buttons = _blank_buttons(tuple(numbers))
    named = buttons.replace('name=""', f'name="{escape(name)}"')
    chosen_value = f'value="{escape(chosen)}"'
    return SafeString(named.replace(chosen_value, f"{chosen_value} checked"))


@lru_cache(maxsize=128)
def _blank_buttons(numbers: tuple[int, ...]) -> str:
    buttons = []
    for number in numbers:
        radio = f'<input type="radio" name="" value="{number:d}">'
        buttons.append(f"<label>{radio} {number:d}</label>")
    return f'<div class="buttons">{"".join(buttons)}</div>'


@register.simple_tag
def part_rows(counts: Iterable["Count"]) -> SafeString:
    rows = []
    for count in counts:
        row = count.row
        buttons = number_buttons(count.name, range(row.most + 1), count.value)
        rows.append(f"<fieldset {_attributes(row)}>{_legend(row)}{buttons}</fieldset>")
    return SafeString("".join(rows))


@lru_cache(maxsize=128)
def _attributes(row: "PartRow") -> str:
    """For drawing.js, which fills in what a part needs and adds up the points."""
    data = {
        "part": row.key,
        "needs": json.dumps(row.needs),
        "needs-any": json.dumps(row.needs_any),
        "worth": row.worth,
        "count": row.most,
    }
    return " ".join(f'data-{key}="{escape(str(value))}"' for key, value in data.items())


@lru_cache(maxsize=128)
def _legend(row: "PartRow") -> str:
    return render_to_string("captain/_part_legend.html", {"part": row})


@register.simple_tag
def standings_rows(rows: Iterable["StandingsRow"]) -> SafeString:
    lines = []
    for row in rows:
        left = ' <span class="tag">left</span>' if row.has_left else ""
        name = f'<th scope="row"><bdi>{escape(row.name)}</bdi>{left}</th>'
        deciders = "".join(f"<td><b>{count:d}</b></td>" for count in row.deciders)
        rounds = "</td><td>".join(row.rounds)  # only numbers, and signs for the gaps
        lines.append(f"<tr><td>{row.place}</td>{name}{deciders}<td>{rounds}</td></tr>")
    return SafeString("\n".join(lines))
