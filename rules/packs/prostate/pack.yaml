# yaml-language-server: $schema=../../knowledge/pack.schema.json
# Model-compiled and not clinically validated.
pack: prostate
compiled: 2026-12-25
cancer:
  name: prostate cancer
  disease: prostate
  names: [prostate cancer, prostate adenocarcinoma, mCRPC, mHSPC]
  doids: ['10283', '10286', '2526', '0080909']
  many_lines: 5
  early_stages: [I, II, III]
  locally_advanced_stages: [III, IVA]
  assumed_histology: adenocarcinoma
  histologies:
    small-cell: [small-cell, large-cell-neuroendocrine]

open_questions:
- Castration resistance is not worked out from PSA and testosterone, nor is the PSA doubling time.
- A confirmed rise in PSA flags therapy that goes on, though PSA alone is no reason to change it.
- Castration and the steroid that abiraterone needs are often ordered elsewhere, and are not asked for.
- Talazoparib's gene list was seen for resistant disease, and is assumed for sensitive disease.
- AR-V7 is not read. A BRCA reversion flags an order only where words name it.
- Apalutamide lowers the level of relugolix. Interactions are not checked.
- Ketoconazole and oestrogens are nearly always given for something else, and are not audited.
