# How much a patient can do, told in words. concepts.py gives the syntax. The wording is model-written.
# ECOG 3 is "limited self-care, or in bed or a chair for over half of waking hours".

# This only finds the sentences.
function_cue: >-
  bed\w*|\w*chair\w*|recliner|couch|sofa|lying|l[ai]ys|lies|laying|sleep\w*|asleep|awake|oob|w/c|help\w*|assist\w*|depend\w*|independent\w*|i?adls?|self|\w+self|care|cares|lift\w*|hoyer|stretcher|gurney
  |bath\w*|wash\w*|shower\w*|dress\w*|toilet\w*|commode|fe+d\w*|transfers?|turn\w*|reposition\w*|carr(y|ie[sd])|stand\w*|walk\w*|\w*ambula\w+|immobile|get(s|ting)? up|feet
  |pps\w*|palliative performance|barthel|katz|frailty|cfs|rankin|mrs|disabled|moribund|dying|debilitated|performance|functional|baseline|driving|work\w*|is up|been up|stood|up (and|for|only|about|in)|max|mod|weak|hygiene|bathroom|steps|people|everything

# The parts that the entries below are made of.
a_seat: >-
  ((a|the|his|her|their) )?(hospital |lift |easy |lounge |reclining |geri |living room )?(bed(room)?(?! (by|at|before) (\d|night))|(arm|wheel ?)?chair|recliner|couch|sofa)
in_a_seat: (in|on) @a_seat(( ?/ ?| or | and )((in|on) )?@a_seat)?( (watching|reading|dozing|napping)( \w+)?)?|lying (down|flat|around)|laying (down|around)|sitting or lying|(sits or )?(lies|lays) (down|around)|recumbent
most_of: >-
  (most|much|all|majority|bulk|(better|greater|best) part|(more than|over|greater than|at least) (half|50 ?(%|percent))|three quarters|two thirds|(> ?|≥ ?)[5-9][05] ?%|([6-9][05]|100) ?(%|percent))
most_of_the_day: >-
  @most_of( of)?( (the|his|her|their|each|every))? (days?(time)?|time|(waking|daytime|daylight|awake) (hours|day|time))|the (whole|entire) day|every waking (hour|moment|minute)|(from )?(morning|breakfast|dawn) (to|until|till) (night|evening|bedtime|dusk)|(a?round|around) the clock|24/7|day and night
  |(1[6-9]|2[0-4]|sixteen|eighteen|twenty)\+?( (or more|plus))? ?(hours|hrs?|h) ?((a|per|each|of the|/) ?day|daily|(out )?of (every )?24)|full time|constantly|continuously
a_short_while: >-
  (only(?= (for|to))|for (meals|toileting|the (bathroom|toilet|commode)) only|just(?= (for|to))|(only |just )?(about )?(an? |one |two |three |four |[1-4] |[1-4] (to )?[2-6] |a few |a couple( of)? |half an )(hours?|hrs?|h)( or (two|so))?(?= ?(a |per |each |/ ?)day| daily| at most| in (the|a) day)|\d+ minutes (a|per) day|briefly)
roughly: ( (for|about|around|nearly|almost|practically|virtually|essentially|basically|pretty much|roughly|approximately|maybe|perhaps|now|well|less than|under|at most|no more than|up to|the|resting|sleeping|asleep)){0,4}
# Any word that leaves the sense of its neighbours as it is.
a_word: ',? (?!(no|not|never|less|but|without|out|up|off|than|and|when|if|independent\w*|active|work\w*|hours?|minutes|naps?|financial|program|paperwork|infusions?|cpap|pillows?|(at )?nights?)\b)[\w/’'']+'
self_care: >-
  (bath(e|es|ing|s)?|shower(s|ing)?|wash(ing)?|(un)?dress(ing)?|(get|getting) (washed|dressed|cleaned up)|toilet(ing)?|feed(ing)?|transfer(s|ring)?(?! to the \w* ?(table|scanner))|(personal|self|basic|peri|incontinence) cares?|(personal )?hygiene|bed mobility
  |(?<!instrumental )(b?adls?|(daily (living|activities|cares?)|activities of daily living))|(get|getting|go|going|walk|walking|make it) to the (toilet|bathroom|commode)|(use|using) the (toilet|bathroom|commode)|((get|getting) )?(in and |into and |in or |on and )?(out of|off|onto|on and off) (bed|(a|the|his|her) (bed|chair|toilet|commode))|to the (toilet|commode)|sit to stand|supine to sit|sit(ting)? up|turn(ing)? (over|in bed))
of_something_else: >-
  (changes?|supplies|tubes?|pumps?|(the |his |her |their |a )?(\w+ )?(wounds?|port|picc|site|incision|dishes|car|clothes|laundry|hair|back|dogs?|cats?|pets?|animals|horses|baby|kids|children|records?|prescriptions?|of care|care|insurance|@a_relative))
own_care: (@self_care)(?! @of_something_else\b)
all_of: ( (\d|every|all|most|many|some|several|nearly|almost|even|any|of|his|her|own|their|the|basic|both|simple|routine|daily|lower body|upper body)){0,4}
other_tasks: (( [\w/]+){1,2}(,| and|, and| or)){0,3}
much_help: >-
  (max(imal|imum)?|mod(erate)?|total|full|complete|extensive|substantial|considerable|heavy|(two|2) (person|people|staff)) ?(assist(ance)?|help|(?-i:A))|(assist(ance)?|help) (of|from|x) ?(two|2)|(?<!modified )(?<!non )dependent|dependence
needs: need(s|ed|ing)?|requir(es?|ed|ing)|(gets|getting|receiv(es|ing)|has to have|must have)
cannot: >-
  (can ?not|can['’]?t|(is |was )?(unable|not able|no longer able|barely able) to|isn['’]t able to|can (no longer|barely|hardly)|too (weak|tired|ill|sick|frail|exhausted|fatigued|breathless|short of breath|debilitated) to|(lacks|does(n['’]t| not) have|has no) the (strength|energy) to|lost the ability to)( even)?
seldom: rarely|hardly( ever)?|barely|seldom|scarcely|never|no longer|(has|is|does)( not|n['’]t)( really)?|won['’]t|will not|(not|stopped)(?= getting)
a_kinswoman: wife|mother|mom|mum|sister|daughter|aunt|niece|grand(mother|daughter)|girlfriend
a_kinsman: husband|father|dad|brother|son|uncle|nephew|grand(father|son)|boyfriend
a_relative: (@a_kinswoman|@a_kinsman)(s| in law)?|spouse|partner|parents?|child(ren)?|friends?|neighbou?rs?|roommate|relatives?|cat|dog
a_carer: '@a_relative|family( members?)?|aides?|caregivers?|carers?|staff|nurs(es?|ing)|cnas?|hha|attendants?|someone|others|(two|2) (people|persons)'
the_patient: him|her(?! (own|with (the )?(kids|children)))|(the )?(patient|pt)
tended: bathed|washed|showered|dressed|toileted|(spoon |hand )?fed|turned|repositioned|lifted|carried|changed and turned

confined: (bed|chair|wheel ?chair|w/c|recliner|couch) ?(bound|ridden|fast|confined)|bed confinement
dependence: >-
  (@confined)|(confined|restricted|limited) to @a_seat|(taken|took|takes|keeps) to (his|her) bed|(lives|living) (in|on) @a_seat
  |(@in_a_seat)@roughly(@a_word{0,4}|, where@a_word{0,6}) @most_of_the_day(?! (raised|elevated))|(spend\w+@roughly )?@most_of_the_day,?( (is|are|now|spent|he|she|resting|sleeping|asleep|sitting|lying|either|just|stays|lies|sits)){0,4} (@in_a_seat)
  |(mostly|mainly|largely|primarily|predominantly|always|essentially)( (stays|remains|lies|sits|lying|is))? (in|on) @a_seat|otherwise (is |stays |remains )?in bed|(stays|remains|lies|staying) in bed(?= ?($|,|and|now))|(stays|remains|lies|is) in bed (except|apart from|other than|more than (s?he is )?(not|out|up))|(more time) in bed than
  |awake@roughly @a_short_while|(sleeps|sleeping|asleep)@roughly (?!(the )?(most|much|all) of the time)@most_of_the_day|(spend\w+|spent) (his|her|the) days (@in_a_seat)
  |(out of (the |his |her )?(bed|recliner)|oob|(is|gets|sits|stays|being|sitting) up( in @a_seat)?|on (his|her) feet)@roughly @a_short_while(?! (at night|once|twice|after|when|at \d|(\w+ )?(times?|late|early)))
  |(hardly|barely|rarely|no longer)( ever)? (gets up|moves|walks|stands)(?= ?($|[,;]|at all|and|now|any))|(can )?(only (walk|manage|take)s?|(walk|manage|take)s? only) (a few|\d) steps|too (weak|ill|sick|frail) to do anything
  |only (gets?|getting|got|comes?) (up|out of bed|off the couch) (to|for)(?![^,;]*night)|only (leaves|out of) @a_seat
  |(@cannot|@seldom) ((get(s|ting)?|got(ten)?|been|comes?|moves?|rise) (up )?(out of|off( of)?|from)|leaves?|leaving|left) @a_seat(?! (at|during the|in the) night| over ?night)
  |(goes|going|moves|existence is|life is|only|just|mostly|essentially|now) (from )?bed to (chair|recliner|couch|commode)|bed (to )?(chair|recliner) (existence|only|and back)
  |@cannot (stand|walk|get up|ambulate|bear weight|sit( up)?( in @a_seat)?)( or \w+)?(?= ?($|[,;.(]|(and|now|any ?more|at all|for the (exam|visit)|unaided|unassisted|alone|on (his|her) own|by \w+self|since|due|because|without (help|assist\w*|two|someone)|across the room|more than a few (steps|feet))\b))|non ?ambulatory|no longer (ambulatory|walk(s|ing)(?= ?($|[,;]|at all)))
  |@cannot (@own_care|(care for|look after|take care of|do anything for|clean|turn|reposition) (him|her|them)self|(manage|perform|do|complete|carry (on|out))@all_of @own_care)
  |(@needs)( (a lot of|lots of|more|increasing|significant|much|some|hands on|physical|constant|daily|one person|1 person|(his |her )?(@a_carer)['’]s))* (help|assist(ance)?|@much_help|(his |her |an? )?(@a_carer)|him|her)( (from|of) (\w+ ){0,2}?\w+)?( even| just)? (with|for|to|in)( help( him| her)?( with| to)?)?@other_tasks@all_of @own_care
  |(@needs)@a_word{0,4} (help|assist\w*|lifting|supporting)@a_word{0,5} (@own_care|everything)|(@self_care)@a_word{0,2} (is|are) (done|provided|performed) by (his |her |an? |the )?(@a_carer)|(cared for|nursed) in bed|(uses|using|@needs) (a |the )?bed ?pan|self care (is )?(very |severely )?limited
  |no longer (bathes|dresses|washes|feeds|showers|toilets)( (or|and) \w+)? (him|her)self|function(al status)?( is|:) dependent|(@needs)(?<!not need)( \w+){1,5} and help with@all_of @own_care
  |(has not|hasn['’]t) (walked|stood|been up)(?= (in|since|at all|for ((a|the|last|past|over|several|few|one|two|three|four|five|\d+) ){0,3}(days|weeks?)))|(does not|doesn['’]t) get up(?= ?($|[,;]|at all|any))|too weak to (get (up|out|in|off)|move|leave|lift (his|her) head)
  |(@needs) (help|assistance|(two|2) (people|staff|\w+s)) ((for |to )?@own_care|with (almost |nearly )?everything|to (stand|eat|get up|move))|(@needs) a lift(?! (to|home|chair|from))|(wheel ?chair|bed) dependent|(@much_help|reliant|relies|relying|depends|assisted)( (on|upon|by|of) (\w+ ){0,2}?\w+)?( x ?[12])? (with|for|to|in)@other_tasks@all_of (@own_care|everything|all (\w+ )?(cares?|needs|mobility))
  |(?<!tube )(@self_care|eating|mobility)(/\w+)*( ?[:\t|=] *| +)((is|are|now|with|all|fully|totally|@needs) )*(@much_help|@needs (help|assist\w*)|unable)|(adls?|care) dependen(t|ce|cy)
  |(?<!legally )(total(ly)?|complete(ly)?|fully|entirely|wholly|severely) (disabled|dependent(?! (on|upon) (?!(his |her )?(@a_carer))))|(total|full nursing|complete nursing) care(?! (plan|time|cost|team))|(s?he|patient|pt) (is|has become)( \w+ly| now)? immobile
  |(@needs) (24 ?(hours?|hr|h|/7)|a?round the clock|full time|constant) (nursing |personal )?(care|assist\w*|nursing)|(only|very) limited self care|limited self care only|(incapable of|no)( any)? self care(?! (deficit|limit|issue|concern|problem|need))
  |(@needs (an? |the )?)?((hoyer|mechanical|ceiling|sling|full body|sit to stand) lift|hoyer|hoist(ed)?|(two|2) person (assist|transfer|lift)|(max(imal|imum)?|total) (assist(ance)?|(?-i:A))|bed baths)
  |(chair|transfers?) (with|by|via|using) (a |the )?lift|takes (two|2)( \w+){0,2} to (get|move|lift|stand|transfer)
  |((has|have|needs?) to be|must be|is|being|now) (@tended)(?= ?($|[,;]|(and|by|every|q ?\d|in bed|to the|into|onto)\b))(?! and (groomed|ready|appropriately|positioned|prepped|draped))|(@tended)( in bed)? by (his |her |an? |the )?(@a_carer)
  |(@a_carer)( (now|also|has to|have to|must|is|are|has been|who|comes?( in)?( daily)? to|(has )?moved in to|needs to))* (((bath|wash|shower|dress|toilet|(spoon )?feed|turn|lift|carr)\w*(,| and|, and)? ){1,4}(@the_patient)(?= ?($|[,;]|(and|every|daily|now|in|into|to|(up|down)\w*|out|because|since|as|at|each)\b))|(help|assist)\w*( @the_patient)?( (with|to|in))?@other_tasks@all_of @own_care|(does|do|doing|provides?|providing) (everything for (him|her)|all (of )?(his |her )?(personal |daily )?care))
  |(pps(v2)?|palliative performance (scale|score|status))( ?\(pps\))?(\W+(score|level|is|of|now|today|at|about|has|approximately|estimated|(down|dropped|declined|fallen|fell|decreased)|from \d+|to))*\W*([1-5]0)(?! ?%? ?(to|→|>) ?[6-9]0)
  |(clinical frailty (scale|score)|(?-i:CFS))\W+((score|is|of) )*[7-9]|barthel( index)?\W+((score|is|of) )*([0-3]?\d|40)(?! ?/ ?20)|katz( \w+){0,2}\W+[0-2] ?(/|of) ?6|(modified rankin( scale| score)?|(?-i:mRS))\W+((is|of) )?[45]
  |moribund|actively dying|(very|extremely) poor (performance|functional) status|(performance|functional) status( is|:)( now)? very poor

good_function: >-
  (fully |completely |otherwise )?independent(?= ?($|[,;.]|again|now))|independent(ly)? (in|with|for) (all )?(of )?(his |her )?(adls?|activities|daily|self care)|(back|returned) (to|at) (his |her )?((usual |functional )?baseline(?= ?($|[,;.]|and|function|activity))|work|normal activit\w+)
  |fully (active|recovered)|up and (about|around)(?! (less|only|for))|(is|now|back to) (driving|working|gardening|golfing)|walk(s|ing) (daily|every day|the dog|(\w+ ){1,2}(miles?|blocks))
  |(does|doing|manages|managing) (all )?(of )?(his|her) own (self )?(care|adls)|(bathes|dresses|showers)( and \w+)? (him|her)self
# With one of these, good function takes back what the same note said earlier.
recovery: now|today|again|back (to|at)|returned|recovered|since then|(at|on|by) (the time of )?discharge|otherwise|currently

# Whom the words are about.
a_person: (@a_relative)(?!['’]s (help|report|assist))|s?he|patient|pt
# Before a relative, and after one: the relative only speaks of the patient, or helps.
in_company: (with|per|by|from|to|on|of|and|called)( (his|her|their|the|a))? (?=$)
speaks_or_helps: >-
  ^\W*((who|also|now|has|had|is|was|and \w+) )*(@informant|call\w*|phon\w+|r[ai]ng|said|stat\w+|report\w+|told|wr[io]tes?|messag\w+|describ\w+|noti[cf]\w+|noted|explain\w+|add(s|ed)|mention\w+|confirm\w+|relay\w*|ask\w*|worri\w+|concerned|tearful|found|finds|brought|brings|estimates?|(the |his |her )?(main |primary )?care(giver|r)|car(es|ing) for|moved in|visit\w*)
# A relative who speaks calls the patient so.
kin_of_speaker: (son|daughter)\b.*\b(mom|mum|mother|dad|father)$|wife\b.*\bhusband$|husband\b.*\bwife$|(?<!his )(?<!her )(?<!s )(mom|mum|dad)$|^\W*my (husband|wife|mother|father)$
cares_for: (care(giver|r|taker)|car(e|es|ing)|look\w* after|nurs(es|ing)|help(s|ing)?|assists?)( (for|of|to))? (his|her|their|an?) (\w+ ){0,3}(@a_relative)

# Anywhere before the words in their sentence, or at the head of their list, these make them a supposition.
not_yet_so: >-
  if|unless|in case|should|whether|when to|you|your|goals?(?! of care)|(to|and) (avoid|prevent)|avoid\w*|risks? (of|for)|(watch|monitor|look out|return|screen\w*|assess) for|call (us |the \w+ |911 )?(for|with)|seek|precautions:
  |((advis|instruct|encourag|counsell?|remind|urg|warn|educat)(e|ed|es)|recommend\w*)(?!.*\b(as|because|since|but)\b)|(told|asked) (\w+ )?(not )?to|patients|people|criteria|(afraid|fears?|fearful|scared|worr\w+) (of|about)|(not|never|n['’]t) want|anticipat\w+|expect(s|ed)? to|may|might|could become|will(?! not)|would|eventually|such as|signs of|far from
# What comes before one of these denies nothing after it.
new_clause: >-
  but|because|so|that|as|since|however|though|and(?= (is|has|now|needs|requires|spends|stays|remains|in|can|mostly|\W*$))|is|remains|now|declin(e|ing)
# The first two put a state in the past by themselves. The third does with a verb in the past tense.
bygone: >-
  previously|formerly|initially|originally|used to|((history|hx) of|h/o)(?![^,]*,)|(at|on) (the time of )?(\w+ )?(diagnosis|presentation)|(prior|previous) level|plof|premorbid\w*|(prior to|before) (\w+ )?(chemo\w*|treatment|therapy|surgery|diagnosis|starting)|years ago|after (being|having been)|recover\w+ from|at (that|the) time
has_ended: >-
  ^( \w+)? (has|is) (now )?resolved|^\W*(until|up to|up until|before|prior to)|menopause (at|in|age)|(but|and|this|which|that|,|;) ?(s?he |it )?((is|has|have) )?(now |since |fully )*(resolved|recovered|passed|ceased|bounced back)|(but|until|then) (\w+ ){0,3}(stopped|ceased|ended|recover\w+|resolv\w+|bounces back|fine|back to normal)
an_episode: >-
  after|following|during|when|while|until|(in|at) (the )?(hospital|icu|rehab)|inpatient|(on|at|upon) (admission|arrival)|ago|last (week|month|year|cycle|time|spring|summer|fall|autumn|winter)|(19|20)\d\d|yesterday|weekend|on \w+day|briefly
  |for (about )?(an?|one|two|three|four|five|a few|several|\d+) (days?|weeks?|months?|years?)|in (january|february|march|april|may|june|july|august|september|october|november|december)|with (the |a |his |her )?(flu|pneumonia|covid|cycle)
was_so: was|were|had|spent|needed|required|stayed|slept|could
still_so: now|today|currently|still|remains?|since(?! (resolved|recovered))|(has|have) been|bec[ao]me|(at|on) discharge|(the|these) (last|past)|needs|requires|spends|stays|can ?not|can['’]t|and is
# A limit that passes in days, or that comes of a limb and not of the illness.
passing_limit: >-
  (in|with|wearing|of|to|has) (an? |the |his |her )?(\w+ )?(sling(?! lift)|cast|splint|boot|immobili[sz]er|drains)|sprain\w*|(broken?|fractured?|injured|twisted) (his |her |an? )?(left |right )?(wrist|ankle|foot|arm|hand|finger|thumb|toe)|(wrist|ankle|radius|colles|hand|finger|foot) (fracture|injury|surgery)
  |rotator cuff|frozen shoulder|carpal tunnel|cataract|(knee|hip|shoulder) (replacement|arthroscopy|arthroplasty|surgery)|(?-i:POD) ?#?\d|post ?op(erative)? day|sedation|anesthesia|migraines?|temporar\w+|bed ?rest for|occasional\w*|rare|on bad days|(one|a|two|2) (bad )?days? (a|per|each) (week|month|cycle)
  |(days?|hours) (or two )?(after|following) (each|every|(the |his |her )?(chemo\w*|infusions?|treatments?|procedure|biopsy))|for (a|one|1) day|days? \d (to |and |through )?\d|during (the |his |her )?(infusion|procedure|scan)|(her|his) (\w+ )?cold|with a cold|(stitches|sutures|staples)|works?(?= full| part| at| from| as)|desk|office job|(min(imal)?|standby|stand by|set ?up) (assist\w*|help)
top_of_a_scale: fully active|asymptomatic|normal|no complaints|full
