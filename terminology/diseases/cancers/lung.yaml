# Codes: mCODE 4.0.0, the ICD-10-CM table, and the SNOMED CT code lists of MITRE's
# mcode/clinical-trial-matching-app. Body sites: the examples of mCODE and Genomics Reporting.
# Wording, OncoTree codes, CPT codes and the distant nodes are recalled.
name: lung cancer
names: 'n?sclc|non ?small ?cell|pancoast|bronchogenic|luad|lusc|(lungen|bronchial)karzinom'
organs: 'lungs?|pulmonary|bronchus|bronchial|bronchioloalveolar|(upper|middle|lower) lobe(ctomy)?|pneumonectomy|[rl][ul]l|rml|lingula'
shorthand:
  anaplastic lymphoma kinase: alk
  '(non ?sq|nsq?) ?nsclc|nsclc,? \(?(non ?sq|nsq)': non squamous nsclc
  'sq ?nsclc|nsclc,? \(?sq': squamous nsclc
  mnsclc: metastatic nsclc
  '(a|la|e)nsclc': nsclc
  '(es|ls|ed|ld) ?sclc': sclc
  'sqclc|lung squam(ous)?(?!\.? cell)': lung squamous cell carcinoma
  lung (adc|ac|aca)|(adc|aca) (of )?(the )?lung: lung adenocarcinoma
body_sites: [39607008, 44029006, 3341006, 31094006, 41224006]
presumed_from_specimen: true
codes:
  - {icd10: [C34], snomed: [363358000, 93880001, 448993007, 890528009, 890529001, 254638002]}
  - {icd10: [Z8511], past: true}
  - {snomed: [314954002], recurrent: true}
  - {snomed: [162573006], suspected: true}
  - {icd10: [D022], in_situ: true}
  - histology: non-small-cell
    snomed: [254637007, 16527641000119107, 16527601000119105, 440173001, 426964009, 427038005]
    stages: {I: 424132000, II: 425048006, III: 422968005, IV: 423121009}
  - histology: adenocarcinoma
    snomed: [254626006, 707451005, 15956341000119105, 15956381000119100, 707452003, 707411007,
      707404008]
    stages: {IV: 424993006}
  - histology: squamous
    snomed: [254634000, 723301009, 12240951000119107, 12240991000119102, 707408006]
    stages: {I: 423295000, II: 423468007, III: 425230006, IV: 425376008}
  - histology: large-cell
    snomed: [254629004]
    stages: {I: 424938000, II: 423050000, III: 424970000, IV: 423600008}
  - {histology: adenosquamous, snomed: [707405009], oncotree: [LUAS]}
  - histology: small-cell
    snomed: [254632001, 254633006, 15955941000119102, 15955901000119104]
    stages: {I: 67811000119102, II: 67821000119109, III: 67831000119107, IV: 67841000119103,
      extensive: 683991000119103}
  - {histology: carcinoid, snomed: [254627002, 722527003], icd10: [C7A090], oncotree: [LUCA]}
  - {histology: non-small-cell, snomed: [703228009], result: {gene: EGFR, kind: mutation, present: true}}
  - {histology: non-small-cell, snomed: [703230006], result: {gene: EGFR, kind: mutation, present: false}}
  - {histology: non-small-cell, snomed: [830151004], result: {gene: ALK, kind: fusion, present: true}}
  - {histology: non-small-cell, snomed: [830055006], result: {gene: ALK, kind: fusion, present: false}}
  - {histology: non-small-cell, snomed: [722425009], result: {gene: ROS1, kind: fusion, present: true}}
  - {histology: non-small-cell, snomed: [830060005], result: {gene: ROS1, kind: fusion, present: false}}
  - {histology: non-small-cell, snomed: [1141627001], result: {gene: NRG1, kind: fusion, present: true}}
# A typical carcinoid is grade 1, and an atypical one grade 2.
grades: {1: typical carcinoid, 2: atypical carcinoid}
histologies:
  carcinoid: {words: '^(metastatic |malignant )?((lung|pulmonary|bronchial) )?neuroendocrine tumou?r(?!.*(cell|high grade|poorly|carcinoma|marker))'}
  # Recalled: with no cell size given, it is treated as small-cell cancer.
  small-cell:
    words: '(?<!large cell )(high grade|poorly differentiated) neuroendocrine carcinoma(?!.*(large|non small) cell)'
distant_nodes: [axillary-nodes, abdominal-nodes, pelvic-nodes, inguinal-nodes]
stage_systems: [extent]
operations:
  - words: '(bi)?lobectomy|pneumonectomy|segmentectomy|(wedge|sleeve|lung|pulmonary) resection'
    unless: 'thyroid|hepatic|liver|temporal|frontal|brain|craniotomy|breast|gastr\w+|colon|nail|renal|kidney|adrenal'
    snomed: [173171007, 359615001, 49795001, 75935006]
    cpt: [32480, 32663]
