from pathlib import Path

from tests.cds_service.cli.commands import invoke, output_of

SITE_PACK = Path(__file__).parents[3] / "examples" / "site-pack.yaml"


def test_check_runs_a_packs_examples(tmp_path):
    assert "every example has its label" in output_of("knowledge", "check", SITE_PACK)
    wrong = SITE_PACK.read_text().replace("label: supported", "label: unsupported")
    (tmp_path / "site.yaml").write_text(wrong)
    done = invoke("knowledge", "check", tmp_path / "site.yaml")
    assert done.exit_code == 1
    assert "examples[adjuvant-selpercatinib]: expected unsupported, got supported" in done.stdout


def test_show_takes_a_brand_name():
    shown = output_of("knowledge", "show", "Tagrisso")
    assert all(f"id: {id_}" in shown for id_ in ("osimertinib-adjuvant", "egfr-c797s"))
    assert "id: amivantamab-chemo-after-tki" not in shown
