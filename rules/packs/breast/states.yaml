# yaml-language-server: $schema=../../knowledge/pack.schema.json
states:
- id: postmenopausal
  name: a patient who is past the menopause or has gonadal suppression
  rules:
  - {taking: [ovarian suppression]}
  - {procedures: [oophorectomy, castration]}
  - {sex: male, then: false}
  - {age_at_least: 60}
  - {states: [ovarian-estradiol], then: false}
  - {marker: menopause, is: [postmenopausal]}
  - {marker: menopause, is: [premenopausal, perimenopausal], then: false}
  - {age_below: 40, then: false}
# Recalled: assays end the postmenopausal range at 55 pg/mL or less, and mistake fulvestrant for it.
- id: ovarian-estradiol
  name: an estradiol level that only working ovaries give
  rules:
  - {marker: estradiol, at_least: 60, never_had: [fulvestrant]}
# From 55, a premenopausal status is likely to be an old one, so it does not flag every refill.
- id: working-ovaries
  name: a woman whose ovaries work and are not suppressed
  rules:
  - {sex: female, not_states: [postmenopausal], age_below: 55}
  - {sex: female, not_states: [postmenopausal], states: [ovarian-estradiol]}
- id: fertile
  name: a woman before the menopause
  rules:
  - {sex: male, then: false}
  - {marker: menopause, is: [postmenopausal], then: false}
  - {marker: menopause, is: [premenopausal, perimenopausal]}
  - {age_at_least: 55, then: false}
  - {age_below: 45}
- id: high-risk-for-abemaciclib
  name: four positive nodes or more, or fewer with grade 3 or a tumour of 50 mm
  rules:
  - {n: [N2, N3]}
  - {n: [N1], grades: [3]}
  - {n: [N1], t: [T3, T4]}
  - {n: [N1], marker: tumour-size, at_least: 5}
  - {n: [N1], t: [T1, T2], grades: [1, 2], after_therapy: false, then: false}
  - {n: [N0], after_therapy: false, then: false}
  - {stages: [IA], after_therapy: false, then: false}
- id: high-risk-for-ribociclib
  name: disease at high risk of relapse
  rules:
  - {n: [N1, N2, N3]}
  - {stages: [IIB, III]}
  - {t: [T2], n: [N0], grades: [3]}
  - {t: [T2], n: [N0], grades: [1], after_therapy: false, then: false}
- id: low-genomic-risk
  name: a recurrence score of 25 or less after the menopause, with up to three nodes
  rules:
  - {marker: oncotype, below: 26, age_at_least: 55, n: [N0, N1], has: [hr-positive, her2-negative]}
- id: neoadjuvant-chemotherapy
  name: a patient who had chemotherapy before surgery
  rules:
  - {had_before_surgery: [chemotherapy, HER2 therapy]}
  - {after_therapy: true}
  - {procedures: [resection], had: [chemotherapy], then: false}
- id: begun-on-pembrolizumab
  name: a patient who has had pembrolizumab
  rules:
  - {had: [pembrolizumab]}
  - {never_had: [pembrolizumab], then: false}
- id: high-risk-for-olaparib
  name: disease at high risk of relapse
  rules:
  - {states: [residual-disease]}
  - {not_states: [residual-disease], then: false}
  - {n: [N2, N3]}
  - {has: [triple-negative], stages: [II, III]}
  - {t: [T1], n: [N0], then: false}
- id: relapse-after-her2-therapy
  name: relapse within six months of HER2 therapy
  rules:
  - {relapse: {drugs: [HER2 therapy], under_days: 183}}
- id: relapse-after-chemotherapy
  name: relapse within six months of chemotherapy
  rules:
  - {relapse: {drugs: [chemotherapy], under_days: 183}}
- id: endocrine-resistant
  name: relapse on endocrine therapy or within a year of it
  rules:
  - {relapse: {drugs: [endocrine therapy], under_days: 366}}
  - {progressed_during: [endocrine therapy]}
  - {relapse: {drugs: [endocrine therapy], at_least_days: 366}, then: false}
- id: checkpoint-candidate
  name: a patient who could have a checkpoint inhibitor
  rules:
  - {had: [checkpoint inhibitor], then: false}
  - {marker: autoimmune-syndrome, is: [present], then: false}
  - {states: [organ-transplant], then: false}
  - {marker: pd-l1-cps, below: 10, then: false}
  - {has: [cps-10]}
- id: small-cell
  name: small-cell carcinoma
  rules:
  - {histologies: [small-cell]}
- id: meningeal-disease
  name: spread to the meninges or brain
  rules:
  - {sites: [meninges, brain]}

settings:
# A pathological stage or radical radiation shows that there was surgery, perhaps elsewhere.
- id: adjuvant
  when:
  - {pathological: true, settings: [neoadjuvant]}
  - {procedures: [radiation], settings: [chemoradiation, consolidation]}
  replaces: [neoadjuvant, chemoradiation, consolidation]
- {id: advanced, when: [{marker: resectability, is: [unresectable], settings: [neoadjuvant]}]}
