"""Who is calling, and what they may do."""

from cds_service.trust.api import Caller, api_caller
from cds_service.trust.hooks import hook_client
from cds_service.trust.keys import KeyRing
from cds_service.trust.replays import UsedTokens

__all__ = ["Caller", "KeyRing", "UsedTokens", "api_caller", "hook_client"]
