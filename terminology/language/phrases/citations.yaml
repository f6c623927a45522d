# How a report repeats the result of an earlier specimen. concepts.py gives the syntax. The wording
# is model-written.

earlier_specimen: >-
  (prior(?! to)|previous|earlier|original|initial|historical|preceding|pre ?(operative|treatment)|(?<=the )(19|20)\d\d|(?<=her )(19|20)\d\d|(?<=his )(19|20)\d\d)( (?!(therapy|treatment|chemo\w*|and|with|this|the|is|was|in|on)\b)\w+){0,3}? (biops(y|ies)|bx|cores?|specimens?|samples?|material|resection|excision|\w+ectomy|cytology|pathology|primary|tumou?r|\w*carcinoma|cancer|case|reports?|results?|findings|test(s|ing)?|stud(y|ies)|(immuno)?stains|ihc|ngs|sequencing|panel|biomarkers|receptors|diagnosis)(?! (site|cavity|scar|bed|tract|changes?))
  |(previously|formerly|originally|historically)(?! (un|pre)?(treated|irradiated|resected|biopsied|diagnosed|frozen|stained|extracted|described|published|validated))
  |(prior|previous)(?=:| (?-i:[A-Z]{2}))|at (the time of )?(first )?diagnosis|in the past|(years?|months) ago|last year
  |(?<!described )(?<!published )(?<!updated )(?<!revised )(?<!approved )(in|from) ([a-z]{3,9} )?(19|20)\d\d(?! (?!was|were|showed|the|she|he)(?-i:[a-z]|ASCO|CAP|WHO))
  |(history of|known)(?= \S+ (positive|negative|mutant|mutated|amplified))|history of(?= (an? )?(?-i:[A-Z]{2}))|per (the )?(outside )?(report|records?)
  |(biopsy|specimen|resection|\w+ectomy) (of|from) (\d\d?/){0,2}(19|20)\d\d
  |(the|her|his) (\w+ )?primary( tumou?r)? (was|had|showed)|(?<=was )\S+( \S+)? (on|in) the primary
# These mostly mean an earlier specimen, but a report may also say them of its own: another
# accession or laboratory, a date beside the result, or a result that was known beforehand.
perhaps_earlier: >-
  (?<!block )(?<!slide )(?<!specimen )(?<!^accession )(?-i:[A-Z]{1,4}) ?\d{2,4} \d{3,7}(?! ?(?-i:[A-Z]\d)|:|$)|(?<=\()(see )?(?-i:[A-Z]{1,4}) ?\d{2,4} \d{3,7}
  |(see|on|in|from) ((case|accession|specimen)( number:?)? )?(?-i:[A-Z]{1,4}) ?\d{2,4} \d{3,7}(?! ?(?-i:[A-Z]\d))
  |(outside|external|referring|another) (\w+ )?(reports?|results?|records?|test(s|ing)?|pathology|hospital|institution|facility|lab(oratory)?|biopsy|stud(y|ies))|(?-i:OSH)|elsewhere
  |by (report|history)|per (the )?(\w+ ){0,2}(clinician|oncologist|chart|notes?|history|records?|requisition|emr|ehr)
  |(?<!well )(?<!is a )(?<!, a )known( to (be|have|harbou?r|carry))?(?= (an? )?(?-i:[A-Z]{2}))|initially|had been
  |(at )?baseline|at presentation|(before|prior to) (\w+ )?(treatment|therapy|chemotherapy)|archiv(al|ed) \w+
  |(on|in|from) (the |a |her |his )?((core|diagnostic|needle) (\w+ )?biopsy|separate (specimen|biopsy)|primary(?! (antibody|site)))|(?<=\()primary( tumou?r)?|(?<!\w )primary( tumou?r)?(?=:|$)
  |(the|her|his) ((core|diagnostic|needle) (\w+ )?biopsy|\w+ectomy( specimen)?) (showed|had|was(?! \w+ed\b))
  |((?<=\()|^|(?<!\w )(?=\d{4}:)|(?<=\bon ))((\d\d?/){1,2}|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* )?(19|20)\d\d( \d\d \d\d)?(?=[):.,]|$)
# Before such words, these make the earlier specimen only something to compare with.
compared_with: >-
  (as|as (seen|noted|reported|found|it was)|unlike|like|than|similar to|identical to|compar\w+ (to|with)|contrast (to|with)|(consistent|concordant|discordant|keeping|agreement) with|(un)?changed? from|differ\w* from|conver\w+ from|match\w+|(metasta\w+|recurrence)( \w+)? (from|of)|resembl\w+|since|not|not \w+)( (on|in|from|that of))?( (the|a|her|his|their))?( patient's)?$
# These give a result back to the specimen at hand.
specimen_at_hand: >-
  ^(addend|amend|correct|supplement)\w+|now|here|today|again|still|currently|persists?|remains?|no longer|redemonstrated|repeat\w*|retest\w*|(is|are) (also |not )?(detected|present|identified|seen|confirmed|absent)
  |(this|current|present|new) (\w+ )?(one|case|specimen|sample|biopsy|block|material|resection|excision|tumou?r|\w*carcinoma|metastasis|recurrence|lesion|results?|test|study)
  |the (\w+ )?(metastasis|recurrence) (is|shows)|(tumou?r|lesional|neoplastic) cells (are|show)
