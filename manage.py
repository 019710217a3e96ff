#!/usr/bin/env python
"""Run one of beetledrive's commands from a checkout."""

from beetledrive.console import main

if __name__ == "__main__":
    main(default_command="help")
