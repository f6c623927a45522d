# Levels in the blood. They are never demanded, and are read only from a test of their own.
# The LOINC codes and the thresholds are recalled.
- id: psa
  name: PSA
  incidental: true
  scale: number
  unit: " ng/mL"
  most: 1000000
  units: {'ng/ml|[uµμ]g/l|mcg/l': 1, &no-unit '^[^a-z%]*(?:h|high)?\W*$': 1}  # no other is in use
  test_names: 't?psa|prostat(?:e|ic) specific (?:antigen|ag)'
  other_tests: &not-a-level 'free|ratio|percent|density|velocity|doubling|complexed|nadir|baseline|diagnosis|response|progression|recurrence|fluid|urine|saliva|ihc|immuno(?:histo|stain)\w*|stain\w*|tissue|receptors?'
  words: 'ng/ml|[uµμ]g/l|mcg/l|h|high|elevated'
  loinc: [2857-1, 35741-8, 83112-3]
  # The Prostate Cancer Working Group's rule for PSA progression.
  rise: {prostate: {times: 1.25, by: 2, confirmed_days: 21, after_days: 84}}
- id: ca-125
  name: CA-125
  incidental: true
  scale: number
  unit: " U/mL"
  most: 1000000
  units: {'u(?:nits?)?\]?/ml|ki?u/l': 1, *no-unit : 1}
  test_names: 'ca ?125|(?:cancer|carbohydrate) (?:antigen|ag) 125'
  other_tests: *not-a-level
  words: 'i?u(?:nits?)?/ml|ki?u/l|i?u|arb(?:.?u)?|h|high|elevated'
  loinc: [10334-1, 83082-8]
  # The Gynecologic Cancer InterGroup's rule, with 35 U/mL as the upper limit of normal. That rule
  # has no waiting time, but the level often climbs during the first two cycles of a drug that works.
  rise: {ovary: {times: 2, to: 70, confirmed_days: 7, after_days: 56}}
- id: estradiol
  name: Estradiol
  incidental: true
  of_patient: true
  scale: number
  unit: " pg/mL"
  most: 100000
  units: {'pg/ml|ng/l': 1, 'pmol/l': 0.272}
  test_names: 'o?estradiol|^e2(?! ?/)'
  other_tests: *not-a-level
  words: 'pg/ml|ng/l|pmol/l'
  loinc: [2243-4]
  lasts_days: 180
