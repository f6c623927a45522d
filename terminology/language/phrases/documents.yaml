# What a document's title says that it is. concepts.py gives the syntax. The wording is model-written.

pathology_title: >-
  (?<!speech )(?<!language )(cyto|histo|neuro)?path(olog\w+)?|biops(y|ies)|bx|cytolog\w+|histolog\w+|synoptic
  |tissue exam\w*|fine needle aspirat\w+|fna|immunohistochem\w+|ihc|immunostains?|frozen section|surgpath|marrow (exam\w*|asp\w*|core|study|report)
genomic_title: >-
  molecular(?! (tumou?r )?board)|genom\w+|ngs|next gen\w*|sequencing|biomarkers?|liquid biopsy|c[tf] ?dna
  |foundation ?(one|medicine)\w*|f1 ?l?cdx|guardant\w*|tempus|caris|neogenomics|mi (profile|cancer seek)
  |fish|in situ hybridi\w+|oncomine|hotspots?|(mutations?|fusions?|rearrangements?) (analysis|panel|assay|test\w*|screen)
  |(tumou?r|cancer|oncology) (gene )?(panel|profil\w+)
imaging_title: >-
  ct|cta|pet|mri?|imaging|x ?ray|xr|ultrasound|radiolog\w+|(bone|body|chest|restaging) scan
  |^(?-i:US|NM|CXR)|sonogra\w+|scintigra\w+|spect|mammogra\w+|tomosynthesis|radiographs?|tomograph\w+|magnetic resonance|mrcp|ctpa
# A title with one of these is a clinician's note, whatever else it names.
note_title: >-
  (?<!pathology )(notes?|consult\w*)|letter|h ?& ?p|history and physical|summary|visit|encounter|instructions?
  |consent|request|requisition|order|authori[sz]ation|referral|education|counsel\w+|conference|board|message
# These seldom hold an oncologist's assessment, so other notes are fetched first.
passing_note_title: >-
  tele(phone)?|nurs\w+|instructions?|consent|authori[sz]ation|education|message|pharmacy|nutrition|social work
  |chaplain|after visit|refill
# Tests of this kind say nothing of a tumour that is being treated.
screening_title: >-
  pap|papanicolaou|(?<!non )(?<!non)gyn\w* cytolog\w+|hpv|smear review|peripheral (blood )?smear|clinical pathology
  |pathologist review|sars|covid|influenza|respiratory|viral|pathogens?|microbiolog\w+|infectious|hla|prenatal
  |carrier|factor v|cardiac|pharmacogen\w+
cover_sheet: see|refer|attached|scanned|separate|media|to follow|pending|faxed
panel_title: panel|profil\w+|ngs|sequencing|comprehensive|foundation ?one\w*|f1 ?l?cdx|guardant\w*|tempus|caris|liquid biopsy
hereditary_title: germline|hereditary|inherited|counsel\w+|referral
unspecific_title: misc\w*|send ?outs?|outside|external|reference lab\w*|scanned

# A field of a report's head or foot.
personal_detail: >-
  ^(patient( name| id)?|name|mrn|dob|date of birth|sex|gender|age|accession( n\w+)?|case( n\w+)?|(ordering|referring) (physician|provider|clinician)
  |(date )?(collected|received|reported)|(collection|report) date|pathologist|phone|tel|fax
  |operator|(cartridge |kit )?lot|expiry|(billing|cpt) codes?|sample id|client( id| \d+)?|account|facility|institution|location|address|(y?our|lab) ref\w*|ordered by|performing (site|lab\w*)|copy to|cc|npi|requisition(?= ?#))(?= ?[:#])
  |^(electronically )?signed( out)? by
