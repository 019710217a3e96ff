import sys

from beetledrive.launcher.starting import main

sys.exit(main(sys.argv[1:]))
