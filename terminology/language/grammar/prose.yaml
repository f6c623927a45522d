# Ordinary English that is known only in a routine sentence, a comment, or a method or literature
# section. Anywhere else these words could take back a result, so there they stay unknown. Each
# matches its regular inflections. The list is model-written.
words: >-
  abrogation abstract academy acceptably accessible accommodate accompany accomplish account accrual
  achievement acknowledge adapt adaptive addicted addiction additive adhere adherens adipose
  adjunctive administrator adolescent adopt advance advantage afternoon agency aggressiveness
  agnostic algorithmic allocate allogeneic alphabetically amongst ample amplifier analogous analogue
  ancestry anchorage aneuploidy angle annotator anything arrange arterial ask assemble assure
  attachment attain attractive attribution augment autologous automation avail basic basket begun
  behalf behave behavior behind beneath bespoke big billion binary blue boost bottom boundary
  breakthrough broader brown built bundle business calendar calibrate calibration cancerous
  cardiovascular careful carefully caretaker catalog categorization categorize causal chapter
  character chemoresistance chief chiefly chromatography circular circumstance cis coagulation
  coexpress collaborate collaboration collagenous collate collectively colony column combinatorial
  commence commission commitment commonest compartment compatible compendia compendium comply
  compose composite comprehend compute computer computerized concentrate concept concize congenital
  conjunction connect connection consolidate consortium constant continual continuation continuous
  contract contraindicated convene convenience convenient convey cooperate cooperative coordinator
  council counselor country courier courtesy coverslip creation crosslink crushed crystal cue
  cumulative curable cure customary customer cytokinesis cytoskeletal cytostatic cytotoxicity dark
  dataset decade decile declare dedicate deeper deepest demand demethylation demonstration denature
  dendritic dense dependable dependency depict deprivation dermal descent deserve destabilization
  destabilize determinant developmental devize devote diagram digitize discipline disclose
  disclosure dispatch dissemination distance distinction distribute diverse diversity divide
  dominance dosage download dozen dramatic due durability dye dysplastic easily easy ectopic educate
  education efficacious efficient effort elaborate elect electrolyte elementary elevate elicit
  ellipse elongation elute embrace embryonic emphasis emphasize empower enclose enclosure encourage
  encouraging endeavor energy enjoy enlarge enlist enrol ensemble entail entry envelope
  enzymatically eosinophil epicenter equilibrium equip era escalation establishment etiology evade
  eventual ever everyone everything evoke evolution evolve exception exceptional excize exercize
  exert exhaustive existence expansion experimental expertize explicit exploit explore export
  extremely faculty familiar fascicular fast faster fatty federation fee fellow fertility fibrofatty
  fifth filtration finalize finish firm fitness flare flexible folder footer footnote fork
  formulation fossa foster framework frank friday front frontline fuel furnish gatekeeping gather
  gauge gc generous geneticist gentle genuine geographic glad glial glossary glucose gradual grant
  granule graph grateful greatest greet guardian hallmark handle happy hard harness hazard header
  healthy heart height heme hemi hepatotoxicity herald hereafter hereby herein heterogenous holiday
  home hot huge hundred hyperactive hypersensitivity idea ideal identifiable illustrate immortality
  immortalization immunosuppression implementation impose impressive inactivate incorporation
  incremental independence inducible industry inevitable informational infuse ingredient inherent
  injury innate innovative insertional install instance instruct instruction integral intense
  intensify intensive interactive intermittent internet interquartile intervention intraperitoneal
  intravascular intricate invasiveness investigate investigator invite irradiation islet itemize jak
  justify juvenile kilometer knowledgebase landscape language law layer layout legal lend lengthy
  lethality lifelong lifetime ligament lineage linear list listen localization locate logical login
  longest macro magnitude mail mammography manageable manager mandatory mandibular manifest
  manifestation manufacture massive matter maximize me mechanistic media melanin memory messenger
  meta metabolism metastasize methyl methylome microscopist migration milder mile minimize ministry
  mobility modern modulator moment monday monomer mononuclear mononucleotide monophasic morbidity
  mortality motion motivate mount mucus multicohort multinational multivariable multivariate myself
  nadir nanoparticle narrow navigate navigator nearby nevi nevus newest night nominate noninferior
  nonmetastatic noon normalization normalize notch notion nowadays numeric nutrient obesity object
  obligation observational occasion occupy officer official offsite oligo onsite opportunity
  optimize ordinary organelle organize orient originate ourselves outgrowth outlook overproduction
  oversee overstimulate overview ovoid palpable paragraph participant party password pectoralis
  pedigree perceive periodic perivascular permission persistence perspective pertain pharmacodynamic
  pigment pink placement play plentiful ploidy plot polyclonal polymorphic popular portend portray
  possess possibilities possibility power powerful practical practize precaution precede preexisting
  preferable preserve prespecified press prevention price primitive prioritize privacy private
  privileged probability procure profession progress promize propagate prophylaxis protect protected
  protection protective prototypical provision pten purple pursue quantitate quencher quiescence
  quiescent quote radial radioactive raise randomization rarer rationale reactivation reasonable
  recalibrate recalibration recessive reconstruction recovery recur recurring refine reformat
  registrar registrational rehydrate reinforce relay reliance reliant remarkable remember remind
  remotely reply reproductive reserve resonance restoration restore rigorous rise robot sale
  saturday scar school search secrete secretion sector secure sensor serious server session seventh
  sharp ship shipment shipping shorten shortest shrank shrink shrunk signify similarity simplify
  simply sixth sizable skeleton skill slow solvent soon sophisticated sort sound speak spectra spin
  spleen sponsor spontaneous spur standardize stat statistics steady stem stimulate straight
  straightforward strategic stratification stratify strengthen stress stretch strict strictly strive
  strongest style subcellular subclone subjacent subpopulation substance subtotal successive suit
  sunday superiority supplement survive suture synchronous synergistic synergy synthesize systematic
  tabulate tag tailor tan task teach tell tend tendency tenth tertiary testosterone tetramer
  tetramerization theme thick thin thursday tibia tight timeline tolerability tolerable topic touch
  toxic train trainee trans transcribe transducer transferase triplet tuesday twice twist ultimate
  umbrella unchecked underlie underpin underscore undertake unite univariate universal unrestrained
  upfront uphold upload urine valuable variability vast versatile vesicular virus vital voluntary
  vulnerability vulnerable warm warranty web wednesday weekend welcome whenever whereby wherein
  wherever whichever whom width wish worldwide worthwhile yellow yourself zinc zipper
