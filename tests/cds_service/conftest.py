import os

import pytest

from tests.cds_service.store.postgres import Cluster, find_programs


@pytest.fixture(scope="session")
def postgres():
    """A throwaway PostgreSQL cluster on loopback, which a test may stop and start."""
    programs = find_programs()
    if programs is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("PostgreSQL's server programs are not installed")
    with Cluster(programs) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path}/reviews.db"
        return
    cluster = request.getfixturevalue("postgres")
    url = cluster.new_database()
    yield url
    cluster.drop_database(url)  # quick now; slow once its files have reached the disk
