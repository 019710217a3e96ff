"""A helper's page while strangers ask for the slowest pages that need no sign-in.

Run with `python -m benchmarks.open_pages`.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from tempfile import TemporaryDirectory
from time import sleep
from urllib.parse import urlencode

from benchmarks.burst import timed
from scoring.games import load
from tests.servers import Phone, Server

STRANGERS = 4
REQUESTS_EACH = 3


def slow_chart(name, sketches=((),) * 6):
    parts = []
    for index, count in enumerate([1, 1, 7, 7, 7, 7]):
        part = {"key": f"p{index}", "face": index + 1, "count": count}
        needs = [f"p{index - 1}"] if index else []
        parts.append({**part, "needs": needs, "sketch": sketches[index]})
    return {"name": name, "parts": parts}


def long_game(players=20, moves=5000):
    """As its page carries it. Nobody ever scores, so it never ends."""
    names = [f"Sample {number}" for number in range(players)]
    throw_off = ["roll 6", *["roll 1"] * (players - 1)]
    throws = ["roll 2 2 3 3 4 6"] * (moves - players)
    return json.dumps(
        ["farkle", load("farkle").options(), names, throw_off + throws, []]
    )


def _ask_for_odds(server, number):
    """Each chart differs, so that no answer is remembered."""
    chart = slow_chart("Sample")
    chart["parts"][-1]["key"] = f"last{number}"
    return timed(Phone(server), "/odds/?" + urlencode({"own": json.dumps(chart)}))


def _press(server, _number):
    form = {"match": long_game(moves=4999), "throw": 6}
    return timed(Phone(server), "/play/", form)


def _row(server, helper_page, label, ask):
    helper_times = []
    with ThreadPoolExecutor(STRANGERS) as pool:
        numbers = range(STRANGERS * REQUESTS_EACH)
        asked = [pool.submit(ask, server, number) for number in numbers]
        while not all(each.done() for each in asked):
            helper_times.append(timed(Phone(server), helper_page))
            sleep(0.1)
    slowest = max(each.result() for each in asked)
    figures = slowest, median(helper_times), max(helper_times)
    print(f"| {label} |", " | ".join(f"{each / 1000:.2f} s" for each in figures), "|")


def _main():
    with TemporaryDirectory() as folder:
        server = Server(folder)
        helper_page = server.demo("--players", 60, "--played", 3)["helper"]
        server.start()
        try:
            timed(Phone(server), helper_page)  # the first also loads its code
            print(
                "| Four at once ask for | Their longest wait | The helper's median | "
                "The helper's longest |"
            )
            print("| --- | --- | --- | --- |")
            _row(server, helper_page, "The odds of a slow chart", _ask_for_odds)
            _row(server, helper_page, "A press at Farkle's last move", _press)
        finally:
            server.stop()


if __name__ == "__main__":
    _main()
