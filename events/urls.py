"""Who can reach what. Each role has a namespace, which core.views.guard checks.

A role's "home" is where it works on the night, which for the organiser is the desk.
"""

from django.apps import apps
from django.urls import URLPattern, URLResolver, include, path

from events.access.views import connect, entrance, hall_link, laptop
from events.bookings.views import booking, cancelling, debts, takings
from events.clubs.views import club, night, season
from events.door.views import arrivals, walk_ins
from events.importing import views as importing
from events.models import Role
from events.overview import views as overview
from events.players.views import roster, selections
from events.pot import views as pot
from events.printing.views import fundraiser, kit, print_room
from events.prizes import views as prizes
from events.raffle import views as raffle
from events.rounds import views as rounds
from events.scores.views import cards, corrections, staff, table, winners
from events.seating.views import past_seats, room, who
from events.setup.views import afterwards, events, history, turns
from events.show.views import bell, remote, screen
from events.storage.views import backups, exports
from events.tools.views import charts, classroom, games, manual, odds, play

AT_A_TABLE = [
    path("table/<int:number>/", table.table, name="table"),
    path("table/<int:number>/changes/", table.changes, name="changes"),
    path("table/<int:number>/round/<int:round_number>/", table.sheet, name="sheet"),
    path("table/<int:number>/round/<int:round_number>/who/", who.who, name="who"),
    path("table/<int:number>/round/<int:round_number>/bell/", bell.bell, name="bell"),
    path(
        "table/<int:number>/round/<int:round_number>/moves/",
        table.who_moved,
        name="who-moved",
    ),
]
HALL = [
    *AT_A_TABLE,
    path("", hall_link.pick_table, name="home"),
    path(
        "table/<int:number>/after/<int:round_number>/to/<int:to>/",
        table.moved,
        name="moved",
    ),
]
STAFF = [
    *AT_A_TABLE,
    path("table/", staff.find_table, name="find-table"),
    path("cards/", cards.cards, name="cards"),
    path("cards/best/", cards.best_cards, name="best-cards"),
    path("cards/walk-in/", cards.walk_in_card, name="walk-in-card"),
    path("cards/<int:number>/", cards.card, name="card"),
    path("cards/<int:number>/mend/", cards.clear_or_pass_on, name="mend-card"),
    path("door/", arrivals.door, name="door"),
    path("door/check-in/", arrivals.check_in, name="check-in"),
    path("door/walk-in/", walk_ins.walk_in, name="walk-in"),
    path("door/<int:number>/", arrivals.arrival, name="arrival"),
    path("door/booking/<int:pk>/", booking.booking, name="booking"),
    path("door/booking/<int:pk>/balance/", booking.take_balance, name="take-balance"),
    path("door/booking/<int:pk>/pay/", booking.pay, name="pay"),
    path("door/booking/<int:pk>/people/", booking.add_members, name="add-members"),
    path("door/booking/<int:pk>/extra/", booking.add_extra, name="add-extra"),
    path("door/booking/<int:pk>/sell/", booking.sell_extras, name="sell-extras"),
    path("door/line/<int:pk>/", booking.line, name="line"),
    path("door/payment/<int:pk>/", booking.payment, name="payment"),
]
HELPER = [path("", staff.helper_home, name="home"), *STAFF]
RUNNING_THE_ROOM = [
    path("start/", rounds.start, name="start"),
    path("next-round/", rounds.next_round, name="next-round"),
    path("finish/", rounds.finish, name="finish"),
    path("finish/ask/", rounds.ask_to_finish, name="ask-to-finish"),
    path("cards/winners/", winners.winners, name="winners"),
    path("undo-round/", rounds.undo_round, name="undo-round"),
    path("undo-finish/", rounds.undo_finish, name="undo-finish"),
    path("round-count/", rounds.round_count, name="round-count"),
    path("interval/", rounds.interval, name="interval"),
    path("go/", remote.go, name="go"),
    path("shout/", remote.shout, name="shout"),
    path("false-call/", remote.false_call, name="false-call"),
    path("show/", remote.show, name="show"),
    path("settle/", remote.settle, name="settle"),
    path("raffle/", raffle.raffle, name="raffle"),
    path("raffle/show/", raffle.show, name="show-raffle"),
    path("raffle/draw/", raffle.draw, name="draw"),
    path("raffle/undo/", raffle.undo_draw, name="undo-draw"),
    path("raffle/remove/", raffle.remove_book, name="remove-book"),
]
HOST = [
    *RUNNING_THE_ROOM,
    path("", remote.remote, name="home"),
    path("arrivals/", remote.seat_arrivals, name="seat-arrivals"),
    path("notice/", remote.notice, name="notice"),
    path("reveal/", remote.reveal, name="reveal"),
    path("settle/undo/", remote.unsettle, name="unsettle"),
]
DISPLAY = [
    path("", screen.screen, name="home"),
    path("standings/", screen.standings, name="standings"),
]
STANDINGS = [path("", screen.standings, name="home")]
ORGANISER = [
    *STAFF,
    *RUNNING_THE_ROOM,
    path("", overview.overview, name="overview"),
    path("night/", rounds.desk, name="home"),
    path("reveal/", remote.reveal, name="desk-reveal"),
    path("raffle/again/", raffle.start_again, name="raffle-again"),
    path("replay-round/", rounds.replay_round, name="replay-round"),
    path("scoring/", rounds.scoring, name="scoring"),
    path("roll-for-everyone/", rounds.roll_for_everyone, name="roll-for-everyone"),
    path("dismiss/", rounds.dismiss, name="dismiss"),
    path("standings/", screen.standings, name="standings"),
    path("standings/share/", connect.share_standings, name="share-standings"),
    path("settings/", events.settings, name="settings"),
    path("settings/chart/", charts.event_editor, name="chart"),
    path("settings/creatures/", turns.creatures, name="creatures"),
    path("settings/plan/", events.plan, name="plan"),
    path("settings/delete/", afterwards.delete, name="delete"),
    path("history/", history.history, name="history"),
    path("players/", roster.players, name="players"),
    path("players/<int:number>/", roster.player, name="player"),
    path("players/<int:number>/withdraw/", roster.withdraw, name="withdraw"),
    path("players/<int:number>/played/", roster.played, name="played"),
    path(
        "players/<int:number>/round/<int:round_number>/",
        corrections.score,
        name="score",
    ),
    path("players/<int:number>/bring-back/", roster.bring_back, name="bring-back"),
    path("players/<int:number>/remove/", roster.remove, name="remove-player"),
    path("players/<int:number>/part/", selections.stop_sharing, name="stop-sharing"),
    path("players/ticked/", selections.ticked, name="ticked"),
    path("players/family-teams/", selections.family_teams, name="family-teams"),
    path("seating/families/", room.families, name="families"),
    path("seating/", room.seating, name="seating"),
    path("seating/seat/", room.seat, name="seat"),
    path("seating/move/", room.move, name="move"),
    path("seating/round/<int:round_number>/", past_seats.past_seat, name="past-seat"),
    path("seating/add-table/", room.add_table, name="add-table"),
    path("seating/close-table/<int:number>/", room.close_table, name="close-table"),
    path("connect/", connect.connect, name="connect"),
    path("connect/laptop/", connect.watch_laptop, name="watch-laptop"),
    path("connect/adapter/", connect.choose_adapter, name="choose-adapter"),
    path("connect/replace-link/", connect.replace_link, name="replace-link"),
    path("connect/replace-code/", connect.replace_code, name="replace-code"),
    path("connect/hall-link/", connect.switch_hall_link, name="hall-link"),
    path("connect/phones-start/", connect.choose_start, name="phones-start"),
    path("connect/my-phone/", connect.sign_in_phone, name="sign-in-phone"),
    path("big-screen/", connect.screen, name="screen"),
    path("prizes/", prizes.prizes, name="prizes"),
    path("prizes/add/", prizes.add, name="add-prize"),
    path("prizes/<int:pk>/", prizes.describe, name="describe-prize"),
    path("prizes/each-round/", prizes.round_prize, name="round-prize"),
    path("prizes/remove/", prizes.remove, name="remove-prize"),
    path("prizes/choose/", prizes.choose, name="choose-winners"),
    path("prizes/one-each/", prizes.one_each, name="one-prize-each"),
    path("prizes/ties/", prizes.ties, name="ties"),
    path("takings/pot/", pot.pot, name="pot"),
    path("club/", night.regular, name="regular"),
    path("club/set-up/", night.adopt, name="adopt-set-up"),
    path("prizes/reveal/", prizes.reveal, name="reveal"),
    path("prizes/dispute/", prizes.dispute, name="dispute"),
    path("players/import/", importing.import_list, name="import"),
    path("seating/arrivals/", room.seat_arrivals, name="seat-arrivals"),
    path("players/remove/", cancelling.remove_players, name="remove-players"),
    path("door/notes/", arrivals.show_notes, name="show-notes"),
    path("door/booking/<int:pk>/details/", booking.details, name="booking-details"),
    path("door/booking/<int:pk>/refund/", booking.refund, name="refund"),
    path("door/booking/<int:pk>/donate/", booking.donate, name="donate"),
    path("door/booking/<int:pk>/cancel/", cancelling.cancel_booking, name="cancel"),
    path("takings/", takings.takings, name="takings"),
    path("takings/prices/", takings.prices, name="prices"),
    path("takings/paid/", debts.who_has_paid, name="who-has-paid"),
    path("takings/paid/<int:pk>/", debts.mark_paid, name="mark-paid"),
    path("takings/paid/undo/<int:pk>/", debts.undo_paid, name="undo-paid"),
    path("takings/report/", takings.treasurers_report, name="report"),
    path("takings/kitchen/", takings.kitchen, name="kitchen"),
    path("export/<str:file>", exports.export, name="export"),
    path("settings/copy/", afterwards.copy, name="copy"),
    path("settings/erase/", afterwards.erase, name="erase"),
    path("print/poster/", fundraiser.poster, name="poster"),
    path("print/tickets/", fundraiser.tickets, name="tickets"),
    path("print/summary/", fundraiser.summary, name="summary"),
    path("print/<slug:document>.png", fundraiser.picture, name="picture"),
    path("print/thumbnails.webp", print_room.thumbnails, name="thumbnails"),
    path("print/<slug:document>.webp", fundraiser.preview, name="preview"),
    path("print/", print_room.print_room, name="print"),
    path("print/<slug:key>.pdf", print_room.document, name="document"),
]
CLUB = [
    path("", club.home, name="home"),
    path("next/", club.next_night, name="next-night"),
    path("members/", club.list_members, name="members"),
    path("members/<int:pk>/", club.member, name="member"),
    path("members/<int:pk>/delete/", club.remove_member, name="delete-member"),
    path("seasons/new/", club.new_season, name="new-season"),
    path("seasons/<int:pk>/", season.season, name="season"),
    path("seasons/<int:pk>/<str:file>", season.file, name="season-file"),
    path("settings/", club.settings, name="settings"),
    path("club.json", club.export, name="export"),
    path("delete/", club.delete, name="delete"),
]
SEASON = [path("", season.shared, name="home")]
ON_A_SITE: list[URLPattern | URLResolver] = []
if apps.is_installed("allauth"):
    from events import site_urls

    ORGANISER += site_urls.ORGANISER
    CLUB += site_urls.CLUB
    ON_A_SITE += site_urls.urlpatterns

urlpatterns = [
    path("t/<slug:ref>/", include((AT_A_TABLE, Role.CAPTAIN.value))),
    path("hall/<slug:ref>/", include((HALL, Role.HALL.value))),
    path("", entrance.home, name="home"),
    path("join/", entrance.join, name="join"),
    path("sign-in/<slug:key>/", entrance.sign_in, name="sign-in"),
    path("login/", entrance.log_in, name="login"),
    path("logout/", entrance.log_out, name="logout"),
    path("password/", entrance.change_password, name="password"),
    path("new/", events.new, name="new"),
    path("rehearse/", events.rehearse, name="rehearse"),
    path("restore/", exports.restore, name="restore"),
    path("backups/", backups.list_backups, name="backups"),
    path("quit/", laptop.quit_app, name="quit"),
    path("new/poster.webp", fundraiser.new_poster, name="new-poster"),
    path("games/", games.games, name="games"),
    path("new/plan/", events.plan_new, name="plan"),
    path("help/", manual.contents, name="help"),
    path("help/<slug:page>/", manual.read, name="help-page"),
    path("play/", play.play, name="play"),
    path("dice/", classroom.dice, name="dice"),
    path("classroom/", classroom.classroom, name="classroom"),
    path("classroom/chart/", classroom.wall_chart, name="wall-chart"),
    path("odds/", odds.odds_page, name="odds"),
    path("kit/", kit.kit, name="kit"),
    path("kit/kit.pdf", kit.pdf, name="kit-pdf"),
    path("kit/preview.webp", kit.preview, name="kit-preview"),
    path("new/from-kit/", kit.keep, name="keep-kit"),
    path("chart/", charts.editor, name="chart"),
    path("events/<slug:ref>/", include((ORGANISER, Role.ORGANISER.value))),
    path("host/<slug:ref>/", include((HOST, Role.HOST.value))),
    path("helper/<slug:ref>/", include((HELPER, Role.HELPER.value))),
    path("screen/<slug:ref>/", include((DISPLAY, Role.DISPLAY.value))),
    path("standings/<slug:ref>/", include((STANDINGS, Role.STANDINGS.value))),
    path("clubs/<slug:ref>/", include((CLUB, "club"))),
    path("season/<slug:ref>/", include((SEASON, "season"))),
    *ON_A_SITE,
]
