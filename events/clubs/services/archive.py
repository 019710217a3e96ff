"""Exporting a whole club as versioned JSON, and restoring it.

Each night is in it as an exported event. A member goes by their place in the list.
"""

import json
from typing import Any

from django.contrib.auth.models import User
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Model

from events.clubs.services.clubs import MOST_MEMBERS, MOST_SEASONS
from events.core.queries.snapshot import snapshot
from events.core.services.changes import writing
from events.models import Club, Event, Member, Night, Season
from events.setup.services.events import free_slug
from events.storage.services.archive import (
    DAMAGE,
    LARGEST_FILE,
    TOO_BIG,
    export_event,
    parse,
    restore_event,
)
from events.storage.services.verify import require
from scoring.errors import RuleError

FORMAT = "beetledrive-club"
VERSION = 1
CLUB_FIELDS = ["name", "repeats", "usual_date", "substitutes_score_for_members"]
MEMBER_FIELDS = ["name", "kind", "age_group", "venue"]
SEASON_FIELDS = ["name", "best"]


@snapshot()
def export_club(club: Club) -> str:
    members = list(club.members.all())
    positions = {member.pk: position for position, member in enumerate(members)}
    data = {
        "format": FORMAT,
        "version": VERSION,
        "club": _fields_of(club, CLUB_FIELDS),
        "set_up": json.loads(club.set_up),
        "members": [_fields_of(member, MEMBER_FIELDS) for member in members],
        "seasons": [
            {
                **_fields_of(season, SEASON_FIELDS),
                "nights": [
                    _night_data(night, positions) for night in season.nights.all()
                ],
            }
            for season in club.seasons.all()
        ],
    }
    text = json.dumps(data, cls=DjangoJSONEncoder, separators=(",", ":"))
    if len(text) > LARGEST_FILE:
        raise RuleError(TOO_BIG)
    return text


def restore_either(owner: User, content: bytes) -> Event | Club:
    """Make a new event or club from an export. A bad file saves nothing."""
    if FORMAT.encode() not in content[:200]:
        return restore_event(owner, content)
    data = parse(content, FORMAT, VERSION)
    try:
        with writing():
            return _restore_club(owner, data)
    except DAMAGE as error:
        raise RuleError(
            "That file is damaged, so nothing was restored. Export the club again."
        ) from error


def _fields_of(row: Model, fields: list[str]) -> dict[str, Any]:
    return {field: getattr(row, field) for field in fields}


def _night_data(night: Night, positions: dict[int, int]) -> dict[str, Any]:
    attendances = night.attendances.order_by("player__number")
    rows = attendances.values_list("player__number", "member", "in_place_of")
    return {
        "host": positions.get(night.host_id or 0),
        "attendances": [
            {
                "player": number,
                "member": positions[member],
                "in_place_of": positions.get(absent),
            }
            for number, member, absent in rows
        ],
        "event": json.loads(export_event(night.event)),
    }


def _restore_club(owner: User, data: dict[str, Any]) -> Club:
    require(
        len(data["members"]) <= MOST_MEMBERS
        and 1 <= len(data["seasons"]) <= MOST_SEASONS
    )
    set_up = json.dumps(data["set_up"])
    trial = restore_event(owner, set_up.encode())
    require(not trial.players.exists() and not trial.payments.exists())
    trial.delete()

    club = Club(owner=owner, slug=free_slug(data["club"]["name"]), set_up=set_up)
    _save(club, CLUB_FIELDS, data["club"])
    members: dict[int | None, Member | None] = {None: None}
    for position, row in enumerate(data["members"]):
        members[position] = member = Member(club=club)
        _save(member, MEMBER_FIELDS, row)
    for row in data["seasons"]:
        season = Season(club=club)
        _save(season, SEASON_FIELDS, row)
        for night in row["nights"]:
            _restore_night(season, night, members)
    return club


def _restore_night(
    season: Season, data: dict[str, Any], members: dict[int | None, Any]
) -> None:
    event = restore_event(season.club.owner, json.dumps(data["event"]).encode())
    night = season.nights.create(event=event, host=members[data["host"]])
    players = {player.number: player for player in event.players.all()}
    for row in data["attendances"]:
        night.attendances.create(
            player=players[row["player"]],
            member=members[row["member"]],
            in_place_of=members[row["in_place_of"]],
        )


def _save(row: Model, fields: list[str], data: dict[str, Any]) -> None:
    for field in fields:
        require(not isinstance(data[field], dict | list))
        setattr(row, field, data[field])
    row.full_clean()
    row.save()
