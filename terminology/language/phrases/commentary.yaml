# What a report says around its results, by subject. The words that match are accounted for, and the
# rest of the sentence must warn of nothing. concepts.py gives the syntax. The wording is model-written.

commentary:
  # Who was told, who looked, and where the material went.
  paperwork: >-
    (cop(y|ies)|report|results?|findings|diagnosis)( of (this|the) report)? (was|were|has been|have been|will be) (also )?(sent|faxed|(tele)?phoned|called|e ?mailed|communicated|conveyed|relayed|forwarded|given|discussed|shared|released) (to|with)
    |(blocks?|slides?|material|dna|tissue) (is|are|was|were|has been|have been|will be) (being )?(returned|retained|stored|banked|kept|archived|filed)
    |(reviewed|shown|presented|discussed) (at|in|by|with)(?= (\w+ ){0,5}(conference|board|meeting|rounds|pathologists?|colleagues?|dr))|(agrees?|concurs?)( with)?|in agreement|concurrence
    |^(printed|generated|transcribed|dictated|entered|last (edited|updated))( \S+){1,10}$|(billing|charge|cpt|icd( 10)?|snomed) cod(es?|ing)|billing party|participates in( \w+){0,2} (proficiency|quality) \w+
    |(available|obtained|found|provided) (up)?on (request|our website)|available online|(scanned|full|complete|separate) report|media tab|at the request of|under separate cover
    |^the (remainder|rest) of the (\w+ )?(report|diagnosis) (is|remains) (unaltered|unchanged|unaffected|the same)$
    |^(comprehensive|additional|further|expanded|broader|extended) (\w+ ){1,4}(is|are|has been|have been) (pending|in progress|under ?way|ordered|requested|sent)( and will (be reported|follow))?
  # How the material was handled and read, where nothing went wrong.
  bench_work: >-
    (is|are|was|were) (\w+ly )?(used|employed|utili[sz]ed|applied|examined|evaluated|reviewed|performed)|^(a|the) (\w+ )?pathologist (\w+ly )?(reviewed|examined|marked|circled|selected|assessed|estimated)
    |^(\w+ )?(melanin|anthracotic|hemosiderin) pigment(ation)? (is|was) (noted|present|seen)$|^the \w+ score (is|was)(?= [\d.]+$)
    |^only (the )?(viable |invasive )+(tumou?r |carcinoma )?(component|cells|carcinoma|tumou?r) (is|are|was|were) (scored|counted|evaluated|assessed)
    |^only (\w+ ){0,3}(membran\w+|nuclear) staining( (of|in) (viable |invasive )*(tumou?r|carcinoma) cells)? (is|was) (scored|counted|evaluated|assessed)
    |^((alveolar|necrotic|crushed|in situ|normal|benign|dysplastic|stromal|immune|inflammatory|areas|cells|foci|glands|epithelium|mucosa|macrophages|components?|necrosis|ulcer|debris|crush|cautery|dcis|of|and|or),? ){1,7}(is|are|was|were) (avoided|not (scored|counted|included)|excluded( from (the )?(scor\w+|count|analysis))?)$
    |(ischa?emi[ac]|fixation|fixation and ischa?emi[ac]) (times?|duration) (is|are|was|were) (unknown|not (provided|recorded|documented|available|known|given|specified|stated))
    |^unless (otherwise )?(specified|stated|noted|indicated)( otherwise)?|(is|are) (similar|identical|comparable) to (those|that) (of|in|seen in) the (\w+ )?(prior|previous|original)
    |(scanned|screened|examined|checked) for (heterogeneity|contamination),? and none (was|is) (found|seen|identified)
    |staining is (seen|present|observed|noted) in (both )?(the )?tumou?r cells and
  # What a change does to its protein.
  biology: >-
    (affects|alters|involves|lies in|is located in|occurs (at|in)|falls (in|within))(?= (\w+ ){0,4}(residue|domain|loop|pocket|motif|hotspot|helix))
    |(impairs|abolishes|prevents|blocks|reduces|disrupts)(?= (\w+ ){0,3}(hydrolysis|autoinhibition|degradation|ubiquitination|repair))
    |(affects|disrupts|impairs|abolishes) (\w+ )?(protein|splicing)|(switched|turned) on
    |(is|are) (a|an|the) (\w+ ){0,3}(allele|hotspot|oncogene|tumou?r suppressor|kinase|enzyme)|encodes?|(introduces|creates) an? (\w+ )?(cysteine|stop codon)|(causes|promotes|leads to) (\w+ ){0,3}(dimeri[sz]ation|activation)
    |(predicted|expected) to (result in|cause|lead to) (an? )?(loss of (normal |protein )*function|premature|truncat\w+)|nonsense mediated (mrna )?decay
    |(poor\w*|worse|reduced|low\w*|less|decreased|shorter|limited) (\w+ ){0,2}(prognosis|survival|outcomes?|likelihood of (response|benefit)|response|benefit)|(oncogenic|transforming|activating|damaging) in (vitro|vivo|cell|preclinical|functional)
  # Figures of the run. Those that are too small still count.
  metrics: >-
    (mean|median|average|total|unique|aligned|mapped) (\w+ ){0,2}(reads|depth|coverage|molecules)|(mono|di|penta|micro)(nucleotide|satellite) (markers|loci|repeats)|(bat|nr|mono) ?2\d
    |(assay|test|method) has an? (\w+ )?(sensitivity|limit of detection) of
    |(came|come|derived?|originated?) from the same (individual|patient)|^(low coverage|failed|excluded) (regions|exons|amplicons|genes): none$
    |^no (\w+ )?(regions|exons|amplicons|targets) (fell|were|had coverage) below( the)?( \w+){1,3}$|no (pcr )?inhibition (was|is) (seen|detected|observed)|tumou?r and normal (samples|specimens|dna)
  sound_controls: >-
    (?<!not )(show(s|ed)?|demonstrates?d?|exhibits?|displays?|ha(s|ve|d)|with) (the |an? )?(appropriate|expected|acceptable|satisfactory|adequate) (\w+ )?(staining|(immuno)?reactivity|expression|results?)
    |(stain(s|ed)?|react(s|ed)?|perform(s|ed)?|work(s|ed)?) (appropriately|acceptably|satisfactorily|adequately|properly|correctly|as expected)
    |(is|are|was|were) used as (the|an?) (\w+ ){0,2}controls?|(adjacent |background )?(normal|benign|non ?neoplastic) \w+(?= (\w+ ){0,3}(appropriate|expected|as expected|used as))
    |^(the )?((no template|wild type|negative|water|blank|and),? ){1,4}controls? (was|were|is|are) (clean|negative|free of( \w+){1,2})$|^normal cells (\w+ ){1,12}?(signals?|staining|pattern), as expected$
    |^no (normal |benign |non ?neoplastic )(\w+ ){1,2}(is|are|was|were) (present|available|identified|seen) (to serve )?(as|for) (an? )?internal controls?
    |no internal controls?( cells| tissue)? (is|are|was|were) (present|available|identified)|^internal controls?( cells| tissue)?(:| is| are| was| were)? (absent|not (present|available|identified))$
  heredity: >-
    (this|the|these) (\w+ )?(patterns?|findings?|results?|profile) (\w+ly )?(suggests?|favou?rs?|supports?|indicates?|raises?|argues?|makes?|(is|are) (\w+ly )?(suggestive|consistent|typical|associated|characteristic))(?= (\w+ ){0,5}(sporadic|lynch|hereditary|inherited))
    |(suggests? |suggestive of )?(an? )?sporadic(?= (tumou?r|cancer|\w*carcinoma|cause|origin|etiology|event|methylation|or|rather))|lynch( syndrome)?( (is )?(less |very )?(un)?likely)?|(hereditary|inherited)( \w+){0,2} (syndrome|predisposition|risk|cause)|genetics? (counsel\w+|referral|consultation|evaluation)|cascade testing
    |(it |this (result|test|report) )?(may or may not|does not) (reflect|indicate|determine|establish) (the germline status|whether)|life ?time risk|risk estimates?
    |(raises?|raising) (the )?(concern|suspicion|possibility) (for|of)(?= (an? )?(lynch|germline|hereditary))|germline origin (is possible|cannot be excluded)|(clinical|cancer|medical) genetics
    |(of this patient )?ha(s|ve) an? (\S+ ){1,3}(chance|risk) of (inheriting|carrying|having) (it|(the|this) (same )?(variant|mutation))
    |(shar\w+|discuss\w*) (this|these|the) (results?|information|report) with|(?<=relatives )(\w+ ){0,6}at (\w+ )?risk|at risk (relatives|family)
  # What the assay, the report or any result can and cannot do.
  scope: >-
    ((this|the|these|a) (\w+ )?(results?|findings?|test|assay) )?(does|do|can) ?not (\w+ly )?(rule out|(confirm or )?exclude|preclude|guarantee|eliminate)( (its|their) presence)?(?! (\w+ ){0,3}(artifact|artefact|contamination|error|false))
    |(other than|beyond|outside( of)?) (those|the( \w+){0,2}) (listed|tested|targeted|covered|analy[sz]ed|interrogated|examined|described)( above| below)?( (is|are|was|were) not \w+)?
    |(these |the )?results? (should|must) ((always )?be (interpreted|considered|used|correlated|viewed|evaluated) (in (the )?(context|conjunction)|with(?! caution)|alongside|together)|not be \w+ (in isolation|alone|as the (sole|only)))
    |(the )?(data|information|content) (presented |provided |contained )?(here(in)?|in this report)|exceptions to the above|(different )?(\w+ ){0,2}(clones|assays|antibodies|platforms) (are|may) not (be )?(interchangeable|comparable|equivalent)
    |^(\w+ ){1,4}that (were|are) \W?not detected\W? (have been|are|were) (excluded|omitted) from the (\w+ )?table( above)?
    |(results|findings) assume that the (sample|specimen)s? (was|were|is|are)
  # Other patients and tumours, and the studies of them.
  patients: >-
    (patients|individuals|individual(?=\(s)|tumou?rs|cancers|cases|women|men|smokers|gists|\w+omas)(?! (was|were|in (this|the) (batch|run)))|tumou?r types|(panels|assays|methods) (often|may|can|sometimes) miss
    |(in|by) (a|the|one|several|two) (\w+ ){0,4}(trials?|stud(y|ies)|cohorts?|series|meta analysis)(?=,)|(experimental|functional|preclinical|clinical|in vitro) (studies|data|models)(?! (\w+ ){0,7}(no|not))
    |^(the )?((functional|clinical|prognostic|therapeutic|consequences|and/or|and|or) )*(relevance|significance) of (therapies|alterations|variants|mutations)
    |(has|have) (\w+ )?implications|^data (on|regarding|for)|^variants that may represent clonal hematopoiesis
  # What a kind of result means for treatment or outlook.
  therapy: >-
    supports? (the use of|treatment)|(candidates?|eligible|eligibility) for|(may|can|could) (\w+ )?(benefit|respond)|predicts?|predictive of|confers?|(is|are) associated with|(high|low) probability of
# In a sentence on one of those subjects, these say nothing of the result.
idle_words: >-
  (with|harbou?ring|carrying|bearing|having|targeting) (this|these|such|the same) (\w+ )?(mutations?|variants?|alterations?|fusions?|findings?|results?|profile|pattern)|as (seen )?in this case
  |(this|these) (agents?|drugs?|therap(y|ies)|inhibitors?|class|setting|genes?|tumou?r type|disease|population|test|assay|method|panel)|of this \w+(?= in other)
  |^(this|the) (\w+ ){0,3}(mutation|variant|alteration|fusion|change|signal|finding) (has been (reported|observed|described|identified|seen|found) in(?! (\w+ )?(healthy|unaffected|normal|control))|may(?= have (\w+ )?implications))
  |(?<=[a-z] )only(?=\)|\W*$)|^which|such(?= (\w+ )?\w+s\b)|(this|these|the) (\w+ )??(events|tumou?r only (assay|test))|one in \w+|our (test|website)|this individual|^in the setting of|of this case|(for|in) this (specimen|sample)(?= with a (mean|median))
  |(presence|detection|finding) of (this|these|such an?) \w+|(in )?another (part|area|region) of the tumou?r|(current|never) (or|and) former|former(?= smokers)
