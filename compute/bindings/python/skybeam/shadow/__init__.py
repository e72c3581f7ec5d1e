"""Stands in for SHADOW3's package: write `import skybeam.shadow as Shadow`.

The physics is Skybeam's, without SHADOW3's defects. `Shadow.Beam.shadow3_compatible = True` repeats them.
"""

from . import _tools as ShadowTools
from ._beam import Beam
from ._variables import OE, IdealLensOE, Source

__all__ = ["OE", "Beam", "IdealLensOE", "ShadowTools", "Source"]
