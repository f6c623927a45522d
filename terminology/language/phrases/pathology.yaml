# The parts and the terms of a pathology or imaging report. concepts.py gives the syntax.
# The wording is model-written.

# Headings. Each must match the whole heading, and the first that does counts.
background_heading: >-
  ^((\w+ ){0,2}(history|hx)( \w+){0,3}|(\w+ )?clinical( \w+){1,4}|clinical|indications?( \w+){0,2}|reason(?! for (the )?(addend|amend|correct|revis))( \w+){0,3}
  |(pre|post) ?(op|procedur)\w*( \w+){0,4}|(gross|macroscopic)( \w+){0,2}|(frozen|intraoperative|rapid|rose|on site|immediate)( \w+){0,4}
  |(differential|prior|previous|original|referring|submitt\w+|admitting|working|order\w*|associated|provisional)( \w+){1,3}
  |differential|diagnosis codes?|icd\w*( \w+){0,3}|disclaimers?|references?|comparisons?|technique)$
# Of those, the sections in which the sender speaks. A result in any other is the laboratory's own.
senders_heading: >-
  ^(?!.*(correlation|significance|comment|interpretation|implication|amend|correct|revis|comparison))\W*(?!gross|macro|frozen|intraop|rapid|rose|on site|immediate|disclaimer|reference|technique)\w+
correction_heading: ^(corrected|amended|revised) (final )?(diagnosis|report)$
diagnosis_heading: >-
  ^((final|path\w*|cyto\w+|histo\w+|microscopic|surgical|integrated|consult\w*|\w+ and) )*(diagnos[ie]s( es)?|dx|interpretation|impressions?|conclusions?)( \w+){0,2}$
  |^final report$
addition_heading: ^(\w+ ){0,3}(addend(um|a)|amendments?|corrections?|revisions?|errat(um|a)|supplement\w*|synoptic|case summary|checklist|histologic(al)? type|results?)( \w+){0,3}$
# A part that was written after the results, and so may take them back.
afterword_heading: addend(um|a)|amend\w+|correct\w+|revis\w+|errat(um|a)|supplement\w*|comments?|notes?
comment_heading: >-
  ^(\w+ )?(comments?|notes?|discussion|micro(scopic|scopy)( \w+)?|findings|immuno\w+( \w+)?|ihc|(ancillary|special) (studies|stains|test\w*))$

# A form gives a test's name, some fields, and then its result, each on a line of its own.
test_label: ^(test|stain|antibody|marker|assay|analyte)( name)?(?= ?:)
form_field: ^(clone|antibody clone|block|slide|method|platform|vendor|fixative)(?= ?:)
result_label: ^(final |test )?(results?|interpretation)(?= ?:|$)
result_word: ^(positive|negative|equivocal|intact|retained|preserved|lost|loss of (nuclear )?\w+|(not )?(amplified|detected))
# A fusion may be given as two fields, each with a gene and perhaps its transcript and exon.
partner_fields: >-
  (5['′’] ?(fusion )?(partner|gene)( gene)?|(?<=fusion )gene [1a]): ?(?P<left>\w+)(,? ?\(?(n[mr] [\d.]+|enst[\d.]+|exon:? \d+)\)?){0,2}[\s;,|]{1,20}(3['′’] ?(fusion )?(partner|gene)( gene)?|(fusion )?gene [2b]): ?(?P<right>\w+)
# The staining that was scored is not in the cancer.
stain_elsewhere: >-
  ^\W*((the|this|strong|positive|all) ){0,3}(staining|reactivity|positivity|(over)?expression|amplification) (is|was) (\w+ )?((confined|limited|restricted) to|only in|in) (\w+ ){0,4}(dysplas\w+|in situ|dcis|lcis|adenoma)

specimen_site: >-
  biops(y|ies)|bx|aspirat\w+|fna|tbna|\w+ectomy|\w+centesis|resection|excision|fluid|effusion|brushings?|washings?|lavage
  |cytology|cell block|specimen|tumou?r site|skin|lung|lymph nodes?|shave|punch|curett\w+|turbt?|whipple|debulking|craniotomy|cores?
nodes: nodes?|nodal
# Only cells that are malignant have a histology that counts.
not_invasive: >-
  (\w+ cell )?\w*carcinoma in situ(?! (and|with) (\w+ )?invasi)|(minute |carcinoid )tumou?rlets?
  |(?<!malignant )squamous (metaplasia|dysplasia|mucosa|epitheli\w+|papilloma|cells|atypia|intraepithelial|lining|markers?)
cancer_word: >-
  cancers?|ca|adenoca|scc|\w{0,12}carcinomas?|carcinoid|carcinosarcoma|malignan(t|cy)|neoplasms?|tumou?rs?
  |adeno|small cell|primary(?= ?$)
malignant_fluid: malignant (pleural|pericardial) effusion|leptomeningeal (disease|carcinomatosis)
# A line that ends in one of these goes on in the next.
unfinished: for|of|with|and|or|no|non-?|small|squamous|large|cell|favou?r
in_situ: in situ(?! hybrid)|non ?invasive(?! follicular)
invasive: (?<!non )(?<!non muscle )(micro)?invasive|infiltrating|microinvasion
tumour: \w+omas?
malignancy: \w*(carcinoma|sarcoma|melanoma|lymphoma|glioma|blastoma|cytoma|thelioma|seminoma|thymoma)s?|(stromal|neuroendocrine|cell) tumou?r|gist|adenoca|carcinoid|cancer|malignan\w+|n?sclc|scc|lcnec|transform(ed|ation)
# A diagnosis only where the report gives no cancer.
lesser_tumour: borderline (\w+ ){0,2}(tumou?r|neoplasm)|low malignant potential
# What is denied in one breath with a cancer.
denied_alongside: >-
  (?<=negative for )((high grade |intestinal )?(dysplasia|metaplasia|hyperplasia|atypia),? ){1,4}(and|or)(?= (\w+ )?(\w*carcinoma|malignancy)\W*$)
# The label of a synoptic row that has nothing to do with a stain.
other_row: >-
  ^\W*((y?p?[tnm]|tnm) (suffix|category|descriptors?|modifiers?)|modified classification|procedure|(specimen |tumou?r )?(laterality|focality|site|extent|configuration|budding)
  |(histologic|overall|nuclear) (grade|pleomorphism)|glandular[\w ()/]{0,40}|architectural patterns?|microcalcifications|(closest )?margins?( \w+){0,5}|distance (from|to)( \w+){1,7}
  |(total )?number of( \w+){0,2} nodes( \w+){0,4}|(regional )?lymph nodes?( \w+){0,2}|extranodal extension|treatment effect( \w+){0,4}) ?(?=:)
# What follows one of these describes the tumour, or speaks of another thing.
description: with|involving|invading|infiltrating|arising|extending|measuring|status post|s/p|in|see
origin: (\w+ ){1,2}(origin|primary)|(from|primary( to| of)?|origin in) (\w+ ?){1,3}
transformation: transform(ed|ation)
new_histology: (cell|squamous|carcinoma|sclc) transformation|transform\w+ (in)?to
# In a note, a biopsy that shows this matters wherever it was taken.
escaped_histology: (?<!non )small cell
former_histology: >-
  transform(ed|ation) (from|of) .*|[\w ]*adenocarcinoma(?=,? (now )?(with (\w+ ){1,4}transformation|transformed (in)?to))
earlier_diagnosis: (history of|h/o|known|prior|previous(ly)?|earlier|original)\b[^,;]*

# Where in an organ a tumour is.
left: left|l[ul]l|lingula
right: right|r[uml]l
upper: upper|[rl]ul
middle: middle|rml
lower: lower|[rl]ll
second_primary: (second|separate|new|synchronous|metachronous) primar(y|ies)|synchronous|metachronous

# What opens a part that was written after the report was issued.
revision_opening: >-
  (reason for (the )?|this (is an? )?)?(addend(um|a)|amendments?|corrections?|errat(um|a)|revision|second opinion|(outside|expert) (review|consult\w*)
  |(amended|corrected|revised|supplement\w+|updated) ((final |pathology )?(report|diagnosis|results?)|to|on))|(amended|corrected|revised)(?= ?:)
# A sentence with one of these claims nothing new, unless it also has a result or a turn.
nothing_new: >-
  unchanged|no changes?|not (changed?|affect\w*|alter\w*)|unaffected|remains? the same|stands?|concurs?|agrees?|typo\w*|misspel\w+|spelling|billing
  |(tele)?phoned|faxed|called to|communicated|notified|discussed with|see|refer to|in report|separate(ly)?|to (report|add|include)
  |(suitable|adequate|sufficient|available|selected|best|reserved|submitted|used) for|fixation|ischemi\w+|scored (by|per|according|using)
# These close any addendum, whatever it says of a stain.
closing_remark: >-
  diagnosis (is |remains )?(otherwise )?(unchanged|unaffected|the same|stands)|see (the )?(comment|note|below|above)
  |(and|,) (\w+ ){0,4}(notified|(tele)?phoned|discussed with|communicated)
no_tissue: (insufficient|inadequate|not enough|no) (\w+ )?(tissue|material|tumou?r)( \w+)? for
turn: fail(s|ed)? to|but|however|although|instead|whereas|except|no longer|not (concur|agree|stand)|wrong\w*|mistake\w*|incorrect\w*|false\w*
# A result is not what it was. The sentence counts unless the report gives the new one.
conversion: >-
  (?<!bisulfite )conver(sion|ted)(?! (of \w+ )?to (?!pos|neg))|discordan\w+|discrepan\w+|non ?concordan\w+|reversal|flip(ped)?|(?<!frame )shift(ed)?
  |switch(ed)?(?! (to (?!pos|neg)|i{1,2}\b|pocket|control|region))|(has|have) changed|changed (from|since|to)|changes? (in|of) (\S+ ){1,4}(status|expression|profile|results?)
  |(status|receptor|profile|subtype) change|differ(s|ed|ent)? (from|between)|not (concordant|match|agree with the (prior|previous|primary)|the same as)
no_conversion: >-
  (no|without|exclude|rule out|for) (?!\w+ (but|however))(\w+ ){0,3}(conversion|discordance|discrepancy|changes?|shift|switch)|not (\w+ )?(changed|converted|discordant|differ\w*)
  |(conversion|discordance)(:| is| was)? (none|no|absent|not \w+)
# The markers that such a sentence may mean, where it names none.
alluded_to:
  er: &receptors (?<!factor )receptors?|biomarker (profile|status|results?)|(molecular|intrinsic) subtype|subtype (switch|change|conversion)
  pr: *receptors
  her2: *receptors
# Outside a revision, only these show that a histology's word is said of a cancer.
of_a_cancer: metasta\w+|(?<!non )invasive|differentiated
argued_against: ((argu\w+|evidence|weighs?|speaks?) against|(done|performed|ordered) to (exclude|rule out)) [^,;.]*
of_no_cancer: benign|hyperplasia|metaplasia|dysplasia|in situ|\w*adenomas?|papillomas?|polyps?|nev(us|i)|cysts?|changes?(?! (from|to|in))|mucosa|reactive
