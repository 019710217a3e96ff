"""Signing in and out with a password, by Django's own views."""

from django.contrib.auth import views

from events.forms.sign_in import SignInForm

log_in = views.LoginView.as_view(authentication_form=SignInForm)
log_out = views.LogoutView.as_view()
change_password = views.PasswordChangeView.as_view(success_url="/")
