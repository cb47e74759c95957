"""Classifiers in scikit-learn's style. Pair models are symmetric unless told otherwise."""

from ppilab.models.neighbours import PairNeighbours
from ppilab.models.pairs import Pairs
from ppilab.models.projection import RandomProjectionEnsemble
from ppilab.models.svm import PairSVC
from ppilab.models.tuning import TunedPairSVC

__all__ = ["PairNeighbours", "PairSVC", "Pairs", "RandomProjectionEnsemble", "TunedPairSVC"]
