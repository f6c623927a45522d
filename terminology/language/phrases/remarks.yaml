# Single words that decide what a sentence with no finding does to the findings around it.
# concepts.py gives the syntax. The wording is model-written.

# A cue that states a limit of the assay. "Does not distinguish" may be about this result.
assay_limit: (?-i:does not (?!distinguish|differentiate))\w+
# The label of a field that says whose specimen it is.
whose_field: "(patient|subject|name|relationship|individual) :"
earlier_test: 20\d\d|previous(ly)?|prior|baseline
strong_stain: strong(ly)?|intense(ly)?|(?<!in)complete
wrong_place: cytoplasm\w*|granular|nuclear|luminal|apical|focal(ly)?|isolated|rare|edge
weak_stain: faint(ly)?|weak(ly)?|incomplete|barely|perceptible
laboratory_word: lab(s|orator(y|ies))?|genomics|diagnostics|(cyto)?genetics
# What is unknown about a variant of uncertain significance.
significance_word: significance|relevance|consequences?|effects?|impact
# After a change's name, these are said only of one that was found.
grade_of_a_finding: >-
  (tier ?([12]|i{1,2})[a-d]?|class [45]|level [1-4][ab]?|pathogenic|oncogenic|deleterious|(hetero|homo)zygous|(sub)?clonal|somatic|in frame)(?= ?[),;|]|\s*$)
