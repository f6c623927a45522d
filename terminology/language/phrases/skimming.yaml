# The words around a fact that a clinician states in passing. concepts.py gives the syntax.
# The wording is model-written.

denies: den(y|ies|ied|ying)|declin\w+|refus\w+|avoid\w*|prevent\w*|cancell?ed|deferred
# Anywhere before it in its sentence, one of these makes it a topic of talk or a plan.
foreseen: >-
  (?<!high )(?<!low )(?<!poor )(?<!intermediate )risks?|risk (of|for)|warning|warned|consent\w*|precautions?|side effects|options?|possibility|potential\w*|chance|future|eventually|later
  |plan(s|ned|ning) (to|on|for)|plan for|want(s|ed|ing)?|desir\w+|hop(e|es|ing)|trying|interested|worri\w+|fear\w*|afraid|wonder\w*|e\.g|such as
  |teach\w*|educat\w+|handout|median|to catch|had it
  |common|usual|typical|contraindicat\w+|to (reduce|lower|minimi[sz]e)|call (\w+ )?(for|with)|(read|heard) (that|of)
a_relatives: (brother|sister|wife|husband|son|daughter|mother|father)(['’]s(?= $)| who)|donat(ed|ing|ion)
answered_no: '(?<![\s\S])(\w*[^:;.()]{0,60}\))? ?[:\t?] ?(no|none|neg|negative|denies|n)(?= ?([,;.]|$))'
# After it in its clause, one of these does.
prospect: >-
  eval\w*|work ?up|referral|screen\w*|prophyla\w+|prevention|precautions?|risks?|options?|candida\w+|list(ed|ing)?|wait\w*
  |plann(ed|ing)|scheduled|declined|deferred|cancell?ed|consider\w+|discussed|education|teaching|trials?|cohort|arm
  |^(drugs?|inhibitors?|coordinator|nurse|surgeon)
# Just before it, this makes it what a test seeks or a drug is for, unless it follows one of the next.
aimed_at: for|against|about|in|than|targets?|targeting|of|upcoming
leads_to_a_fact: >-
  notable|significant|remarkable|het\w*|homo\w+|stopped|held|discontinued|admitted|hospitali[sz]ed|treated|result\w*|history|hx
  |emergence|development|acquisition|appearance|finding|discovery|setting|light|diagnos(is|tic)|those|dx|carrier|recipient|episodes?|because
  |(post ?)?(surgical|operative) changes|rejection|immunosuppression|tacrolimus|cycles?|doses?|months?|weeks?|years?|course|\d+
# A comment on a drug's own record that opens so goes on to name what the patient has.
drug_is_for: >-
  ^((taken|takes|taking|prescribed|given|used|needed|lifelong|chronic|maintenance|immunosuppress\w+|anti ?rejection) ){0,3}for(?! (upcoming|planned|future|possible|pre)\b)
  |^(to prevent|(for )?prevention of) rejection (of|in|after)
a_tests_result: results?|report|persists|is new
earlier_tumour: >-
  (history|hx) of|h/o|prior|previous(ly)?|initial(ly)?|original(ly)?|former(ly)?|remote|contralateral|at (diagnosis|dx)|from
# A second change that undoes the one that a drug relies on.
reversion: reversions?|revertant
# `revision` only finds the sentences. A histology after one of the other two is a new reading.
revision: re-?(?:vi[se]|class|read|biops|bx)\w*|(chang|amend|correct|transform|conver)\w*|opinion|repeat|consult\w*
# What comes straight before a new name for the tumour. Some of these would otherwise read as doubt.
renamed: >-
  now (considered|regarded|felt|thought|believed|deemed|called|read|interpreted|classified|diagnosed|shown|proven|known|favou?r(s|ed))( (to be|to have|to represent|as))?
  |(best|better) (classified|regarded|considered|interpreted)( as)?|re ?(read|interpreted|signed out|diagnosed|designated) as|(turn(s|ed) out|proved) to be
  |(diagnosis|dx|histology|path(ology)?) (is now|(was |has been )?updated to|(came back|returned)( as)?)|upgraded to|actually|in fact
preposition: for|in|on|to|of|with|from|by|at|than|like
revised_to: >-
  (revis|reclassif|chang|amend|correct|transform|convert|conversion)\w* (?!from\b)([\w/]+ ){0,4}?(to|into|as)|(revis|reclassif|chang|amend|correct)\w* (\w+ ){0,2}from ([\w/]+ ){1,4}?to
second_look: re ?(review|read|biops|bx)\w*|(second|2nd) opinion|(path\w*|slide|central|expert|outside) (review|consult\w*)|repeat (biopsy|bx)
# A stain that has turned negative. The group holds its name, or several.
lost_stain: (?:loss of|lost|no longer (?:over ?)?express\w+) (?:its |the |both )?((?:\w{1,12}(?:/| and )){0,3}\w+)
stain_lost: '((?:\w{1,12}/){0,3}\w+)(?: expression)? (?:loss|(?:is |was |now )?lost)'
abnormal_genotype: het|heterozyg\w+|homozyg\w+|carrier|deficien\w+|def|poor|intermediate|(no|decreased|reduced) function
# Shorthand, under what it stands for.
written_out:
  amplification: (?-i:amp|ampl)(?! ?\d)
  rearrangement: rearr|rearrang
  rule out: r/o
  is: (?<=2 )to(?= [0-3]\+)|(was )?(addended|resulted|returned|came back|downgraded|changed) (as|to)(?= (pos|neg|[0-3]))
  "": actually|unfortunately|surprisingly|really|in fact
  mutation: muts|mutn
  deficiency: def\.?
  rebiopsy: re ?bx
  activity score: (?-i:AS)(?= ?[=:]? ?[0-2])

# What a note says of a drug. `drug_cue` only finds the sentences. The next three end just before the drug.
drug_cue: >-
  progress\w+|pd|pod|grew|(re)?growth|growing|relapsed|recurred|refractory|resistant|fail\w+|got|received|s/p|treated|tx'?d|completed|took|tried|had|given|dose|started|ongoing
  |tak(es|ing)|continu\w+|(is|also|still|currently|remains?|stays?|staying) on|meds|medications|prior|stop\w*|switch\w*|chang\w+|discontinu\w+|off|hold|held
grew_on: >-
  (?<!\bat )(?<!upon )(?<!until )(progress\w+|pd|pod|grew|(re)?growth|growing|recurred|relapsed) (?!free\b)(\w+ ){0,3}?(on|during|through|thru|despite)
  |(?<!\bat )(?<!upon )(?<!until )(progress(ed|ion)|grew|recurred|relapsed) ((?!(free|but|and|then|now|stable|respon\w+|resolved|improved|well)\b)\w+ ){0,8}?while (on|taking|receiving)
  |(progress\w+|pd|pod) (after|following)|(refractory|resistant) to|failed|failure of
was_given: >-
  got|received|s/p|status post|(treated|tx'?d)( \w+){0,3} (with|w/)|completed|took|tried|had|was (on|given)|started on|prior|previously on|last dose of
  |(prior|previous) (tx|therap\w+|treatments?|lines?):( [\w/]+,?){0,5}
is_taken: tak(es|ing)|continues( on| to take| taking)?|(is|also|still|currently|remains?|stays?|staying) on|home (meds|medications) include
# What may stand between one of those and the drug.
before_a_drug: >-
  outside|prior|previous|adjuvant|maintenance|his|her|oral|iv|single agent|(first|second|third) line|[123]l|[cx]?\d+|an?|one|two|three|four|six
  |cycles?|doses?|months?|mos?|weeks?|years?|course|of
# After the drug.
then_failed: >-
  ^(refractory|resistant|failure|[^;:]{0,40}?(?<!be )(stopped|d/c\w*|discontinued) (for|due to|on|at) (\w+ )?(pd|pod|progression))
then_goes_on: >-
  ^[^;:]{0,40}?ongoing
  |^\W*((\d[\d.]*|\d*mg|kg|iv|q\d*\w{0,5}|every|weeks?|cycle|dose|c\d+(d\d+)?|given|today)\W+){0,10}next (dose|cycle|infusion)(?! (is |was )?(cancel|not|defer))
# Just after a drug in the record of a procedure, this says that it was given then.
dose_given: '\d[\d.]* ?mg|(cycle|dose) #?\d+|c\d+ ?d\d+|infused|administered'
yet_to_begin: start\w*|begin\w*|for|before|ahead of|next
then_given: ^(x?\d+ )?(was |were )?(given|administered|received|infused)
then_grew: >-
  progress(ion|ed|ive disease)|pd(?! ?l?1)|pod|grew|regrowth|refractory|(rose|worse\w*) (through|on it)|no response
  |(relapsed?|recurred|recurrence|((growth|enlargement) of|new|growing|enlarging) (\w+ ){0,3}(metastas[ei]s|mets|tumou?rs?|disease|cancer)|(tumou?r|disease) growth|(metastases|mets|tumou?rs?) (enlarged|increased))( in( \w+){1,2})? (while )?(on|during|despite) (it|(that |this )?(treatment|therapy))
given_for: (?<!stopped )(?<!discontinued )(?<!off )for( \w+)?(?= $)
lately: last (week|month|wk)|this (week|month)|yesterday|recently|just|(\d+|an?|one|two|three|four|six|few) (days?|weeks?|wks?) ago|(1|2|a|one|two) (months?|mos?) ago
# In a comment on the drug's own record.
goes_on: still|continu\w+|ongoing|taking|take both|no plans? to stop
comes_off: >-
  (?<!no plan to )(?<!no plans to )(?<!not )(?<!not to )(stop\w*|discontinu\w+|d/c\w*|off|hold|held|switch\w*|chang\w+|transition\w*|replac\w+|instead|until|finish\w*|washout)

# The short words that may doubt a diagnosis, or give it to a relative.
doubting_shorthand: susp|poss|prob|pres|ro|o|unk|uncl|tbd|[mp]g[mf]|sis|bro|fam|ais|mia|cis|nml|wnl|nem
