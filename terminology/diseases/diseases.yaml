# What is the same for every cancer. Each cancer has its own file in cancers/, and
# docs/cancers.md gives the format.
#
# Metastasis codes: mCODE 4.0.0, the ICD-10-CM table, and the SNOMED CT code lists of MITRE's
# mcode/clinical-trial-matching-app. Morphology: SEER's lung training pages, and a public table of
# the WHO 2021 lung tumours that cites Nicholson 2022 (the paper was not read).
# Every other ICD-10 prefix, and all wording, is recalled and not from a source.

# Other diseases that anticancer drugs are given for.
not_cancers:
  arthritis:
    icd10: [M05, M06, M08, M45, L405]
    names: '(rheumatoid|psoriatic|inflammatory|juvenile idiopathic) (poly)?arthritis|ankylosing spondylitis'
  psoriasis: {icd10: [L40], names: psoriasis}
  inflammatory-bowel:
    icd10: [K50, K51]
    names: crohns?|ulcerative colitis|inflammatory bowel
  autoimmune:
    icd10: [M30, M31, M32, M33, M34, M353, D86, D693, L10, G70]
    names: 'lupus|vasculitis|polyangiitis|(dermato|poly)myositis|scleroderma|systemic sclerosis|sarcoidosis|pemphigus|myasthenia|polymyalgia|immune thrombocytopeni\w+'
  multiple-sclerosis: {icd10: [G35], names: multiple sclerosis}
  transplant:
    icd10: [Z94, T86, D8981]
    names: 'transplant(ed|ation)?|graft versus host'
  sickle-cell: {icd10: [D57], names: sickle cell}
  retinal:
    icd10: [H353, H348]
    names: macular (degeneration|o?edema)|retinal vein occlusion|diabetic retinopathy
  keratosis: {icd10: [L570], names: 'actinic keratos[ie]s'}
  endometriosis: {icd10: [N80, D25], names: endometriosis|uterine fibroids?}
  tuberous-sclerosis: {icd10: [Q851], names: tuberous sclerosis}
  neurofibromatosis: {icd10: [Q850], names: neurofibromatosis}

# Wording that is spelled out before anything else is read, in this order, after each cancer's own.
shorthand:
  non ?squam: non squamous
  'sqcc|sq ?cca|scca|(sq|squam)\.? cell( ca(rcinoma)?)?': squamous cell carcinoma
  squam: squamous
  'r(?! ?/| o\b| ?\d)': right
  'lt|(?<!pd )(?<!/)l(?! ?/| ?\d)': left
  bilat|b/l: bilateral
  (well|poorly) diff: '\1 differentiated'
  mod(erately)? diff: moderately differentiated
  hg(?= t[a1]| uro| ser| pap| nm): high grade
  lg(?= t[a1]| uro| ser| pap| nm): low grade
  lns?: lymph nodes
  oligomet: metastatic
  scnec: small cell neuroendocrine carcinoma
  (?<=small cell )nec|(?<=large cell )nec|(?<=high grade )nec|(?<=poorly differentiated )nec: neuroendocrine carcinoma
  arising in: in
  '(at )?\d\d? o clock': ''
  (?<=s/p )whipple: resection
  'gr(?= ?[1-4i])': grade
  'lvs?i\+?|pni\+?|(mgmt )?(promoter )?(un)?methylated|hiv (neg|pos)\w*': ''
  plat(?= sens| resis| refr): platinum
  # These say what kind of cancer it is, and neither deny nor doubt it.
  non ?metastatic|borderline resectable|potentially resectable: ''
  # So does what is said of its treatment. The states are read from the words as they were written.
  ? '(not |no longer )?(an? )?(resectable|operable|surgical candidate|((candidate|eligible|fit|suitable) for|amenable to)( (surgery|surgical|resection|n?or|definitive|concurrent|radical|curative|chemo ?radi\w+|c?crt|radiation|radiotherapy))+)'
  : ''
  non (invasive|keratini[sz]ing|functioning): 'non\1'
  '\w+ (wild ?type|wt)|child pugh( class)?( [abc]\d{0,2})?': ''
  '((un)?favou?rable )?(intermediate|poor|favou?rable) risk(?! (of|for))': ''
  '(recurrent|unresectable|advanced) (?:or|and/or) metastatic': '\1'
  oligometastatic: metastatic
  in transit (metastas[ei]s|mets): in transit disease
  malignant ascites: peritoneal metastases
  metastasi[sz]ed to: metastatic to
  leptomeningeal (spread|involvement|dissemination): leptomeningeal disease
  (peritoneal|omental) carcinomatosis|carcinomatosis of (the )?peritoneum: peritoneal metastases
  '(no|with|without|and|negative|positive) (a |known )?family (history|hx).*': ';'
  '(detected|found|diagnosed) (on|by|at) (\w+ ){0,3}screening|screen(ing)? detected': ';'

# What changes no histology: "adenocarcinoma with squamous features" is an adenocarcinoma still.
minor_features: '(?<=carcinoma),? with (?:focal |extensive )?(?:squamous|glandular|lobular|ductal|rhabdoid) (?:features|differentiation)(?<!cell carcinoma with squamous features)(?<!cell carcinoma with squamous differentiation)'

# What finds the sentences of a note that may give a histology, or a stage without the word "stage".
typed_tumour: 'carcinoma|sclc|small[ -]cell|squamous'
stage_marks: 'FIGO|BCLC|[EL]S-?SCLC'

# ICD-10 prefixes of a cancer whose origin is not stated.
origin_unstated: [C80, C76]

# The histologies that any cancer may have. icdo: prefixes. words: tried in this order.
histologies:
  carcinoid: {icdo: [8240, 8249], words: carcinoid|well differentiated neuroendocrine tumou?r}
  large-cell-neuroendocrine: {icdo: [8013], words: 'large ?cell neuroendocrine|lcnec', within: [non-small-cell]}
  small-cell:
    icdo: [8041, 8042, 8043, 8045]  # WHO 2021 gives 8044 to a tumour that is not small-cell
    snomed: [74364000]
    words: '(?<!non )(?<!not )small ?cell(?! (variant|squamous|non ?keratini[sz]ing))|sclc|oat cell'
  adenosquamous: {icdo: [8560], words: 'adeno ?squamous', within: [non-small-cell], made_of: [adenocarcinoma, squamous]}
  sarcomatoid:
    within: [non-small-cell]
    icdo: [8022, 8030, 8031, 8032, 8033, 8972, 8980]
    words: sarcomatoid|(pleomorphic|spindle cell|giant cell) carcinoma|carcinosarcoma
  squamous:
    within: [non-small-cell]
    icdo: [8051, 8052, 8070, 8071, 8072, 8073, 8074, 8075, 8076, 8082, 8083, 8084]  # 8076 is recalled
    snomed: [1162767002]
    words: '(?<!non )(?<!not )squamous|scc|sqcc|lusc|epidermoid|lymphoepithelial carcinoma|plattenepithel\w*'
  adenocarcinoma:
    within: [non-small-cell]
    # 8141, 8310, 8323, 8481, 8490, 8570, 8574 and 8576 are recalled.
    icdo: [8140, 8141, 8144, 8230, 825, 8260, 8265, 8310, 8323, 8333, 8480, 8481, 8490, 8550, 8551,
      8570, 8574, 8576]
    snomed: [1187332001, 35917007]
    words: '(cyst)?adeno([ck]ar[cz]inoma?| ?ca)?|luad|bronchioloalveolar'
  large-cell: {icdo: [8012, 8014], words: 'large ?cell', within: [non-small-cell]}
  non-small-cell: {icdo: [8046], words: 'nsclc|non ?small ?cell|non ?squamous', unspecified: true}

# Where cancers spread. A cancer's file says which of these are regional for it. A tumour in an
# organ marked `seldom` is more likely to have begun there. With `seldom_primary`, "metastatic
# cancer of" the site means spread to it.
metastases:
  brain:
    icd10: [C7931]
    seldom_primary: true
    snomed: [94225005]
    body_site: [12738006]
    words: brain|cerebral|cerebell(um|ar)|cns|intracranial
  meninges: {icd10: [C7932], words: '(cerebral |lepto)?mening(es|eal)'}
  bone: {icd10: [C795], seldom_primary: true, snomed: [94222008], words: 'bon(es?|y)|osseous|skeletal|spine|vertebral?'}
  liver: {icd10: [C787], snomed: [94381002], words: liver|hepatic}
  lung: {icd10: [C780], snomed: [94391008], words: lungs?|pulmonary}
  adrenal: {icd10: [C797], snomed: [94161006], words: 'adrenals?( glands?)?'}
  pleura: {icd10: [C782, J910], words: 'pleura[l]?'}
  pericardium: {words: pericardi(um|al)}
  peritoneum: {icd10: [C786, R180], words: '(?<!primary )(retroperitoneum and )?peritone(um|al)|oment(um|al)'}
  skin: {icd10: [C792], words: skin, seldom: true}
  ovary: {icd10: [C796], words: 'ovar(y|ies)', seldom: true}
  unstated: {icd10: [C78, C79, C7B, C800], snomed: [128462008]}

# Lymph nodes are regional unless a cancer's file lists them as distant. Nodes above the collarbone
# are regional for several cancers below it, and C77.0 does not tell them from the rest of the neck.
nodes:
  neck-nodes: {icd10: [C770], words: cervical|neck|supraclavicular}
  mediastinal-nodes: {icd10: [C771], words: mediastinal|intrathoracic|hilar}
  abdominal-nodes: {icd10: [C772], words: '(intra )?abdominal|retroperitoneal|para ?aortic|mesenteric'}
  axillary-nodes: {icd10: [C773], words: axilla(ry)?}
  inguinal-nodes: {icd10: [C774], words: inguinal}
  pelvic-nodes: {icd10: [C775], words: (intra)?pelvic|iliac}
  unstated: {icd10: [C77], snomed: [94392001]}

# Operations that count whatever the cancer.
operations:
  - kind: oophorectomy
    words: 'bso|bilateral (\w+ ){0,2}oophorectomy|oophorectomy,? \(?bilateral'
    snomed: [116144002]
    icd10: [Z90722]
  - {kind: castration, words: 'bilateral (\w+ )?orchi(d)?ectomy|orchi(d)?ectomy,? \(?bilateral'}
  - kind: radioiodine
    words: 'radio ?iodine|radioactive iodine|i ?131|iodine 131|rai (therapy|ablation|treatment)'
    unless: 'scan|uptake|imaging|mibg|refractory'
  - kind: embolisation
    words: '(chemo|radio) ?emboli[sz]ation|(hepatic|transarterial|tumou?r|bland) (\w+ )?emboli[sz]ation|tace|tare|sirt|y ?90|yttrium'
    unless: mapping
  - kind: ablation
    words: '(cryo|(microwave|radiofrequency|thermal|tumou?r) )ablation|rfa|hifu|histotripsy'
    unless: 'cardiac|atrial|arrhythmia|catheter|vein|nerve|facet|lumbar|endometrial|barrett\w*'
