"""Scores that the desk sets, clears or passes between players, without a sheet."""

from collections.abc import Collection

from django.db.models import Max

from events.core.queries.facts import score_facts
from events.core.services.changes import OutOfDate, log
from events.core.services.staleness import expect_as_shown
from events.models import Event, Player, Revision, Role, Round, Score, Sheet
from events.models.keys import new_key
from events.rounds.queries.progress import room, tables_by_player
from events.scores.queries.cards import check_cards_allow, check_total_allows
from events.scores.queries.tables import partner_of, result_in_words, sittings
from events.seating.queries.plan import has_next_round
from events.seating.services import moves
from events.seating.services.chairs import recalculate_places, reseat
from events.seating.services.replanning import rearranging
from scoring.errors import RuleError, Unlikely
from scoring.game import Entry, Game, Outcome, SideOutcome
from scoring.sheets import check_finishers


def set_score(
    event: Event,
    player: Player,
    number: int,
    entry: Entry,
    table: int | None = None,
    with_partner: bool = False,
    confirmed: bool = False,
) -> None:
    """Set one player's score in a round, and their partner's if asked.

    `table` seats someone who had no seat that round.
    """
    with rearranging(event, player):
        round = _started_round(event, player, number)
        game = event.rules.in_round(number).game
        outcome = _store(event, round, player, entry)
        if not confirmed and (doubt := game.doubt_score(outcome.points)):
            raise Unlikely(doubt)
        partner = partner_of(round, player)
        if partner and with_partner:
            expect_as_shown(score_facts(round, [partner.number]))
            _follow_partner(event, round, partner, outcome.points)
        if partner and game.asked_tallies:
            _check_tallies(game, round, [player, partner])
        seated = room(round)
        if player.number in tables_by_player(round):
            table = tables_by_player(round)[player.number]
        elif table in seated:
            reseat(event, round, {table: [*seated[table], player.number]})
        elif table is not None:
            raise RuleError(f"Nobody was at table {table} in that round.", "table")
        if table is not None:
            recalculate_places(event, round, [table])
            check_tables(event, round, [table])
            protect_scores(round, [table])
        else:
            check_cards_allow(event, [player])


def clear_score(event: Event, player: Player, number: int) -> None:
    """Record that a player missed a round, which takes their seat in it too."""
    with rearranging(event, player):
        round = _started_round(event, player, number)
        before = _points(round, player)
        round.scores.filter(player=player).delete()
        if table := tables_by_player(round).get(player.number):
            others = [each for each in room(round)[table] if each != player.number]
            reseat(event, round, {table: others})
            protect_scores(round, [table])
        log(event, f"Cleared the score of {player.token} in round {number}", before)


def exchange_scores(event: Event, round: Round, one: Player, other: Player) -> None:
    scores = list(round.scores.filter(player__in=[one, other]))
    round.scores.filter(player__in=[one, other]).delete()
    for score in scores:
        score.player = other if score.player_id == one.pk else one
        score.revision = None  # no sheet gave it to them
        check_total_allows(event, score.player, round.number, score.points)
    Score.objects.bulk_create(scores)
    check_cards_allow(event, [one, other])


def follow_the_scores(event: Event, round: Round, tables: Collection[int]) -> None:
    """Check these tables and decide their moves again, after scores have moved."""
    check_tables(event, round, tables)
    protect_scores(round, tables)
    if round.is_open and has_next_round(event, round):
        moves.decide_again(event, round, tables)


def check_tables(event: Event, round: Round, tables: Collection[int]) -> None:
    game = event.rules.in_round(round.number).game
    for at in sittings(event, round, tables):
        check_finishers(game, at.sides, at.points, at.names)
        check_cards_allow(event, at.players)


def protect_scores(round: Round, tables: Collection[int]) -> None:
    """Stop a phone's older sheet from replacing any scores at these tables unasked."""
    seats = round.seats.filter(table__number__in=tables)
    scored = seats.filter(player__in=round.scores.values("player"))
    mark_sheets_changed(round, set(scored.values_list("table__number", flat=True)))


def mark_sheets_changed(round: Round, tables: Collection[int]) -> None:
    """Add an empty revision to these sheets, so that a phone with an older one asks."""
    chosen = round.event.tables.filter(number__in=tables)
    sheets = [Sheet(round=round, table=table) for table in chosen]
    Sheet.objects.bulk_create(sheets, ignore_conflicts=True)
    saves = round.sheets.filter(table__in=chosen).values_list("pk")
    revisions = []
    for sheet, latest in saves.annotate(Max("revisions__number")):
        revision = Revision(
            sheet_id=sheet,
            number=(latest or 0) + 1,
            key=new_key(),
            payload={"entries": {}},
            author=Role.ORGANISER,
        )
        revisions.append(revision)
    Revision.objects.bulk_create(revisions)


def _store(event: Event, round: Round, player: Player, entry: Entry) -> Outcome:
    game = event.rules.in_round(round.number).game
    outcome = game.read(entry, [str(player)])
    check_total_allows(event, player, round.number, outcome.points)
    before = _points(round, player)
    Score.objects.update_or_create(
        event=event,
        round=round,
        player=player,
        defaults={
            "revision": None,
            "entry": outcome.entry,
            "points": outcome.points,
            "tallies": outcome.tallies or None,
        },
    )
    action = f"Set the score of {player.token} in round {round.number}"
    log(event, action, before, result_in_words(game, outcome.points, outcome.entry))
    return outcome


def _follow_partner(event: Event, round: Round, player: Player, points: int) -> None:
    """Give a player their partner's points. They keep their own tallies."""
    entry = {"total": points}
    if stored := round.scores.filter(player=player).first():
        if stored.points == points:
            return
        for key in event.rules.game.asked_tallies:
            entry[key] = stored.entry.get(key, 0)
    _store(event, round, player, entry)


def _check_tallies(game: Game, round: Round, partners: list[Player]) -> None:
    """Refuse partners' tallies that come to more than their shared score allows."""
    scores = list(round.scores.filter(player__in=partners))
    if len({score.points for score in scores}) == 1:
        outcomes = tuple(game.read(score.entry) for score in scores)
        game.check_table([SideOutcome(tuple(map(str, partners)), outcomes)])


def _started_round(event: Event, player: Player, number: int) -> Round:
    round = event.rounds.filter(number=number).first()
    if round is None or round.is_planned:
        raise OutOfDate
    expect_as_shown(score_facts(round, [player.number]))
    return round


def _points(round: Round, player: Player) -> int | str:
    score = round.scores.filter(player=player).first()
    return score.points if score else "No score"
