# yaml-language-server: $schema=../rules/knowledge/pack.schema.json
# A site's changes to the built-in pack. Try: mtb-audit knowledge check examples/site-pack.yaml
pack: nsclc
compiled: 2026-12-25

remove: [vandetanib-ret]

indications:
- id: site-adjuvant-selpercatinib
  status: standard
  regimen: [selpercatinib]
  requires: [ret-fusion]
  settings: [adjuvant]
  stages: [II, IIIA]
  checked: {recalled_only: [an illustration and not a recommendation]}

examples:
- id: adjuvant-selpercatinib
  summary: 'Stage IIB lung adenocarcinoma after lobectomy, ECOG 0, RET fusion. Treatment-naive.
    Plan: adjuvant selpercatinib.'
  label: supported
