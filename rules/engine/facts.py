"""The facts behind a verdict, as a reviewer sees them."""

from collections.abc import Iterator, Sequence

from rules.case import Ending, Fact, GeneResult, History, MarkerResult
from rules.engine.lines import TherapyLine
from rules.engine.picture import Picture
from rules.engine.profile import newest
from rules.engine.result_words import marker_name, reading
from rules.report import ShownFact

Result = GeneResult | MarkerResult


def shown(name: str, words: str, fact: Fact) -> ShownFact:
    return ShownFact(
        name=name, reading=words, reported=fact.reported, date=fact.date, source=fact.source
    )


def shown_result(result: Result) -> ShownFact:
    name = result.variant.gene if isinstance(result, GeneResult) else marker_name(result.marker)
    return shown(name, reading(result), result)


def relevant_results(picture: Picture, relied_on: Sequence[Result]) -> list[Result]:
    """What the indication looked at, then every other alteration that the pack has a name for."""
    known = [result for result, _ in picture.profile.classed]
    return list(dict.fromkeys([*relied_on, *known, *picture.new_changes]))


def shown_facts(picture: Picture, results: Sequence[Result]) -> Iterator[ShownFact]:
    yield from map(shown_result, results)
    diagnosis = max(
        picture.diagnoses,
        key=lambda d: (d.histology in picture.histologies, not d.indirect, d.source),
    )
    histology = ", ".join(sorted(picture.histologies)) or "histology not stated"
    yield shown("Diagnosis", f"{picture.book.cancer.disease} cancer, {histology}", diagnosis)
    stages = {stage.group: stage for stage in sorted(picture.stages, key=_source)}
    yield from (shown("Stage", f"stage {group}", stage) for group, stage in stages.items())
    sites = {m.site: m for m in sorted(picture.metastases, key=_source)}
    yield from (shown("Metastasis", site or "site not stated", m) for site, m in sites.items())
    scores = {score.ecog: score for score in sorted(picture.performance, key=_source)}
    for ecog, score in scores.items():
        yield shown("Performance", "unreadable" if ecog is None else f"ECOG {ecog}", score)
    for status in sorted(newest(picture.statuses), key=_source)[:1]:
        yield shown("Disease status", status.course, status)
    yield ShownFact(name="Prior therapy", reading=history_words(picture))


def history_words(picture: Picture) -> str:
    lines = [line.words + _outcome(line) for line in picture.lines]
    if picture.history_gap:
        lines.append("unknown" if not lines else "possibly more")
    none = "none, as stated" if picture.case.history is History.NONE_ASSERTED else "none recorded"
    return " → ".join(lines) or none


def _outcome(line: TherapyLine) -> str:
    if line.continued:
        return " (current)"
    if line.curative and not line.failed and line.ending in (None, Ending.PROGRESSION):
        return " (curative)"
    return f" ({line.ending})" if line.ending else ""


def basis(picture: Picture, results: Sequence[Result], poor_ecog: int) -> tuple[str, ...]:
    poor = picture.ecog is not None and picture.ecog >= poor_ecog
    earlier = [line for line in picture.earlier if line.counts]
    return (
        f"histology: {' '.join(sorted(picture.histologies))}",
        f"stage: {'metastatic' if picture.metastatic else picture.stage}",
        f"sites: {' '.join(sorted({m.site or 'other' for m in picture.metastases}))}",
        f"deceased: {picture.case.patient.deceased}",
        f"ecog: {picture.ecog if poor else 'not poor'}",
        *sorted({reading(result) for result in results}),
        *(f"after {line.words}" for line in earlier if not line.drugs <= picture.regimen),
        f"progressions: {len(set(picture.progressions))}",
    )


def _source(fact: Fact) -> tuple[str, str]:
    return fact.source, fact.reported
