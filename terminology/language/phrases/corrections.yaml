# Words that put a recorded fact in doubt. concepts.py gives the syntax. The wording is model-written.

# In the note on a performance score, which need not name the scale.
poorer_score: >-
  (actual(ly)?|really|should (be|read|say)|correct\w*|now|today|currently|closer to|more like|truly|in fact|true|real|revised|changed|amended|meant|at least|per (md|dr\.? \w+|attending|physician|provider)
  |(md|attending|physician|provider) (says|rates?|scores?)( her| him)?)(\W+(is|it|s?he|it's|s?he's|an?|to|at|as|score|value|grade|about|probably|likely))*\W+([12] ?(to|or|/)? ?)?(3 ?(to|or|/)? ?4|[34]|three|four)(?! ?([./:%]\d|x\b|of\b|\d|(days?|weeks?|wks?|months?|mo|years?|hours?|times|cycles?|miles?|blocks?|flights?|laps?|[ap]m|mg|lbs?|kg|l)\b))(?=\W*($|[,;(]|today|now|per|not|since|after|at|on|by|given|due|because|with|and|but|as|this))
wrong_entry: (entered|charted|recorded|filed|documented) (in error|incorrectly|on the wrong \w+)|wrong (patient|chart|value|score)|disregard|is (incorrect|wrong|inaccurate)|no longer accurate
earlier_entry: was(?! (entered|charted|recorded|filed|documented))|were|had been|previous(ly)?|prior|earlier|last|no longer(?! accurate)|pain|nausea|fatigue|cycle|grade \d
printed_scale: fully active.*(confined|disabled)

# In a pathologist's diagnosis.
benign_diagnosis: >-
  benign|(negative for|no( evidence of)?) (\w+ (or|and) )?(metastatic )?(malignan\w+|\w*carcinoma|neoplas\w+|tumou?r)|hamartoma|fibroadenoma|cystadenoma|oncocytoma|angiomyolipoma
  |granulomatous inflammation|granulomas?|sarcoidosis|organizing pneumonia|autoimmune pancreatitis|focal nodular hyperplasia|endometrio(ma|sis)
# With one of these, it says nothing against a cancer that was found elsewhere or earlier.
not_of_the_tumour: >-
  residual|margins?|re ?excision|(biopsy|procedure|excision|resection) (site|cavity)|(treatment|therapy) (effect|related)|tumou?r bed|nodes?|nodal|prophylactic|risk reducing|reduction|random|polyps?
  |non ?diagnostic|insufficient|inadequate|atypi(a|cal)|suspicious|in situ|dcis|lavage|washings?|brushings?|cytology|fluid|urine|sputum
