"""Pages for a room with one screen: big dice, random tables and the wall chart."""

from random import Random, SystemRandom

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation

from events.core.views.strangers import asked_language
from events.core.views.visit import wants_fragment
from events.tools.forms.choices import ClassForm, RollerForm
from events.tools.views.games import asked_game
from scoring.creatures import TITLES
from scoring.games import Beetle
from scoring.seating import first_seating, table_sizes

_DEALS = 10**12


def dice(request: HttpRequest) -> HttpResponse:
    if language := asked_language(request):
        translation.activate(language)
    form = RollerForm(request.GET)
    chosen = form.cleaned_data if form.is_valid() else {}
    roll_number = chosen.get("roll") or 0

    chart = None
    usual_count = 1
    if request.GET.get("game") or request.GET.get("own"):
        game = asked_game(request)
        usual_count = game.equipment()[0]
        if isinstance(game, Beetle):
            chart = game.chart
    count = chosen.get("dice") or usual_count

    faces = []
    if roll_number:
        rng = SystemRandom()
        faces = [rng.randint(1, 6) for _ in range(count)]
    rolled = []
    for face in faces:
        part = chart.on_face(face) if chart else None
        rolled.append((face, part))

    context = {
        "language": translation.get_language(),
        "count": count,
        "chart": chart,
        "charts": TITLES,
        "number": roll_number,
        "rolled": rolled,
        "total": sum(faces),
    }
    template = "tools/_roll.html" if wants_fragment(request) else "tools/dice.html"
    return render(request, template, context)


def classroom(request: HttpRequest) -> HttpResponse:
    """Deal a list of names into random tables."""
    form = ClassForm(request.POST or None)
    context: dict[str, object] = {"form": form, "tables": [], "charts": TITLES}
    if form.is_valid():
        names = form.cleaned_data["names"]
        seats = form.cleaned_data["seats"]
        deal = form.cleaned_data["deal"] or SystemRandom().randint(1, _DEALS)
        context["tables"] = _random_tables(names, seats, Random(deal))
        context["players"] = len(names)
        context["dealt"] = {"names": form["names"].data, "seats": seats, "deal": deal}
    status = 422 if form.errors else 200
    return render(request, "tools/classroom.html", context, status=status)


def _random_tables(names: list[str], seats: int, rng: Random) -> list[list[str]]:
    sizes = table_sizes(len(names), seats)
    size_by_table = dict(enumerate(sizes, 1))
    # Seated by their place in the list, since two pupils can share a name.
    room = first_seating(range(len(names)), size_by_table, rng=rng)
    tables = []
    for pupils in room.values():
        tables.append(sorted(names[pupil] for pupil in pupils))
    return tables


def wall_chart(request: HttpRequest) -> HttpResponse:
    game = asked_game(request)
    context = {"game": game, "drawing": isinstance(game, Beetle)}
    return render(request, "tools/wall_chart.html", context)
