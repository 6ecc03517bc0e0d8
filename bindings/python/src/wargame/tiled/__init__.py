"""Maps in the editor Tiled: export a scenario, paint over a scan of a board, and import it again.

This needs the extra "tiled". `python -m wargame.tiled` and `wargame-tiled` are its command.
"""

from ._errors import MapError, MapWarning
from ._export import Scan, export_map
from ._import import import_map

__all__ = ["MapError", "MapWarning", "Scan", "export_map", "import_map"]
