# What selects checkpoint inhibitors. docs/markers.md explains the keys.
# Codes: mCODE 4.0.0, Genomics Reporting 3 and LOINC listings. The 1053xx codes were seen only in
# public source files. Wording is model-written from common usage.

# A percentage with no score named is marked unlabelled, and counts only where a pack accepts that.
- id: pd-l1
  name: PD-L1
  family: pd-l1
  scale: percent
  unit: "%"
  names: ['pd-? ?l-?1']
  test_names: 'death ligand|cd274|proportion score'
  assumed: pd-l1-tps
  # This clone is scored on tumour cells and on immune cells alike.
  unclear: 'sp ?142|83057 0|85149 3'
  cut_offs: {83052-1: 50}  # LOINC sets this code's cut-off, so its "negative" is not "below 1%"
  fields: '(?:tumou?r|immune) cells with [\w ]+(?= \([TI]C\))|(?:percent(?:age)? of )?(?:viable )?tumou?r cells? (?:(?:with|showing) (?:(?:any|positive|partial|or|complete|membran\w+) ){0,4}staining|staining|stained|positive)(?= ?:)'
  noise: '22c3|28 8|73 10|sp ?\d{2,3}|e1l3n|pd ?l ?1'
  loinc: [83052-1, 83054-7, 85147-7, 83055-4, 83056-2, 85148-5, 83057-0, 85149-3, 99064-8]
- id: pd-l1-tps
  name: PD-L1 TPS
  family: pd-l1
  scale: percent
  unit: "%"
  names: [tps, 'tumou?r proportion score']
  score_names: 'tps|(?:tumou?r )?proportion(?= score)|tumou?r proportion|tc|tumou?r cells?(?= ?[:=])'
  loinc: [83053-9, 105304-0]
- id: pd-l1-cps
  name: PD-L1 CPS
  family: pd-l1
  scale: number
  names: [cps, combined positive score]
  score_names: 'cps|combined positive|comb(?:ined)? pos'
  loinc: [105303-2]
- id: pd-l1-ic
  name: PD-L1 immune cells
  family: pd-l1
  scale: percent
  unit: "%"
  score_names: 'ic|immune cells?'
  loinc: [105305-7]
- id: pd-l1-tap
  name: PD-L1 TAP
  family: pd-l1
  scale: percent
  unit: "%"
  names: ['tumou?r area positivity', 'TAP(?=(?: score)?\)?[ :=]{1,3}[<>≤≥=]* ?\d+ ?%)']
  score_names: 'tap|tumou?r area positivity'

- id: msi
  name: MSI
  family: msi
  categories:
    high: 'high|msi ?h|unstable'
    not-high: 'mss|stable|low|msi ?l'
  values: {high: {low: 1, high: 1}, not-high: {low: 0, high: 0}}
  ranges: {high: {at_least: 1}, not-high: {below: 1}}
  denied: not-high
  names: ['msi(?:-?[hl])?', mss, ms-stable, microsatellite]
  test_names: 'microsat instab\w*'
  loinc: [81695-9, 43368-0, 62862-8]
- id: mmr
  name: Mismatch repair
  family: mmr
  prevails: deficient  # the loss of one protein is enough
  categories:
    deficient: 'dmmr|mmr ?d|deficien\w+|defective|loss|lost'
    proficient: 'pmmr|mmr ?p|proficient|intact|retained|preserved|normal'
  values: {deficient: {low: 1, high: 1}, proficient: {low: 0, high: 0}}
  ranges: {deficient: {at_least: 1}, proficient: {below: 1}}
  denied: proficient
  names: [dmmr, pmmr, 'mmr(?:-?[dp])?(?!.{0,30}(?:vaccin|titer|titre|igg|immunity))', mismatch repair]
  test_names: 'lynch(?=.*\b(?:ihc|immuno))'
  other_tests: 'germline|genes?|sequencing'
  denying: 'no loss(?: of (?:nuclear )?(?:expression|staining))?(?: of)?'
  words: 'nuclear|proteins?|all four|defective'
  derived:
    - {category: deficient, when: {mlh1: {is: [lost]}}}
    - {category: deficient, when: {msh2: {is: [lost]}}}
    - {category: deficient, when: {msh6: {is: [lost]}}}
    - {category: deficient, when: {pms2: {is: [lost]}}}
    # The two-stain panel: these two are lost whenever their partners are.
    - {category: proficient, when: {msh6: {is: [intact]}, pms2: {is: [intact]}}}
- &protein
  id: mlh1
  name: MLH1 staining
  gene_names: ['MLH ?1']
  test_names: '^hmlh ?1$'
  loinc: [81691-8]
  categories: {intact: "", lost: ""}
  affirmed: intact
  denied: lost
  affirming: >-
    no loss(?: of)?(?: nuclear)?(?: (?:protein )?(?:expression|staining))?(?: of| for)?
    |(?:stain(?:s|ed)?|expressed) normally|normally expressed|(?<=all )expressed|(?<=are )expressed|(?<=is )expressed
    |(?:intact|retained|preserved|normal(?= (?:nuclear|expr|stain)))(?: nuclear)?(?: (?:protein )?(?:expression|staining))?(?: of| for)?
  denying: >-
    (?:complete )?(?:loss|lost|deficient|absence(?= of (?:nuclear|expr|stain)))(?: of)?(?: nuclear)?(?: (?:protein )?(?:expression|staining))?(?: of| for)?
  words: 'nuclear|nuclei|proteins?'
  unclear: 'subclonal|partial|focal|heterogene\w+'
- {<<: *protein, id: msh2, name: MSH2 staining, gene_names: ['MSH ?2'], test_names: '^hmsh ?2$', loinc: [81692-6]}
- {<<: *protein, id: msh6, name: MSH6 staining, gene_names: ['MSH ?6'], test_names: '^hmsh ?6$', loinc: [81693-4]}
- {<<: *protein, id: pms2, name: PMS2 staining, gene_names: ['PMS ?2'], test_names: '^hpms ?2$', loinc: [81694-2]}
- id: tmb
  name: TMB
  family: tmb
  scale: number
  unit: " per Mb"
  most: 9999
  names: [tmb, 'tumou?r mutation(?:al)? (?:burden|load)']
  test_names: 'mutation(?:al)? (?:burden|load)'
  loinc: [94076-7]
