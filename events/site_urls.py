"""The routes that only a hosted site has. events/urls.py adds them to its own."""

from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import RedirectView

from events.accounts.views import account, committee, sign_in
from events.models import Role
from events.online.views import book, guest, organise

BOOKING = [
    path("", book.book, name="home"),
    path("picture.png", book.picture, name="picture"),
]
GUEST = [
    path("", guest.booking, name="home"),
    path("change/", guest.change, name="change"),
    path("cancel/", guest.cancel, name="cancel"),
    path("accept/", guest.accept, name="accept"),
    path("night.ics", guest.calendar, name="calendar"),
]
ORGANISER = [
    path("committee/", committee.committee, name="committee"),
    path("committee/<int:pk>/remove/", committee.remove, name="remove-member"),
    path("online/", organise.booking_page, name="booking-page"),
    path("online/settings/", organise.settings, name="booking-settings"),
    path("online/close/", organise.close, name="close-bookings"),
    path("online/remind/", organise.remind, name="remind"),
    path("online/unsent/", organise.unsent, name="unsent"),
    path("online/<int:pk>/remove/", organise.remove_guest, name="remove-guest"),
    path("online/guests.csv", organise.guests, name="guests"),
]
CLUB = [
    path("committee/", committee.club_committee, name="committee"),
    path(
        "committee/<int:pk>/remove/", committee.remove_from_club, name="remove-member"
    ),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("book/<slug:ref>/", include((BOOKING, Role.BOOKING.value))),
    path("booking/<slug:ref>/", include((GUEST, Role.GUEST.value))),
    path("account/", account.account, name="account"),
    path("account/everything.zip", account.everything, name="everything"),
    path("account/delete/", account.delete, name="delete-account"),
    # These three names are allauth's.
    path("login/email/", sign_in.ask_for_code, name="account_request_login_code"),
    path("login/code/", sign_in.type_code, name="account_confirm_login_code"),
    path(
        "login/again/", RedirectView.as_view(pattern_name="login"), name="account_login"
    ),
]
