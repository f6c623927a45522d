from tests.cds_service.conftest import postgres  # noqa: F401
