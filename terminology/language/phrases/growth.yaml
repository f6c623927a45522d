# The words from which a statement of growth or spread is put together. growth.py says how, and
# concepts.py gives the syntax. The wording is model-written.

# Where two entries begin at the same word, the earlier one counts.
growth_word:
  # Phrases that hold one of the words below, and mean something else.
  idiom: >-
    progress(ion|ed|ing) (in|of|with) (\w+ )?(exercise|activity|mobility|walking|diet|strength|rehab\w*)|r wave progression|until proven otherwise|progression on (the )?(treadmill|bike)|cancer (walk|run|society|support|group|charity)
    |(?<!longer )(progression|recurrence|relapse|disease|cancer|tumou?r|metastas[ie]s) (free|risk|scores?|rates?|board|markers?|cent(er|re)|team|bed|survival)
    |progress(ed|ing) (well|nicely|slowly with|to (a |an )?(\w+ )?diet|with (pt|therapy|rehab\w*))|growth factors?|mass effect|(body|muscle) mass
    |new (patient|baseline|diagnosis|dx|start|regimen|therapy|treatment|line|primary)|recurrent laryngeal|metastatic (work ?up|survey|setting|potential|evaluation)
    |(breast|dental|seed|silicone|saline|cochlear|hip|knee|goserelin) implants?|back pain|(without|w/o|no) (\w+ )?contrast|never smoker|the larger (of|one)|(?<!interval )increased (\w+ )?(uptake|signal|activity|attenuation)(?! and size)|\w+ prophylaxis
  # What explains a finding as something other than cancer.
  benign: >-
    pseudo ?progression|flare|inflammat\w+|infecti\w+|reactive|healing|healed|benign|physiologic\w*|cysts?|h[ae]+mangiomas?|granuloma\w*
    |(post ?)?(treatment|therapy|radiation|surgical|operative) (related|effects?|changes?|necrosis|response)|radionecrosis|post ?(traumatic|surgical|operative)
    |degenerative( \w+){0,2} (disease|changes?|uptake)|degenerative|traumatic|sarcoid\w*|indeterminate|non ?specific|too small|attention|aspiration
    |pneumoni\w+|atelecta\w+|mucus|mucous|artifact\w*|ground ?glass|tree in bud|centrilobular|meningiomas?|adenomas?|lipomas?|fat necrosis|paget'?s?( disease)?|bone islands?|splenules?|seromas?|h[ae]+matomas?
  # Other things that grow, recur or are new.
  other: >-
    (periodontal|gum|kidney|renal|artery|arterial|coronary|heart|vessel|\w*vascular|disc|joint|airspace|airways?|interstitial( lung)?|matter|valv\w+|reflux|thyroid|sinus|diverticular|parkinson'?s?|alzheimer'?s?|crohn'?s?|\w*sclerotic cardiovascular|atherosclerotic|ischemic|calcified) disease
    |(?!\w*adenopathy|carcinomatosis|metastasis|diagnosis)\w+(itis|osis|pathy|a?emia|penia|algias?|rrho?ea|uria|ectasis|phagia|pnea|pnoea|toxicity|toxicities)
    |(renal|kidney|heart|cardiac|liver|hepatic|respiratory|marrow|ovarian) (failure|function|injury|insufficiency)|performance( status)?|ps|ecog|lfts?|transaminases|creatinine|bilirubin|counts|qtc?|l?v?ef|ild|iraes?|hfs|ppe|hot flashes|stiffness|cramps|dizziness|vision|hearing|constipation
    |(micro ?vascular|microangiopathic|vessel|matter|ischemic|atherosclerotic|emphysematous|fibrotic|arthritic|spondylotic|cirrhotic|fatty|involutional|senescent|age related) (changes?|ischemia)|atrophy|(cerebral|brain) volume loss
    |keloids?|tears?|pneumothorax|gout|vitiligo|eczema|shingles|zoster|herpes|thrush|vertigo|migraines?|asthma|diabetes|(kidney |gall ?)?stones?|calcul(us|i)|polyps?|goit(er|re)|cataracts?|a ?fib|hiccups|itch(ing)?|pruritus|acne|insomnia|c\.? ?diff|covid
    |ckd|aki|copd|chf|dementia|emphysema\w*|o?edema|swelling|aneurysm\w*|fractures?|fx|scar\w*|consolidation|opacit\w+|effusions?|ascites|embol\w+|thromb(us|i)|dvt|pe|utis?|hernias?
    |pain|aches?|headaches?|fevers?|pyrexia|rash(es)?|nausea|vomiting|fatigue|weakness|cough|numbness|tingling|symptoms?|complaints?|seizures?|falls?|bleed\w*|syndrome|reactions?|hypertension|depression|anxiety
    |appetite|weight|energy|hair|dose|doses|medications?|calcification|density|cavitation|conspicuity|involution|resolution|improvement|decline|h?a?emorrhage|obstruction|ulcers?|sores?|wounds?
  stated: >-
    (scans?|imaging|ct|pet|mri) (is|are|was|were|look(s|ed)?) worse|(oligo)?progress?ion|re(oc)?curr?[ae]nces?|relapses?|recrudescence|(local|(loco ?)?regional|nodal|distant) failure|return of (the |his |her |my )?(\w+ )?(cancer|tumou?r|disease|metastases)|(developed|acquired) (acquired )?resistance(?! (mutation|alteration|mechanism|test))|no longer (disease|cancer) free|no longer in remission|remission (is over|has ended)|(?<=pt )now stage (4|iv)|(?<=is )now stage (4|iv)|now has stage (4|iv)(?= (disease|cancer))|(?<!no )more (cancer|(\w+ )?(lesions|spots|mets|metastases)(?= than))|(dz|disease|radiographic|clinical|psa) prog|prog(?= (on|of|dz|disease)\b)
    |growing(?= (despite|through)\b)|(appearances|findings) ha(s|ve) (deteriorated|worsened)|unfavou?rable (interval )?change|response( \w+){0,5} not (been )?(sustained|maintained)
    |growth(?= (despite|on|through)\b| (in|of) (the |his |her |both )?(lungs?|liver|bones?|brain|adrenals?|nodes))|(response|control|remission) (\w+ ){1,4}lost|(?<=cancer )is active again
    |bt ?rads:? (category |score )?(4|3c)|pcwg ?[23]?( criteria)?,? \(?2 ?\+ ?2( rule| criteria)?
  # These are progression only in the company of `before_shorthand` or `after_shorthand`.
  shorthand: (?-i:i?[cC]?PD|PMD|POD|PoD)(?! ?(\(?[lL]\)? ?[12]|#? ?\d|dilat|stent|cath|duct))
  grew: >-
    (oligo)?progress(ed|ing|es)|recurred|recurring|relapsed|relapsing|(gr[oe]wn?|growing) back|regr(own|ew)|back again|(is|has come|came|come) back(?! (as|neg|pos|with|show|normal|to|on|at|for|in (clinic|\d)))|(has |(?<=disease )|(?<=cancer ))returned(?! (to|for|from))|(?:(?<=cancer )|(?<=tumor )|(?<=tumour )|(?<=\bit )|(?<=\bit)(?='s))('s|is|has|had|went|travell?ed)( now)? ?(gone|got(ten)?|travell?ed|moved|(shown|turned) up)? ?(in|to|into) (the|his|her|my) (other lung|brain|liver|bones?|spine|ribs?)|has (now )?spread(?! to (the )?(\w+ )?(lymph|nodes))
  failed: >-
    fail(ed|ing|ure)(?! to (pick|fill|refill|take|show|attend|come|get))|(no longer|not|stopped|quit) (respond(ing|s)?|working|controll(ed|ing))|escaped control|(lost|loss of) (\w+ )?(response|control)|refractory|(broke|broken|breaking) through|breakthrough of|escap(ed|ing)|outgr[oe]wn?|no longer (hold|help|benefit)\w*|resistant to
  growing: (oligo)?progressive|recurrent
  new: >-
    fresh|(?<!previously )(?<!reported as )new(ly (developed|apparent|seen|visible|enlarged))?|(interval )?(development|emergence) of|interval appearance of|there (is|are) now|developed|developing|(has|have) (appeared|emerged)|additional(?=.* (since|compared))
    |absent (on|in) (the )?(\w+ )?(ct|mri|scan|exam\w*)|not on (the )?(\w+ )?(ct|mri|pet)|re ?(appear|emerg)(ed|ing|ance|ence)( of)?|(that|which) appeared
    |(not|none( of which were)?|weren't|wasn't) (previously (present|seen|evident)|(present|seen|evident|there|visible) (previously|before|last (time|year|\w+ scan)|in (\w+(ember|uary)|march|april|may|june|july|august|october)|(on|at) (the |his |her )?(prior|previous|last|staging|baseline|planning|[\w/]+ (ct|mri|pet|scan|study|imaging|staging|exam))))
  larger: >-
    enlarg(ing|ement)|(have|has) (\w+ )?enlarged|grow(ing|n|th|s)?|grew|regrow(th|ing)|increas(e|ed|es|ing)|larger|bigger|greater(?! than \d| (curv|troch|oment|tuber))|doubled|tripled|worse(ning|ned)?
    |more (numerous|extensive|bulky)|more(?=( \w+){1,3} than (before|on|prior|previously))|advancement|advancing|bulkier|ha(s|ve) (\w+ly )?advanced|expand(ed|ing)|spreading
  spread: >-
    metasta(sis|ses|tic|si[sz]ed)|mets?(?! (exon|amp|ex|with|criteria))(?<!(?-i:MET))(?<!(?-i:METs))|secondaries|(carcino|sarco)matosis|(omental )?cak(e|ing)|(?<=peritoneal )(implants?|deposits?|spread)
    |(?<=omental )(implants?|deposits?)|spread(?= (to|from|of)\b)|(?<=pulmonary )spread|(?<=hepatic )spread|(?<=osseous )(spread|deposits?)|disseminat(ion|ed)|m1[abc]?(?= disease)
    |(?:(?<=skeletal )|(?<=hepatic )|(?<=liver )|(?<=peritoneal )|(?<=pulmonary )|(?<=multifocal osseous ))involvement|(?<=liver )is (now |also ){1,2}involved|(?<=distant )(spread|disease)|leptomeningeal (disease|spread)|carcinomatous meningitis|(?<=tumor )seeding|(?<=tumour )seeding|oligometasta\w+|malignant (\w+ ){0,2}(effusion|ascites)
    |(?<=cancer )(?=(throughout|in) (the|his|her) (spine|liver|bones|brain))\w+
  tumour: >-
    (non )?small cell( lung)?( cancer| carcinoma)?|tumou?rs?|tumoral|cancer|ca|adenoca|\w*(carcinoma|sarcoma|blastoma|thelioma)|melanoma|glioma|gbm|gist|m?n?sclc|m?bc|m?crc|m?crpc|m?rcc|hcc|pdac|malignan\w+|neoplas\w+|disease|dz|primary
  lesion: lesions?|mass(es)?|nodules?|nodularity|foci|focus|\w*adenopathy|(lymph )?nodes?|implants?|deposits?|spots?|(?<=bone )sites
  steady: >-
    stable|unchanged|(not|little|hardly) (\w+ly )?changed|(no|without|little) (\w+ ){0,2}change|similar|decreas\w+|smaller|shr[iua]nk\w*|resolv\w+|vanished|disappeared|no longer (be )?(seen|visible|identified|evident)|improv\w+|regress\w+|respon(se|ding|ded)|reduc\w+|less(?! likely)|fewer|as before
  known: known|treated|resected|ablated|irradiated|history of|h/o|hx of|s/p|status post
  slight: slight(ly)?|mild(ly)?|minimal(ly)?|marginal(ly)?|tiny|punctate|sub ?centimet(er|re)|micronodul\w+|equivocal(ly)?
  # A possibility that a radiologist mentions, and does not favour.
  faint: >-
    (cannot|can ?not|can't|difficult to|not) (be )?(entirely |completely |definitively )?(be )?(exclude[d]?|ruled? out)|less likely|unlikely|mimic\w*|differential|(versus|vs)(?!\.? (\d|prior|previous|last|baseline))
  denial: >-
    low (suspicion|concern|likelihood)|far from|not (due to|because)|over(?= (tumou?r )?(recur|progress))|insufficient|n/a|no|not|non(?= (prog|recur|enlarg|grow|metasta))|without|w/o|never|neither|nor|none|nothing|negative|neg|free (of|from)|absen(t|ce)|den(ies|ied)|rather than|instead of|lack of|\w+n't|ruled out|excluded|against
  supposed: >-
    (mother|father|sister|brother|wife|husband|son|daughter|friend|aunt|uncle)['’]s|if|whether|until|unless|when(?! compar)|^should|in case|in the event|(at|upon|on) (the )?(time of |next |first |further |future )?(disease )?(progression|recurrence|relapse)
  # What follows is said of them, until a word of `this_patient`.
  others: >-
    (mother|father|sister|brother|wife|husband|son|daughter|friend|aunt|uncle) (died|passed|had|has|was diagnosed)(?! (not|call|ask|report|concern|question|said|seen|been))
    |someone|somebody|(a|his|her|my) (friend|neighbou?r|colleague)|(everyone|everybody|anyone|those|people|patients|pts|women|men) whose|(everyone|everybody|anyone|those|people|patients|pts|women|men) who
    |(most|many|some|few|other|all|(half|third|quarter|majority|percent)( of)?|(?<=% )of) (the )?(patients|pts|people|women|men|participants)|in (the )?(clinical |randomi[sz]ed |published )?(trials|literature)
  # What follows is looked for or feared, until a word of `reporting`.
  sought: >-
    should|would|will|risks?|prospects?|lead to|requires?|questioned|chances?|prevent\w*|delay\w*|r/o|rule out|exclude(?= (metasta|recurr))(?<!not exclude)(?<!t exclude)|to (exclude|assess|evaluate|detect|confirm)|recommend\w*|future|eventual\w*|goal|aim|to (slow|stop|control)|blocks?|inhibits?
    |(evaluat|assess|monitor|watch|look|screen|check|surveil|sensitiv|test)\w* (\w+ ){0,2}for|worr(y|ied|ies)|convinced|queried|anxious|fear\w*|afraid|scared|signs( and symptoms)? (that|of(?= (a )?(recur|relaps)\w+( include| to watch|:)))|signs and symptoms of
  reporting: the(?= new )|show(s|ed|ing)?|reveal\w+|demonstrat\w+|confirm(s|ed)|found|given|because|due to
  hedge: >-
    suspicio\w+|suspect\w*|concern\w*|worrisome|likely|probabl\w+|possibl\w+|presum\w+|favou?r\w*|suggest\w*|may|might|could|question\w*|apparent\w*
  equals: >-
    (consistent|compatible|in keeping) with|c/w|looks like|represent(s|ing)?|diagnostic of|indicat(ing|ive of|es?)|reflect(s|ing)?|(meets?|meeting|fulfils?|fulfills)( \w+){0,2}( criteria for)?
  turn: but|however|although|though|whereas|while|except|apart from|other than|aside from
  joint: with|w/|and|or|from|for|after|since|despite|through|thru|on|which|that|there|now
  person: s?he|patient|pt|they
  # Words of place, size and look, which neither deny nor doubt.
  describing: >-
    \d[\d.x]*(?:[cm]m)?|[cm]m|x|[ctls]\d\d?|the|an?|of|in|at|to|up|both|is|are|was|were|has|have|had|been|also|again|all|his|her|this|these|some|least|further|continued|continues?|overall|interval(ly)?|(when )?compared|prior|previous|exam\w*|study
    |size[ds]?|number|extent|burden|volume|bulk|multiple|numerous|innumerable|several|many|few|two|three|four|five|six|seven|eight|nine|ten|one|single|solitary|isolated|miliary|scattered|diffuse|widespread|extensive|multi(focal|level)|bulky|large|small|largest|dominant|index|(non )?target|residual|measur\w+|sites?|areas?
    |marked(ly)?|significant(ly)?|substantial(ly)?|considerabl[ey]|rapid(ly)?|clear(ly)?|definite(ly)?|unequivocal(ly)?|frank|true|dramatic(ally)?|moderate(ly)?|local(ly)?|(loco ?)?regional|distant|systemic|visceral|biochemical|radiographic(ally)?|radiologic(al)?|clinical(ly)?
    |left|right|bilateral|contralateral|ipsilateral|upper|lower|middle|lobes?|bilobar|segments?|[rl][uml]l|supra|infra|(supra|infra)tentorial|frontal|parietal|temporal|occipital|cerebell\w+|cerebral|brain|cns|intracranial|dural|epidural|parenchymal
    |liver|(intra)?hepatic|lungs?|pulmonary|pleural?|peritone\w+|retroperitoneal|oment\w+|mesenteric|serosal|adrenals?|glands?|splenic|spleen|pancrea\w+|renal|breast|chest|wall|abdom\w+|pelvi\w+|adnexal|ovarian|vaginal|cuff|rectal|colon\w*|anastomo\w+|presacral|prostat\w+|bladder|gastric|neck|nodal|mediastinal|hilar|axillary|inguinal|supraclavicular|cervical|iliac|para ?aortic
    |bon(es?|y)|osseous|skelet\w+|spin(e|al)|vertebra\w*|thoracic|lumbar|ribs?|sternum|sacrum|femur|soft|tissue|(sub)?cutaneous|skin|(osteo)?(lytic|blastic)|sclerotic|destructive|expansile|necrotic|solid|nodular|spiculated|(rim |ring |hypo|hyper)?enhancing|hypo(dense|attenuating|echoic)|hyper(metabolic|vascular)|(fdg|psma|tracer|dotatate)( avid)?|avid(ity)?|lymphangitic|throughout|uptake|[im]?recist|rano|criteria|psa|rising|cea

# A sentence with none of these says nothing of growth or spread.
growth_cue: >-
  \w*prog\w*|recrudescence|re(oc)?cur\w+|return|resistance|remission|now( has)? stage|quit|fresh|seeding|carcinomatous|oligometasta\w+
  |(in|to|into|throughout) (the|his|her|my) (other lung|brain|liver|bones?|spine|ribs?)|relaps\w+|i?c?pd|pmd|pod|bt ?rads|pcwg\w*|back|returned|fail\w+|respon\w+|working|control\w*|refractory|new\w*|develop\w+|appear\w+|emerge\w+|greater|advance(d|ment)|now|additional|none|previously
  |re ?(appear|emerg)\w+|absent|bulkier|deteriorated|unfavou?rable|sustained|maintained|not (on|present|seen|evident)|lost|broke\w*|break(ing|through)|escap\w+|longer|resistant|active again|there|visible|advancing|disseminat\w+|m1[abc]?|involve\w+|enlarg\w+|\w*gr[oe]w\w*|increas\w+|larger|bigger|doubled|tripled|wors\w+|more|expand\w+|spread\w*|metasta\w+|mets?|secondaries|\w+matosis|cak(e|ing)|implants?|deposits?|distant|leptomeningeal|malignant|[\d.]*[cm]m
# These may mean a tumour that has grown into its neighbour, or a drug that was never tried.
loosely_said: involvement|involved|disseminat\w+|lost
# A tumour that is said to be so is neither new nor growing.
settled: remain\w*|persist\w*|again|re ?demonstrat\w+|residual|barely|improvement|resolution|fibrosis|scar\w*|controlled|baseline
# What stands before one of these was not meant.
taken_back: should (read|say|have read)|(entered|dictated|charted) in error|belong(s|ed) to another patient|(been|was|is) retracted|considered (and|but) (\w+ ){0,2}(excluded|ruled out)|needed to be excluded
any_illness: disease|dz|primary|ca
this_patient: s?he|(his|her) (own|cancer|tumou?r|disease)|hers|patient|pt|mrs?|ms|scans?|ct|pet|mri|imaging|restaging|now|today
before_shorthand: >-
  ([im]?recist( 1\.1)?|rano|percist|response|overall|imp(ression)?|assessment|with|w/|c/w|shows?|showed|showing|confirms?|has|now|for|due to|radiographic|clinical|clear)\W*$
after_shorthand: ^\W*(on|in|of|by|per|despite|through|thru)
failed_therapy: >-
  (chemo|immuno)(therapy)?|io|ici|tki|adt|ai|pills?|tablets?|(the|my|his|her) (drug|medicine|treatment)|(endocrine|hormon\w+|systemic|targeted|current|this|line|present) (therapy|treatment|regimen)|treatment(?= failure)
# What ties growth to a drug, as in "growing on it".
during: on|despite|through|thru|during|while (on|taking|receiving)
# What makes a note's sentence a report of the day, and not a part of the patient's story.
of_today: >-
  now(?! (on|taking|receiving|s/p|off))|today('s)?|unfortunately|sadly|(yesterday|this week|last week)('s)?|(days?|weeks?) ago|(is|are) (\w+ly )?(progressing|growing|enlarging|failing|back|no longer|larger|bigger|worse)
  |(has|have) (\w+ly )?(recurred|relapsed|progressed|grown|returned|come back|spread|enlarged|increased|stopped)
  |(scans?|ct|pet|mri|imaging|restaging|biopsy|bx)\W+(\S+ ){0,4}(shows?|showing|demonstrates?|confirms?|reveals?|w/|with|c/w)
and_now: (and|but)( is| has)? now
scanned: scans?|ct|pet|mri|imaging|restaging
# What follows is why the present therapy is given.
led_here: (after|following|since|for|s/p|status post|history of|h/o|hx of)( \w+){0,3} ?$
# This only says what a scan was compared with.
compared_scan: >-
  (compared (to|with)|since|from|than( on)?) (the |his |her )?(prior|previous|last|baseline)
  |(compared (to|with)|since|than|new from|(not|none|absent)( (present|seen|there|evident))? (in|on|at))( [\w/']+){1,8}
# What finds the sentences of a note that may tell of growth.
growth_in_a_note: >-
  \w*progress?(ion|ive|ed|ing)|prog|re(oc)?cur\w+|(local|regional|nodal|distant) failure|return of|resistance|no longer \w+[ -](free|remission)|remission (is|has)|now stage|more cancer|quit work\w+|relaps\w+|(?-i:PD|POD)(?!.?L?1)|(is|come|came|gr[oe]wn?|growing) back|back again|(has|disease|cancer) returned|recrudescence|\w+ failure on|has (now )?spread|refractory to|resistant to|(scans?|imaging|ct|pet|mri) \w+ worse|fail(ed|ing)|treatment failure|growing (despite|through)|been lost|now has stage|more \w+ lesions
  |(longer|not|stopped) (respond|work|controll|hold)\w*|(broke|broken|breaking) through|escap(ed|ing)|outgr[oe]w\w*|regrow\w+|growth (despite|on|through|in|of)|(lost|loss of) (\w+ )?(response|control)|active again
change_in_a_note: >-
  (new|now|developed|enlarg\w+|grow\w+|grew|increas\w+|larger|bigger|worse\w*)(?=[^.\n]{0,60}(met|lesion|mass|nodul|tumo|disease|adenopathy|cancer|deposit|implant|spot|node|oma\b))
  |(mets|metastas[ei]s|lesions?|mass(es)?|nodules?|tumou?rs?|disease|cancer|deposits?|implants?|spots?|nodes?)(?=[^.\n]{0,50}(enlarg|gr[oe]w|increas|larger|bigger|worse|doubled|tripled|advanc|appeared|[cm]m|(not|none) (there|seen|present)|n't there))
spread_in_a_note: >-
  \w*metasta\w+|mets?|secondaries|\w+matosis|leptomeningeal|malignant (\w+ ){0,2}(effusion|ascites)|(in|to|into|throughout) (the|his|her|my) (other lung|brain|liver|bones?|spine|ribs?)
# For the safety net: what makes a sentence a part of the story, a lesson or a generality.
long_ago: >-
  (at|on|upon) (the )?(\w+ ){0,3}(diagnosis|presentation|onset)|presented|initial(ly)?(?! (\w+ )?respon)|original(ly)?|histor(y of|ical\w*)|h/o|hx of|(?<!\d )(years?|months) (ago|earlier)|\d+ (years?|months) ago|(19|20)\d\d
  |before|last year|(this|last|the) (spring|summer|fall|autumn|winter)|(after|following) (\w+ )?(progress|recurr|relaps)\w+|copied|(carried|pulled|brought) forward
# After an earlier progression, a sentence with one of these may only be retelling it.
retelling: >-
  had|then|subsequently|later|showed|revealed|demonstrated|(?<!has )(?<!have )(developed|progressed|grew|increased|enlarged)|(was|were) (found|noted|seen)|recur\w+|relaps\w+|refractory|resistant
  |s/p|status post|after|following|prompt\w+|led|leading to|start(ed)?|beg[au]n|initiated|switched|changed|(now|currently) (on|receiving|taking)|(second|third|2nd|3rd|prior|previous) line|prior|previous|earlier|multiple lines
# Later in the same note, one of these answers a sentence that only raised the question.
reassurance: >-
  no (evidence|signs?) of (\w+ )?(disease|recurren\w+|progression|malignancy|cancer|metasta\w+)|(?-i:NED)|(ongoing|continued|sustained|durable) (\w+ )?response|still responding|stable disease
  |(remains|is) (cancer|disease) free|negative for (malignan\w+|cancer|carcinoma)|(was|were|is|are|proved|showed|shows) (only )?(benign|reactive|scar\w*|granulo\w+|focal fat)|(has|have|had) (since )?resolved
# A biopsy's result is news only with one of these.
just_back: today|yesterday|this (morning|afternoon|week|admission)|(on|last) \w+day|last week|on site|@same_cancer
same_cancer: same (\w*carcinoma|cancer)
breaks_news: (review|discuss|explain)\w*(:| that| with \w+ that)|(patient|pt|family) (informed|told)
generality: >-
  common\w*|usual\w*|typical\w*|often|rare\w*|can|may|could|tends?|expect\w*|eventual\w*|inevitabl\w+|possibility|approved|indicated|trials?|studies|data|guidelines?|signs|symptoms of|about|afraid|dream\w*
  |would|if|were s?he|further (relapses|recurrences)|unlikely|question|patients|women|men|people|whose|only for|covered|looked like|turned out|smok\w+|cigarettes?|drinking|alcohol
site_of_relapse: (stump|chest wall|anastomotic|cuff|nodal|axillary|pelvic|bed|cns|scar) (recurrence|relapse)
stopping: stop\w*|d/?c'?d?|discontinu\w+|held|hold\w*|off|switch\w*|chang\w+|ended
# An adjective that may be a part of the diagnosis, unless the words before it announce it.
relapsed_label: (recurrent|progressive(?! (metastatic )?(disease|dz)| (\w+ ){0,2}(metastases|mets)))
announcing: (now (with|w/|has)|shows?|showing|showed|confirms?|confirmed|reveals?|demonstrates?|(consistent|compatible) with|c/w|(positive|concerning|suspicious) for) ?$
suspected_of: (concern\w*|suspicio\w+|worrisome|positive|notable|significant) for
relapse: recur\w+|relaps\w+|back|returned
failing: fail\w+|respond\w*|refractory|through|escap\w+|outgr\w+|controlled|resistant
# The radiologist's verdict on the whole of the disease.
overall_control: stable (metastatic )?disease|(partial|complete) (\w+ )?response|overall
of_size: size[ds]?|number|extent|burden|volume|bulk
granted: given|because of|in (light|view) of
a_diagnosis: cancer|ca|\w+oma|leuka?emia
widespread: distant|widespread|widely|disseminated
# Spread that was seen before is no relapse.
old_finding: stable|unchanged|decreas\w+|smaller|improv\w+|respon(se|ding)|heal(ed|ing)|known|treated|resected|(history|hx) of|h/o|previous(ly)?|prior (\w+ ){0,2}metasta\w+
nodes_involved: nodes?|nodal|\w*adenopathy
# These share a group with nodes that are distant.
nearby_nodes: (supra|infra) ?clavicular|scalene|internal mammary|regional|peri ?\w+|c(o)?eliac|gastrohepatic|porta hepatis|mesenteric
other_side: contralateral (\w+ )?metasta\w+|(bilateral|innumerable) (pulmonary|lung) metasta\w+|metasta\w+ (\w+ ){0,2}(both|contralateral) lungs?
# In a scan's findings, a lesion that is not called cancer needs a size or a multitude, and none of the third.
a_measurement: '[\d.]+ ?[cm]m'
many_lesions: numerous|innumerable|size and number
incidental_finding: thyroid|fibroids?|(leio)?myomas?|follic\w+|cystic|fluid|sebaceous|injection|fatty hilum|parotid|bosniak|corpus luteum|fill(ing)? in|centripetal
# What a scan cannot show.
scans_limit: (better|best|not well|poorly|incompletely) (evaluated|assessed|seen|characteri[sz]ed)|(may|might) not be (visible|seen|detect\w+|apparent)|(may|might|can) be (missed|occult|obscured)|(less|not) sensitive|insensitive
# A scan of these alone says nothing of the rest of the body.
head_only: brain|head|orbits?
all_clear: >-
  (no|without|negative for) (\w+,? ){0,6}(recurren\w+|metasta\w+|progress\w+|(new|residual) (\w+ ){0,3}(disease|lesions?))
  |(stable|unchanged|decreas\w+) (\w+ ){0,5}(metasta\w+|disease)

# A benign biopsy answers a doubt about the same part.
body_part:
  breast: breasts?|mammo\w+|lumpectomy|mastectomy
  nodes: nodes?|nodal|\w*adenopathy|stations? \d+\w?
  lung: lungs?|pulmonary
  liver: liver|hepatic
  bone: bones?|bony|spine|osseous|skelet\w+|vertebra\w*|ribs?|sacrum|sternum|ilium|femur
  brain: brain|intracranial|cerebr\w+|cerebell\w+
  adrenal: adrenals?
  pleura: pleural?
  peritoneum: peritone\w+|oment\w+
  gut: anastomo\w+|colon|rect(um|al)
  vagina: vaginal?|cuff
a_biopsy: biops(y|ies)|turbt?|nodules?|fluid|bx|fna|aspirat\w+|cytology|punch|shave|cores?|curett\w+
# With one of these, a biopsy is neither news of cancer nor proof of its absence.
old_tissue: archiv\w+|consult\w*|outside (slides?|case)|(slide|re) ?review|addendum to|(?<!cell )blocks?|residual|original|collected \w+ 20\d\d
inconclusive: non ?diagnostic|insufficient|inadequate|scant|(?<!for )(?<!no )(?<!or )(?<!without )atypi(a|cal)|suspicious|discordant|(may|might) not (be )?represent\w*
# What says that a tumour came from another organ than the one that it is in.
came_from: metasta\w+|origin|primary|secondar\w+|arising

# A note's word on tissue: what was taken, from where, and the cancer that it held.
tissue_taken: biops(y|ies|ied)|cored|bx|fna|ebus|cytology|reamings?|curettings?|path(ology)?
tissue_site:
  bone: bone(?! (marrow|scan))|vertebral?( body)?|femur|humerus|iliac (crest|wing|bone)|sacrum|rib|reamings?
  liver: liver|hepatic(?! (flexure|duct|artery))
  brain: brain|cerebellar|craniotomy
  adrenal: adrenal
  pleura: pleural?|thoracentesis
  peritoneum: peritone(um|al)(?! wash\w*)|oment(um|al)|ascit(es|ic)|paracentesis
tissue_finding: >-
  (positive for|show(s|ed|ing)|reveal(s|ed)|confirm(s|ed)|demonstrate[sd]|contain(s|ed)|consistent with|c/w|(came back|returned)( as| with)?) ((?!(no|not|without|benign|rather|but|and|treated|necrotic)\b)[\w+/]+ ){0,4}?(\w*carcinoma|adenoca|melanoma|cancer|malignan(cy|t cells)|metastas[ie]s|metastatic disease)

# What a tracer's scan says of uptake in the tumour.
uptake: uptake|avid(ity)?|expressi\w+|krenning( score| grade)?( of)?:? [2-4]|suv ?(max)?
normal_uptake: physiologic\w*|normal|expected|(bio)?distribution
no_uptake: >-
  photopeni\w+|non ?(\w+ )?avid|(psma|sstr|receptor|dotatate|mibg) negative|krenning( score| grade)?( of)?:? [01]|discordan\w+
  |(below|less than|lower than) (that of )?(the )?(normal |background )?(liver|blood pool)
lacking: no|not|without|absen(t|ce)|negative for|lack\w*|loss of|lost|none|minimal|faint|little
not_a_tumour: cysts?|h[ae]+mangiomas?|benign|granulomas?|treated|healed|necrotic|nonspecific|indeterminate
