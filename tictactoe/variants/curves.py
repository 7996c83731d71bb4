"""How each long game's score becomes a chance. `scripts/fit_curves.py` writes this file."""

from ..search.estimate import Curve

ULTIMATE = Curve(slope=0.658, bend=9.68)
NINE_BY_NINE = Curve(slope=0.000404, bend=9.06e-07)
FIFTEEN_BY_FIFTEEN = Curve(slope=0.00213, bend=0.0)
