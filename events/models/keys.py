"""Random keys, codes and seeds."""

import secrets

CODE_LETTERS = "ACDEFHJKMNPRTUVWXY34679"  # none that is easily misread as another
CODE_LENGTH = 6


def new_key() -> str:
    return secrets.token_urlsafe(15)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_short_key() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(8)).lower()


def new_seed() -> int:
    return secrets.randbelow(2**31)
