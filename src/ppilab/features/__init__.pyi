from .autocovariance import auto_covariance as auto_covariance
from .ctd import local_descriptors as local_descriptors
from .ctd import mcd as mcd
from .encoders import ENCODERS as ENCODERS
