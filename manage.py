#!/usr/bin/env python
from beetledrive.console import main

if __name__ == "__main__":
    main(default_command="help")
