"""A worker's resident memory over 50,000 flagged, stored audits."""

from tempfile import TemporaryDirectory

from benchmarks.harness import mtb_audit, started
from benchmarks.requests import order_sign

_REQUESTS, _STEP = 50_000, 5_000


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        started(mtb_audit("serve", "--database", f"sqlite:///{folder}/db"), b"reviewId") as server,
    ):
        print(f"{0:>6} requests {server.megabytes():6.1f} MB", flush=True)
        for done in range(0, _REQUESTS, _STEP):
            server.load(map(order_sign, range(done, done + _STEP)), callers=4)
            print(f"{done + _STEP:>6} requests {server.megabytes():6.1f} MB", flush=True)


if __name__ == "__main__":
    main()
