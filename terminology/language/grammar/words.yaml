# Words that change nothing about a finding. Each matches its regular inflections. Add one only if
# no sentence could use it to deny, doubt or withdraw a result: those belong in cues.yaml, or are
# best left unknown. The syntax is that of cues.yaml, but spaces separate the single words.

# Phrases that hold a cue word without its meaning.
idioms: >-
  with loss of heterozygosity, suggests? loss of the other|second|normal|wild_type allele,
  lynch syndrome? screen|screening,
  loss|gain of function, stop gain|gained, kinase domain, no change, not changed, unchanged,
  not required|necessary|needed|indicated,
  does|do not require|need fish|ihc|ngs|further|orthogonal? confirmation?,
  no further|additional molecular|confirmatory? testing|tests|action|confirmation|studies is|are? required|needed|indicated|necessary?,
  confirmation by|with? fish|ngs? is not required|necessary|needed,
  not been? cleared|approved|reviewed, cleared or|and approved, clearance or approval,
  not be regarded|considered, fda cleared, not limited to, likely pathogenic|oncogenic|somatic,
  the only, fused|fusion signal|signals, low level|frequency,
  see|listed|shown|described|summarized|detailed|table below|above,
  above the? normal|laboratory|assay?, well above, no evidence of contamination, no contamination,
  no|without significant? necrosis, not decalcified, non decalcified, without decalcification,
  non neoplastic|tumor|coding|synonymous, next generation, first|second|third generation, in cis,
  in trans, de novo, of note, at least, more|greater than, up to,
  please see|note|refer|contact|call|correlate|consult, as follows, the following, this patient,
  this patient s, in this tumor type, in other tumor|cancer type|types,
  other indication|indications, loss of the? 5, 5 probe|signal loss|deletion, normal cutoff of,
  wild type allele|background|dna, mutant allele|alleles|copies|fraction|molecules|droplets,
  variant allele|allelic|type|fraction|frequency, mutation|mutational burden|load|rate,
  fusion partner|partners|junction|breakpoint|breakpoints|reads,
  cannot be determined from this|tumor, driver mutation status, cell block|blocks, signet ring cell,
  may 2020|2021|2022|2023|2024|2025|2026|2027|2028|2029|2030, specimen|case|accession no,
  quality control, in keeping with, consistent with, compatible with, in line with,
  in accordance with, in combination with, concordant with, correlate with,
  or more|higher|greater|above|less|lower|below|fewer, or equal to, as well, that is,
  test result|results, assay result|results, ms stable, ms equivocal,
  is|are likely pathogenic|oncogenic|somatic, splice|splicing donor|acceptor, donor splice|site,
  in|since|last|early|late may, reporting template, amended|corrected|revised|supplementary report,
  evidence level, level of evidence, none required|needed|indicated, proto oncogene, further to,
  that includes|retains, quality check|checks, tumor acquired, tumor fraction, ct value|values,
  delta ct, no implications for relatives|family, no matched? normal sample|specimen|tissue,
  identity was|is? confirmed|verified, tumor only, snp concordance, not normally,
  except renal pelvis, triple negative, castration|castrate|platinum resistant|sensitive,
  hormone|estrogen|progesterone receptor positive|negative, er|pr|hr positive|negative,
  matched? normal tissue|sample|blood|dna was not analyzed|tested|sequenced|available|received,
  identity was checked|confirmed|verified, optiview amplification, amplification kit,
  this level|limit|threshold|frequency|value, as the only|sole, otherwise? driver negative,
  send out, serine /? threonine, h & e, acceptance|quality criteria, listed in,
  reverse transcription|transcriptase|transcribed, without a? matched|paired normal,
  to confirm|assess|verify tumor? adequacy|content|cellularity, non overlapping, does not preclude,
  negatively regulates|regulate, last week|month, in an|the addendum,
  partner gene? is|was? not determined|identified|known, partner gene? unknown, unknown partner,
  as reported|noted|stated earlier|previously|above, suspected deleterious,
  attenuation|decay|motion|scatter correction|corrected, for|with|and error correction|suppression,
  contamination check|screen|status? : pass|passed|none|negative, deamination score, tumor / normal match,
  unstained slide|slides|section|sections, on which we report, the limited set of genes,
  result|results|finding|findings|diagnosis is|are|remain|remains? unchanged|unaffected,
  high|elevated cancer risk, one another, each other, dna damage response|repair,
  under a|the microscope, normal|matched_normal specimen|sample? : blood|saliva|peripheral_blood,
  this individual, under the control of, completed without error|errors, serotonin producing,
  for these reasons, absent or disrupted|truncated|nonfunctional protein, such? as seen here,
  reason for the? addendum|supplement, random primers|hexamers,
  absent|truncated protein product?, germline dna|testing was not analyzed|tested|sequenced|performed,
  remarks, immuno oncology, decreased|reduced function or|and no function, cross reactivity|react|reacts,
  gastric|gastroesophageal|breast|colorectal scoring? criteria,
  arch pathol lab med, hypermutated|ultramutated phenotype, used as the,
  helical|catalytic|transmembrane|regulatory|ligand_binding|dna_binding domain

# Antibodies that are named without the gene whose change they stain.
clones: {ve1: BRAF}

# These may stand in a finding that has no verdict of its own, such as a row of a table.
plain: >-
  *scopic *scopy 22c3 28 4b5 a abbott abdomen aberrant about absolute abundance abundant acceptor
  acetabulum acid acinar acral actionable active acute ad addendum additionally adductor adenine
  adnexa adnexal adrenal adrenocortical advanced affecting afirma age aged agilent ajcc ala alanine
  alar alpha alt altera alveolus ambry amelanotic amino amoydx ampliseq ampulla ampullary an anal
  anaplastic anatomical anchored angularis ankle anorectal antecubital anterior anterolateral
  anteromedial antigen antihelix antral antrum anus any aortic apex apical apocrine appendiceal
  appendix approx approximately apr april archer areola arginine arm arup arytenoid ascending
  asparagine aspartate aspartic associated asv atrial atrium atypical aug august auricle auricular
  avenio average axilla axillary b bal barcelona barrett bartholin basal basaloid base baseline
  basolateral basosquamous bclc benchmark beta bidirectional bilateral bile biliary biocare
  biocartis biologically bladder bloom body bone bowel bp bracanalysis brain brainstem breast
  breslow bronchial bronchiolo bronchioloalveolar bronchogenic bronchus brow build burden buttock c
  caecal caecum calf callosum calyceal calyx canal cancernext cancerseek canonical canthal canthus
  cardia cardiac carina caris carotid castrate castration category cauda caudate caval cavity cecal
  cecum celiac cep cep17 cep7 cerebellar cerebellum cerebral cerebrum cervical cervicothoracic
  cervix change cheek chest childhood chimeric chin choledochal choroid choroidal chr chromophobe
  chromosomal chromosome chronic ciliary circumferential clark class classic classical clavicle
  clinical clinically clinvar clitoral clitoris clival clivus clonal clone cm cms cns cobas
  coccygeal coccyx codeleted codon colloid colon colonic color colorectal columella combined comedo
  comedonecrosis comment commissure common companion complete complex component comprehensive
  comprising concha conchal conjunctiva conjunctival contralateral conus convincing coordinate copy
  cornea corneal cornu corpus corresponding cortex cosmic costal count cov coverage cq cricoid ct
  ctdx curettage curettings current curvature cutaneous cysteine cystic cytoplasmic cytosine d dako
  date day dbsnp dec december dedifferentiated deficiency deficient definite definitive deleterious
  delta deltoid dermal dermis descending description desmoid desmoplastic detail detrusor diagnostic
  diaphragm diaphragmatic differentiated diffuse diffusely digit digital disease disorder distal
  distant dlbcl domain dome dorsal dorsum downstaged dp draw driving droplet dual duct ductal
  duodenal duodenum dura dural dx e1l3n each ear earlobe early ebus ebv ectocervix edition eighth
  either elbow elevated elio elrea elston embedded embryonal encompassing endemic endobronchial
  endocervical endocervix endometrial endometrioid endometrium endoscopic ensp enteric epidemic
  epidermal epididymis epiglottis epithelioid equal escat esophageal esophagogastric esophagus
  estimate estimated ethmoid event ewing ex excision excisional exocervix exocrine exon exonic
  expanded extended extensive external extracellular extracranial extragonadal extrahepatic
  extraosseous extraprostatic extrapulmonary extraskeletal extremity eye eyebrow eyelid f f1cdx face
  factor fallopian feature feb february female femoral femur fetal fibrolamellar fibromatosis
  fibrosarcomatous fibula figo fimbria fine finger fisher fixed flank flexure floor fluorescence
  fluorescent fnclcc focal focus fold follicular foot forearm foregut forehead foreskin former
  fornix fossa foundation foundationone fqea fractional fragment fresh frontal frontoparietal
  frontotemporal frozen fs fuhrman fundal fundus fusionplex g1 g2 g3 gallbladder ganglia gastric
  gastro gastroduodenal gastroenteropancreatic gastroesophageal gastrointestinal gc gej genedx
  genefusion genetic genome genomic germ germinal gingiva glabella gland glans gleason glottic
  glottis glutamate glutamic glutamine gluteal gluteus glycine gof grade granular granulosa grch37
  grch38 greater green groin gross group growth guanine guided hairy hallux hand hcc head heel helix
  hemisphere hemispheric hemithorax hemizygous hepatic hepatobiliary hepatocellular her herceptest
  heterozygous hg19 hg38 high highly hilar hilum hindgut hip his histidine history hiv homogeneous
  homozygous hotspot house hpv hr hrr humeral humerus hurthle hx hyoid hypopharyngeal hypopharynx
  hürthle i ia ib ic id idylla ii iia iib iic iid iii iiia iiib iiic ileal ileocecal ileocolic ileum
  iliac ilium illumina imdc immune impact implant importantly incidental incidentally incisura
  incurable indeed indicating inferior infiltrative inflammatory infraclavicular infrahilar
  inframammary infratentorial inguinal initial initially inner inoperable instability insula insular
  intense intensely intensity intercostal interestingly interlobar intermediate intermedius interval
  intestinal intestine intraabdominal intracellular intracranial intraductal intrahepatic
  intramedullary intraperitoneal intraventricular intron intronic invasive invitae involve involved
  involving iodine ion ipsilateral iris ischium iscore islet isoform isolated isoleucine isthmic
  isthmus isup its iv iva ivb jan january jaw jawline jejunal jejunum jul july jun junction june
  juxtamembrane kaposi kb keratinizing key kidney kinase klatskin knee known koga labcorp labia
  labial labium lacrimal lamina langerhans large laryngeal larynx lateral laterality latest lauren
  left leg lentiginous lentigo lepidic leptomeningeal lesion leucine level leydig limb lingual
  lingula lip liver lll lna lobe lobular local localized locally loci locoregional locus lof long
  lower lrea lul lumbar lumbosacral luminal lung lymph lymphovascular lysine m main mainstem majora
  majus malar male maligna malt mammary mandible mandibular mantle mar march masaoka mass mastoid
  maxilla maxillary mayo mayocomplete mb mean measurable medial median mediastinal mediastinum
  medulla medullary megabase membrane membranous meningeal meninges merkel mesenteric mesentery
  mesorectal metaplastic methionine mg mi micro microinvasion microinvasive micropapillary mid
  midbrain middle midgut midline minora ml mm moderate moderately monophasic month more morpheaform
  morphologic morphology mouth msk mucinous mucoepidermoid mucosal mullerian multicentric multifocal
  multiforme multiple multiplex muscle muscularis muts mychoice myelogenous myeloid myoepithelial
  myometrial myometrium myriad myrisk myxoid müllerian n nail nailbed name nape nasal nasolabial
  nasopharyngeal nasopharynx natera nec neck needle neogenomics neotype nervous net neuroepithelial
  new newly ng ninth nipple nm nodal node nodular nodule nonclear nonfunctioning noninvasive
  nonkeratinizing nonmucinous nonmuscle nonseminoma nonseminomatous nonsynonymous nose nostril
  notably note nottingham nov novel november npg nph nst nuclear nucleotide number nut oat objective
  obstructing obvious occipital occiput occult oct october ocular old oligometastatic
  oligoprogressive omental omentum omniseq oncocytic oncoextra oncogenic oncogenicity oncokb
  oncomine oncopanel optiview orange orbit orbital origin original originally oropharyngeal
  oropharynx osseous outer outside ovarian ovary overlapping overt p p16 page paget pair palate
  palatine palm palmar pan pancoast pancreas pancreatic pancreaticobiliary pancreatobiliary
  papillary paraaortic parametrial parametrium paranasal parapharyngeal pararenal paraspinal
  paratesticular parathyroid paratracheal paravertebral parenchyma parietal parietooccipital
  parosteal parotid part partial past patella path pathogenic pathologic pathological pathvysion
  patient pattern pelvis penile penis percent percentage periampullary perianal pericardial
  pericardium pericolonic perihilar perineal perineum perineural periocular periorbital periosteal
  peripheral periprostatic perirectal perirenal peritoneal peritoneum periumbilical periurethral
  personal petrous pgdx pharmdx pharynx phenylalanine philtrum phyllodes pilocytic pineal pinna
  piriform pituitary placenta plantar plasmaselect plastica pleomorphic pleura pleural point pole
  pons pontine poorly popliteal position postauricular postcricoid posterior posterolateral
  posteromedial potential potentially preauricular precision predominant predominantly prepuce
  prepyloric presacral presently pretibial previous previously primary prior producing product
  proficient profile proline promega promoter proportion propria prostate prostatic protein
  protuberans proximal psa psoas pubic pubis pugh pulmonary pyloric pylorus pyriform qiagen quadrant
  quadriceps quest radiographic radiographically radiologic radiological radius rapid rare ratio rcc
  re real recent recently recist rectal rectosigmoid rectum red ref refractory refseq region
  regional related relevance relevant renal repair report reportable resectable restaged restaging
  resulting retina retinal retroareolar retroauricular retrocaval retromolar retroperitoneal
  retroperitoneum retropharyngeal rgq rhabdoid rib richardson right rising rll rml roche rul
  ruptured rxdx s sac sacral sacrococcygeal sacrum salivary scalp scapula scapular sclera sclerosing
  scrotal scrotum secreting see sella sellar seminal seminomatous sep separated separation sept
  septal september septum sequence sequences serine serosa serosal serous sertoli shaft sheath shin
  short shoulder sided siewert sigmoid sign signal signatera signet significant silent simple single
  sinonasal sinus site situ situation sk skeletal skin skull small sn soft sole solid solitary
  sophia sp1 sp142 sp263 sp44 spanning spec spermatic sphenoid spinal spine spindle spleen splenic split sqi
  stable standing start station steatohepatitic sternal sternum stomach stop stratangs strong
  strongly structural subareolar subcarinal subclonal subcutaneous subependymal subglottic
  sublingual submandibular submental submucosa submucosal subpleural subsequently subserosa subtype
  subungual sulcus superficial superior supplemental supplementary support supported supporting
  supraclavicular supraglottic supraglottis suprasellar supratentorial surgical svd synonymous
  synovial systemic t ta table tall target targetable targeted tbna tc tectal telangiectatic temple
  temporal temporoparietal tempus tenosynovial testicle testicular testis thalamic thalamus than the
  their therapeutically therascreen there thermo thigh threonine thrombus thumb thymic thymine
  thymus thyroid thyroseq tibia tibial time tissuenext tnm today toe tongue tonsil tonsillar torrent
  total trabecular trachea tragus transbronchial transit transition transitional transverse
  transversion treatable trigone triple trk trunk trusight tryptophan tso tso500 tubal tubo tubular
  tubule tubulovillous tunica turbinate turbt typical tyrosine uicc ul ulcerated ulna ulnar
  umbilical umbilicus uncinate uncommon undifferentiated unequivocal unifocal uniform unilateral
  unique unresectable unspecified unstable upper upstaged urachal ureter ureteral ureteric
  ureteropelvic ureterovesical urethra urethral urinary urothelial uteri uterine uterus uvea uveal
  uvula v vagina vaginal vaginalis valine vallecula variantplex vater ventana ventral ventricle
  ventricular verge vermilion vertebra vertebral vertex vesical vesicle viable villous visceral
  vocal volar vulva vulvar vysis wall wedge week well whole widely wrist x xf xr xt year yolk yr
  yvma zubrod zygomatic zytolight zytovision

# These may stand beside a verdict too.
reporting: >-
  abdominal acceptance accession accompanied accompanying accordance according acids acinic
  actionability activate activity addition adequacy agree agreement alone already alter alveolar
  amenable analytic analytical analyze ancillary annotate annotation approach approval approve
  archival area aspiration assay assayed assess assessable authorize automate automatic autosomal
  band bear bearing biallelic biologic biological bright broad bronchoscopy call called capillary
  capture categorized cdna ce cerebrospinal characterization characterize chromogen clamp classify
  clear cluster code coding collect collection combination combine compact comprise concentration
  conclude conclusive concordance consist consistent consisting constitute contain corresponding
  cribriform cytogenetic cytologic cytopathology cytoplasm deep define definitively derived
  designate detection determine diagnose direct discrete distinct distinctive dominant drive earlier
  edta electrophoresis encompass enumerate epithelial examine exceed exclusive exome extract frame
  fulfill fulfilled full fully function furthermore genetically genomics genotypic give h histologic
  histological hybrid hybridized identification immunophenotype immunoprofile inactivating
  inactivation include increase increased independent independently indicate indicative infiltrating
  inserted internal interpret interrogate intrachromosomal involvement ivd join juxtapose labeling
  lie ligation major majority manual manually mark markedly massively matching meet melt melting
  metric monoclonal moreover morphological mrn mrna multi multigene mutational namely notable
  nucleated numerous observe obtain oncogenic oncology our paired parallel particular pathogenicity
  pathologist pelvic perform persistent pertinent polymerase predominance presence pretreatment
  primarily prominent prompt pronounced provide qualitative quantification quantify quantitative
  quantity rabbit reaction reactivity reading receive recessive review routine screen select semi
  semiconductor send sensitive sensitize separate separately serve simultaneously specific
  specificity standard streck submit subsequent subset substantial successfully sum supportive
  tandem technologist thoracic thoracotomy those transcribed transcriptase transcription typing
  underlying uniformity us validate variation various vats version very we widespread yield your

# These may stand in a diagnosis, and in the sentences around a biomarker's result. Within the
# result they leave it in doubt, as "adjacent to" and "attributed to" must.
common: >-
  *blastic *cyte *cytic *genic *noid *ocytosis *ologic *ological *toid abbreviation abdomen ability
  ablative able abrogate absorb accelerate accept access accumulate accumulation accuracy accurate
  acetabular acetylation achieve acknowledged acquire acquisition act action activation actual
  adapter adaptor add addenda address adenoid adenylate adherent adhesion adjacent adjust adjusted
  adjustment administer administration admitted adult adverse advice advise affect affected affinity
  afford agar aggregate aggressive ago agonist aid aim akt albumin algorithm alias align alignment
  aliquot alkylating allosteric allow almost along alternative always am ambulatory american
  amorphous amount amplifiable amplify amplitude analog anatomic androgen angiogenesis ankle anneal
  annual answer antagonist anti anticipate antineoplastic antiproliferative antitumor apoptosis
  apoptotic appearance appendix applicable application apply appointment appreciate appt
  architecture archive arm aromatase array arrest arriba arrive artery article ascites asia asian
  aspect assembly assign assist assistant assisted assume assurance atelectasis atp attach attached
  attend attending attention attenuate attenuation attest attributed atypia australia australian
  author authority auto autocrine autoinhibit autoinhibition autoinhibitory autophagy
  autophosphorylation autostainer availability avid avidity axial axilla axis back background bait
  baited balance barcode barcoded base basecall basis batch bead beam become bedside begin
  beneficial beside best better beyond bibasilar bind binding bioanalyzer biochemical bioinformatic
  bioinformatics biology biotin biotinylated biphasic birth bland blastic bleeding blinded board
  body border bound branch brand bridge brief bring britain british bronchiectasis buffer buffered
  bulky bwa bypass cadherin calcification calcified calculate calculation caller callus calvarial
  canada canadian capable capacity carcinogenesis carcinomatosis cardiac care carrier cartilage browser cartridge trim overnight
  cascade case cassette catalytic catalyze catenin caucasian cavitary cavitation cbl cecum center
  centimeter central centrifugation centrifuge centromere centromeric certain chain chance changed
  channel chaperone characteristic charge chart check chemiluminescent chemistry chemotherapeutic
  china chinese choice choose chosen chromatin chromatogram circle citation cite citrate classifier
  clean cleavage cleft client clinic clinician clinicopathologic close coexpression cofactor
  cohesive cohort coil coiled cold college collegial colorimetric come commercial committee
  communicate communication community comparable comparative compare comparison competent compile
  complement complementary complete completion complexity compliance complicated complication
  composed compression computational concurrent condition conduct confidence confident configuration
  confirmatory conformation conformational conjugate connective consecutive consensus consent
  consequent conservative conserve conserved consolidation construct consult consultant consultation
  contact context continue continues contrast contribute conventional converge conversion convert
  conveyed copy coronal correct correspond cost counseling count counterstain couple course covalent
  create credential criteria criterion critical crossover crucial cryptic curate curated curative
  curl curve custom cut cycler cyclin cyst cystic cytogenetics cytokine cytomorphologic
  cytomorphology cytoreduction cytoskeleton cytosol cytosolic dab daily data database deacetylase
  deal decision declined decrease decreased deduplicate deemed definition degree dehydrogenase
  deliver demethylase demographic demultiplex denaturation density deparaffinization deparaffinized
  department depend dependence dependent deregulate deregulation derivative derive describe design
  designation detached determination develop developed development device diagnostics diameter
  diaminobenzidine differ differentiate differentiation digest digestive dilution dimension
  direction director discharge discharged discontinue discontinued discovery discretion discuss
  discussed discussion disrupt dissect dissection disseminated dissociate distinguish distribution
  dob docking doctor document documentation doing dome down downregulate downregulation dr driver
  druggable duplicate durable duration duty dynamic dysregulate dysregulation e east eastern
  economic edge effective effectiveness effector efficiency elderly electronic electronically
  electropherogram element elevation eligible elsewhere eluted elution email emailed embed embolism
  embolus embryogenesis emerge emergence emphysema employ enable enclosed encoded encounter end
  endocrine endogenous endonuclease endothelial endpoint engage england english enhance enhancement
  enhancer enlarged enlargement enlarging enough enrich enrichment enroll enrollment ensembl ensure
  enter entire entirely entirety entity enumeration environment envision enzymatic enzyme eosin
  eosinophilic epidural epigenetic episode epithelium epitope equally equipment equivalent erk
  escalate escape especially essential establish estrogen etc ethnicity eu europe european evaluate
  even event eventually every evidence exac exact exam example excellent exchange exhibit exist
  exonuclease expand expect expectation experience expert explain exposed exposure extend extension
  extent extra facilitate facility fact factor fair fall family fascicle fat favor favorable
  favorably faxed fdg feasible federal feedback feel femoral fibroadipose fibroblast fibrotic
  fibrous field figure file fill finished first fissure fit fixation fixative flank flanking flow
  flowcell fluorometric fluorometry fluorophore foci folate follow food foot form formal format
  formation formulary forward fourth fraction frail free frequent fulfilling fundamental future
  gamma ganglion gatk gdp gel general generate generation generic genexus germane get giant gland
  glandular glass global glycolysis glycoprotein go goal goblet good govern gray great ground
  groundglass grow grown growth gtp gtpase guanosine guidance guide gy half hand haplotype happen
  harvest heal health healthcare heat heavy hedgehog held helical helicase helix help helpful
  hematopoietic hematoxylin hemidiaphragm hemorrhage hepatocyte heterodimer heterogeneity
  heterogeneous heterozygosity heterozygote higher highest highlight hinge hip hiseq histiocyte
  histone histopathological histopathology historical hold homeostasis homodimer homolog homologous
  homology homopolymer homozygosity homozygote hormonal hormone hospital hour how hub human humeral
  hybridize hydrolysis hydrophobic hydroxyglutarate hyperactivate hyperactivation hyperchromatic
  hypermetabolic hypermetabolism hypermethylation hypoattenuating hypodense hypoenhancing hypoxia
  ice identical identifier image immediate immunoexpression immunoglobulin immunologic
  immunomodulatory immunophenotypically impair impaired implement implication imply importance
  important improve improved improvement improving inc incision inclusion incorporate incubate
  incubation index indexed india indicator individual indolent induce induction infantile infiltrate
  infiltration inflammation influence info inform information informed infusion inhibit inhibitory
  initiate initiation injection inner innumerable input inquiry inside insight inspect institute
  institution institutional insurance integrate integrity intend intent interact interaction
  intercellular interest interface interfere interference interferon international interpretive
  interstitial intolerance intolerant intraepithelial intratumoral intravenous intrinsic
  intrinsically introduce introduction investigation involution ireland irrespective irreversible
  ischemia ischemic ischium isocitrate isolate isolation issue item its itself japan japanese joint
  journal judgment just juxtamembrane juxtaposed kapa karyotype keep keratin ketoglutarate kilobase
  kind kindly kinetics kinetochore knee know knowledge korea korean label landmark lane larger
  largest last late later lavage leads least leave led leg leica length let letter license life
  ligase ligate light like likelihood limit limitation line link linkage linker lipid listed little
  live lives llc load location lock locked log loinc long longer look loop lot lucency lucent
  lymphangitic lymphatic lymphocyte lymphocytic lymphoid lysosomal lytic machine macroscopic made
  magnetic magnification main maintain make manage manner manufacturer many map mapk mapped marrow
  master match matrix maturation mature max maximal maximum maxwell md mean meaning meaningful
  measure measurement mechanism medical medicine medium meeting mek member mention merit mesenchymal
  mesenteric mesothelial message metabolic metabolite metaphase methodology methylation
  methyltransferase microenvironment microgram microliter micrometer micron microscope microscopic
  microscopy microtome microtubule mild miliary milliliter millimeter million min minimum minor
  minute miseq miss mitochondrial mitoses mitosis mitotic mix mixture modality mode model modest
  modification modify modulate module moiety molecule monitor monomorphic morning most mostly motif
  motility mouse move mr msisensor mtor much mucin mucosa multicenter multidisciplinary multikinase
  muscle mutagenesis mutect mutual my myc n nanodrop nanogram nanomolar national native natural
  nature nbf near nearly necessary neoantigen neomorphic nerve nest network neural neurotrophic
  neutral neutrophil nevertheless newer next nextseq nipple nodularity nomenclature noncontrast
  nonhomologous nontarget north northern notation notice notification notified notify novaseq novo
  nsclc nuclease nucleic nucleoli nucleosome nucleus nurse observation observer occurrence offer office older
  oligomerization oligonucleotide omental omnis once oncogenesis oncogenically oncologic oncologist
  oncometabolite oncoprotein ongoing online onset onto op opacity open operable operate operation
  operative opinion optional oral order ordering organ organization orientation originated out
  outcome outer outline output overactivation overactive overcome overlap overlying oversight own
  oxidative package pairwise pale palliation palliative papillae paraaortic paracentric paracrine
  parameter parp participate participation particularly partly pathogenesis pathology peak pediatric
  peer pelvis penetrance peptide percentile performance pericentric period perioperative periportal
  peritoneal peritoneum permanent permissive permit peroxidase personalized personnel
  pharmacogenomics pharmacokinetic pharmacologic pharmacy phase phd phenotype phenotypic phone
  phoned phosphatase phosphate photomicrograph phred physical physician pi3k picogram picture piece
  pigmented pivotal place placenta planned plaque plate platform pleasant pleomorphism pm pneumonia
  pocket policy poly polymer polyposis pool population portacaval portal portion post postoperative
  posttherapy posttreatment potency potent potentiate practice practitioner pre precarinal precise
  preclinical precursor predispose predisposition prefer preference preferential preferentially
  preferred premature preoperative preparation prepare prescribe prescribing prescriptive
  presentation presented presenting presents preservation preservative pressure pretreated prevalent
  prevascular principal principle print priority problem procedure proceed process processing
  produce production professional professor progenitor program project prolong prolonged promoter
  proof proofreading proper property prophylactic proportion proportional proprietary prospective
  proteasomal proteasome proteinase proteomic protocol prove provider provincial psammoma pubic
  public publication publish pure purification purify purine purpose pursuant pyrimidine q30 qiaamp
  qiaseq quadrant qualifier qualify quarter qubit quench question quick quite radical radiology
  radiotracer raf ran randomize range rank ras rate rather reach reactive reader readily readout
  ready reagent realign realignment reason receipt receptor recognition recognize recombinant
  recombination recombinational record recover recruit recurrently recycle reduce reduction refer
  reference referred refill reflect regard regardless regards regimen register registration registry
  regression regular regulate regulation regulator regulatory relate relation relationship relative
  release relevant reliably rely remainder remains remineralization remission remodel remodeling
  render renewal renewed reorder reordered reossification replace replacement replicate reporter
  reporting repository represent representation representative repression request research
  researcher reside resident residual residue resistant resolution resource respect respective
  respiratory responder responsibility responsible responsive responsiveness restrict restriction
  retention reticular retired retrieval retrieve retroperitoneal retrospective return reversible
  reviewer rheumatoid ribosomal rich ring risk robotic robust role room rosette roughly round route
  routinely row royal rule sacral sadly safe safety sagittal said satellite satisfy saturation save
  say scaffold scale scanner scapular scarring scattered schedule scheme science scientific
  scientist sclerose sclerosis sclerotic scotland scrape scroll secretory seek segment segmental
  selection selective selectivity senescence senior sense sensitively sensitization sentinel septal
  sequela sequencer sequential sequentially sequestration serial series seronegative seropositive
  service set setting several severe severity sex shape share shear sheet shift short shorter
  shoulder shrinkage side sigmoid signal signaling similar similarly sincerely singleplex size
  slight smaller smooth society software solely solution some source south southern space span
  special specialist specialized specialty species specify spectrophotometry spectrum spiculated
  sporadic spot spread stability stabilization stabilize stabilizing staff state statement
  states statistical step stereotactic steric sternal stimulation stop stopped storage store strand
  strategy strength streptavidin stronger structure subcentimeter subcutaneous subgroup subject
  submission substitute substrate subunit success succinate suggest summarize superficial superior
  supernatant supervise supervision supervisor supplemented supply suppressed suppression suppressor
  sure surface surprisingly surround surveillance susceptibility susceptible sustain sustained suv
  suvmax switch switched synthesis system tail take taken tapestation teacher team technical
  technician technology telehealth telephone telomerase telomere telomeric temperature term terminal
  terminus tether text than thank thanks them themselves thereafter therein thereof thermal
  thermocycler they thickening thickness third thoracoscopic thorax thorough thousand throughput
  together tolerate tolerated tolerating tomography tool top topoisomerase toward toxicity tracer
  track tract traditional transactivate transactivation transcriptional transcriptomic transduce
  transduction transfer transform transforming translate translation translational transmembrane
  transmit transport transporter travel trend trigger trk truncate trust tube tumorigenesis
  turnaround turnover u ubiquitin ubiquitinate ubiquitination uk ultimately ultra ultraview
  ultraviolet um umi unaffected uncomplicated uncontrolled undergo undergoing undergone understand
  underwent unfortunately unit united university unregulated unstained untranslated update
  upregulate upregulation upstream uptake urgent usa usage use useful user usual utility utilize
  validation vardict variable variety varscan vary vascular vector vein vendor venous verification
  verify vessel viability video view viral visible visit visual visualize vitals vitro vivo
  voicemail volume vulgaris wales warrant wash way website weekly went west western what white whole
  wide wider window wing wnt work workflow world worse worsening wrist write written you young
  younger zealand zone
