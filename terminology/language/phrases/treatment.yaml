# How the course of a disease and its treatment are worded. concepts.py gives the syntax.
# The wording is model-written.

course:
  progression: >-
    (oligo)?progress(ion|ed|ive|ing|es)( metastatic)?( disease)?|pd(?! ?\(?l?\)? ?1)|pod|recurre\w+|relaps\w+
  response: >-
    (?<!mixed )respon(se|ding|ded)|remission|[pc]r|ned|no evidence of disease(?! (progr|recur|relap))|disease free
  stable: stable|sd|progression free|no (significant |interval )*change
# These give the course only where none of the above is stated.
trend:
  progression: wors(e|ened|ening)|deteriorat\w+
  response: improv\w+
  stable: unchanged
# A course in so many words, which is read in a scan's report or under any name.
stated_course: >-
  (progressive|stable) (metastatic )?disease|(worsening|progressive) (\w+ ){0,3}(metastatic disease|metastases)
  |(disease|tumou?r|cancer) progression
  |progression of (\w+ ){0,2}(disease|cancer|\w*carcinoma|nsclc|metastases)|(partial|complete) response|^overall response$
# In a scan's impression any progression is the tumour's, unless it names only another illness.
any_progression: progress(ion|ive|ed|ing)
of_a_tumour: \w*metasta\w+|cancer|\w*carcinoma\w*|tumou?rs?|mass(es)?|lesions?|malignan\w+|neoplas\w+|\w*adenopathy
no_cancer: >-
  kidney|renal|ckd|coronary|arter\w+|parkinson\w*|\w*sclerosis|\w*arthritis|degenerat\w+|interstitial|fibro(sis|tic)
  |emphysema\w*|retin\w+|pain|vaccin\w+|atelectasis|pneumoni\w+|(post ?)?radiation|healing|scarring|edema|aneurysm\w*
  |fractures?|stenosis|steatosis|ischemi\w+|infecti\w+|consolidation|spondyl\w+|involution|resolution

# Why a treatment stopped.
ending:
  progression: >-
    (oligo)?progress(ion|ed|ive|ing|es)|pd(?! ?\(?l?\)? ?1)|pod|worsen\w*|refractory|resistan\w+|relaps\w+
    |recurre\w+|(no|absent|lack of|loss of) (\w+ )?(response|effect|efficacy|benefit)|ineffective
    |not effective|(treatment )?fail(ed|ure)|did not respond|stopped (working|responding)
    |not working|(ct|scans?|imaging|mri|pet) (\w+ ){0,2}(worse|growth)|no longer (work|respond|effective)\w*
  toxicity: >-
    \w*toxic\w*|intoleran\w+|(not|poorly|unable to|n't) tolerat\w+|adverse( \w+)?|side effects?|allerg\w+
    |hypersensitivity|reaction|pneumonitis|colitis|hepatitis|transaminitis|rash|neuropathy|diarrho?ea
    |ild|interstitial lung|\w+penia|qtc? (interval )?prolong\w+|prolong\w+ qtc?|qtc \d{3}( ?ms)?
    |(elevated|raised|abnormal) (lfts?|alt|ast|liver \w+|transaminases|bilirubin|creatinine|cp?k)
    |(lft|alt|ast|transaminase|cp?k) elevations?|cardiomyopathy|bradycardia|myocarditis|nephritis
    |myalgias?|myositis|mucositis|stomatitis|paronychia|pyrexia|ha?emoly\w+|hearing loss|tinnitus
    |(acute )?kidney injury|aki|peripheral o?edema|irae|grade [345]
  completed: complet(e|ed|ion)|finished|as planned
# These two count only as the whole of a reason.
clerical: >-
  re ?order(ed)?|renew(al|ed)|refill(ed)?|(prescription |order )?expired|duplicate( order| therapy)?
  |dos(e|age) (adjust|chang|reduc|increas|modifi|escalat)\w+|formulary change|(change of|changed) pharmacy
  |alternat(iv)?e therapy|change in therapy|therapy changed?|(patient )?(discharged?|transfer(red)?)
  |stop taking at discharge|(list |med list )?clean ?up|discontinued|stopped|other
never_taken: >-
  (patient |prescription |drug |medication )?(was )?(never (started|filled|taken|took|given|dispensed)( it)?
  |not (started|filled)|did not start)|(ordered|entered) in error|entry error|error


# Adjuvant treatment is curative too, so the more telling intents come first.
intent:
  palliative: palliati\w+(?! (care|medicine|team|consult|radi|x?rt))|non ?curative
  neoadjuvant: >-
    neo ?adjuvant|(pre|peri) ?op(erative)?(?! (scan|imag|assess|ct|pet|pain|nausea|infect|antibio|lab))
    |before (surgery|resection)
  adjuvant: >-
    (?<!neo )adjuvant(ly)?|post ?op(erative)?(?! (scan|imag|assess|ct|pet|pain|nausea|infect|recur|relap|day))
  consolidation: consolidat\w+
  chemoradiation: &chemoradiation >-
    chemo ?radi\w+|radio ?chemo\w+|chemo ?x?rt|c?crt|chemotherapy (and|with) radi\w+
    |concurrent(ly)? (\w+ ){0,2}(radi\w+|x?rt)|with (definitive|radical|curative) (radi\w+|x?rt)
  curative: curative|definitive
first_line: (first|1st|front) ?line|1l|treatment na[iï]ve
maintenance: (?<!was )(?<!instead of )maint(enance)?(?! (dos(e|es|ing)|fluids?|ivf|hydration))
# In "after adjuvant cisplatin", the intent is that of another treatment.
another_treatment: >-
  (after|following|prior(?! to)|previous(ly)?|completed|received|had|failed|despite|s/p|post(?! ?op)
  |(progress|recur|relaps)\w+ (on|during))\b[^.;,:]{0,60}

untreated: >-
  no (prior|previous) ((systemic|anti ?cancer|antineoplastic|cancer|oncologic(al)?) (\w+ )?)?(therap(y|ies)|treatments?)( for [\w ]{1,40})?
  |(treatment|therapy) na[iï]ve|previously untreated

procedure:
  chemoradiation: *chemoradiation
  resection: >-
    (bi)?lobectomy|pneumonectomy|segmentectomy|(wedge|sleeve|lung|pulmonary) resection
    |(resection|excision) of (\w+ ){0,5}lung
  radiation: >-
    (tele)?radiotherapy|(ir)?radiation|sbrt|sabr|imrt|radiosurgery|xrt|ebrt|wbrt|vmat
    |proton (beam|therapy)|brachytherapy
    |(chest|thoracic|mediastinal|palliative|definitive) rt(?= ?$| ?[,;(]| to\b)
  systemic: >-
    chemo(therap(y|ie))?|(chemo)?immunotherapy|antineoplastic
    |(targeted|systemic|anti ?cancer) (therapy|treatment)
any_resection: resection|resected|excision
resection_elsewhere: >-
  thyroid|hepatic|liver|temporal|frontal|brain|craniotomy|breast|gastr\w+|colon|nail|renal|kidney
  |adrenal|metasta(sis|ses|sectomy)|wedge (\w+ )?biopsy
not_of_the_primary: >-
  metasta(sis|ses|sectomy)|wedge (\w+ )?biopsy|^(\w+ )?(prophylactic|risk reducing)
not_an_operation: >-
  education|teaching|counsel\w+|consult\w*|consent|referral|plann(ing|ed)|assessment|evaluation
  |aborted|abandoned|attempted|(mastectomy|lumpectomy) (scar|site|bed|bra|pain)|post ?\w+ectomy
  |^(\w+ )?(radiation|radiotherapy)
not_treatment: >-
  education|teaching|counsel\w+|consult\w*|consent|referral|plann(ing|ed)|simulation|level|assessment
  |screening|allergen|subcutaneous immunotherapy|sublingual|induced|due to
  |port|portacath|mediport|picc|catheter|venous access|class|orientation
# Radiation that is aimed at spread, and not at cure.
to_a_metastasis: metasta\w+|whole brain|wbrt|radiosurgery|gamma knife|srs
