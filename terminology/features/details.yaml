# What a stain's report says beside its results: method, controls that worked, and legends. These
# are passed over, unless they hold a word that withdraws a result or tells of a failure.
# Model-written, after the headings of CAP's biomarker templates.

# A whole line that opens so.
lines: >-
  (?:test type|primary antibody|antibody(?: clone)?|clone|scoring (?:system|method)|fixative|vendor
  |detection(?: system)?|platform|method(?:ology)?|image analysis|number of observers|accession
  |(?:cold ischa?emi[ac]|fixation)[\w ()]*|testing performed on(?! case)[\w ()]*|probe(?: set)?
  |number of (?:invasive )?(?:tumou?r )?(?:cells|nuclei) (?:counted|scored|analy[sz]ed)
  |(?:average |staining )*intensity(?: of staining| score)?|proportion score|cpt(?: codes?)?
  |(?:average|mean) (?:number of )?(?:cep|chr|cen) ?17[\w ]*|aneusomy[^:]*|reference(?: range)?s?
  |percentage of cells with uniform[\w ]*|viable tumou?r cells|block|gis status)\s*:
  |(?:status of )?(?:internal|external)(?: and external)? controls?(?: cells)?\s*:.*(?:as expected|appropriate\w*|adequate|(?<!not )present|positive)
  |(?:[\w/&-]+ ){0,6}(?:biomarker|receptor|prognostic) (?:report\w*|testing|studies|results?|panel|markers?|template)(?: template)?\s*:?\s*$
  |heterogene\w+(?: signals)?\s*:\s*(?:not (?:identified|present|seen)|absent|no)\W*$
  |tests?(?:\(s\))? performed\s*:?\s*$|staining intensity[\s|]+(?:percent|%)

# A sentence that holds this.
sentences: >-
  (?<![)+] )(?:is|are) (?:defined (?:as|by)|considered (?:to have|positive|negative|equivocal|low)[^.]*(?:if|when))
  |(?:is|are) (?:scored|reported|graded|classified|interpreted) as (?:\w+ ){1,2}(?:if|when) (?:at least|more than|less than|[<>≤≥]|\d+%? or|two or more)
  |(?:is|are) (?:scored|graded) as 0[^.]*1\+[^.]*2\+[^.]*3\+
  |(?:positive|negative) (?:result|status) requires
  |^\W*(?:(?!(?:positive|negative|equivocal|amplified|\d ?[%+]|\b0\b))[^.])*?(?:according to|per|using|following) (?:the )?(?:current |\d{4} )?asco(?![^.]*(?:positive|negative|equivocal|amplified|\d ?[%+]|\b0\b))
  |an? [\w ]{0,30}score of \d+ or (?:greater|more|higher) (?:confers|indicates|is considered)
  |is the (?:number|percentage|proportion|ratio) of(?![^.]*\d ?%)|(?:[x×]|multiplied by) ?100(?=\W*$)
  |meets? (?:the )?requirements specified|limited data on the overall benefit|cancers with (?:both )?these results

# A whole sentence that says no more than that a control, or the normal tissue, stained as it should.
controls: >-
  (?:the )?(?:(?:(?:adjacent|background|surrounding|admixed|normal|benign|non ?neoplastic) ){1,3}(?:(?!tumou?r|\w*oma\b|invasive|and\b)\w+ ){1,2}?|(?:(?:and|alveolar|stromal|stroma|endothelial|inflammatory|cells|lymphocytes|macrophages|tonsil|placenta|fallopian tube|crypt bases|tissue|epithelium),? ){1,6}|(?:(?:internal|external|run|and) ){0,3}controls?(?: cells| tissue)? )
  ?(?:(?:shows?|ha(?:s|ve)) (?:the )?(?:intact|retained|preserved|expected|appropriate) (?:nuclear )?(?:staining|expression)|(?:stain(?:s|ed)?|react(?:s|ed)?) (?:as expected|appropriately)|(?:is|are) positive(?= for (?:er|pr)\b)|(?:serve[sd]?|provides?|(?:was|were|is|are)(?: used)?)(?: as)? (?:an? |the )?(?:(?:positive|internal|external|run) ){0,2}controls?(?: and stain(?:s|ed)? (?:as expected|appropriately))?)(?: (?:for|of) (?:all four proteins|\w+(?: and \w+)?))?

# A clause that holds this. The rest of its sentence may be a result.
clauses: >-
  background non ?neoplastic tissue[^.]*intact|serves? as (?:an? )?(?:positive )?internal control
  |(?<!no )controls?(?: cells)? (?:are |is |were )?(?:present and )?(?:stain(?:ed|s)?|react(?:ed)?) (?:as expected|appropriately)(?=\s*(?:[.)\n]|$))

# A heading, with all that stands under it up to an empty line.
legends: >-
  (?:scoring|interpreti?ve|interpretation|reporting) (?:criteria|guide(?:lines?)?|key)|legend|reference ranges?

# Words within a result that would be taken for another.
asides: >-
  (?<!no )(?:with )?(?:(?:positive|appropriate|adequate) internal controls?|internal controls?(?: are| is|:)? (?:positive(?: for \w+(?: and \w+)?(?=\s*(?:[.)]|$)))?|adequate|appropriate|intact))
  |(?<=[;,(] )(?:(?:internal|external|and) ){0,3}controls?(?: are| is| were| was|:)? (?:adequate|appropriate|satisfactory|acceptable|valid|present)(?=\s*(?:[.);\n]|$))
  |(?<=\()(?:(?:internal|external|and) ){0,3}controls?(?: are| is| were| was|:)? (?:adequate|appropriate|satisfactory|acceptable|valid|present)(?=\))
  |by (?:manual morphometry|(?:digital |quantitative |computer assisted )?image analysis)|(?<=the )reference(?= lab)
  |testing for methylation of the [^.]{1,80} is indicated(?: \(the presence of a [^.()]{1,400} may be indicated\))?
  |,? with (?:retained|intact|preserved) (?:nuclear )?(?:staining|expression) in (?:the )?(?:stroma|stromal cells|lymphocytes|internal controls?|(?:normal|benign|non ?neoplastic) (?:cells|tissue|mucosa|glands))(?=\s*(?:[.;)\n]|$))
  |(?:proteins: )?low probability of (?:microsatellite instability high \(msi h\)|msi h(?:igh)?)
  |\(?(?:internal )?controls?(?: cells)? (?:are )?present and (?:stain(?:ed)? )?(?:as expected|positive)\)?

# Stains that only tell a tumour's type. In a list with a marker, each takes its own verdict.
other_stains: >-
  ck ?\d\d?|ttf ?1|napsin(?: a)?|p40|p63|cytokeratin|synaptophysin|chromogranin|calretinin|cdx ?2
  |gata ?3|pax ?8|wt ?1|sox ?10|desmin|s ?100|sma|actin|cd(?:10|34|56)|e cadherin|mammaglobin
  |gcdfp(?: ?15)?|satb2|vimentin|gfap|olig2|hmb ?45|melan a|insm1|thyroglobulin
  |(?:pan ?)?(?:cyto)?keratins?(?: ?\d\d?)?|pan ?ck|ae1(?:/ae3)?|cam ?5\.2|ck ?5/6|ema|cea|cd(?!117)\d{1,3}a?|trps1|prame|hep ?par ?1
  |arginase(?: ?1)?|glypican ?3|nkx ?3\.1|psap|uroplakin(?: ii)?|inhibin|calponin|caldesmon|myogenin|mart ?1|mitf|d2 40|ber ?ep4
  |moc ?31|sall4|oct ?3/4|oct ?4|villin|cdh17|amacr|racemase|caix|calcitonin|mucicarmine
