# What words do in a clinical statement. Every reader of text uses this one table, with the ordinary
# words in words.yaml. A word in neither is unknown, and a clause that holds one is unread.
# The wording is model-written from common usage. docs/wording.md explains how it is applied.
#
# Entries are separated by commas, in lower case and American spelling, with hyphens as spaces. The
# longest entry wins. `a|b` is either word, `a?` is optional, `a_b` is two words as one choice, `a*`
# and `*a` are any word that starts or ends so, and `^` is the start of a sentence. Single words match their regular
# inflections, except under the roles down to `negatives`.

# Joints
break: >-
  but, however, although, though, whereas, while, so, because, since, given, due to, owing to,
  in view of, despite, therefore, thus, hence, then, as the|she|he|it|this|there
which: >-
  which, that, who, whose, where, thereby
and: >-
  and, plus, as well as, along with, together with, alongside, in addition to
or: >-
  or, and or, nor, versus, vs
with: >-
  with, accompanied by, w, joined by
including: >-
  including, includes, such as, namely, specifically, in particular, eg, ie, e g, i e,
  as was|were|is|are, for example, for instance, particularly, especially, among them,
  including but not limited to
preposition: >-
  by, on, in, of, at, for, to, from, using, via, per, within, across, into, as, after, following,
  between, through, upon, during, throughout, among, over, before, against, around, up
auxiliary: >-
  is, are, be, been, being, has, have, having, does, do, also, again, still, both, all, clearly,
  currently, now, remain, remains, likewise, come back, comes back, to be, otherwise, yet, normally,
  definitely, unequivocally, indeed, has|have|had since
past: >-
  was, were, did, had, came back, returned, remained
modal: >-
  may, might, can, could, would, will, should, must, likely, expected to, unlikely to,
  is|are likely|expected to

# Verdicts
found: >-
  detected, identified, found, seen, observed, present, noted, demonstrated, revealed, shown,
  documented, evident, detectable, emerged, developed, appeared, persists, persisted, discovered,
  show, shows, showed, showing, reveal, reveals, revealing, demonstrate, demonstrates,
  demonstrating, harbor, harbors, harbored, harboring, carry, carries, carried, carrying, exhibits,
  exhibit, exhibited, displays, displayed, yielded, picked up, find, redemonstrated,
  amplifiable for, has|have|had a|an, contains|contained a|an, evidence of|for, presence of,
  genes tested with pathogenic, is heterozygous|homozygous for,
  diagnostic of, has|have|had|was|were been? reported, is|are reported, finds, display, turned up,
  gave, does|did detect|show, seen to have, found to have|be|harbor|carry,
  sequencing|ngs|analysis|profiling|fish|study identifies|detects a|an|the, discernible, manifests,
  the only|sole abnormality|alteration|finding|variant|driver|mutation found|detected|identified|seen? is|was,
  the driver is|was, the driver in this|the tumor|specimen|sample|case is|was, there is|was a|an,
  biopsy|testing identifies|detects a|an, pcr detects|identifies a|an, ^ previously reported
positive: >-
  positive, pos, positivity, yes, abnormal, altered, driven, immunoreactive, immunopositive,
  reactive for, mutation|variant|fusion|rearrangement positive result
confirmed: >-
  confirmed, confirms, confirm, confirming, verified, reproduced, proven, established,
  validated by, corroborated, borne out
"no": >-
  no, without, neither, absence of, lack of, lacks, lack, lacking, lacked, free of, devoid of,
  rather than, instead of, as opposed to, nil, did not detect|identify|harbor|have|contain,
  does|do not have|contain, failed|fails to show|reveal|detect|identify|find|demonstrate, w o,
  never had, excludes, nothing, no indication|sign|signs|suggestion of,
  no morphologic|histologic|cytologic|radiographic|radiologic|clinical|definite|convincing evidence of|for,
  no ct|mri|mr|pet|imaging|scintigraphic|sonographic|metabolic evidence of|for
negative: >-
  negative, neg, absent, wild type, wildtype, wt, ruled out, excluded, none, undetected,
  undetectable, unaltered, unmutated, nonreactive, unremarkable, unstained, immunonegative,
  within normal limits, negativity, no longer detected|detectable|present|seen|identified,
  none detected|identified|found|seen|present|observed, not present, normal, nmd, nvd,
  none of these|them, nothing detected|identified|found|seen
not: >-
  not, cannot, never, non, unable to, no longer, isn t, wasn t, aren t, weren t, doesn t, didn t,
  don t, hasn t, haven t, couldn t, can t, won t, yet to be, could not, wouldn t, shouldn t, hadn t,
  mustn t
negatives: >-
  negatives, negative results|findings|genes|biomarkers|markers,
  genes|biomarkers|markers|targets|variants|alterations|mutations|fusions not detected|identified,
  genes|biomarkers with no reportable|significant|pathogenic|detected|detectable? alterations|variants,
  genes with no|without findings|mutations, genes without reportable|significant|pathogenic|detected? alterations|variants,
 
  genes|biomarkers|markers tested? negative, wild type genes, none of the following,
  none of the following was|were|is|are? detected|identified|found|seen|present
pending: >-
  pending, await*, in progress, in process, ordered, sent, requested, to follow, outstanding,
  not yet? back|resulted|returned, waiting for|on, will be reported, will follow, underway,
  under way, please add|perform|run|order|test
untested: >-
  untested, unknown, unavailable, na, tnp, not applicable, not known, deferred,
  none|nothing on_file|on_record|available|performed|done|received|recorded|documented|back|yet,
  n / a, n / t, n / p, tbd, tbc, tba, n a, unk
failed: >-
  fail*, invalid, qns, no call, no result|results, uninterpretable, unevaluable, insufficient,
  inadequate, unsatisfactory, unsuitable, reject*, exhausted, indeterminate, inconclusive, cancel*,
  genes tested? with indeterminate|failed|inconclusive results,
  unsuccessful, noncontributory, noninformative, uninformative, dropout, dropped out,
  excluded amplicon|amplicons|region|regions|exon|exons|target|targets|gene|genes|loci,
  amplicon|amplicons|region|regions|exons|targets|loci was|were? excluded, excluded from,
  excluded due_to|because|owing_to|for, no signal|signals|reads
doubt: >-
  equivocal, unclear, uncertain, undetermined, possibl*, probabl*, suspect*, suspici*, presum*,
  query, questionable, doubt*, suggestive, suggest|suggests|suggesting a|an, concern*, borderline,
  unconfirmed, unverified, provisional, preliminary, tentative, putative, apparent*, reportedly,
  alleged*, supposed*, assumed, perhaps, maybe, unlikely, hardly, barely, nd, ambiguous,
  cannot|could_not be? exclude|excluded|rule_out|ruled_out, rule out, r o, to exclude|rule_out,
  to? be confirmed|verified|repeated|established|excluded|proven, confirmation, to confirm,
  being repeated,
  below|under|beneath the? assay|assay_s|laboratory|laboratory_s|validated|reportable|reporting|normal|positive|positivity? cutoff|cut_off|threshold|lod|limit|range,
  weak*, faint*, patchy, nonspecific, non specific, background staining|signal|noise|level, noise,
  trace, caution, cautious*, per the? patient, patient reported|reports|recalls|states,
  self reported, verbal*, hearsay, imbalance, atypical pattern|signal, polysomy, pseudo*,
  prediction, inferred, out of frame, intragenic, intergenic, antisense, nonfunctional,
  non functional|productive|canonical, nonproductive, reciprocal, unproductive, inactive,
  kinase dead, read through, readthrough, clonal hematopoiesis, chip, cleared, clearance, resolved,
  disappeared, lost, except, apart from, other than, aside from, unless, until, only,
  is|are|was|were|seems likely|expected, mixed response, isolated 5, discordant, conflicting,
  inconsistent, contrary, unrelated, loss of, former, latter, read as, interpreted as possible,
  will decide, short of, at odds, contradict*, disput*, dubious, debatable, unproven, unresolved,
  unsupported, uncorrected, incomplete, theoretical*, hypothe*, speculat*, guess*, think, thinks,
  thought, believe*, hope*, seem*, appears to, claim*, interim, in silico, imputed, confined to,
  outside the, mimic*, could|can|may also be, confirmation is|was? pending|awaited,
  not retained|intact|preserved|functional|in_frame, may|might|could|must|would have, concur,
  disagree*, to be repeated, typical of, ^ is|are|does|was the|this|there|it, n / d, ^ was :,
  previously|originally|initially|first reported|called|issued as,
  original|previous|prior result|report :, in the? buffy coat, + / -, n d, excluding,
  faulty, defective, malfunction*, expired, outage, glitch*, flaw*, compromis*, corrupt*, accidental*,
  inadvertent*, confusion, deviation, breakdown, spill*, overheat*,
  outside|below|beyond the? acceptable|validated|acceptance limits|range|criteria, fell below|short|off,
  tissue|section|sections detached|lifted, opposite, in healthy|unaffected, not agree, felt to be,
  scored|read|called it|this as, score was lowered|raised|changed,
  limited|restricted to the? in_situ|dcis|normal|benign|stroma,
  was|were positive|negative when,
  positive|negative when repeated|retested|restained|reviewed|compared|tested|stained
withdrawn: >-
  retract*, withdr*, rescind*, revok*, void*, erroneous*, error, erratum, mistak*, incorrect*,
  wrong*, disregard*, ignor*, supersed*, corrected, correction, amended, amendment, revised, struck,
  artifact*, artefact*, contamin*, carryover, carry over, mix up, mixup, mixed up, swap*, switched,
  mislabel*, misidentif*, misattribut*, mismatched, discrepan*, spurious, false positive|negative,
  another|different|other patient|patients|individual|individuals|person|case|specimen|tumor|primary,
  belong*, recalled, removed, overturned, refuted, reclassified, downgraded, unreliable, invalidat*,
  do not use|act|treat|rely|report, on hold, draft, mock, dummy, fictitious, sample report,
  template, test patient, training, demo, placeholder, proficiency, eqa, floater, hopping, typo*,
  research use only, not for clinical|diagnostic|patient, deamination, incident, quarantin*,
  name on, y chromosome, identity, fingerprint*, survey, vial, invoice, billing, pulled, scrapped,
  strike, scratch|forget that, deleted from, no longer valid|stands|applies, xenograft, synthetic, simulated, contrived,
  fake, bogus, overcall*, overrul*, overrid*, stale, obsolete, outdated, surname, unlabeled,
  provenance, differs|differed from, transposed, not match,
  separate|second|unrelated|independent primary, external quality, made up,
  from a man|woman|male|female, male|female profile|genotype|dna|karyotype,
  different gene|probe|antibody|block|sample|slide, ^ example of,
  the other tumor|primary|cancer|nodule|lesion, reversed, new primary,
  example report|result|results|only|:, an example, is|are example, two patients,
  sample|specimen|tube exchange, labeling|labelling slip, for demonstration|teaching
done: >-
  performed, tested, done, assessed, evaluated, analyzed, sought, checked, available, obtained,
  determined, examined, run, attempted, completed, covered, sequenced, sampled, carried out,
  recorded, included, studied, interrogated, screened, calculated, scored, investigated, undertaken,
  reviewed for adequacy, conducted, looked for, reported, specified, stated, on file|record
good: >-
  adequate*, sufficient*, valid, satisfactor*, acceptable, appropriate*, pass, passed, passes,
  evaluable, interpretable, successful*, reliable, as expected, the expected, met, in frame,
  inframe, retained, retains, retain, retaining, functional, intact, concordant, good, optimal,
  suitable, ok, correctly, preserved, preserves, preserving, reproducible, informative, worked,
  no_template|negative|wild_type control|controls was|were negative|clean,
  wild type and no template controls were negative,
  with appropriate|adequate|satisfactory|valid controls
low: >-
  low, scant*, few, fewer, poor*, limited, suboptimal, degrad*, decalcif*, necro*, below, under,
  bouin, less, sparse, paucicellular, hypocellular, reduced, minimal, marginal, insufficiently

# About someone or something else
others: >-
  mother, father, sister, brother, sibling, aunt, uncle, cousin, husband, wife, son, daughter,
  parent, grandmother, grandfather, niece, nephew, twin, spouse, friend, relatives, family,
  familial, fhx, fh, donor, proband, maternal, paternal, cell line|lines,
  reference standard|material|sample, spike in, calibrator, blank, macrophage, pneumocyte, cilia,
  stroma, stromal, mom, mum, dad, child, children, partner s, roommate, neighbor, kindred, mice,
  murine, in the? normal|benign|non_neoplastic tissue|lung|mucosa|parenchyma|cells,
  normal|benign lung|mucosa|parenchyma
control: >-
  control, positive|negative|internal|external control|controls, ntc,
  positive and negative control|controls, negative and positive control|controls,
  no template control|controls, housekeeping, as the positive|negative|external|run control
supposed: >-
  if, whether, when, once the|a|an|it, assuming, in case, in the event, ^ should, provided that,
  look|looking|search|searching|monitor|monitoring|watch|check|screen|screening|evaluate|assess for,
  risk of|for, at risk, fear of, to detect|identify|assess|evaluate|determine|prevent|delay,
  please, in the|their absence, consider*, unlike, criteria for, eligibility,
  inclusion|exclusion criteria, depending on, ^ had|were, look|looks like
general: >-
  usually, often, generally, commonly, typically, frequently, routinely, rarely, occasionally, sometimes,
  patients, individuals, people, cases, tumors, cancers, carcinomas, adenocarcinomas, nsclcs,
  smokers, nonsmokers, melanomas, gists, sarcomas, gliomas, carriers, participants, women, men,
  a|an alteration|variant denoted as, a median of, occur, occurs, arise, arises, account|accounts|accounting for, prevalence,
  incidence, literature, in general, most common|frequent, more common|frequent, second most,
  mutually exclusive, enriched, of all? nsclc|lung_cancer|lung_adenocarcinoma cases,
  approved|indicated|licensed|recommended|reserved|funded only? for|in, mechanism|mechanisms of,
  ^ background|limitations|limitation|disclaimer|references|reference,
  test|assay|method limitations,
  a negative|positive|normal|wild_type|not_detected result|test|finding, lead to false,
  rare polymorphisms, false negative|positive results, false negatives|positives,
  negative results do|does|should|may|can,
  false negative|positive or|and false negative|positive results, specimens, samples,
  clinical trials, studies have|has|show|suggest|indicate,
  has|have been reported to cause|confer|mediate|predict,
  has|have been shown|described|associated|linked, adults, every|all report|reports,
  look up|lookup table, population, is|are characteristic|typical of, characteristic of, paper,
  article, variants|mutations|alterations present? below|at_levels|at_frequencies,
  is|are? specific for, ^ definition|definitions|caution|cautions :, standard note,
  is|are also? frequent|common|rare in, failure to detect, ^ performance on|in|with|for|of|has,
  ^ not detected =|means|indicates|does,
  genes|variants|regions|mutations|alterations|fusions|exons outside the|this|these,
  predictive value, positive|negative predictive value, frequency|rate in nsclc|lung|adenocarcinoma,
  not reliably|always|consistently detected|identified|called|assessed,
  may|can|could|might be missed,
  ^ only variants|alterations|mutations|pathogenic|clinically|genes|exons, outside the scope,
  cannot be directly? compared, trial|trials match|matches|matching|option|options, mutants
coverage: >-
  detects, identifies, detect, identify, covers, cover, interrogates, evaluates, assesses, analyzes,
  examines, screens, designed, intended, tests for,
  tested|analyzed|screened|assayed|evaluated|assessed|examined for,
  genes|variants|mutations|alterations|targets|exons|regions|fusions|codons|hotspots|biomarkers|loci tested|analyzed|covered|screened|assessed|assayed|included|interrogated|evaluated|examined|sequenced|targeted,
  gene|target|variant list, panel|assay|test|kit content|contents|includes|targets,
  reportable range, is|are|be detected|detectable|identified by|with this, detection of,
  coverage of, ^ coverage, ^ method|methods|methodology,
  ^ test|assay|panel|target|targets|probe|probes|genes :, test name :,
  test|tests ordered|requested|performed :, ^ order|request|requested|ordered :, scope,
  does|do|will|may|can not detect|identify|cover|assess|evaluate|distinguish|differentiate|determine|test|report|include,
  cannot detect|identify|distinguish|differentiate|assess|determine,
  not designed|intended|validated, antibodies|stains|probes|immunostains applied|used|performed,
  looks at|for, is not a test for, ^ probe set :, hotspots|regions|exons only
aside: >-
  clinical history|information|details|indication|question|data, indication, reason for, referral,
  requisition, history :, referred as|for|with
threshold: >-
  cutoff, cut off, threshold, lod, limit of detection, detection limit, limits of detection,
  reference range|value|values|interval|result, normal range|value|values, ref range,
  expected result|value, possible values, positive|negative|abnormal|equivocal if|when,
  analytical|assay sensitivity, considered|defined|regarded as? positive|negative,
  is|are required|needed for positivity, key :,
  interpretive|interpretation|scoring criteria|guide|key :, minimum for|required|of,
  a positive|negative call|result requires|needs, normal range, biological reference, reference :,
  expected ( normal ) value, normal cutoff|cut_off|limit,
  reporting|positivity|calling threshold|cutoff, default, normal below|under|less_than|up_to
explains: >-
  predict*, confer*, associat*, correlat*, encod*, activates, causes, cause, lead, leads, lies,
  located, result|results in, known to, is|are a|an|the, represents, render*, drives, promot*,
  respond*, benefit*, sensitive to, sensitivity, pathway, signaling, receptor, oncogene,
  constitutive*, phosphorylat*, downstream, ligand, proliferat*, degradation, dimer*, survival,
  prognos*, efficacy, likelihood, is|are located, disrupt*, remove, removes, mediat*, implicated,
  lipid? kinase activity, creates|introduces a premature, activation, abolish*, is|are associated|linked,
  produce|produces the? oncometabolite, impair|impairs intrinsic? gtp|gtpase
pointer: >-
  this, these, it, same, above, preceding, foregoing, such, here,
  the|that variant|result|results|finding|findings|mutation|fusion|call|alteration|deletion|rearrangement|signal|change,
  the granular|cytoplasmic|positive? signal|staining|stain, the portion
boilerplate: >-
  clia, fda, food and drug administration, cap, iso, ukas, accredit*, certifi*,
  performance characteristics, laboratory developed, investigational, high complexity, pmid, doi,
  et al, signed, signature, signout, authorized by, reported by, reviewed by, approved by,
  personally reviewed, copyright, trademark, clinical correlation, in the context of,
  in conjunction with, read back, customer|client service|services, cpt, nccn, asco, amp, iaslc,
  esmo, acmg, nice, guideline, sole basis|means|determinant|criterion,
  treating physician|clinician|oncologist, genetic counseling, not prescriptive, n engl j med, nejm,
  j clin|thorac oncol, lancet, ann oncol, clin cancer res, j mol diagn, arch pathol, nata, rcpa,
  cpic, dpwg, pharmgkb, pharmvar, genqa, neqas, emqn, cannot distinguish|differentiate somatic|between|germline,
  to whom it may concern, fda clearance|approval, analyte specific,
  cannot definitively|reliably distinguish|differentiate,
  apply|applies|relate|relates|pertain|pertains|refer|refers|are_valid|are_specific only|solely? to|for the|this? specimen|sample|material|tissue|specimens|samples|items tested|received|submitted|examined|analyzed|provided,
  do not hesitate, any queries|questions, received? this message|fax|email|transmission in error,
  intended only|solely for the addressee|recipient|use, destroy all copies,
  raises the possibility of a? germline|constitutional origin,
  relate|relates|apply|applies only to the sample|specimen as received,
  may not have been adequately characterized, received it in error, state of scientific|medical? understanding|knowledge, no liability,
  not responsible|liable for error|errors?, cannot be predicted, not exhaustive,
  end of report, nomenclature, igv, genomic coordinates, released|interpreted|verified|finalized by,
  external quality assessment|assurance scheme|schemes|program|programme,
  eqa scheme|schemes|program|programme, on request,
  apply|applies|relate|relates|refer|refers exclusively to,
  does|do not entirely|completely|necessarily? exclude|rule_out their|its presence, no signature,
  does|do not entirely|completely|necessarily? exclude|rule_out|preclude|guarantee the|a|an|other|all|mutations|variants,
  cannot entirely|completely? exclude|rule_out|guarantee the presence|possibility,
  does|do not exclude|rule_out alterations, they are|were not scored|counted|included,
  immune|stromal|necrotic|normal|inflammatory cells|areas are|were not scored|counted|included

# Qualifiers of a result
vus: >-
  vus, vuss, tier 3|iii, uncertain|unknown|unclear|undetermined clinical? significance,
  not actionable, non actionable, uncertain variant|variants,
  variant|variants|finding|alteration is|are unknown|uncertain|unclear,
  significance is|remains unknown|uncertain|unclear
benign: >-
  benign, tier 4|iv, polymorphism, snp, non|not pathogenic
plasma: >-
  plasma, ctdna, cfdna, cftna, liquid biopsy, cell free, circulating, blood, serum, guardant,
  guardant360, liquid
germline: >-
  germline, saliva, buccal, constitutional, inherited, hereditary, buffy coat
specimen: >-
  tissue, tumor, biopsy, specimen, sample, ffpe, block, slide, section, resection, core, cytology,
  aspirate, fna, fluid, effusion, material, somatic, cellularity, cellular, content, purity, dna,
  nucleic acid, tna, paraffin, formalin, neoplastic, lesional, smear, brushing, washing, lavage,
  matched normal|blood, paired normal|blood, normal sample|tissue|dna|blood, tumor normal, quality,
  qc, bx, cassette, deposit, puncture, pellet, curl, scroll, source, tru cut, trucut, tblb,
  cryobiopsy, tumor / normal, both|the_two samples|specimens
further: >-
  other, additional, remaining, further, second, another, else, rest, co, concurrent, concomitant,
  coexisting
narrow: >-
  resistance, secondary, acquired, gatekeeper, solvent front, compound
test: >-
  test, testing, this test|assay|analysis|panel|method|kit|report|laboratory, these tests|assays,
  assay, analysis, analyses, panel, study, kit, pcr, qpcr, ddpcr, rtpcr, rt, ngs, seq, sequencing,
  sanger, pyrosequencing, genotyping, profiling, molecular, method, probe, platform, cdx, rnaseq,
  workup, evaluation, assessment, examination, technique, library, primer, amplicon, extraction,
  extracted, wes, wgs, wts, cgp, reflex*, hybrid capture, pipeline, instrument, laboratory, lab,
  macrodissect*, microdissect*, pcr|internal|target|dna|multiplex amplification,
  amplification control|controls|curve|refractory|signal, was|were amplified by|using|with|and,
  and amplified by|using|with, mass spectrometry, massarray, agena, clamping, pna, arms, iaep,
  oncoguide, archermet, panamutyper, panel|pool of normal|normals samples?, electrophoresis, taqman, nanostring, cytometry, microarray
again: >-
  repeat*, retest*, confirmatory, orthogonal*, rebiops*, re biopsy|test|testing|run, rerun,
  resampl*, resequenc*, validation, verification
wanted: >-
  recommend*, advised, advisable, require*, need*, warranted, suggested, desirable
stain: >-
  ihc, immunohistochem*, immunostain*, immunocytochem*, immunoperoxidase, immunoreactiv*, stain,
  staining, d5f3, 5a4, 1a4, sp384, d4d6, ve1, epr17341, expression, expressed, express,
  overexpress*, protein expression, h score, immunoprofile|immunophenotype :
ish: >-
  fish, ish, cish, in situ hybridization, break apart, breakapart, hybridization, interphase, bap
rna: >-
  rna, transcriptome
cells: >-
  cells, cell, nuclei, cells|nuclei positive|rearranged|counted :
reads: >-
  reads, read, molecules, droplets, reference|variant|supporting reads
field: >-
  result, interpretation, classification, status, finding, conclusion, outcome, call, genotype,
  diplotype, gene, dna|cdna|nucleotide|protein|amino_acid|coding|aa change, type, vaf, af, maf, allele,
  allelic, frequency, fraction, significance, tier, depth, hgvs, hgvsp, hgvsc, transcript, zygosity,
  score, filter, impression, summary, final, overall, biomarker, marker, analyte, value, partner,
  breakpoint, consequence, effect, judgment, judgement, answer, display name, imp

# Words for an alteration
kind: >-
  mutation, variant, alteration, aberration, abnormality, fusion, rearrangement, translocation,
  amplification, gain, loss, deletion, del, insertion, ins, duplication, dup, indel, delins, snv,
  cnv, cna, substitution, missense, nonsense, frameshift, truncating, truncation, splice, splicing,
  skipping, activating, sensitizing, tkd, kdd, mut, joined, fused, copy number, gene fusion,
  tyrosine? kinase domain mutation|mutations|duplication|variant|variants, frame shift, inversion,
  homozygous|deep|biallelic deletion, copy number gain|loss, mutation / amplification,
  fusion / rearrangement, rearrangement / fusion, fusions / rearrangements, driver|drivers,
  fusion|rearrangement|translocation between,
  actionable|reportable|pathogenic change|changes|finding|findings,
  copy number change|changes|variant|variants|alteration|alterations,
  small|short|sequence variant|variants, structural|hotspot variant|variants,
  fusion transcript? involving, fusion|rearrangement|translocation joining,
  gene fusion|rearrangement between|involving|joining
changed: >-
  mutated, mutant, amplified, rearranged, translocated, deleted, skipped

# Other things that a statement can be about
therapy: >-
  therapy, therapeutic, treatment, treat, treated, drug, agent, inhibitor, inhibition, tki,
  antibody, chemotherapy, chemo, immunotherapy, checkpoint, regimen, trial, response, medication,
  tx, rx, plan, radiotherapy, radiation, chemoradiation, surgery, candidate, eligible, dose, cycle,
  line, platinum, doublet, adjuvant, neoadjuvant, maintenance, untreated, naive, option, management,
  blockade, mdt, no prior|previous systemic? therapy|treatment, tumor board, monotherapy, io, ici,
  adc, start, pill, tablet, anticancer, cytotoxic, steroid, prescription, dispense, pharmacist,
  sensitive :, resistant :, resistant to, bid, qd, 1l, 2l, 3l, s p, taxane, palliative, ablation,
  srs, sbrt, interactions, counseled, bd, od, qod, tid
cancer: >-
  cancer, carcinoma, adenocarcinoma, adenoca, adeno, nsclc, sclc, mnsclc, malignancy, malignant,
  neoplasm, squamous, non small cell, nonsmall cell, non squamous, nonsquamous, small cell,
  large cell, melanoma, lymphoma, leukemia, sarcoma, mesothelioma, myeloma, carcinoid, glioma,
  glioblastoma, dcis, lcis, idc, ilc, bc, mbc, crc, mcrc, luad, lusc, scc, sqcc, ca, adenosquamous, sarcomatoid, neuroendocrine, gist,
  not otherwise specified, nos, squamous cell, basal cell, non hodgkin, non keratinizing,
  non mucinous, *oma, neoplasia, paraganglioma
clinical: >-
  ecog, ps, kps, karnofsky, performance status, stage, staged, metastasis, metastases, metastatic,
  mets, smoker, smoking, smoked, never|non|ex smoker|smoking|smoked, nonsmoker, pack year|years,
  she, he, woman, man, lady, gentleman, year old, yo, progression, progressed, progressing,
  progressive, recurrence, recurrent, relapse, symptom, margin, invasion, comorbidity, weight, pain,
  cough, dyspnea, allergy, no smoking history, ttf, ttf1, napsin, p40, p63, ck7, ck20, ck5,
  cytokeratin, synaptophysin, chromogranin, calretinin, cdx2, gata3, pax8, wt1, ki 67, mucicarmine,
  alk phos|phosphatase, creatinine, asymptomatic, diagnosis, diagnosed, histology, lobectomy,
  resected, transformation, imaging, scan, ct scan|chest, mri, pet, radiograph, ultrasound, sox10,
  prame, pancytokeratin, thyroglobulin, desmin, s100, s 100, sma, actin, cd34, cd10, e cadherin, mammaglobin, gcdfp,
  satb2, vimentin, gfap, olig2, hmb45, melan a, cns? who grade, microvascular proliferation,
  palisading, cd56, insm1, tobacco, alcohol, pt, him, pd, *itis, *emia, *pathy, *penia, *ectomy,
  *plasia, *ostomy, *otomy, *algia, *rrhea, rash, fever, nausea, vomiting, fatigue, edema, swelling,
  headache, hemoptysis, pneumonia, infection, autoimmune, diabetes, hypertension, copd, echo, ekg,
  ecg, qtc, ef, lfts, tsh, cbc, cmp, cortisol, platelet, bilirubin, calcium, seizure, appetite,
  sleep, syndrome, rtc, follow up, followup, problem list, pregnancy, thrombosis, fibrosis, denies,
  disease burden, dizziness, weight gain|loss, former smoker, symptomatic, y / o,
  mitoses, mitotic, *keratin, hboc, side effect|effects, adverse event|events
admin: >-
  department, division, hospital, center, centre, institute, university, clinic, unit, service, nhs,
  trust, pathology, *pathology, *ologist, consultant, physician, clinician, requester, dear, hi,
  hello, thanks, thank you, sincerely, regards, phone, fax, telephone, address, program, programme,
  mdm, meeting, synoptic, onc, consult, outpatient, inpatient, insurance, notified, phoned, md, phd,
  frcpath, facmg, resident, attending, undersigned, director, scientist, *geneticist, finalized,
  electronically, st, street, road, avenue, ave, boulevard, blvd, suite, square, parkway, building,
  campus, city, inc, llc, ltd, gmbh, plc, corporation, infirmary, healthcare, health system|network,
  life sciences, tel, portal, confidential*, narrative, diplomate, fcap, mbbs, po box, addressee,
  sender, secretary, transcriptionist, emailed|faxed|telephoned to,
  ordered|requested by :,
  amended|revised|reissued to correct|update|add the? ordering|referring? physician|provider|clinician

# Phrases that may stand beside a verdict, like the words under this key in words.yaml.
reporting: >-
  : see|refer|please
