# yaml-language-server: $schema=../../knowledge/pack.schema.json
# What speaks against a drug in every cancer.
cautions:
- id: checkpoint-after-transplant
  drugs: [checkpoint inhibitor, nivolumab / relatlimab]
  states: [organ-transplant]
  why: can cause rejection of a transplanted organ
  checked: {recalled_only: [everything]}
- id: parp-in-myeloid-neoplasm
  drugs: [PARP inhibitor]
  states: [myeloid-neoplasm]
  why: can cause myelodysplasia and acute myeloid leukaemia, and is stopped once either is confirmed
  checked: {recalled_only: [everything]}
