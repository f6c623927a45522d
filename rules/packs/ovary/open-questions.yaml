# yaml-language-server: $schema=../../knowledge/pack.schema.json
open_questions:
- The date on which first-line niraparib was limited to HRD-positive disease was not seen.
- A response to platinum is presumed when a course has just ended with no progression.
- The six months that define platinum resistance are a soft limit, so it never rules a drug out.
- Bowel obstruction, fistula and recent surgery before bevacizumab, and steroid dependence before
  relacorilant, are not checked. A BRCA reversion flags a PARP inhibitor only where words name it.
