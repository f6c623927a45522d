"""Questions about a chart with no order in hand: what is overlooked, and what could be given."""

from collections.abc import Iterable
from itertools import product

from msgspec.structs import replace

from rules.case import Case, Intent, Order, Record
from rules.engine import audit
from rules.engine.alternatives import fitting_uses
from rules.engine.concern import gap_for, listed, on
from rules.engine.facts import shown_result
from rules.engine.picture import Picture
from rules.engine.scope import book_for, histologies_under
from rules.knowledge import Knowledge
from rules.knowledge.rulebook import Rulebook, Use
from rules.knowledge.schema import Test
from rules.policy import Policy
from rules.report import Gap, Report, ShownFact, State


class Alert(Record, frozen=True, kw_only=True):
    code: str  # unaddressed-driver or missing-tests
    summary: str
    facts: tuple[ShownFact, ...] = ()
    missing: tuple[Gap, ...] = ()
    options: tuple[str, ...] = ()


def picture_of(case: Case, knowledge: Knowledge, policy: Policy) -> Picture | None:
    """Where the patient stands before any new order; None when no pack covers the cancer."""
    book = book_for(case, knowledge)
    if book is None:
        return None
    histologies = histologies_under(book, case)
    if histologies and histologies <= {entry.histology for entry in book.cancer.uncovered}:
        return None
    return Picture(case, (), book, knowledge.drugs, policy)


def labelled_biomarkers(book: Rulebook) -> set[str]:
    """Those that some approved indication requires."""
    approved = (use.indication for use in book.uses if use.indication.status == "approved")
    return {id_ for indication in approved for id_ in indication.requires}


def is_routine(test: Test, picture: Picture) -> bool:
    waived = picture.histologies and picture.histologies.issubset(test.optional_in)
    return test.routine and not waived


def missing_routine_tests(picture: Picture) -> tuple[Gap, ...]:
    """Of the tests expected in advanced disease, those with no usable result."""
    outcomes = map(picture.profile.infer, labelled_biomarkers(picture.book))
    unknown = {outcome.test for outcome in outcomes if outcome.state is State.UNKNOWN}
    tests = picture.book.pack.tests
    return tuple(
        gap_for(test) for test in tests if test.id in unknown and is_routine(test, picture)
    )


def chart_alerts(case: Case, knowledge: Knowledge, policy: Policy) -> tuple[Alert, ...]:
    picture = picture_of(case, knowledge, policy)
    if (
        picture is None
        or picture.settings != {"advanced"}
        or case.patient.deceased
        or not any(diagnosis.active for diagnosis in picture.diagnoses)
    ):
        return ()
    alerts = []
    for driver, result in picture.profile.drivers:
        if "advanced" in driver.standard_in and not picture.had(*driver.targeted_by):
            options = {
                use.regimen_words
                for use in fitting_uses(picture, policy)
                if picture.book.classes_of(result.variant).intersection(use.indication.requires)
            }
            alerts.append(
                Alert(
                    code="unaddressed-driver",
                    summary=f"{result.variant}{on(result.date)} has no targeted therapy on record.",
                    facts=(shown_result(result),),
                    options=tuple(sorted(options)),
                )
            )
    # With a driver to treat, no other routine result would change the next step.
    if not any(driver.standard_in for driver, _ in picture.profile.drivers) and (
        tests := missing_routine_tests(picture)
    ):
        names = listed(gap.name.split()[0] for gap in tests)
        summary = f"Advanced disease with no usable result for {names}."
        alerts.append(Alert(code="missing-tests", summary=summary, missing=tests))
    return tuple(alerts)


def regimen_options(case: Case, knowledge: Knowledge, policy: Policy) -> list[Report]:
    """An audit of the ordered regimen, of the current one, and of each that bears on the profile.

    That includes the tempting ones: those for a gene or marker that has a result, but another one.
    The ordered regimen comes first, and its audit is the one that signing it would get.
    """
    reports = [audit(case, knowledge, policy)] if case.orders else []
    picture = picture_of(case, knowledge, policy)
    if picture is not None:
        settings = option_settings(picture, knowledge, policy)
        regimens = [current_regimen(picture)] + [
            tuple(sorted(drugs))
            for use in picture.book.uses
            if not settings.isdisjoint(use.indication.settings) and _bears_on(use, picture)
            for drugs in product(*use.choices)
        ]
        done = {(), *(report.regimen for report in reports)}
        intent = next((order.intent for order in case.orders if order.intent), None)
        reports += [
            audit(ordering(regimen, intent, picture), knowledge, policy)
            for regimen in dict.fromkeys(regimens)
            if regimen not in done
        ]
    return [report for report in reports if report.label]


def ordering(regimen: Iterable[str], intent: Intent | None, picture: Picture) -> Case:
    """The case as it would be with this regimen as its draft order."""
    disease = (picture.book.cancer.disease,)
    orders = tuple(Order(drug=drug, intent=intent, for_diseases=disease) for drug in regimen)
    return replace(picture.case, orders=orders)


def option_settings(picture: Picture, knowledge: Knowledge, policy: Policy) -> frozenset[str]:
    """The settings that options are drawn from. A draft order's stated intent has a say."""
    case = picture.case
    settings = Picture(case, case.orders, picture.book, knowledge.drugs, policy).settings
    return settings or frozenset(["advanced"])


def current_regimen(picture: Picture) -> tuple[str, ...]:
    """The drugs of the last line that are still being given, even after progression."""
    if not picture.lines or picture.case.patient.deceased:
        return ()
    line = picture.lines[-1]
    given = line.still_given(picture.case.as_of)
    if line.ending:
        given &= {exposure.drug for exposure in line.exposures if exposure.ongoing}
    return tuple(sorted(given))


def _bears_on(use: Use, picture: Picture) -> bool:
    indication, profile = use.indication, picture.profile
    if all(map(profile.has, indication.requires)):
        return indication.status != "withdrawn" or bool(indication.requires)
    if indication.status != "approved":
        return False
    altered = {result.variant.gene for result in profile.found}
    return any(
        profile.infer(id_).state is State.UNKNOWN
        or any(leaf.marker or altered.intersection(leaf.genes) for leaf in picture.book.leaves(id_))
        for id_ in indication.requires
    )
