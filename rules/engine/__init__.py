"""The audit: a pure function from a case, knowledge and a policy to a report.

The case arrives parsed. `scope` and `picture` settle what it is about; `verify` retrieves the
indications and checks the regimen against them; `hazards` and `gaps` add what applies to any
indication; here the findings are classified, abstention is decided and the report is drawn up.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from importlib import metadata

from msgspec.structs import replace

from rules.case import Case, Order
from rules.engine import facts
from rules.engine.alternatives import fitting_uses
from rules.engine.concern import Concern, listed, missing
from rules.engine.fit import Fit
from rules.engine.gaps import GAP_CODES, chart_gaps, patient_state, remarks
from rules.engine.grounds import unconfirmed_claims, weigh_grounds
from rules.engine.hazards import hazards
from rules.engine.picture import Picture
from rules.engine.scope import conflicts_by_source, find_scope, incomplete_chart, unknown_drug
from rules.engine.verify import untested_routes, verify
from rules.findings import Code
from rules.knowledge import Knowledge
from rules.policy import Policy
from rules.report import Finding, Label, Report, Versions

__all__ = ["Step", "audit", "not_checked"]

_PRECEDENCE = {label: rank for rank, label in enumerate([*Label, None])}
# Within a label, these say most about the order, so they lead the card.
_LEADING = (
    Code.CHART_INCOMPLETE,
    Code.HARMFUL_COMBINATION,
    Code.RESISTANCE,
    Code.UNKNOWN_DRUG,
    Code.RISKY_SEQUENCE,
    Code.PROGRESSED_ON_CLASS,
    Code.PASSES_OVER_TARGETED,
    Code.POOR_PERFORMANCE,
)
_MOST_ASSESSMENTS = 6


class Step(StrEnum):
    """The parts that an ablation can switch off."""

    VERIFY = "verify"
    GAPS = "gaps"
    ECOG = "ecog"
    ABSTAIN = "abstain"


def audit(
    case: Case, knowledge: Knowledge, policy: Policy, *, without: frozenset[Step] = frozenset()
) -> Report:
    scope = find_scope(case, knowledge)
    if scope.book is None:
        if scope.concerns:
            return _classified(case, scope.orders, scope.concerns, knowledge, policy)
        versions = _versions(knowledge, policy)
        return Report(
            case_id=case.case_id,
            as_of=case.as_of,
            label=None,
            reason=scope.reason,
            unread=case.unread,
            versions=versions,
        )
    picture = Picture(case, scope.orders, scope.book, knowledge.drugs, policy)
    fits: list[Fit] = []
    conflicts = conflicts_by_source(case)
    concerns = [unknown_drug(o, conflicts.get(o.source)) for o in scope.orders if o.drug is None]
    if Step.VERIFY not in without:
        fits, against = verify(picture, knowledge.drugs, policy)
        concerns = weigh_grounds(picture, fits, [*concerns, *against, *hazards(picture)])
        concerns += unconfirmed_claims(picture.case)
    concerns += chart_gaps(picture, policy)
    concerns += patient_state(picture, policy)
    if case.incomplete:
        concerns.append(incomplete_chart(case))
    relied_on = [r for outcome in fits[0].outcomes for r in outcome.results[:3]] if fits else []
    results = facts.relevant_results(picture, relied_on)
    concerns += remarks(picture, results, policy)
    concerns += untested_routes(fits, policy)
    if Step.GAPS in without:
        concerns = [concern for concern in concerns if concern.code not in GAP_CODES]
    if Step.ECOG in without:
        concerns = [concern for concern in concerns if concern.code is not Code.POOR_PERFORMANCE]

    report = _classified(case, scope.orders, concerns, knowledge, policy)
    evidence = [*report.evidence, *(fit.use.citation for fit in fits[:1])]
    if knowledge.evidence:
        evidence += knowledge.evidence.citations(
            doids=scope.book.cancer.doids,
            drugs=picture.regimen,
            variants=[result.variant for result in picture.profile.found],
        )
    offered = fitting_uses(picture, policy) if _wants_alternatives(report) else []
    return replace(
        report,
        reason=report.reason or _support(fits),
        abstain=report.abstain and Step.ABSTAIN not in without,
        facts=tuple(facts.shown_facts(picture, results)),
        lines=tuple(line.shown() for line in picture.lines),
        assessments=tuple(fit.assessment() for fit in fits[:_MOST_ASSESSMENTS]),
        evidence=tuple(evidence),
        alternatives=tuple(sorted({use.regimen_words for use in offered})),
        basis=facts.basis(picture, results, policy.poor_ecog),
    )


def not_checked(case: Case, why: str, knowledge: Knowledge, policy: Policy) -> Report:
    """The flagged report for an order whose audit could not run."""
    message = f"the order was not checked: {why.rstrip('.')}"
    concern = missing(Code.NOT_CHECKED, "chart", "A readable chart", message)
    return _classified(case, case.orders, [concern], knowledge, policy)


def _classified(
    case: Case,
    orders: Sequence[Order],
    concerns: Iterable[Concern],
    knowledge: Knowledge,
    policy: Policy,
) -> Report:
    ranked = sorted(
        dict.fromkeys(concerns),
        key=lambda c: (_PRECEDENCE[policy.labels[c.code]], c.code not in _LEADING),
    )
    flags = [concern for concern in ranked if policy.labels[concern.code]]
    label = (policy.labels[flags[0].code] if flags else None) or Label.SUPPORTED
    codes = {concern.code for concern in ranked}
    grave = [concern for concern in flags if policy.labels[concern.code] is Label.UNSUPPORTED]
    findings = (
        Finding(
            code=c.code.value,
            message=_sentence(c.message),
            label=policy.labels[c.code],
            rule=c.rule,
        )
        for c in ranked
    )
    report = Report(
        case_id=case.case_id,
        as_of=case.as_of,
        label=label,
        reason=_sentence(flags[0].message) if flags else "",
        versions=_versions(knowledge, policy),
        regimen=tuple(sorted({order.drug or order.reported or "unnamed drug" for order in orders})),
        order_sources=_sources(orders),
        remove_sources=_sources(
            order for order in orders if any(order.drug in (c.drugs or [order.drug]) for c in grave)
        ),
        checked=not flags or flags[0].code not in (Code.NOT_CHECKED, Code.CHART_INCOMPLETE),
        abstain=label in (Label.PARTIALLY_SUPPORTED, Label.INSUFFICIENT_INFORMATION)
        or Code.BASIS_NOT_ACTIONABLE in codes,
        findings=tuple(findings),
        missing=tuple({c.gap.key: c.gap for c in flags if c.gap}.values()),
        evidence=tuple(concern.citation for concern in flags if concern.citation),
        unread=case.unread,
    )
    return replace(report, next_step=_next_step(report))


def _wants_alternatives(report: Report) -> bool:
    about_the_patient = (Code.POOR_PERFORMANCE, Code.MANY_LINES)
    return report.label is not Label.INSUFFICIENT_INFORMATION and any(
        finding.code not in about_the_patient for finding in report.flags
    )


def _next_step(report: Report) -> str:
    if not report.checked:
        return "Check the regimen against the chart yourself, or try again later."
    if report.label is Label.UNSUPPORTED:
        return "Remove or change the order, or correct the chart if it is wrong."
    if report.label is Label.INSUFFICIENT_INFORMATION and report.missing:
        return f"Obtain or record: {listed(gap.name for gap in report.missing)}."
    return "Give the attending your reason for this regimen." if report.attending_review else ""


def _support(fits: Sequence[Fit]) -> str:
    if not fits:
        return "Nothing that the policy flags was found."
    kind = {"approved": "On label", "standard": "Standard care"}
    return f"{kind.get(fits[0].use.indication.status, 'Accepted')}, {fits[0].use.title}."


def _sentence(message: str) -> str:
    return f"{message[:1].upper()}{message[1:].rstrip('.')}."


def _sources(orders: Iterable[Order]) -> tuple[str, ...]:
    return tuple(sorted({order.source for order in orders if order.source}))


@cache
def _software_version() -> str:
    return metadata.version("mtb-audit")


def _versions(knowledge: Knowledge, policy: Policy) -> Versions:
    return Versions(
        software=_software_version(),
        knowledge=knowledge.digest,
        knowledge_date=knowledge.date,
        policy=policy.name,
        policy_hash=policy.digest,
    )
