"""Uses the sandbox's pages as a person would, without a browser."""

import html
import json
import re


class Chart:
    """A patient's page. A sample patient starts afresh."""

    def __init__(self, demo, patient_id):
        self.demo = demo
        self.path = f"/ehr/patients/{patient_id}"
        self.do("reset")

    @classmethod
    def uploaded(cls, demo, bundle):
        response = demo.post("/ehr/upload", files={"file": ("chart.json", json.dumps(bundle))})
        assert response.status_code == 200, response.text
        return cls(demo, response.url.path.rpartition("/")[2])

    def do(self, action, **form):
        response = self.demo.post(f"{self.path}/{action}", data=form)
        assert response.status_code == 200, response.text[-2000:]
        self.html = response.text
        return self

    def sign(self, typed="", hook="order-sign"):
        """The card for the typed regimen, else for the one that the menu shows."""
        menu = re.search(r'name="regimen">(.*?)</select>', self.html, re.S)[1]
        shown = re.search(r"<option selected>(.*?)<", menu) or re.search(r'value="(.*?)"', menu)
        self.do("orders", hook=hook, regimen=html.unescape(shown[1]), typed=typed)
        (card,) = self.exchange(hook)[1]["cards"]
        return card

    def label(self, typed=""):
        return self.sign(typed)["extension"]["mtb-audit"]["label"]

    def exchange(self, route):
        """The newest request to a route and its response, as the page shows them."""
        shown = self.html.split(f"POST /cds-services/{route}</code>")[1]
        texts = re.findall(r"<pre[^>]*>(.*?)</pre>", shown, re.S)[:2]
        return [json.loads(html.unescape(text)) for text in texts]
