"""PSI-BLAST profiles: computed once, stored by sequence, or read from a user's own files."""

from ppilab.profiles.ascii_pssm import read_pssm, read_pssm_folder
from ppilab.profiles.compute import compute_profiles, load_profiles, recipe
from ppilab.profiles.database import Database, cached_database, prepare_database
from ppilab.profiles.profile import Profile
from ppilab.profiles.settings import Settings

__all__ = [
    "Database",
    "Profile",
    "Settings",
    "cached_database",
    "compute_profiles",
    "load_profiles",
    "prepare_database",
    "read_pssm",
    "read_pssm_folder",
    "recipe",
]
