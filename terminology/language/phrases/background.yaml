# The sections of a laboratory's report that speak in general, and the words that bring a sentence
# there back to this result. concepts.py gives the syntax. The wording is model-written.

# Each must match the whole heading.
method_heading: >-
  ^((test|assay|technical|analytic(al)?|general|important|legal|regulatory|laboratory|ngs|sequencing) )?(method(s|ology|ologies)?|limitations?|disclaimers?|definitions?|glossary|principle|intended use|scoring|cautions|precautions|bioinformatics)( (and )?(method(s|ology)?|limitations?|disclaimers?|precautions|summary|statement|details|of (the|this) (test|assay)))?$
  |^(test|assay|technical|panel|dissection) (description|information|details|specifications?|principles?|performance|characteristics)$
  |^about ((the|this) (test|assay|report)|\w+ (liquid )?cdx)$|^interpretive information$|^performance (specifications|characteristics)$|^no guarantee of (clinical benefit|reimbursement)$
  |^confidentiality( notice| statement)?$|^treatment decisions are( the)? responsibility of( the)? physician$
literature_heading: >-
  ^((selected |literature )?references?( cited)?|bibliography|citations|literature|(biological |clinical )?background( information)?)$
  |^((potential|available|matched|matching|relevant|associated|approved|fda approved|targeted) ){0,2}(therap(y|ies|eutic)|treatments?|(clinical )?trials?)( (options?|strategies|implications?|considerations?|associations?|relevance|matches|details|information|current diagnosis|other indications))?$
  |^therapies with clinical benefit( in (patient s|other) tumou?r types?)?$|^frequency( and)? prognosis$|^prognos(is|tic (significance|implications))$
  |^(gene|biomarker) (summary|summaries|descriptions?|information|background|function|overview)$|^about (the|this|these) genes?$
  |^(information|implications) for (family members|relatives)$|^(cancer risks?|management)( (guidelines|recommendations|table))?$
# A label with one of these ends such a section.
own_heading: >-
  results?|findings?|interpretation|comments?|notes?|addend\w+|amend\w+|correct\w+|updat\w+|notice|alert|warning|important|attention
  |diagnos[ie]s|conclusions?|impression|summary|specimens?|samples?|status|qc|quality|variants?|alterations?|detected
  |mutations?|fusions?|snvs?|cnvs?|new

# What a general sentence has only one of, or any of: "a sample", "each result".
own_noun: >-
  (?<!\ba )(?<!\ban )(?<!\bany )(?<!\beach )(?<!\bevery )(?<!\bper )(?<!\bcertain )(?<!\bnegative )(sample|specimen|block|slide|tube|material|extract|biopsy|run|batch|control|result|finding|call|case)(?! (types?|characteristics|sizes?|collection|handling|processing|preparation))
  |(the|this|that|our|your|her|his|submitted|present|current|reported) (\w+ )?(patient|tumou?r|tissue|dna|rna|variants?|mutations?|fusions?|alterations?|peak|band|partner|breakpoint|former|latter)(?! (types?|cells|suppressor|binding|polymerase|repair|damage))
  |(the|these|those|both|our|all) (\w+ )?(results|findings|calls|samples|specimens|slides|tubes|blocks|controls|labels)|^\W*(results|findings|calls|controls)
  |today|yesterday|here|above|she|he|her|his|i|we|our
# The routine cleaning of data, which withdraws nothing that was reported.
filtering: >-
  ^\W*((known|common|recurrent|likely|sequencing|pcr|technical|duplicate|low quality|overlapping|truncated|benign|synonymous|germline|and) ){0,4}(reads|duplicates|art[ie]facts|polymorphisms|adapt[eo]rs|bases|(?<=ing )nuclei|(?<=ted )nuclei|(?<=benign )variants|(?<=synonymous )variants|(?<=germline )variants|variants(?= (with|below|under) ))\b[^.;]{0,80} (were|are) (then )?(removed|discarded|filtered( out)?|trimmed|collapsed|skipped|masked|excluded|not (reported|scored|counted|called))( (from|before|prior to|during) (\w+ )?(analysis|calling))?\W*$
may_err: >-
  (may|can) (yield|cause|produce|give( rise to)?|introduce|lead to|result in|interfere with)
by_the_staff: (areas?|regions?|cells) (was|were) \w+ by (a|the) \w*(pathologist|technologist|technician)

# What ties a result to this patient, though another word of its sentence points elsewhere.
this_very_case: >-
  here|(in|on|as|like) this (\w+ )?(one|case|patient|individual|sample|specimen|biopsy|block|run|tumou?r(?! type))
  |(the|this) patient (is|has|was|carries|tested|and)
this_case: >-
  (the|this|current|present) ((?!same|primary|prior|previous|original|earlier|normal|benign|of|in)\w+ ){0,2}(tumou?r(?! (types?|suppressor|proportion|area|mutation))|metastasis|\w*carcinoma|neoplasm|lesion|recurrence|biopsy|specimen|sample|cells)
  |this one|(?<!of )(?<!in )(?<!viable )(tumou?r|lesional|neoplastic) cells|now|(both|all|the two) (\w+ )?(specimens|samples|tumou?rs|\w*carcinomas)
# The subject of a sentence that goes on giving the result of the marker before it.
same_stain: >-
  ^\W*((and|now|however|on repeat|in contrast),? )*(it|(the|this|that|a) (\w+ ){0,2}(tumou?r|metastasis|recurrence|\w*carcinoma|lesion|component|focus|biopsy|specimen|sample|block|core|stain|cells)|(tumou?r|lesional|neoplastic) cells|(no |repeat )?(\w+ )?(immuno)?(stain(ing)?|expression)|repeat \w+)
of_the_patient: familial|proband|(family|fhx) (history|syndrome)|(family|[mp]aternal) (\S+ ){0,2}(variant|mutation)
these_specimens: >-
  (both|all|the|two|three|\d|earlier|previous|prior) (\w+ )?(specimens|samples)
  |(both|the two|all (two|three|four)|her|his|^the|^these) (\w+ )?(tumou?rs|cancers|\w*carcinomas)
# A result that has no verdict, and no score on the marker's own scale.
other_result: (score:? (of )?(\d+|zero))|(is|are|was|were) (\w+ )?expressed
a_class: >-
  patients|individuals|people|cases|tumou?rs|cancers|\w+omas|nsclcs|gists|(non)?smokers|carriers|participants|women|men|adults|specimens|samples
  |(approved|indicated|licensed|recommended|reserved|funded) (only )?(for|in)|nct\d+
relative: >-
  (grand)?(mother|father|parent)|sisters?|brothers?|siblings?|aunts?|uncles?|cousins?|husband|wife|sons?|daughters?|niece|nephew|twin|spouse|relatives?|family members?|donor|mom|mum|dad|child(ren)?
if_word: if|whether|when|once|assuming|in case|in the event|provided that|unless|(positive|negative|abnormal|equivocal) (if|when)
# A result with a condition or a definition in the same clause. One in brackets is only a legend.
sets_a_rule: >-
  ^(?P<term>([^,;:()]|\([^()]{0,40}\)|,(?= \w+(,| and| or))){1,120}?)(:(?= defined))? ((?<=: )defined (as|by)|((?<=positive )|(?<=negative )|(?<=equivocal )|(?<=deficient )|(?<=amplified )|(?<=high )|(?<=low )|(?<=[)+] ))(only )?(if|when|whenever|where|provided(?! (by|for|in|to) )|(as|so) long as)(?! \w+ed\b)|(?<!which )(?<!this )(?<!by )(means|denotes|signifies|(is|are) defined (as|by)))
# A key that has named one class may go on with the next, in a sentence of the same line.
key_under_way: >-
  ((scoring|interpretive|interpretation) (criteria|guide|key)|legend) ?:[^:]{0,200}\b(positive|negative|equivocal)\b[^:]{0,200}[.;] +$
a_band: '[<>≤≥]=? ?\d+|or (more|greater|higher|above|less|fewer|lower|below)|(than|at least|over|under|below|above|exceeds?) \d+'
own_share: (?<![<>≤≥=])(?<![<>≤≥] )\d+ ?%

# Routine sentences. What these match is accounted for, and the rest must warn of nothing.
routine_step: >-
  only (the )?(tumou?r( tissue| dna)?|(coding|exonic|targeted) (regions|exons|sequences?)) (was|were) (sequenced|tested|analy[sz]ed|examined|assessed)
  |^only the (listed|above|named) (targets|variants|mutations|genes|regions) (is|are|was|were) (interrogated|tested|analy[sz]ed|assessed|covered)$
  |^(pseudogene|repetitive|homologous|low complexity) (regions|sequences) (are|were) (masked|excluded)$|^(necrotic|crushed|hemorrhagic) (areas|regions) (are|were) (avoided|excluded)$
  |^(the )?(fixation|ischa?emi[ac])( times?)? (was|were|is) within( the)?( recommended| required| validated)? (range|limits|guidelines)$|^no (\w+ )?heterogeneity (is|was) (seen|observed|identified|present)$
  |^(a|an|the|another) (second |\w+ )?\w*pathologist (has )?(also )?(reviewed (the|this) (case|slides?|stains?) and )?(agrees|concurs)$
  |^(the )?negative (\w+ )?controls? (shows?|showed|ha[sd]) no (staining|signal|amplification)$
  |^(?!(the )?(tumou?r|specimen|sample|biopsy|slide|block|this|it)\b)\w+( tissue)? (was used|served) as (the|a) (positive|external|run) control$
  |^(the )?(\w+ )?(surgeon|oncologist|clinician|physician) (was|has been) (informed|notified)$|^((dna|rna) )?input was \d+ ng$
  |^(a |the )?cell line controls? (was|were) (included|run|used)
  |^germline variants were subtracted|were used to (suppress|correct|reduce) (sequencing |pcr )?errors$
  |^(the |these )?(results?|findings?|case|diagnosis) (was|were) (discussed with|communicated to|conveyed to|relayed to) (the )?(\w+ ){0,2}?(surgeon|oncologist|clinician|physician|team)$
  |^(the )?turnaround time was|^(the )?cold ischa?emi[ac] time was (under|less than) (one|1) hour$
  |^the slides were compared with the (prior|previous|earlier) \w+$|^(the )?(\w+ ){0,2}control amplified (normally|as expected)$
  |^(gastric|breast|colorectal) (scoring )?criteria were (applied|used)$
  |(melanin|paraffin|pigment|wax) was removed
# The verbs of a laboratory's work, in the passive. None can say that something went wrong.
routine_work: >-
  (is|are|was|were|has been|have been) (then |first |also |manually |independently |visually |digitally |automatically |enzymatically |chemically |bidirectionally |routinely )?(?=\w+(ed|un|ne|ut|ad|en|pt|de|lt|wn)\b)(performed|carried out|conducted|done|run|completed
  |collected|received|drawn|obtained|accessioned|fixed|embedded|sectioned|cut|mounted|baked|deparaffini[sz]ed|stained|counterstained|incubated|digested|lysed|centrifuged|washed|eluted
  |(macro|micro)?dissected|scraped|circled|outlined|marked|selected|extracted|isolated|purified|enriched|quantified|quantitated|measured|prepared|constructed|built|made(?= from)
  |sheared|fragmented(?= (by|with|using|to|enzym))|ligated|tagged|barcoded|indexed|synthesi[sz]ed|reverse transcribed|converted(?= (to cdna|with|by))|captured|hybridi[sz]ed|denatured|loaded|placed(?= (directly )?in(to)? the cartridge)
  |sequenced|genotyped|typed|sized|separated(?= by)|scanned|imaged|photographed|visuali[sz]ed|demultiplexed|deduplicated|aligned|mapped|assembled|processed|generated|produced(?= (by|with|using))
  |called(?= (against|with|using|by))|filtered(?= (against|using|with|by|for))|annotated|curated|classified(?= (according|using|by|per))|tiered|named|numbered|described(?= (according|using))|provided
  |analy[sz]ed|examined|evaluated|assessed|inspected|reviewed|checked|interpreted(?= (by|according|using|per))|read(?= by)|scored(?= (by|according|using|per|on|in))|counted|enumerated|graded
  |compared|averaged|normali[sz]ed|rounded|calculated|computed|estimated|determined|validated(?= (in|for|on))|calibrated|archived|stored|kept|saved)(?= (and|by|with|using|from|against|to|on|after|before|at|in|into|for|per|according|directly|manually|visually|frozen|overnight)\b|\W*$)
routine_rule: >-
  ^(\w+: )?(variant )?(classifications?|interpretations?|annotations?|associations) (reflects?|rests? on|(is|are) based on)(?= (\w+ ){0,2}(knowledge|evidence|information|literature|understanding|guidelines)\b)
  |^(\w+ )?(phenotypes?|nomenclature|numbering|dosing|guidance|classifications?|tiers|tiering|scoring|naming) follows?
  |^(genomic )?(coordinates|positions) (refer to|are given)|^the reference (genome|sequence|transcript) is
  |^the (\w+ )?score (combines|counts|sums|is the (sum|ratio|number|percentage|mean) of)( loss of heterozygosity)?(, telomeric allelic imbalance)?
  |^(copy numbers?|(\w+ )?(alleles|phenotypes|diplotypes|scores|values)) (is|are) (estimated|calculated|derived|inferred|assigned) (from|by)
  |^values (above|below|over|under) \d+ ?% are (reported|regarded|classified) as \w+$
  |^((benign|likely|synonymous|silent|deep|intronic|common|low level|and|or),? ){1,6}(variants|changes|polymorphisms|gains) are not (listed|shown|called|reported)$
  |^(cytoplasmic|granular|background) (staining|reactivity) is (disregarded|ignored|not (scored|counted))$
  |^only (moderate (and|to|or) strong |membran\w+ |nuclear ){1,2}staining is (counted|scored)$
  |^the (table|appendix|figure|graph) (lists|gives|summari[sz]es)|^(amplifications|copy numbers|values|frequencies) are (reported|given|expressed) (as|in)(?= (\w+ )?(copy|copies|percent))
  |^(values|scores|results) from different (assays|platforms|methods|laboratories) are not (directly )?(interchangeable|comparable)$
  |^(clinvar|oncokb|cosmic) (lists|classifies) (it|this variant) as (likely )?(pathogenic|oncogenic)$|^rare (alleles|variants) cannot be excluded$
  |^(it|this( result| finding)?) has implications for( treatment and)?( for)? (family members|relatives)$|^dr\.? \w+ (concurs|agrees)$
  |^please (contact|call) the laboratory to (request|order|add) (further|additional) (tests|testing|studies)$
  |^the (immuno)?(profile|phenotype) (is (similar|identical) to|matches) that of the (primary|prior|previous)( \w+)?$
  |^(please )?(talk|speak) (to|with) your (doctor|physician|pharmacist|provider)|^the maximum score is \d+$
  |^(variant|allele|allelic) (fractions|frequencies) (are|do) not (a measure of|measure|reflect) (tumou?r|disease) (volume|burden|size)$
  |^each run includes (\w+ and )?(\w+ ){1,2}controls$|^inheritance is autosomal (dominant|recessive)$
  |^(non genetic|clinical|environmental) factors (may |can )?(also )?(affect|influence)(?= (drug |the risk of )?(toxicity|response|metabolism))
  |^(each|every) (child|sibling|first degree relative) has a 50 ?% (chance|risk) of (inheriting|carrying) (it|(the|this) (same )?(variant|mutation))$
  |^(only (the )?tumou?r was (tested|sequenced|analy[sz]ed), )?(a )?germline origin cannot be (excluded|ruled out|determined)$
routine_biology: >-
  ^(\w+: )?(it|(this|the) (variant|mutation|substitution|change|deletion|insertion|fusion)) (locks|keeps|holds|stabili[sz]es)(?= the (protein|kinase|receptor|enzyme) in (its|an|the) (\w+ )?active)
  |^(it|(this|the) (variant|mutation|substitution|change)) is not (recogni[sz]ed|detected) by (the )?(\w+ ){1,2}antibody$
  |^(it|(this|the) (variant|mutation|substitution|change)) (alters|changes|broadens)(?= substrate)
  |^(it|(this|the) (variant|mutation|deletion|duplication|insertion|change)) (shifts|alters|disrupts) the reading frame
  |^(it|(this|the) (variant|mutation|change)) has been (reported|described|observed|seen) in (many|several|multiple|numerous) (families|individuals|patients)( with( \w+){1,4})?$
# Ordinary words that tell of another specimen, or of something that happened.
not_routine: >-
  (?<!tumor and )(?<!tumour and )(?<!matched )(?<!paired )(?<!panel of )(?<!pool of )(normals?|benign|healthy)|non ?neoplastic|in situ(?! hybrid)|dysplas\w+|adjacent
  |earlier|older|old|prior(?! to)|previous|original|outside|elsewhere|some(one|body)\w*|else|instead|twice|late|just|hardly|single|one|half
  |obscur\w+|hamper\w*|hinder\w*|preclud\w+|confound\w*|interfer\w+|inhibit(s|ed)|difficult\w*|hard|unusual|odd|problem\w*|trouble\w*|issues?|caveats?|misleading|mask(s|ed)|to (verify|resolve|settle)|different|came|gave|took|tiny|audit|investigation|into question|plates?|wells?(?! \w)|water
  |calibration|chance|loci|multiple|she|he|her|hers|his|their|we|our|got|went|\w+'s
