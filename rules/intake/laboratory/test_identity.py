"""What a test asks: by its code where that is known, else by its name."""

import re
from collections.abc import Sequence
from functools import lru_cache

from terminology.features.naming import marker_named
from terminology.features.performance import is_a_definition
from terminology.features.table import features
from terminology.genes import FUSION_GENES, gene_in_prose, is_cancer_gene
from terminology.genes.clinical import NAMESAKES, is_marked_germline
from terminology.language.biomarkers import Mention, read_biomarkers
from terminology.language.biomarkers.marker_names import status_named
from terminology.language.concepts import names, pattern_of
from terminology.language.diagnoses import read_disease
from terminology.language.grammar import Role, answer_in, has, role_of, tokens_of
from terminology.language.report_sections import Kind, sections_of
from terminology.language.treatment import is_of_another_illness
from terminology.patterns import regex
from terminology.variants import gene_of_change, read_variant
from terminology.vocabulary import Meaning, Question, Vocabulary

_LONGEST_NAME = 400
_IGNORED = Meaning("ignore")
# Codes for a kind of test. A second code, or the name, may say which test it is.
_BROAD = ("stain", "variant", "genomic-report", "genotype")

_CLINICAL: dict[Question, re.Pattern[str]] = {
    "karnofsky": regex(r"karnofsky|\bkps\b"),
    "ecog": regex(
        r"\becog(ps)?\b|eastern coop|zubrod|\bperf(ormance)? (status|score)|^who perf"
        r"|^(who )?ps( \(0 [45]\))?$"
    ),
    "disease-status": regex(
        r"(disease|\bdz|cancer|tumou?r) (status|progression|response)|recist|progressive disease"
        r"|(treatment|\btx|therapy|overall|best|time ?point|\btp|radio(graphic|logic(al)?)|imaging)"
        r" (resp(onse|$)|progression)"
        r"|response (to (\w+ )?(treatment|therapy)|assessment|evaluation)"
        r"|^(evidence of |disease )?(progression|recurrence|relapse)( status)?\??$"
        r"|status of (the )?(disease|cancer)|^restaging"
        r"|(disease|tumou?r|oncolog(y|ic)) (assessment|evaluation)$"
    ),
    "histology": regex(r"histolog(y|ic(al)? (sub)?type)|(tumou?r|cancer) morphology"),
    "pathology": regex(
        r"((patholog|histolog|cytolog)\w+|\bpath|final|amended) (diagnosis|dx)"
        r"|^(surgical )?(pathology|cytology|biopsy)( (report|results?))?$"
    ),
    "prior-therapy": regex(
        r"(prior|previous) (lines? of )?((systemic|anti ?cancer|cancer) )*"
        r"(therap(y|ies)|treatments?)$"
        r"|(prior|previous) lines|(systemic|cancer) (therapy|treatment) history|treatment na[iï]ve"
    ),
    "metastatic": regex(r"^(distant )?(metastas[ei]s|metastatic (disease|status))( present)?$"),
}
_CATEGORY = regex(
    r"^(?:tnm |ajcc |clinical |pathologic(?:al)? )*([cp]?)([tnm])"
    r"(?: (?:category|stage|classification)\b|$)"
)
_STAGE = regex(r"\b(stag(e|ing)|tnm|bclc|figo(?! grade))\b")
_EXTENT = regex(r"(?i)(?:extent of disease|disease extent): (?:metasta|distant|extensive|limited)")
# "Stage" with only these words is a cancer's. Kidneys, ulcers and sleep have stages too.
_STAGE_WORDS = regex(
    r"\b(stag(e|ing)|group(ing)?|c?p?tnm|ajcc|uicc|iaslc|clinical|pathologic(al)?|cancer|tumou?r"
    r"|disease|overall|current|initial|at|of|diagnosis|presentation|edition|ed|version|v?\d+(th)?"
    r"|clin|path|dx|grp"
    rf"|{pattern_of('staged_tumour').pattern}"
    r"|summary|anatomic|prognostic|final|observable|entity|surgical|post|operative)\b|\W"
)

_GENETIC = regex(
    r"\b(genes?|genetic|genom\w+|genotyp\w+|mutat\w+|variants?|fusions?|rearrange\w+|translocation"
    r"|amplification|copy number|exon|ex\d\d\w*|f?ish|ngs|sequencing|pcr|molecular|alterations?"
    r"|[a-z]\d{2,4}[a-z_]\w*|ctdna|cfdna|liquid biopsy|germline|somatic|muts?|cep ?\d+)\b"
)
_PANEL = regex(
    r"\b(genetic (variant|analysis|test\w*)|genomic|(gene|somatic|driver|dna|sequence)"
    r" (variant|mutation|alteration|fusion|panel)s?|ngs|next generation sequencing|liquid biopsy"
    r"|ctdna|(^|(tumou?r|cancer|molecular) )biomarkers?"
    r"|circulating tumou?r dna|molecular (test\w*|profil\w+|pathology|results?|panel|findings?)"
    r"|(mutation|fusion) (analysis|panel|status|test\w*)|tumou?r (profil\w+|sequencing)"
    r"|resistance (mutation|mechanism)s?$|solid tumou?r panel"
    r"|guardant ?(360)?|foundation ?one|oncomine|msk impact|tempus x[tfr]|trusight|oncopanel"
    r"|neotype|caris|myrisk|bracanalysis)\b"
    r"|^(variant|mutation|alteration|fusion)s?( (detected|found|identified))?$"
)
# Kidney function, alkaline phosphatase, reticulocytes and other namesakes of genes.
_NAMESAKE = regex(
    r"glomerul|creatinin|cystatin|ckd|mdrd|african|kidney|renal|phos|retic|\bret he\b|metabolic"
    r"|\bmet (hb|hgb|panel)|serum(?! or)|(liver|hepatic) (panel|function)"
)
# What a test looks for, which is no result.
_COVERAGE = regex(
    r"tested for|\b(mutations|variants|alterations|fusions|genes|exons|codons|regions|targets)"
    r" (tested|analy[sz]ed|covered|assessed|interrogated|screened|sought|included)\b"
)
# Text that may speak of results without reporting the patient's own.
_COMMENTARY = regex(
    r"\b(famil\w+|mother|father|sibling|relative|notes?|comments?|history|indications?|reason"
    r"|method\w*|limitations?|disclaimer|background|references?|recommend\w+|plan|trials?"
    r"|eligib\w+|education|counsel\w+|order\w*|request\w*|questions?|goals?|implications?"
    r"|labels?|drugs?|risks?|discuss\w+|pending)\b",
    re.I,
)
# A gene's symbol or a change has a capital or a digit, which spares "straw" and "clear" a reading.
_COULD_BE_RESULT = regex(
    rf"[A-Z]{{3}}|[A-Za-z] ?\d|(?i:{pattern_of('familiar_gene').pattern}|fusion|mutat)"
)
_A_SCORE = regex(r"(?:ecog|kps|karnofsky)(?: ps)?[ :=]{0,3}\d\d?\d?\b", re.I)
_A_DIAGNOSIS = regex(r"[^:]{0,120}(?:biopsy|ectomy|resection|aspirat|fna|fluid)[^:]{0,60}:", re.I)
_COURSE_IN_BRIEF = regex(r"(pd|sd|pr|cr|(active, )?progress(ion|ing|ed)|relapsed?)\W*", re.I)
_ASSESSMENT = regex(
    r"(?i)^response\b|\b(ct|pet|mri|scan|imaging|cancer|tumou?r|onc(olog\w+)?)\b"
    r"|clinical status|disease state"
)
# Blood films and urine have these too, so the value must name a cancer's histology.
_OF_CELLS = regex(
    r"(?i)(?:(?:tumou?r|cell) type|morphology|microscopic (?:diagnosis|dx)|cytology \w+)\W*"
)
_STAIN = regex(r"\b(ihc|immuno\w+|immune stain|expression|overexpression|protein|ag|stain\w*)\b")
_CHANGE = regex(
    r"\b(?:p\.\(?)?[A-Z](?:[a-z]{2})?\d{2,4}(?:[A-Z](?:[a-z]{2})?|(?:_|del|ins|dup|fs)\w*)?\b"
    r"(?:/[A-Z]\b)*"
    r"|\bc\.\d\S+"
    r"|(?i:\b(?:exon|ex) ?\d\d?\b(?! ?[-–,/&] ?\d| and \d)(?: (?:del|ins|skip)\w*)?"
    r"|\bex\d\d(?:del|ins)\b)"
)
_CODONS = regex(r"(?i)\bcodons? \d{1,4}(?:(?:, ?|/|,? (?:and|or) )\d{1,4}){0,9}")
_KINDS = {
    "fusion": regex(r"fusion|rearrange|transloc|break.?apart", re.I),
    "amplification": regex(r"amplif|copy number|copies", re.I),
    "mutation": regex(r"mutat|codon", re.I),
}
# A test of both says nothing of where one result came from.
_OF_THE_TUMOUR = regex(r"(?i)somatic|tumou?r[- /]+(?:and |normal|germline)")
_IN_SITU = regex(r"\b[fcs]?ish\b|hybridi[sz]ation", re.I)


def meaning_coded(
    codes: Sequence[str], names: Sequence[str], vocabulary: Vocabulary
) -> Meaning | None:
    known = [vocabulary.observations[key] for key in codes if key in vocabulary.observations]
    if exact := next((meaning for meaning in known if meaning.means not in _BROAD), None):
        return exact
    named = next(filter(None, map(meaning_named, names)), None)
    if known and (named is None or named.means in _BROAD):
        return known[0]
    return named


@lru_cache(maxsize=4096)
def meaning_named(name: str) -> Meaning | None:
    name = name[:_LONGEST_NAME]
    text = " ".join(re.sub(r"[-_‐‑–]", " ", name.lower()).split())
    if _COVERAGE.search(text):
        return _IGNORED
    if clinical := next((q for q, words in _CLINICAL.items() if words.search(text)), None):
        both_scales = clinical == "karnofsky" and text.startswith("ecog")
        return Meaning("ecog" if both_scales else clinical)
    if staging := _staging_named(text):
        return staging
    if marker := marker_named(name):
        # A scan's report says much else, so only a short value is taken for its result.
        return None if features()[marker].scan else Meaning(marker)
    if genes := genes_named(name):
        return _gene_test(name, text, genes)
    changes = [change for change in _CHANGE.findall(name) if not change[-1].isdigit()]
    owners = {gene_of_change(change) for change in changes}
    if len(owners) == 1 and (owner := owners.pop()):
        return Meaning("gene-test", owner)  # "T790M" can only be one gene's
    if is_commentary(name):
        return None
    return Meaning("variant") if _PANEL.search(text) or names(text, "organ_panel") else None


def meaning_of_value(name: str, value: str) -> Meaning | None:
    """What a test with an unfamiliar name is, where its value leaves no doubt."""
    name = name[:_LONGEST_NAME]
    scanned = marker_named(name) if value else None
    if scanned and features()[scanned].scan and answer_in(value):
        return Meaning(scanned)
    if _A_SCORE.match(value) and not is_commentary(name):
        return Meaning("ecog" if value[0] in "Ee" else "karnofsky")
    if is_a_definition(value) and not is_commentary(name):
        return Meaning("ecog")
    if _A_DIAGNOSIS.match(value) and sections_of(f"{name}:\n")[-1].kind is Kind.DIAGNOSIS:
        return Meaning("pathology")
    if _EXTENT.match(f"{name}: {value}"):
        return Meaning("stage")
    cancer = read_disease((), [value]) if _OF_CELLS.fullmatch(name) else None
    if cancer and cancer.is_cancer and cancer.histology:
        return Meaning("pathology")
    worth_reading = _COULD_BE_RESULT.search(value) and not _NAMESAKE.search(name.lower())
    if worth_reading and any(map(_is_no_namesake, read_biomarkers(value, heading=name).mentions)):
        return Meaning("variant")
    in_brief = _COURSE_IN_BRIEF.fullmatch(value) and _ASSESSMENT.search(name)
    stated = (in_brief or names(value, "stated_course")) and not is_commentary(name)
    of_another = stated and is_of_another_illness(f"{name} {value}")
    return Meaning("disease-status") if stated and not of_another else None


def _is_no_namesake(found: Mention) -> bool:
    """A symbol that is also a word, or that a blood test shares, needs a change or a verdict."""
    subject = found.subject
    if isinstance(subject, str):
        return bool(found.value or found.category)
    return bool(subject.kind) or (
        role_of(subject.gene.lower()) is Role.UNKNOWN
        and is_cancer_gene(subject.gene)
        and found.stance.is_firm
    )


def is_commentary(name: str) -> bool:
    return bool(_COMMENTARY.search(name[:_LONGEST_NAME]))


@lru_cache(maxsize=4096)
def genes_named(name: str) -> tuple[str, ...]:
    """In a test's name, only cancer genes: CRP and ALB are symbols too."""
    found: list[str | None] = []
    for token in tokens_of(name[:_LONGEST_NAME]):
        if token.role in (Role.GENE, Role.PAIR, Role.MARKER):
            found += map(gene_in_prose, [token.text, *re.findall(r"\w+", token.text)])
    return tuple(dict.fromkeys(gene for gene in found if gene and is_cancer_gene(gene)))


def is_plainly_genetic(name: str) -> bool:
    """False for a gene's bare symbol, which only its value can tell from a blood test."""
    return bool(_GENETIC.search(name.lower()) or _STAIN.search(name.lower()))


def names_a_change(text: str) -> bool:
    return bool(_CHANGE.search(text) or _KINDS["fusion"].search(text) or "amplif" in text.lower())


@lru_cache(maxsize=1024)
def is_germline_test(name: str) -> bool:
    name = name[:300]
    genes = (word for word in re.findall(r"\w+", name) if gene_in_prose(word))
    inherited = has(tokens_of(name), Role.GERMLINE) or any(map(is_marked_germline, genes))
    return inherited and not _OF_THE_TUMOUR.search(name)


def is_stain(name: str) -> bool:
    return bool(_STAIN.search(name.lower()))


def stages_another_cancer(text: str) -> bool:
    return bool(names(text, "other_staging"))


def could_be_stage(name: str) -> bool:
    return bool(_STAGE.search(name.lower())) and not stages_another_cancer(name)


@lru_cache(maxsize=2048)
def alteration_sought(name: str, gene: str) -> str:
    """What a test's name and method say that it looks for; empty when it could be anything."""
    name = name[:_LONGEST_NAME]
    for token in reversed(tokens_of(name)):
        if token.role is Role.GENE:
            name = f"{name[: token.start]} {name[token.end :]}"
    changes = list(dict.fromkeys(_CHANGE.findall(name)))
    if len([change for change in changes if change.lower().startswith("ex")]) > 1:
        changes = []
    if changes:
        return ", ".join(changes)
    if len(codons := _CODONS.findall(name)) == 1 and read_variant(gene, text=codons[0]).exon:
        return re.sub(", ?", "/", codons[0])  # they lie in one exon, so the others are untested
    kinds = [kind for kind, words in _KINDS.items() if words.search(name)]
    if not kinds and gene in FUSION_GENES and (_IN_SITU.search(name) or is_stain(name)):
        return "fusion"
    if not kinds and _IN_SITU.search(name):
        return "amplification"
    return kinds[0] if len(kinds) == 1 else ""


def _staging_named(text: str) -> Meaning | None:
    basis = "pathological-" if re.search(r"patholog|\bpath\b|ptnm", text) else ""
    if category := _CATEGORY.match(text):
        # A lone letter is as likely to be a temperature as a tumour.
        if len(text) == 1:
            return None
        basis = "pathological-" if category[1] == "p" else basis
        return Meaning(f"{basis}{category[2]}-category")
    if not _STAGE.search(text):
        return None
    cancer = read_disease((), [text])
    if not _STAGE_WORDS.sub("", text) or (cancer and cancer.disease and cancer.is_cancer):
        return Meaning("pathological-stage" if basis else "stage")
    return None


def _gene_test(name: str, text: str, genes: tuple[str, ...]) -> Meaning | None:
    genetic = _GENETIC.search(text)
    if not genetic and (_NAMESAKE.search(text) or any(each in name for each in NAMESAKES)):
        return _IGNORED
    receptor = status_named(text) if len(genes) == 1 and not genetic else None
    if receptor:  # a receptor's status is the protein's, and excludes no mutation
        stains = (row.id for row in features().values() if row.otherwise == receptor.id)
        return Meaning(next(stains, receptor.id))
    if is_stain(text) and not genetic and FUSION_GENES.isdisjoint(genes):
        return _IGNORED  # a protein is not a mutation
    return Meaning("gene-test", " ".join(genes))
