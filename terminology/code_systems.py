"""One short name for each code system, however a sender spells its URI."""

import re
from functools import lru_cache

_OIDS = {
    "urn:oid:2.16.840.1.113883.6.1": "loinc",
    "urn:oid:2.16.840.1.113883.6.96": "snomed",
    "urn:oid:2.16.840.1.113883.6.90": "icd10",
    "urn:oid:2.16.840.1.113883.6.3": "icd10",
    "urn:oid:2.16.840.1.113883.6.43.1": "icdo",
    "urn:oid:2.16.840.1.113883.6.281": "hgnc",
}
_URI_PARTS = {
    "loinc.org": "loinc",
    "snomed.info": "snomed",
    "icd-10-pcs": "icd10pcs",
    "icd-10": "icd10",
    "icd10": "icd10",
    "icd-o": "icdo",
    "genenames.org": "hgnc",
    "sequenceontology.org": "so",
    "oncotree": "oncotree",
}
_SHAPES = {
    "loinc": re.compile(r"(LA)?\d{4,6}-\d"),
    "snomed": re.compile(r"\d{7,18}"),
    "icd10": re.compile(r"[A-Z]\d[\dA](\.\w{1,4})?"),
    "icdo": re.compile(r"\d{4}/\d"),
    "hgnc": re.compile(r"HGNC:\d+"),
    "so": re.compile(r"SO:\d+"),
}


@lru_cache(maxsize=8192)
def code_key(system: str, code: str) -> str:
    """Such as `loinc:89247-1`. An unfamiliar system keeps its URI; a missing one is guessed."""
    system, code = system.strip(), code.strip()
    if not system:
        name = next((name for name, shape in _SHAPES.items() if shape.fullmatch(code)), "")
    else:
        uri = system.lower()
        name = _OIDS.get(uri) or next((n for part, n in _URI_PARTS.items() if part in uri), system)
    return f"{name}:{code}"
