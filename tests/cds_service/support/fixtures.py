"""Fixtures for a conftest.py to import."""

from contextlib import ExitStack

import pytest

from tests.cds_service.support.live import running
from tests.cds_service.support.mock_ehr import MockEhr


@pytest.fixture
def start_service(tmp_path):
    """Starts a service with the given settings. Those of one test share a database."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(running(tmp_path, **settings))


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    """An unauthenticated service that shows Supported cards too, shared by a module's tests."""
    with running(tmp_path_factory.mktemp("service"), show_supported=True) as started:
        yield started


@pytest.fixture
def ehr():
    with MockEhr() as started:
        yield started
