"""Who is calling, and what they may do."""

from cds_service.trust.api import Caller, api_caller
from cds_service.trust.keys import KeyRing

__all__ = ["Caller", "KeyRing", "api_caller"]
