"""What a pack says of its cancer as a whole, in words."""

from collections.abc import Iterator

from rules.findings import Code
from rules.knowledge.rulebook import FOLLOW_ON
from rules.sheet.terms import Line, Terms, Wording, counted, either, every
from terminology.diseases.cancer_files import cancers
from terminology.features.table import feature, features

_DRUG_LISTS = {
    "immunotherapy": (
        "What counts as immunotherapy",
        "these can pass over a driver's targeted therapy",
    ),
    "chemotherapy": (
        "What counts as chemotherapy",
        "given without targeted therapy, these can pass over it where a driver's rule says so",
    ),
    "cross-resistant": (
        "Cross-resistant classes",
        "after progression on one member of a class, an order for any member {progressed}, "
        "unless a rule accepts it. Any other drug is flagged only after progression on itself",
    ),
    "interchangeable": (
        "Drugs that replace one another",
        "a swap within one of these groups does not start a new line",
    ),
    "across-lines": (
        "Drugs that run across lines",
        "these are no line of their own, progression is not held against them, and while one "
        "runs it fills its place in a regimen without being signed again",
    ),
    "needs-no-ecog": (
        "Regimens that need no ECOG",
        "a regimen of only these needs no performance status. Every other new regimen does",
    ),
    "long-term": (
        "Drugs that are prescribed for months",
        "while one runs, it fills its place in a regimen without being signed again",
    ),
}


def convention(id_: str, terms: Terms) -> Wording:
    if id_ in _DRUG_LISTS:
        title, effect = _DRUG_LISTS[id_]
        names = getattr(terms.pack, id_.replace("-", "_"))
        effect = effect.format(progressed=terms.outcome(Code.PROGRESSED_ON_CLASS))
        drugs = "; ".join(map(terms.drug, names)) or "none"
        return Wording(title, [Line("Drugs", drugs), Line("Meaning", effect)])
    title, lines = _OTHERS[id_]
    return Wording(title, list(lines(terms)))


def _disease(key: str, histologies: tuple[str, ...]) -> str:
    name = cancers()[key].name if key in cancers() else key
    return f"{name} with {either(histologies)} histology" if histologies else name


def _scope(terms: Terms) -> Iterator[Line]:
    cancer = terms.cancer
    covered = {cancer.disease: cancer.only_histologies} | cancer.also_covers
    yield Line("Diagnoses", "; ".join(_disease(*each) for each in covered.items()))
    if cancer.uncovered:
        yield Line("Apart from", "the histologies that it leaves out")
    if cancer.codes:
        yield Line("Also codes that begin with", either(cancer.codes))


def _uncovered(terms: Terms) -> Iterator[Line]:
    for each in terms.cancer.uncovered:
        said = f"with {each.histology} histology, unless another pack takes it, "
        if each.drugs is None:
            said += "nothing is audited."
        else:
            said += f"an order {terms.outcome(Code.OTHER_CANCER_DRUG)} if it has a drug that is "
            said += f"not one of these: {terms.drugs(each.drugs) or 'none'}."
        if each.typical_drugs:
            said += " Beside a covered histology, these drugs show that the order is for this "
            said += f"one: {terms.drugs(each.typical_drugs)}."
        yield Line(each.name, said)
    if not terms.cancer.uncovered:
        yield Line("Left out", "only those that another pack takes")


def _missing_histology(terms: Terms) -> Iterator[Line]:
    cancer = terms.cancer
    if cancer.assumed_histology:
        yield Line("With none recorded", f"{cancer.assumed_histology} is assumed")
    else:
        asked = f"the order {terms.outcome(Code.HISTOLOGY_MISSING)}"
        yield Line("With none recorded", asked if cancer.histologies else "none is asked for")
    if name := cancer.unspecified_histology:
        said = f"“{name}” gives way to any more exact histology. Alone, it fits only the "
        yield Line("With no subtype", f"{said}histology groups that list it")


def _stages(terms: Terms) -> Iterator[Line]:
    cancer = terms.cancer
    needed = "new therapy needs a stage, a metastasis, a resection or a stated intent"
    yield Line("Extent", needed if cancer.staged else "no stage is asked for")
    for heading, stages in {
        "Taken to be treated for cure": cancer.early_stages,
        "Advanced, if not treated for cure": cancer.locally_advanced_stages,
        "May be advanced while untreated": cancer.unresectable_stages,
    }.items():
        yield Line(heading, f"stage {either(stages)}" if stages else "no stage")
    groups = (
        f"{group} is {' or '.join(' '.join(filter(None, pair)) or 'any' for pair in pairs)}"
        for group, pairs in cancer.stage_groups.items()
    )
    yield Line("From T and N, with M0", "; ".join(groups) or "no stage group is worked out")


def _curative_lines(terms: Terms) -> Iterator[Line]:
    usual = "from advanced disease. A curative course is no line unless the cancer grew during it"
    from_diagnosis = "from diagnosis, so a curative course is a line"
    yield Line("Lines are counted", from_diagnosis if terms.cancer.curative_lines_count else usual)
    yield Line("Never a line", "therapy that was stopped for toxicity, or a short bridge")


def _many_lines(terms: Terms) -> Iterator[Line]:
    lines = counted(terms.cancer.many_lines, "earlier line")
    yield Line("Result", f"after {lines} or more, new therapy {terms.outcome(Code.MANY_LINES)}")
    if terms.policy.many_lines:
        yield Line("At this site", f"the policy sets the number to {terms.policy.many_lines}")


def _exclusive_drivers(terms: Terms) -> Iterator[Line]:
    reading = "counts as absent" if terms.cancer.exclusive_drivers else "is still unknown"
    yield Line("With one driver found", f"another driver that has no result {reading}")


def _unlabelled_scores(terms: Terms) -> Iterator[Line]:
    for row in (row for row in features().values() if row.assumed):
        taken = f"is taken as the {feature(row.assumed).name}"
        reading = taken if terms.cancer.unlabelled_scores else "is not used"
        yield Line("Reading", f"a {row.name} percentage that names no score {reading}")


def _start_within_days(terms: Terms) -> Iterator[Line]:
    windows = [f"{d:,} days for {terms.drug(n)}" for n, d in terms.pack.start_within_days.items()]
    yield Line("Limit", every([*windows, f"{FOLLOW_ON.days} days{' otherwise' * bool(windows)}"]))
    yield Line("Result", f"a later start {terms.outcome(Code.OUTSIDE_SETTING)}")


_OTHERS = {
    "scope": ("Whom this pack audits", _scope),
    "uncovered": ("Histologies that it leaves out", _uncovered),
    "missing-histology": ("A missing or vague histology", _missing_histology),
    "stages": ("Stages", _stages),
    "curative-lines": ("What counts as a line", _curative_lines),
    "many-lines": ("Many earlier lines", _many_lines),
    "exclusive-drivers": ("Whether drivers exclude one another", _exclusive_drivers),
    "unlabelled-scores": ("A score with no name", _unlabelled_scores),
    "start-within-days": ("Starting adjuvant or consolidation therapy", _start_within_days),
}
