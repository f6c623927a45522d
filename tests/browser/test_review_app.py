import datetime as dt
import json
import re
from html import unescape

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cds_service.synthetic.chart import Chart
from tests.cds_service.support.mock_ehr import MockEhr, Reply

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
# The framed app is checked as pages of its own.
AXE_OPTIONS = {"iframes": False, "resultTypes": ["violations"]}


def test_from_signing_to_an_attendings_approval_and_signing_again(clinic):
    expect(clinic.sign("hugo")).to_contain_text("Attending review is required")
    clinic.review()
    expect(clinic.app.locator(".verdict")).to_contain_text("Partially Supported")
    expect(clinic.app.get_by_role("row", name="Performance")).to_contain_text("ECOG 3")
    expect(clinic.app.get_by_role("img", name="Treatment timeline")).to_be_visible()
    clinic.decide("Approve", "The poor state is due to the cancer.")
    clinic.page.get_by_role("link", name="Back to the chart").click()
    card = clinic.sign()
    expect(card).to_contain_text("approved by an attending")
    expect(card).to_contain_text("The poor state is due to the cancer.")


def test_a_non_attending_cannot_decide_even_with_a_form_of_their_own(clinic):
    clinic.sign("cleo")
    clinic.review("Open the review")
    expect(clinic.app.get_by_text("Only an attending can decide")).to_be_visible()
    expect(clinic.app.get_by_role("button", name="Record decision")).to_have_count(0)
    # The sign-out form has a good token: point it at the review.
    clinic.app.locator("form.account").evaluate(
        """form => {
            form.action = location.href;
            form.insertAdjacentHTML("beforeend",
                '<input name="decision" value="approve"><input name="reason" value="Mine">');
            form.submit();
        }"""
    )
    expect(clinic.app.get_by_role("alert")).to_contain_text("not recorded")
    expect(clinic.app.locator(".heading")).to_contain_text("Awaiting review")


def test_markup_in_a_chart_or_a_reason_shows_as_text(clinic):
    chart = Chart("marked", today=dt.date.today(), name=MARKUP).condition("adenocarcinoma")
    chart.resources[-1]["code"]["text"] = f"Adenocarcinoma of lung {MARKUP}"
    chart.stage("IVA").ecog(3).variant("EGFR", "p.L858R").order("osimertinib")
    page, app = clinic.page, clinic.app
    page.goto("/ehr/upload")
    page.locator("textarea").fill(json.dumps(chart.bundle()))
    page.locator("form:has(textarea) button").click()
    page.wait_for_url("**/ehr/patients/*")
    clinic.sign()
    expect(page.locator("img, b")).to_have_count(0)
    clinic.review()
    clinic.decide("Ask", MARKUP)
    expect(app.get_by_role("region", name="Facts from the chart")).to_contain_text(MARKUP)
    expect(app.locator("img, b")).to_have_count(0)
    for link, heading in (("Board packet", MARKUP), ("Worklist", "Worklist")):
        app.get_by_role("link", name=link, exact=True).click()
        expect(app.locator("h1")).to_contain_text(heading)
        expect(app.locator("main")).to_contain_text(MARKUP)
        expect(app.locator("img, b")).to_have_count(0)


def test_it_works_in_another_sites_frame_without_app_context(clinic):
    clinic.sign("dev")
    clinic.become("Attending")
    framing = clinic.page.request.get("/ehr/app?patient=synthetic-dev").text()
    launch = clinic.demo.url + unescape(re.search(r'<iframe src="([^"]+)"', framing)[1])
    with MockEhr() as portal:
        frame = f'<iframe src="{launch}" width="1200" height="850"></iframe>'
        portal.replies["/"] = Reply(frame.encode(), headers={"Content-Type": "text/html"})
        clinic.page.goto(f"http://localhost:{portal.server_port}/")
        clinic.decide("Reject", "Squamous: use paclitaxel.")
        (session,) = (c for c in clinic.page.context.cookies() if c["name"].endswith("session"))
        assert session["partitionKey"] == "http://localhost"
        clinic.press("Sign out", clinic.app)
        expect(clinic.app.get_by_role("status")).to_contain_text("signed out")


def test_a_decision_can_be_made_by_keyboard_alone(clinic):
    clinic.sign("iris")
    clinic.become("Attending")
    clinic.open_alone()
    page = clinic.page
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.type") == "radio":
            break
    for key in ("ArrowDown", "Tab", *"No", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_contain_text("Rejected")


def test_printing_unfolds_the_grounds_and_leaves_out_the_controls(clinic):
    clinic.sign("gia")
    clinic.become("Attending")
    clinic.open_alone()
    page = clinic.page
    folded = page.locator("details:not([open])")
    expect(folded).not_to_have_count(0)
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(folded).to_have_count(0)
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.get_by_text("No attending has decided yet")).to_be_visible()


def test_no_page_has_a_serious_accessibility_fault_or_overflows_a_tablet(clinic):
    page, faults = clinic.page, []
    page.set_viewport_size({"width": 768, "height": 1024})

    def check():
        page.wait_for_load_state()
        faults.extend(
            (page.title(), violation["id"], [node["target"] for node in violation["nodes"]])
            for violation in Axe().run(page, options=AXE_OPTIONS).response["violations"]
            if violation["impact"] in ("serious", "critical")
        )
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append((page.title(), "wider than the screen"))

    for path in ("/smart/", "/smart/launch", "/ehr/upload"):
        page.goto(path)
        check()
    for patient in ("eva", "ben"):
        clinic.sign(patient)
    page.get_by_label("Override reason").select_option(index=1)
    clinic.press("Override")
    expect(page.get_by_role("status")).to_be_visible()
    check()
    clinic.review()
    check()
    clinic.become("Attending")
    clinic.open_alone()
    review = page.url
    check()
    page.goto("/ehr/app?patient=synthetic-ben")
    clinic.decide("Reject", "Osimertinib instead.")
    for path in (
        review,
        "/smart/?status=all",
        "/smart/quality",
        "/smart/board?patient=synthetic-ben",
    ):
        assert page.goto(path).ok
        check()
    assert faults == []
