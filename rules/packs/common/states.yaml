# yaml-language-server: $schema=../../knowledge/pack.schema.json
# Each pack can use these by id, or replace one with its own. The intervals are recalled practice.
states:
- id: platinum-sensitive
  name: platinum-sensitive disease
  rules:
  - {relapse: {drugs: [platinum], under_days: 180}, then: false}
  - {marker: platinum, is: [resistant, refractory], then: false}
  - {relapse: {drugs: [platinum], at_least_days: 180}}
  - {marker: platinum, is: [sensitive]}
- id: residual-disease
  name: residual invasive disease after neoadjuvant therapy
  rules:
  - {marker: residual-disease, is: [residual]}
  - {marker: residual-disease, is: [complete-response], then: false}
  - {after_therapy: true, n: [N1, N2, N3]}
  - {after_therapy: true, t: [T1, T2, T3, T4]}
  - {after_therapy: true, t: [T0, Tis], n: [N0], then: false}
- id: in-situ
  name: in-situ disease
  rules:
  - {in_situ: true}
  - {in_situ: false, then: false}
- id: cisplatin-fit
  name: a patient who is fit for cisplatin
  rules:
  - {marker: cisplatin-fitness, is: [eligible]}
  - {marker: cisplatin-fitness, is: [ineligible, platinum-ineligible], then: false}
- id: pregnant
  name: a pregnant patient
  rules:
  - {marker: pregnancy, is: [present]}
- id: organ-transplant
  name: a patient with a transplanted organ
  rules:
  - {marker: transplant, is: [present]}
  - {procedures: [transplant]}
- id: myeloid-neoplasm
  name: a patient with myelodysplasia or acute myeloid leukaemia
  rules:
  - {marker: myeloid-neoplasm, is: [present]}
- id: unresectable
  name: unresectable disease
  rules:
  - {marker: resectability, is: [unresectable]}
  - {in_situ: false, then: false}
- id: fit-for-chemoradiation
  name: localised disease in a patient who is called a candidate for chemoradiation
  rules:
  - {marker: chemoradiation-fitness, is: [eligible], metastatic: false, recurrent: false}
- id: open-to-cure
  name: untreated localised disease with nothing on record against chemoradiation
  rules:
  - {settings: [adjuvant, consolidation], then: false}
  - {states: [fit-for-chemoradiation], settings: [advanced]}
  - {marker: chemoradiation-fitness, is: [ineligible], then: false}
  - {intents: [palliative], then: false}
  - {palliated: true, then: false}
  - {settings: [advanced], metastatic: false, recurrent: false, never_had: [platinum]}

settings:
- {id: maintenance, when: [{therapy_within_days: 84}]}
