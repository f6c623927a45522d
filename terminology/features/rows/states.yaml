# States that charts seldom hold, and that are never demanded. A category's words state it wherever
# they stand; under one of `test_names`, the category's own name does too.
# Codes are ICD-10-CM. Wording is model-written from common usage.
- id: menopause
  name: Menopausal status
  kind: state
  of_patient: true
  test_names: 'menopaus\w+|ob ?/? ?gyn status|menstrual status'
  categories:
    postmenopausal: 'post ?menopausal(?! bleeding)'
    premenopausal: 'pre ?menopausal|^having (?:regular )?periods$'
    perimenopausal: 'peri ?menopausal'
  in_passing:
    premenopausal: >-
      (?:still|continues to|again|now|is|currently) (?:be )?(?:menstruat\w+|ovulat\w+|cycling (?:monthly|regularly|normally|every))|(?:menstruat|ovulat)(?:es|ing) (?:regularly|monthly|normally|again|every)|menstruates
      |(?:still|continues to|again|is|been|started|begun|began|resumed) (?:to )?(?:ha(?:s|ve|ving)|gets?|getting) (?:(?:her|a|regular|monthly|normal|heavy|light|irregular|menstrual) ){0,3}(?:periods?|menses|(?:menstrual|monthly) cycles?)(?! (?:of|when|where))
      |(?<!had )(?:regular|monthly|normal|heavy|ongoing|spontaneous) (?:menses|periods|menstruation|menstrual (?:cycles?|periods?|bleeding|flow))(?! (?:stopped|ceased|ended|of))|(?:has|gets|having|getting) (?:a|her) periods? (?:every|each|monthly|again|now|today|regularly)|(?:is|currently) on her period|has had (?:\d|two|three|four|five|six|several) (?:periods|menses)(?! of)|bleeds (?:monthly|every month)|amenorrho?ea (?:has )?(?:resolved|ended)
      |cycles (?:are )?(?:every|q) ?\d\d(?: (?:to )?\d\d)? days(?=[^.;]*(?:flow|bleed|cramp|lmp))|dominant follicle|corpus luteum
      |(?:menses|(?<!rest )(?<!pain )periods|(?:her|my) period|menstruation|menstrual (?:cycles?|periods?|bleeding|function)|her cycles(?![^.;]* of )|ovarian (?:function|activity)|ovulation),?(?: (?:ha(?:ve|s)|are|is|now|since|still|both|been|remains?|remained|clearly|\w+ly|(?:light|heavy|irregular|short) (?:but|and))|:){0,3} (?:regular|occurring|monthly|resum(?:ed|ing)|return(?:ed|ing)|restarted|recovered|(?:came|come|coming) back|back(?! (?:in|to|on))|started (?:up )?again|continues?|persists?|ongoing|intact|preserved|never stopped|(?:did not|didn['’]t|not) stop(?:ped)?|like clockwork|(?:(?:come|arrive|occur)\w* )?(?:about )?(?:every|each|q) ?(?:month|(?:2\d|3[0-5])(?: ?(?:to )?\d\d)? ?d(?:ays)?|(?:4|four) weeks))
      |(?:resumption|return|recovery) of (?:her )?(?:menses|periods|menstruation|menstrual \w+|ovarian (?:function|activity))|(?:resumed|restarted|regained) (?:her )?(?:menses|periods|menstruat\w+|ovarian function)|(?:got|has) her periods? back|ovarian (?:function )?(?:recovery|escape)(?= (?:is|has|confirmed|after|on))
      |ovaries (?:(?:are|remain|seem|appear|to be|still|\w+ly|have|started|again|intact and) ){0,4}(?:cycling|working|functioning|functional|active|(?:making|producing) o?estrogen|woken up|recovered)|(?:functioning|working|active|cycling) ovaries|(?:intact|preserved|ongoing|persistent|residual) ovarian (?:function|activity|o?estrogen production)
      |(?:not|\w+n['’]t)(?: yet)? (?:(?:gone|been) through|reached|entered|in|hit)(?: the)? menopause|(?:never|not) stopped (?:having periods|menstruating)|not yet (?:post ?)?menopausal|(?:is|are|she['’]s) not(?: yet| truly| actually)? (?:post ?)?menopausal|(?:(?:in|within) (?:the )?)?pre ?menopausal (?:o?estradiol )?(?:range|levels?|values?)(?! ?[:(=]? ?[\d<>])
      |(?:lmp|last (?:menstrual )?(?:period|menses)|(?:had|got|started) (?:a|her) period)(?: was| began| started|:)?(?: on| about)? (?:(?:\d\d?|an?|one|two|three|four|five|six|ten|a few) (?:days?|weeks?|wks?) ago|(?:last|this) (?:week|month)|yesterday|today|\d{1,4}[/.-]\d\d?[/.-]\d{2,4}|(?<=on )\d\d?/\d\d?|\w{3,9} \d\d?,? \d{4})(?! (?:of|when|where))
      |status: having periods|lmp\b[^.;]{0,20}cycles(?: are)? regular
      |(?:o?estradiol|(?-i:E2))(?:[:=,]? (?:level|is|was|of|at|now|came back|returned|measured|remains|still|elevated|high|up|rose|has risen|to|today|last week)){0,4} ?[:=]? ?\(?(?:(?:[6-9]\d|[1-9]\d\d)(?:\.\d)?(?! ?(?:pmol|[muµ]c?g|%|days?|tab|[/.-]\d))|(?:2[2-9]\d|[3-9]\d\d|\d{4}) ?pmol/l)
  icd10: {postmenopausal: [Z78.0, E28.31, E89.4, Z90.722]}
- id: castration
  name: Castration status
  kind: state
  diseases: [prostate]
  test_names: 'castrat\w+ (?:status|resistance|sensitivity)|hormone sensitivity'
  categories:
    resistant: '(?:n?m|m0)?crpc|castrat(?:e|ion) resistan(?:t|ce)|hormone (?:refractory|resistant)|androgen independent|androgen pathway modulation resistant'
    sensitive: '(?:n?m)?[hc]spc|(?:castrat(?:e|ion)|hormone|androgen pathway modulation) (?:sensitive|na[iï]ve)'
  in_passing:
    sensitive: >-
      (?<!less )(?<!poorly )(?<!minimally )(?:sensitive|responsive) to (?:hormon\w+|castration|androgen (?:deprivation|suppression)|adt)|(?:hormone|hormonally|androgen|castrat(?:e|ion)|adt|endocrine) (?:responsive|dependent)|(?:hormonally|androgen|adt) sensitive|(?:retains|retained|ongoing|continued) (?:hormone|hormonal|androgen|castration) sensitivity
      |(?:not|never|\w+n['’]t)(?: (?:yet|currently|become|been|developed|shown|considered|have|meet|met|criteria for|any|signs? of|evidence of|progressed to)){0,4} (?:m?crpc|castrat(?:e|ion) resistan(?:t|ce)|hormone (?:refractory|resistant)|resistan(?:t|ce) to (?:hormon\w+|castration|adt))
      |yet to (?:develop|become) castrat\w+ resistan\w+|(?:adt|androgen deprivation|testosterone suppression|lupron|leuprolide|hormone (?:therapy|shots))(?: alone)? (?:(?:is|are) still (?:working|effective|controlling|keeping)|continues? to (?:work|control))
      |(?:no|without)(?: (?:evidence|signs?) of)? (?:m?crpc|castrat(?:e|ion) resistan(?:ce|t disease))
      |(?<!stopped )(?<!ceased )(?:respond(?:s|ing)|continues to respond|(?:ongoing|continued|sustained) response|(?:cancer|disease|psa)(?: (?:is|remains|still|well)){0,3} (?:controlled|suppressed)|^well controlled|(?<=\. )well controlled|undetectable|in remission|(?:never|(?:has|have) not(?: yet)?) (?:progressed|risen))(?: \w+ly| well)? (?:to|on|with|by) (?:the |his )?(?:adt|androgen deprivation(?: therapy)?|hormon\w+(?: therapy| shots| injections)?|castration|lupron|leuprolide|eligard|zoladex|goserelin|degarelix|firmagon|relugolix|orgovyx)(?: alone| monotherapy|(?= ?(?:$|[,;.\n])))
  prevails: resistant  # it does not revert
  icd10: {sensitive: [Z19.1], resistant: [Z19.2]}
- id: biochemical-recurrence
  name: Biochemical recurrence
  kind: state
  diseases: [prostate]
  categories: {present: 'biochemical(?:ly)? (?:recurren(?:ce|t)|relapse)|psa (?:recurrence|relapse)'}
  icd10: {present: [R97.21]}
- id: disease-volume
  name: Disease volume
  kind: state
  diseases: [prostate]
  categories: {high: high volume, low: low volume}
- id: platinum
  name: Platinum sensitivity
  kind: state
  test_names: 'platinum (?:status|sensitivity|resistance)'
  categories:
    sensitive: 'platinum sensitive|(?-i:PSOC)'
    resistant: 'platinum resistant'
    refractory: 'platinum refractory'
- id: sidedness
  name: Primary side
  kind: state
  diseases: [colorectal]
  test_names: 'sidedness'
  categories:
    right: 'right sided(?= (?:\w+ ){0,2}(?:colon|colorectal|m?crc|primary))|(?:right|ascending|transverse) colon|ca?ec(?:um|al)|hepatic flexure'
    left: 'left sided(?= (?:\w+ ){0,2}(?:colon|colorectal|m?crc|primary))|(?:left|descending) colon|(?:recto)?sigmoid(?: colon)?|splenic flexure|rectal(?= (?:cancer|adenoca|carcinoma))'
  # Most conventions count the transverse colon as right.
  icd10: {right: [C18.0, C18.2, C18.3, C18.4], left: [C18.5, C18.6, C18.7, C19, C20]}
  diagnosis_only: true
- id: bcg
  name: BCG response
  kind: state
  test_names: 'bcg (?:status|response)'
  categories:
    unresponsive: 'bcg (?:unresponsive|refractory)'
    naive: 'bcg na[iï]ve'
    exposed: 'bcg (?:exposed|experienced|intolerant)'
- id: muscle-invasion
  name: Muscle invasion
  kind: state
  diseases: [urothelial, bladder]
  test_names: 'muscle invasion'
  categories:
    non-invasive: 'nmibc|non ?muscle invasive'
    invasive: 'mibc|muscle invasive|invad(?:es|ing) (?:the )?(?:muscularis propria|detrusor)'
- id: carcinoma-in-situ
  name: Carcinoma in situ
  kind: state
  diseases: [urothelial, bladder]
  categories: {present: 'carcinoma in situ|(?-i:CIS)', absent: papillary only}
  denied: absent
- id: cisplatin-fitness
  name: Cisplatin fitness
  kind: state
  of_patient: true
  test_names: 'cisplatin (?:eligibility|fitness)'
  categories:
    platinum-ineligible: 'platinum (?:ineligible|unfit)|(?:ineligible|unfit) for (?:any )?platinum'
    ineligible: 'cisplatin (?:ineligible|unfit)|(?:ineligible|unfit) for cisplatin'
    eligible: 'cisplatin (?:eligible|fit)|(?:eligible|fit) for cisplatin'
- id: child-pugh
  name: Child-Pugh class
  kind: state
  of_patient: true
  test_names: 'child (?:turcotte )?pugh|ctp (?:class|score)'
  most: 15
  ranges: {a: {at_least: 5, below: 7}, b: {at_least: 7, below: 10}, c: {at_least: 10}}
  categories:
    a: '(?:child (?:turcotte )?pugh|ctp)(?:[ /](?:class|score)){0,2}:? (?:a ?[56]?|[56])(?![/-]\w)'
    b: '(?:child (?:turcotte )?pugh|ctp)(?:[ /](?:class|score)){0,2}:? (?:b ?[789]?|[789])(?![/-]\w)'
    c: '(?:child (?:turcotte )?pugh|ctp)(?:[ /](?:class|score)){0,2}:? (?:c ?(?:1[0-5])?|1[0-5])(?![/-]\w)'
- id: radioiodine
  name: Radioiodine response
  kind: state
  test_names: '(?:radioiodine|rai) (?:status|response)'
  categories:
    refractory: '(?:radio ?(?:active )?iodine|rai|iodine) (?:refractory|resistant)|rair'
    avid: '(?:radio ?(?:active )?iodine|rai|iodine) (?:avid|sensitive)'
- id: resectability
  name: Resectability
  kind: state
  test_names: resectability
  categories:
    borderline: borderline resectable
    unresectable: 'unresectable|inoperable|non ?resectable|non ?surgical candidate'
    resectable: '(?<!potentially )(?:resectable|operable)|(?<!poor )(?<!marginal )(?<!borderline )(?<!risk )(?<!potential )(?:surgical candidate|(?:amenable to|candidate for) (?:curative )?(?:surgery|(?:surgical )?resection))'
  denied: unresectable
- id: residual-disease
  name: Response at surgery
  kind: state
  test_names: 'residual cancer burden|pathologic(?:al)? response'
  categories:
    residual: 'non (?-i:pCR)|(?<!no )(?<!negative for )residual invasive (?:\w+ )?(?:disease|carcinoma|cancer)|rcb(?: class)?:? ?(?:i{1,3}|[123])(?!\.\d)'
    # The denial of residual tumour that leads up to it does not deny the response.
    complete-response: >-
      (?:(?:no|negative for) residual (?:invasive )?(?:disease|carcinoma|cancer|tumou?r)(?: identified)?[ ,(]{1,3}(?:consistent with )?)?(?:(?-i:pCR)
      |pathologic(?:al)? complete response|complete pathologic(?:al)? response|rcb(?: class)?:? ?0(?!\.\d)|ypT(?:0|is) ?(?:yp)?N0)
- id: risk
  name: Risk group
  kind: state
  diseases: [prostate, kidney, urothelial, bladder, gist, germ-cell, testis, breast, colorectal, skin]
  test_names: '(?:imdc|igcccg|nccn) risk|risk group|imdc'
  categories:
    very-high: very high risk
    high: high risk
    intermediate: '(?:(?:un)?favou?rable )?intermediate risk'
    low: '(?:very )?low risk'
    favourable: '(?:favou?rable|good) risk'
    poor: poor risk
  diagnosis_only: true
- id: grade-group
  name: Grade group
  kind: state
  diseases: [prostate]
  test_names: 'grade group'
  categories:
    "1": 'grade group:? 1|gleason(?: score)?:? (?:6 ?\()?3 ?\+ ?3'
    "2": 'grade group:? 2|gleason(?: score)?:? (?:7 ?\()?3 ?\+ ?4'
    "3": 'grade group:? 3|gleason(?: score)?:? (?:7 ?\()?4 ?\+ ?3'
    "4": 'grade group:? 4|gleason(?: score)?:? (?:8|4 ?\+ ?4|3 ?\+ ?5|5 ?\+ ?3)'
    "5": 'grade group:? 5|gleason(?: score)?:? (?:9|10|4 ?\+ ?5|5 ?\+ ?[45])'
- id: differentiation
  name: Differentiation
  kind: state
  categories:
    well: well differentiated
    moderate: moderately differentiated
    poor: poorly differentiated
  icd10: {poor: [C7A.1]}
  diseases: [neuroendocrine]
  diagnosis_only: true
- id: functional
  name: Hormone secretion
  kind: state
  diseases: [neuroendocrine]
  categories:
    non-functional: 'non ?function(?:al|ing)'
    functional: 'carcinoid syndrome|function(?:al|ing)(?= (?:\w+ )?(?:p?net|neuroendocrine|carcinoid))'
  icd10: {functional: [E34.0]}
  diagnosis_only: true
- id: vhl-disease
  name: Von Hippel-Lindau disease
  kind: state
  of_patient: true
  categories: {present: 'von hippel lindau (?:disease|syndrome)|vhl (?:disease|syndrome)'}
  icd10: {present: [Q85.83]}
- id: tuberous-sclerosis
  name: Tuberous sclerosis
  kind: state
  of_patient: true
  categories: {present: tuberous sclerosis}
  icd10: {present: [Q85.1]}
- id: neurofibromatosis-1
  name: Neurofibromatosis type 1
  kind: state
  of_patient: true
  categories: {present: 'neurofibromatosis,? (?:type )?(?:1|i)'}
  icd10: {present: [Q85.01]}
- id: hepatitis-b
  name: Hepatitis B
  kind: state
  of_patient: true
  categories: {present: 'chronic (?:viral )?hepatitis b|hbv (?:related|associated)'}
  icd10: {present: [B18.0, B18.1]}
  diagnosis_only: true
- id: transplant
  name: Organ transplant
  kind: state
  of_patient: true
  categories:
    present: >-
      (?:liver|kidney|renal|heart|cardiac|lung|pancreas|organ) (?:transplant(?:ation)? (?:status|recipient|in \d{4})|allograft|replaced by transplant)
      |(?:s/p|status post|history of|h/o|hx of) (?:an? )?(?:(?:orthotopic|living|deceased|related|donor|bilateral|double|solid) ){0,3}(?:liver|kidney|renal|heart|cardiac|lung|pancreas|organ) transplant(?:ation)?(?! (?:eval|work|list|refer|candid))
      |transplanted (?:liver|kidney|heart|lung|pancreas)
  # Talk of a liver transplant is common in liver cancer, so it needs a word that says it was done.
  in_passing:
    present: >-
      (?:kidney|renal|heart|cardiac|lung|pancreas|organ) (?:transplant(?:ed|ation)?|txp|allograft)|(?:liver|hepatic) (?:allograft|transplanted)
      |(?:s/p|post|after|since|(?:history|hx) of|h/o|prior|had|underwent|received|his|her|(?:changes|sequelae?) (?:of|from|related to)) (?:an? )?(?:(?:orthotopic|living|deceased|related|donor) ){0,3}(?:liver (?:transplant(?:ation)?|txp?)|(?-i:OLTx?|LDLT|DDLT))
      |(?:liver (?:transplant(?:ation)?|txp)|(?-i:OLTx?))(?= \(?(?:(?:in )?(?:\d\d?/)?(?:19|20)\d\d|\w+ years ago|recipient|patient|pt|on )|,? on (?:tacro|siro|evero|cyclosp|immunosup))
      |(?:s/p|(?:history|hx) of|h/o) (?:kidney|renal|heart|lung) tx|(?-i:DDKT|LDKT|DDRT|LDRT|LRRT|LURT|LRKT|OHTx|BOLT|KTx|SPKT)|(?:s/p|(?:history|hx) of|h/o) (?-i:OHT)
      |transplant(?:ed)? (?:kidney|liver|hepatic (?:artery|veins?)|renal (?:artery|vein))|transplanted (?:heart|lungs?|pancreas)|(?:kidney|renal|liver|hepatic) graft
      |^(?:allo)?transplant(?:ation)?[,:]? (?:of )?(?:(?:left|right|bilateral|single|double|orthotopic|cadaveric),? ){0,2}(?:kidney|renal|liver|heart|lungs?|pancreas)(?!.*(?:eval|work ?up|list|refer|candid|consult|clinic))
      |^(?:kidney|renal|liver|heart|lungs?|pancreas), (?:allo)?transplant(?:ation)?(?!.*(?:eval|work ?up|list|refer|candid|consult|clinic))
  icd10: {present: [Z94.0, Z94.1, Z94.2, Z94.3, Z94.4, Z94.83]}
- id: pregnancy
  name: Pregnancy
  kind: state
  of_patient: true
  # A pregnancy test, as opposed to the hCG level that marks a germ cell tumour.
  test_names: 'pregnancy(?:,? (?:test|screen|urine|qual\w*))|urine pregnancy|upt|hcg,? (?:urine|qual\w*)|urine hcg'
  affirmed: present
  categories: {present: ""}
  in_passing:
    present: >-
      (?:is|currently|now|she's) (?:currently |now )?pregnant|(?<!was )(?<!while )\d\d? (?:weeks?|wks?) (?:pregnant|gestation of pregnancy)|(?-i:IUP)
      |(?:intrauterine|ongoing|current|viable) pregnancy|supervision of (?:\w+ ){0,3}pregnancy|pregnan(?:t|cy),? (?:in (?:the |her )?)?(?:first|second|third|1st|2nd|3rd) trimester
      |positive (?:urine |serum |home )?pregnancy test|pregnancy test:? (?:is |was |came back )?positive|^(?:early )?pregnan(?:t|cy)$|pregnant state
  lasts_days: 280
  icd10: {present: [Z33.1, Z3A]}
- id: autoimmune-syndrome
  name: Myasthenia or a paraneoplastic syndrome
  kind: state
  of_patient: true
  categories: {present: ""}
  # "MG" is also a unit, so it needs a word that goes only with the illness.
  in_passing:
    present: >-
      (?:myasthenia(?: gravis)?|lambert eaton)(?!(?: gravis)? (?:panel|antibod|serolog|labs?\b|test))|myasthenic (?:crisis|syndrome)|(?-i:LEMS|gMG)
      |(?:generali[sz]ed|ocular|bulbar|sero(?:positive|negative)|thymomatous|paraneoplastic|thymoma associated|(?:achr|musk)(?: ab| antibody)?(?: ?\+| positive)?) (?-i:MG)
      |(?<![\d.] )(?-i:MG)(?=,? \(?(?:crisis|exacerbation|(?:(?:stable|controlled) )?on (?:mestinon|pyridostigmine)))
  icd10: {present: [G70.0, G73.1, G13.0, G13.1, D60]}
