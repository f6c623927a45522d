"""What a person does in the sandbox EHR and the review app."""

from playwright.sync_api import expect

expect.set_options(timeout=20_000)


class Clinic:
    def __init__(self, page, demo):
        self.page = page
        self.demo = demo
        self.app = page.frame_locator("iframe")

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def sign(self, patient=None):
        """Signs the sample's own order, or that of the open chart. Returns the card."""
        if patient:
            self.page.goto(f"/ehr/patients/synthetic-{patient}")
        with self.page.expect_response(lambda response: response.request.method == "GET"):
            self.press("Sign")
        card = self.page.locator("#order article")
        expect(card).to_be_visible()
        return card

    def review(self, button="Review as the attending"):
        """Follows the card's link, and waits for the app in the EHR's frame."""
        self.press(button)
        expect(self.app.get_by_role("heading", name="Attending's decision")).to_be_visible()

    def decide(self, choice, reason):
        self.app.get_by_role("radio", name=choice).check()
        self.app.get_by_label("Reason or question").fill(reason)
        self.press("Record decision", self.app)
        expect(self.app.get_by_role("status")).to_contain_text(reason)

    def open_alone(self):
        """A standalone launch of the open patient, in the whole window."""
        self.page.goto("/smart/launch")
        self.press("Choose a patient")
        expect(self.page.get_by_role("button", name="Sign out")).to_be_visible()

    def become(self, role):
        self.page.goto("/")
        self.press(role)
        expect(self.page.get_by_role("button", name=role, pressed=True)).to_be_visible()
