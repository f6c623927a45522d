import pytest

from tests.cds_service.support.live import serve_command


@pytest.fixture(scope="session")
def running_demo(tmp_path_factory):
    with serve_command(tmp_path_factory.mktemp("demo"), command="demo") as service:
        service.follow_redirects = True
        yield service


@pytest.fixture
def demo(running_demo):
    running_demo.cookies.clear()
    return running_demo
