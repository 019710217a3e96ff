"""A Wi-Fi network, as a phone's camera reads it from a QR code."""

import re
from dataclasses import dataclass

_PUNCTUATION = re.compile(r'[\\;,:"]')


@dataclass(frozen=True)
class WiFi:
    name: str
    password: str = ""  # empty for an open network

    @property
    def qr_text(self) -> str:
        name = _escaped(self.name)
        if not self.password:
            return f"WIFI:T:nopass;S:{name};;"
        return f"WIFI:T:WPA;S:{name};P:{_escaped(self.password)};;"


def _escaped(text: str) -> str:
    return _PUNCTUATION.sub(r"\\\g<0>", text)
