# Hormone receptors and HER2. Codes: mCODE 4.0.0 and ICD-10-CM. The cut-offs and the in situ
# hybridisation groups are those of ASCO and CAP, as recalled. An H-score counts each stained
# per cent of nuclei one to three times (recalled), so above 30 it means more than 10%.
- &receptor
  id: er
  name: ER
  names: ['estrogen receptors?(?: \(ER\))?', 'oestrogen receptors?(?: \(ER\))?', 'estrogen(?= and progesterone rec)', 'ER(?<!in ER)(?<!the ER)(?=:? (?:[<>≤≥] ?|\d\d?-)?\d{1,3} ?%(?:[,.;)\n]|$))', 'triple (?:negative|positive)', tnbc, mtnbc, &both 'receptors(?:(?<![a-z] receptors)|(?<=the receptors))(?=:? (?:(?:are|were|remain|now|all|both) ){0,3}negative)']
  short_names: [ER, Er, er]
  test_names: 'o?estrogen re?c\w*|era(?= (?:allred|ihc|%))'
  other_tests: 'intensity|controls?|esr1|gene|mutation|mrna'
  loinc: [85337-4, 40556-3, 16112-5, 85329-1, 14228-1]
  icd10: {positive: [Z17.0], negative: [Z17.1, Z17.420, Z17.421]}
  scale: percent
  unit: "%"
  categories:
    low-positive: 'low(?:ly)? positive|(?<=ER )low'
    positive: 'triple positive|h(?:isto)? ?score(?::| =| of| is)? ?(?:3[1-9]|[4-9]\d|[12]\d\d|300)(?: ?(?:/|out of) ?300)?(?! ?(?:-|to|or) )|(?:allred|quick)(?: total)?(?: score)?:? ?[3-8](?: ?(?:/|of) ?8)?(?! ?\+)'
    negative: 'triple negative|m?tnbc|h(?:isto)? ?score(?::| =| of| is)? ?0(?![.,]\d| ?(?:-|to) ?\d)(?: ?(?:/|out of) ?300)?|(?:allred|quick)(?: total)?(?: score)?:? ?[02](?: ?(?:/|of) ?8)?(?! ?\+)'
  ranges:
    negative: {below: 1}
    low-positive: {at_least: 1, below: 10.5}
    positive: {at_least: 1}
  affirmed: positive
  denied: negative
  fields: 'percent(?:age)?(?: of)? (?:(?:tumou?r )?(?:cells|nuclei) )?(?:with nuclear positivity|positive(?: (?:tumou?r )?(?:cells|nuclei))?|stain\w+)|(?=(?:total )?allred)'
  words: 'alpha|(?:demonstrate|show|with) nuclear positivity|(?:greater|less) than|positive (?:tumou?r )?(?:nuclei|cells)|nuclear|nuclei|invasive|average|intensity|strong(?:ly)?|moderate(?:ly)?|intermediate|weak(?:ly)?|allred|quick|total|proportion'
  noise: 'sp1|6f11|1d5|1e2|pgr ?(?:636|1294)|[0-3]\+|\d ?\+ ?\d|h(?:isto)? ?score(?::| =| of| is)? ?(?!0 ?(?:-|to) ?300)\d+|(?:(?:range|scale):? )?0 ?(?:-|to) ?300(?: scale)?'
- <<: *receptor
  id: pr
  name: PR
  names: ['progesterone receptors?(?: \(Pg?R\))?', PgR, 'triple (?:negative|positive)', tnbc, mtnbc, *both]
  short_names: [PR, Pr, pr, PGR]
  test_names: 'progest\w* re?c\w*|pra(?= (?:allred|ihc))'
  loinc: [85339-0, 40557-1, 16113-3, 85325-9, 14230-7]
  icd10: {positive: [Z17.21], negative: [Z17.22, Z17.420, Z17.421]}
# Either receptor. Use `er` where a label says ER-positive.
- id: hr
  name: Hormone receptors
  categories: {low-positive: "", positive: "", negative: ""}
  affirmed: positive
  denied: negative
  names: ['hormone receptors?(?: \(HR\))?', 'receptors(?:(?<![a-z] receptors)|(?<=the receptors))(?=:? (?:(?:are|were|remain|now|all|both) ){0,3}positive)']
  short_names: [HR]
  other_tests: hpv
  icd10: {positive: [Z17.410, Z17.411]}
  derived:
    - {category: positive, when: {er: {is: [positive]}}}
    - {category: positive, when: {pr: {is: [positive]}}}
    - {category: low-positive, when: {er: {is: [low-positive]}}}
    - {category: low-positive, when: {pr: {is: [low-positive]}}}
    - {category: negative, when: {er: {is: [negative]}, pr: {is: [negative]}}}
- id: ar
  name: Androgen receptor
  categories: {positive: "", negative: ""}
  scale: percent
  unit: "%"
  ranges: {negative: {below: 1}, positive: {at_least: 1}}
  affirmed: positive
  denied: negative
  names: ['androgen receptors?(?: \(AR\))?(?=[ :(-]{1,3}(?:pos|neg|ihc|by ihc|immuno|expr|stain|\d+ ?%)|$)']
  gene_names: [AR]
  affirming: positive
  words: 'nuclear|nuclei|strong(?:ly)?|moderate(?:ly)?'

# The status that selects HER2 antibodies: as stated, or from the stain and hybridisation.
- id: her2
  name: HER2
  family: her2
  categories:
    positive: triple positive
    negative: 'triple negative|m?tnbc|ultra ?low|(?<=2 )low'
  affirmed: positive
  denied: negative
  names: ['triple (?:negative|positive)', tnbc, mtnbc, 'her-?2(?= (?:ultra-? ?)?low\b(?![ ,(]{1,3}(?:ihc |score )?[0-3]))']
  gene_names: ['her-? ?2(?:[/ -]?neu)?', human epidermal growth factor receptor 2]
  gene: ERBB2
  icd10: {positive: [Z17.31, Z17.410, Z17.420], negative: [Z17.32, Z17.411, Z17.421]}
  derived:
    - {category: positive, when: {her2-ihc: {at_least: 3}}}
    - {category: positive, when: {her2-ish: {is: [amplified]}}}
    - {category: negative, when: {her2-ish: {is: [not-amplified]}}}
    - {category: negative, when: {her2-ihc: {below: 2}}}
- id: her2-ihc
  name: HER2 IHC
  family: her2
  gene: ERBB2
  scale: intensity
  otherwise: her2
  unit: "+"
  # Both are a score of 0. A bare 0 is neither.
  categories:
    ultralow: 'ultra ?low|(?<![\d.])0\+|0\+? with (?:faint |incomplete )*membran\w+ staining'
    no-staining: 'null|(?:no|absent) membran\w+ staining'
  values: {ultralow: {low: 0, high: 0}, no-staining: {low: 0, high: 0}}
  names:
    - >-
      her-?2(?:[/ -]?neu)?(?=(?: ?\((?:erbb2|(?:\w+ (?:criteria|scoring),? ?)?(?:(?:clone )?4b5)?|(?![^)]*ish)[^()\n]{0,20}(?:4b5|carcinoma)[^()\n]{0,20})\)| status|[\s|]{1,9}4b5)?[\s:(|,-]{1,9}(?:(?:status )?\(?(?:by |protein )?(?:ihc|immunohisto|(?:over-?)?express)|(?:(?:is|was|remains) (?:now )?)?(?:(?:positive|negative|equivocal|low|ultra-?low)[ ,(]{1,3})?(?:ihc |score:? )?(?:[0-3] ?\+|0(?![\d%]|\.\d))|(?:(?:positive|negative|equivocal)[ ,(]{1,3})?score:? [0-3]))
    - >-
      erbb2(?=(?: ?\((?:her2|(?:clone )?4b5)\))?[\s:(|]{1,9}(?:(?:by |protein )?(?:ihc|immunohisto|(?:over-?)?express)|(?:(?:positive|negative|equivocal|low)[ ,(]{1,3}(?:ihc |score )?)?[0-3] ?\+))
    - 'her-?2(?=:? (?:is )?equivocal)'
    - 'her-?2(?:[/ -]?neu)?(?= (?:immunostain|stain(?:ing)?): 0(?![\d%]|\.\d))'
    - 'her-?2(?=:? (?:is |was )?(?:positive|negative|equivocal) by (?:ihc|immunohistochemistry) \((?:score )?[0-3])'
    - 'hercep ?test(?=:? [0-3](?![\d%]|\.\d))'
  test_names: '(?:her ?2(?:/? ?neu)?|(?:c ?)?erb ?b ?2)(?=.*\b(?:ihc|immuno(?:histo|stain)|immune stain|\w*expression|protein|ag\b|stain|4b5))|(?:ihc|immunohisto\w+).*(?:her ?2|erbb2)|hercep ?test|c erb ?b ?2$'
  words: '(?:no|absent) membran\w+ staining|complete|incomplete|intense|circumferential|basolateral|lateral|membran\w+|invasive|uniform|moderate|strong|barely perceptible|(?:gastric|breast|colorectal|heracles) (?:criteria|scoring)'
  noise: '4b5|her ?2|erbb2|hercep ?test'
  loinc: [18474-7, 85319-2, 48676-1]
- id: her2-ish
  name: HER2 ISH
  family: her2
  categories: {amplified: "", not-amplified: ""}
  affirmed: amplified
  denied: not-amplified
  affirming: '(?<!not )(?<!non )amplified|(?:positive for )(?:her2 )?(?:gene )?amplification'
  denying: '(?:not|non) ?amplified|unamplified|(?:no|negative for) (?:her2 )?(?:gene )?amplification'
  names:
    - >-
      her-?2(?:[/ -]?neu)?(?: \(erbb2\))?(?: gene)?(?: status| amplification)?[ :,(]{1,3}(?:by )?(?:dual |(?:dual|single) (?:probe|colou?r) )?(?:[fcsd]?ish|(?:fluorescence )?in situ hybridi[sz]ation(?: \(f?ish\))?)
    - >-
      erbb2(?: \(her-?2\))?(?: gene)?(?: status| amplification)?[ :,(]{1,3}(?:by )?(?:dual |(?:dual|single) (?:probe|colou?r) )?(?:[fcsd]?ish|(?:fluorescence )?in situ hybridi[sz]ation(?: \(f?ish\))?)
    - 'her-?2(?= (?:is )?(?:(?:non ?|not |un)amplified|amplified (?:by|on) [fcsd]?ish))'
  part_names: '(?:reflex )?(?:dual )?[fcsd]?ish|(?:fluorescence )?in situ hybridi[sz]ation(?: \(f?ish\))?'
  test_names: '(?:her ?2(?:/? ?neu)?|erbb2)(?=.*\b(?:[fcsd]?ish|pathvysion)\b)|[fcsd]?ish\b.*(?:her ?2(?:/? ?neu)?|erbb2)'
  other_tests: 'ihc|immuno\w+|ratio|cop(?:y|ies)|signals?'
  words: 'group [1-5]|(?:dual|single) probe'
  also: {gene: ERBB2, alteration: amplification}
  loinc: [31150-6, 96893-3, 85318-4]
  # The other groups turn on the stain, so the laboratory's own call is needed.
  derived:
    - {category: amplified, when: {her2-ratio: {at_least: 2}, her2-copies: {at_least: 4}}}
    - {category: not-amplified, when: {her2-ratio: {below: 2}, her2-copies: {below: 4}}}
- id: her2-ratio
  name: HER2/CEP17 ratio
  family: her2
  scale: number
  names: ['her-?2 ?[/:] ?(?:cep|chr|cen) ?17(?: signal)?(?: ratio)?', 'erbb2 ?[/:] ?cep ?17(?: ratio)?']
  part_names: 'ratio(?=[ :=]{1,3}(?:of )?[<>≥]?\d)'
  test_names: 'her ?2.*ratio'
  noise: 'her ?2|(?:cep|chr|cen) ?17'
  loinc: [49683-6]
- id: her2-copies
  name: HER2 copies per cell
  family: her2
  scale: number
  names: ['average (?:number of )?her-?2 (?:signals|copies|copy number)(?: per (?:cell|nucleus)|/cell)?', 'mean her-?2 (?:signals|copies|copy number)(?: per (?:cell|nucleus)|/cell)?', 'her-?2 (?:signals|copies)(?: per (?:cell|nucleus)|/cell)']
  part_names: '(?:average |mean )?(?:copy number|copies(?: per cell)?)(?=[ :=]{1,3}\d)'
  test_names: 'her ?2(?=.*(?:signals|copies|copy number).*\b(?:[fcsd]?ish|cell)\b)'
  words: 'signals(?:/| per )cell'
  noise: 'her ?2'
  loinc: [74860-8]
# How much a HER2-negative tumour still shows. A bare "negative" or 0 does not tell.
- id: her2-low
  name: HER2 expression
  family: her2
  categories: {ultralow: 'ultra ?low', low: low, no-staining: "", positive: ""}
  names: ['her-?2(?= (?:ultra-? ?)?low\b(?![ ,(]{1,3}(?:ihc |score )?[0-3]))']
  derived:
    - {category: positive, when: {her2: {is: [positive]}}}
    - {category: low, when: {her2-ihc: {at_least: 1, below: 2}}}
    - {category: low, when: {her2-ihc: {at_least: 2, below: 3}, her2: {is: [negative]}}}
    - {category: ultralow, when: {her2-ihc: {is: [ultralow]}}}
    - {category: no-staining, when: {her2-ihc: {is: [no-staining]}}}
