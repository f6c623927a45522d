"""`mtb-audit audit` on a Bulk Data export of 2,000 patients, and of 20,000."""

import subprocess
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import mtb_audit, resident_megabytes


def _note_peaks(pid: int, peaks: dict[int, float]) -> None:
    with suppress(OSError, IndexError):  # it has just ended
        peaks[pid] = resident_megabytes(pid, "VmHWM")
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                _note_peaks(int(child), peaks)


def _seconds(patients: int) -> float:
    with TemporaryDirectory() as folder:
        export, results = Path(folder, "export"), Path(folder, "results.jsonl")
        synthesize = mtb_audit("synthesize", export, "--format", "bulk", "--count", patients)
        subprocess.run(synthesize, check=True, capture_output=True)
        audit = mtb_audit("audit", *export.glob("*.ndjson"), "--format", "jsonl")
        peaks: dict[int, float] = {}
        began = time.perf_counter()
        with results.open("wb") as output, subprocess.Popen(audit, stdout=output) as process:
            while process.poll() is None:
                _note_peaks(process.pid, peaks)
                time.sleep(0.05)
        seconds = time.perf_counter() - began
        audited = results.read_bytes().count(b"\n")
    if process.returncode or audited != patients:
        raise SystemExit(f"exit {process.returncode}, with {audited} of {patients} audited")
    print(
        f"{patients:>6} patients {seconds:5.1f} s;"
        f" the peaks of {len(peaks)} processes add up to {sum(peaks.values()):.0f} MB"
    )
    return seconds


def main() -> None:
    small, large = _seconds(2_000), _seconds(20_000)
    print(f"{large / small:.1f} x the time")


if __name__ == "__main__":
    main()
