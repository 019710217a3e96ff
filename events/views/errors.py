from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def problem(request: HttpRequest, title: str, advice: str, status: int) -> HttpResponse:
    return render(request, "problem.html", {"title": title, "advice": advice}, status=status)


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Nothing was changed. Go back, reload the page and try again. Cookies must be allowed."
    return problem(request, "That page had expired", advice, 403)
