# ICD-10-CM and SNOMED CT codes are from public code lists and were not checked against a
# terminology server. The other codes, the wording, the stages and the nodes are recalled.
name: germ cell cancer
names: '(non ?)?seminoma(tous)?|nsgct'
organs: 'testis|testicle|testicular|orchi(d)?ectomy'
otherwise: 'germ cell (tumou?r|cancer|neoplasm)|embryonal carcinoma|germinoma'
shorthand:
  mixed gct: mixed germ cell tumor
  non (seminoma|seminomatous): 'non\1'
takes_over: {from: [thymus, other, sarcoma, brain], icdo: [906, 907, 908], words: 'germ cell|(non ?)?seminoma|germinoma|yolk sac'}
codes:
  - {icd10: [C62], snomed: [363449006, 713646001]}
  - {histology: seminoma, snomed: [255107005, 443675005], oncotree: [SEM]}
  - {histology: non-seminoma, snomed: [107691000119101], oncotree: [NSGCT, MGCT]}
  - {site: extragonadal, snomed: [713293002]}
  - {icd10: [Z8547], past: true}
sites:
  extragonadal: 'mediastin(um|al)|extragonadal|pineal'
histologies:
  # Any other part makes a seminoma a non-seminoma.
  non-seminoma:
    icdo: [9065, 9070, 9071, 9080, 9084, 9085, 9100]
    words: 'non ?seminoma(tous)?|nsgct|mixed germ cell|embryonal|yolk sac|choriocarcinoma|teratoma'
    within: [germ-cell]
    replaces: [seminoma]
  seminoma: {icdo: [9060, 9061, 9064], words: '(?<!non )seminoma|germinoma', within: [germ-cell]}
  sex-cord-stromal: {icdo: [864, 865], words: '(leydig|sertoli) cell'}
  germ-cell: {words: 'germ cell tumou?r', unspecified: true}
distant_stages: [III, IIIA, IIIB, IIIC]
# Retroperitoneal nodes are stage II, but are treated as metastases, and are where stage I relapses.
distant_nodes: [abdominal-nodes, neck-nodes, axillary-nodes, mediastinal-nodes]
staged_nodes: [abdominal-nodes]
operations:
  - {words: 'orchi(d)?ectomy', cpt: [54530, 54535]}
