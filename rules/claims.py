from rules.engine.claims import ClaimCheck, check_claims

__all__ = ["ClaimCheck", "check_claims"]
