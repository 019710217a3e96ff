"""A real mail server on loopback."""

import asyncio
import threading
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.servers import free_port


class MailServer:
    """It takes mail, unless it is given a `refusal` to reply with, or told to hang."""

    def __init__(self):
        self.received, self.refusal = [], None
        self.hangs, self.is_hanging = False, threading.Event()
        self.port = free_port()
        self.controller = Controller(self, "127.0.0.1", self.port)

    def __enter__(self):
        self.controller.start()
        return self

    def __exit__(self, *error):
        self.controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        while self.hangs:
            self.is_hanging.set()
            await asyncio.sleep(0.02)
        if self.refusal:
            return self.refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.received.append(
            message_from_bytes(envelope.content, policy=policy.default)
        )
        return "250 OK"

    def to(self, address):
        return [each for each in self.received if each["To"] == address]


def words_of(message):
    return message.get_body().get_content()
