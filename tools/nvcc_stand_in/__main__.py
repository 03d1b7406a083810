"""What a toolkit's bin/nvcc runs, with the toolkit's folder ahead of the user's arguments."""

import sys
from pathlib import Path

from .driver import main

sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
