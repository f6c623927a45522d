# Other illnesses that speak against a drug. They are never demanded. The ICD-10-CM codes are recalled.
- id: epilepsy
  name: Epilepsy
  kind: state
  of_patient: true
  categories: {present: 'epilepsy|seizure disorder'}
  in_passing: {present: 'epilepsy|seizure disorder'}
  icd10: {present: [G40]}
  diagnosis_only: true
- id: lung-fibrosis
  name: Lung fibrosis or drug-induced lung injury
  kind: state
  of_patient: true
  categories: {present: '(?:pulmonary|lung) fibrosis|bleomycin (?:induced )?(?:lung|pulmonary|pneumonitis)'}
  in_passing: {present: '(?:pulmonary|lung) fibrosis|bleo(?:mycin)? (?:induced |related )?(?:lung|pulmonary|pneumonitis)'}
  icd10: {present: [J84.1, J70.2, J70.3, J70.4]}
  diagnosis_only: true
- id: variceal-bleeding
  name: Variceal bleeding
  kind: state
  of_patient: true
  categories: {present: 'variceal (?:bleed(?:ing)?|ha?emorrhage)|varices with bleeding|bleeding o?esophageal varices'}
  in_passing:
    present: >-
      variceal (?:bleed(?:ing)?|ha?emorrhage)|(?<!non )(?:bleed(?:ing)?|u?gib|ha?emorrhage) (?:from |due to )?(?:o?esophageal |gastric )?varices
      |(?:varices|varix|(?-i:EVs?)),? (?:with|w/) (?:(?!no |without )\w+ ){0,5}?(?:bleed(?:ing)?|ha?emorrhage|oozing|red wale|high risk stigmata)
  icd10: {present: [I85.01, I85.11]}
  diagnosis_only: true
- id: autoimmune-hepatitis
  name: Autoimmune hepatitis
  kind: state
  of_patient: true
  categories: {present: autoimmune hepatitis}
  in_passing: {present: autoimmune hepatitis}
  icd10: {present: [K75.4]}
  diagnosis_only: true
- id: other-liver-disease
  name: Liver disease from hepatitis C, alcohol or fat
  kind: state
  of_patient: true
  categories: {present: 'chronic (?:viral )?hepatitis c|alcoholic cirrhosis|steatohepatitis'}
  icd10: {present: [B18.2, K70, K75.81]}
  diagnosis_only: true
- id: awaiting-transplant
  name: Awaiting a transplant
  kind: state
  of_patient: true
  categories: {present: ""}
  icd10: {present: [Z76.82]}
- id: tuberculosis
  name: Active tuberculosis
  kind: state
  of_patient: true
  categories: {present: ""}
  icd10: {present: [A15, A17, A18, A19]}
- id: epidermal-necrolysis
  name: Stevens-Johnson syndrome or toxic epidermal necrolysis
  kind: state
  of_patient: true
  categories: {present: 'stevens johnson syndrome|toxic epidermal necrolysis'}
  in_passing: {present: 'stevens johnson|toxic epidermal necrolysis|(?-i:SJS(?:/TEN)?)'}
  icd10: {present: [L51.1, L51.2, L51.3]}
  diagnosis_only: true
# "AML" is also an angiomyolipoma, and "MDS" a nursing home's form, so each needs a word of its own.
- id: myeloid-neoplasm
  name: Myelodysplasia or acute myeloid leukaemia
  kind: state
  of_patient: true
  categories:
    present: &myeloid >-
      myelodysplas(?:ia|tic(?:/myeloproliferative)? (?:syndromes?|neoplasms?))|acute (?:\w*myel\w+|monocytic|monoblastic|erythroid) leuka?emia
      |(?:therapy|treatment) related (?:myeloid neoplasm|mds|aml)|myeloid neoplasm,? post cytotoxic|(?-i:t (?:MDS|AML|MN))|secondary (?:mds|aml)
      |(?<=high risk )mds|(?<=low risk )mds|mds(?= (?:with|w/|eb|ib|rs|mld|sld|lb|del))|aml(?= (?:with|w/) (?:\w+ )?(?:blasts|myelodys|mutated|complex))|^(?:mds(?:/aml)?)\W*$
      |(?:(?<=diagnosed with )|(?<=developed )|(?<=new )|(?<=confirmed )|(?<=confirms )|(?<=has ))(?:mds|aml(?! (?:of|in) (?:the )?(?:left |right )?kidney))
      |(?:marrow|bmbx)(?: biopsy| bx)? (?:show(?:s|ed)|c/w|consistent with|diagnostic of) (?:mds|aml)
  in_passing: {present: *myeloid}
  icd10: {present: [D46, C92.0, C92.4, C92.5, C92.6, C92.A, C93.0, C94.0, C94.2, C94.6]}
  diagnosis_only: true
