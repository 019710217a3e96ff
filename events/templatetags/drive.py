"""Tags and filters for forms, links, money and wording."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from html import escape
from typing import Any

from django import template
from django.core.exceptions import NON_FIELD_ERRORS
from django.forms import BaseForm
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from events.bookings.queries.places import places_warning
from events.bookings.services.lines import may_change_line
from events.bookings.services.takings import may_change_payment
from events.core import languages
from events.core.forms.key import KeyForm
from events.models import Event, Round, Score
from events.scores.queries.secrecy import winner_is_known
from events.scores.queries.tables import result_in_words
from events.seating.queries.plan import directions
from events.tools import manual
from events.tools.forms.chart_files import pack_chart
from scoring import formats, words
from scoring.creatures import built_in_key
from scoring.game import Game
from scoring.games import Beetle
from scoring.language import gettext, ngettext
from scoring.rules import Rules
from scoring.standings import Standing

register = template.Library()
register.filter("listed", formats.listed)
register.filter("counted", words.counted)
register.filter("with_article", words.with_article)
register.filter("clock_time", formats.clock_time)
register.filter("exact_time", formats.exact_time)
register.filter("short_date", formats.short_date)
register.filter("full_date", formats.full_date)
register.filter("name_of_language", languages.name_of)
register.filter("directions", directions)
register.filter("winner_is_known", winner_is_known)
register.filter("may_be_changed_by", may_change_payment)
register.filter("line_may_be_changed_by", may_change_line)
register.simple_tag(places_warning)
register.simple_tag(Beetle.when_allowed, name="when_allowed")


@register.inclusion_tag("core/forms/_key.html")
def form_key(*shown: Any) -> dict[str, object]:
    """Add the hidden fields that every form needs if it changes something.

    It includes csrf_token. `shown` is whatever the form could overwrite: rows, the
    rules, or named facts.
    """
    return KeyForm.initial_for(shown)


@register.simple_tag
def number_buttons(name: str, numbers: Iterable[int], chosen: str) -> SafeString:
    """Draw a row of radio buttons, one for each number."""
    radio = f'input type="radio" name="{escape(name)}"'
    buttons = []
    for number in map(str, numbers):
        checked = " checked" if number == chosen else ""
        buttons.append(f'<label><{radio} value="{number}"{checked}> {number}</label>')
    return SafeString(f'<div class="buttons">{"".join(buttons)}</div>')


@register.simple_tag(takes_context=True)
def link(context: Context, name: str, *args: object) -> str:
    """Return the address of one of this event's pages, for whoever is looking."""
    return str(context["visit"].url(name, *args))


@register.simple_tag(takes_context=True)
def help_link(context: Context) -> str:
    """Return the address of the part of the manual that is about this page."""
    request = context.get("request")  # the page for a server error has none
    match = request.resolver_match if request else None
    if match is None:
        return manual.help_for("", "")
    return manual.help_for(match.namespace, match.url_name)


@register.filter
def is_in_doubt(form: BaseForm) -> bool:
    """Whether the form was sent back only to have an unlikely score confirmed."""
    return form.has_error(NON_FIELD_ERRORS, "unlikely")


@register.filter
def money(amount: Decimal | None, event: Event) -> str:
    if amount is None:
        return ""
    return event.money(amount)


@register.filter
def short_money(amount: Decimal, event: Event) -> str:
    return event.short_money(amount)


@register.simple_tag
def game_query(game: Game) -> str:
    """Return the query string that gives this game or chart to a tool's page."""
    if not isinstance(game, Beetle):
        return f"?game={game.key}"
    if key := built_in_key(game.chart):
        return f"?game={key}"
    return f"?own={pack_chart(game.chart)}"


@register.filter
def item(values: Sequence[object] | Mapping[int, object], index: int) -> object:
    return values[index]


@register.filter
def result(score: Score, rules: Rules) -> str:
    return result_in_words(rules.game, score.points, score.entry)


@register.filter
def counts_in_words(standing: Standing, rules: Rules) -> str:
    """Word a player's wins and tallies, such as "2 won, 1 Bunco"."""
    wins, *tallies = standing.counts
    phrases = [ngettext("%(count)s won", "%(count)s won", wins)]
    for count, key in zip(tallies, rules.game.ranked_tallies):
        phrases.append(rules.game.tallies[key].in_words(count))
    return ", ".join(phrases)


@register.filter
def table_name(number: int) -> str:
    return gettext("Table %(table)s", table=number)


@register.simple_tag
def round_note(event: Event, round: Round) -> str:
    return event.rules.round_note(round.number)


@register.filter
def local_time(moment: datetime) -> SafeString:
    """Show a time in UTC, which site.js turns into the reader's own."""
    clock = formats.exact_time(moment)
    return format_html('<time datetime="{}">{} UTC</time>', moment.isoformat(), clock)


@register.filter
def region_in_words(event: Event) -> str:
    """Name an event's language, money and paper, such as "Welsh, £ and A4"."""
    paper = event.get_paper_size_display()
    return formats.listed([event.get_language_display(), event.currency, paper])
