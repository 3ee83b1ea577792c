"""The only code that knows Memgraph's Python API.

Importing it makes the libraries that `timeline install` copied beside the engine importable. They
go last on the path, so that a version installed in the server's own Python wins.
"""

import sys
from pathlib import Path

from ..layout import LIBRARIES

_libraries = Path(__file__).resolve().parents[2] / LIBRARIES
if _libraries.is_dir() and str(_libraries) not in sys.path:
    sys.path.append(str(_libraries))
