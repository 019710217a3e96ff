"""Who can reach what. Each role has a namespace, whose proof views.access checks."""

from django.contrib.auth import views as auth
from django.urls import include, path

from events.forms.sign_in import SignInForm
from events.models import Role
from events.views import cards, display, door, entrance, staff, table, who
from events.views.organiser import (
    afterwards,
    backups,
    bookings,
    desk,
    events,
    exports,
    hall,
    history,
    players,
    printing,
    prizes,
    scores,
    seating,
    takings,
)
from events.views.tools import blank, charts, classroom, odds, play

AT_A_TABLE = [
    path("table/<int:number>/", table.table, name="table"),
    path("table/<int:number>/changes/", table.changes, name="changes"),
    path("table/<int:number>/round/<int:round_number>/", table.sheet, name="sheet"),
    path("table/<int:number>/round/<int:round_number>/who/", who.who, name="who"),
]
STAFF = [
    *AT_A_TABLE,
    path("table/", staff.find_table, name="find-table"),
    path("cards/", cards.cards, name="cards"),
    path("cards/walk-in/", cards.walk_in_card, name="walk-in-card"),
    path("cards/<int:number>/", cards.card, name="card"),
    path("cards/<int:number>/mend/", cards.mend, name="mend-card"),
    path("door/", door.door, name="door"),
    path("door/check-in/", door.check_in, name="check-in"),
    path("door/walk-in/", door.walk_in, name="walk-in"),
    path("door/<int:number>/", door.arrival, name="arrival"),
]
HELPER = [path("", staff.helper_home, name="home"), *STAFF]
DISPLAY = [
    path("", display.screen, name="home"),
    path("standings/", display.standings, name="standings"),
]
ORGANISER = [
    *STAFF,
    path("", desk.desk, name="home"),
    path("start/", desk.start, name="start"),
    path("next-round/", desk.next_round, name="next-round"),
    path("finish/", desk.finish, name="finish"),
    path("undo-finish/", desk.undo_finish, name="undo-finish"),
    path("undo-round/", desk.undo_round, name="undo-round"),
    path("replay-round/", desk.replay_round, name="replay-round"),
    path("round-count/", desk.round_count, name="round-count"),
    path("interval/", desk.interval, name="interval"),
    path("scoring/", desk.scoring, name="scoring"),
    path("roll-for-everyone/", desk.roll_for_everyone, name="roll-for-everyone"),
    path("dismiss/", desk.dismiss, name="dismiss"),
    path("standings/", display.standings, name="standings"),
    path("settings/", events.settings, name="settings"),
    path("settings/chart/", charts.event_editor, name="chart"),
    path("settings/plan/", events.plan, name="plan"),
    path("delete/", afterwards.delete, name="delete"),
    path("history/", history.history, name="history"),
    path("players/", players.players, name="players"),
    path("players/<int:number>/", players.player, name="player"),
    path("players/<int:number>/withdraw/", players.withdraw, name="withdraw"),
    path("players/<int:number>/played/", players.played, name="played"),
    path("players/<int:number>/round/<int:round_number>/", scores.score, name="score"),
    path("players/<int:number>/bring-back/", players.bring_back, name="bring-back"),
    path("players/<int:number>/remove/", players.remove, name="remove-player"),
    path("seating/", seating.seating, name="seating"),
    path("seating/seat/", seating.seat, name="seat"),
    path("seating/move/", seating.move, name="move"),
    path("seating/add-table/", seating.add_table, name="add-table"),
    path("seating/close-table/<int:number>/", seating.close_table, name="close-table"),
    path("connect/", hall.connect, name="connect"),
    path("connect/adapter/", hall.choose_adapter, name="choose-adapter"),
    path("connect/replace-link/", hall.replace_link, name="replace-link"),
    path("connect/replace-code/", hall.replace_code, name="replace-code"),
    path("big-screen/", hall.screen, name="screen"),
    path("prizes/", prizes.prizes, name="prizes"),
    path("prizes/add/", prizes.add, name="add-prize"),
    path("prizes/remove/", prizes.remove, name="remove-prize"),
    path("prizes/choose/", prizes.choose, name="choose-winners"),
    path("prizes/one-each/", prizes.one_each, name="one-prize-each"),
    path("prizes/reveal/", prizes.reveal, name="reveal"),
    path("prizes/dispute/", prizes.dispute, name="dispute"),
    path("players/import/", bookings.import_list, name="import"),
    path("seating/arrivals/", seating.seat_arrivals, name="seat-arrivals"),
    path("takings/", takings.takings, name="takings"),
    path("takings/prices/", takings.prices, name="prices"),
    path("takings/remove/", takings.remove_payment, name="remove-payment"),
    path("takings/report/", takings.treasurers_report, name="report"),
    path("export/<str:file>", exports.export, name="export"),
    path("settings/copy/", afterwards.copy, name="copy"),
    path("settings/erase/", afterwards.erase, name="erase"),
    path("print/", printing.print_room, name="print"),
    path("print/<slug:key>.pdf", printing.document, name="document"),
]

urlpatterns = [
    path("t/<slug:ref>/", include((AT_A_TABLE, Role.CAPTAIN.value))),
    path("", entrance.home, name="home"),
    path("join/", entrance.join, name="join"),
    path("healthz", entrance.health, name="health"),
    path("sign-in/<slug:key>/", entrance.sign_in, name="sign-in"),
    path(
        "login/", auth.LoginView.as_view(authentication_form=SignInForm), name="login"
    ),
    path("logout/", auth.LogoutView.as_view(), name="logout"),
    path(
        "password/", auth.PasswordChangeView.as_view(success_url="/"), name="password"
    ),
    path("new/", events.new, name="new"),
    path("rehearse/", events.rehearse, name="rehearse"),
    path("restore/", exports.restore, name="restore"),
    path("backups/", backups.list_backups, name="backups"),
    path("new/plan/", events.plan_new, name="plan"),
    path("play/", play.play, name="play"),
    path("dice/", classroom.dice, name="dice"),
    path("classroom/", classroom.classroom, name="classroom"),
    path("classroom/chart/", classroom.wall_chart, name="wall-chart"),
    path("odds/", odds.odds_page, name="odds"),
    path("blank/", blank.blank, name="blank"),
    path("chart/", charts.editor, name="chart"),
    path("events/<slug:ref>/", include((ORGANISER, Role.ORGANISER.value))),
    path("helper/<slug:ref>/", include((HELPER, Role.HELPER.value))),
    path("screen/<slug:ref>/", include((DISPLAY, Role.DISPLAY.value))),
]
