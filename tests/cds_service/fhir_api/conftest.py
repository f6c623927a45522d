from tests.cds_service.support.fixtures import service

__all__ = ["service"]
