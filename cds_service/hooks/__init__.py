"""CDS Hooks 2.0: discovery, the three hooks and feedback."""

from cds_service.hooks.routes import router

__all__ = ["router"]
