import pytest

from tests.cds_service.store.signings import open_clinic


@pytest.fixture
def clinic(database_url):
    with open_clinic(database_url) as opened:
        yield opened


@pytest.fixture
def replica(clinic):
    """A second store on the same database."""
    with open_clinic(clinic.url) as opened:
        yield opened
