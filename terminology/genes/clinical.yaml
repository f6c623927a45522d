# How clinicians and laboratories speak of genes. All of it is recalled and model-labelled.
# docs/variants.md gives the sources of the two tables beside this file.

# A name that stands for any of several genes.
families:
  BRCA: [BRCA1, BRCA2]
  FGFR: [FGFR1, FGFR2, FGFR3, FGFR4]
  H3: [H3-3A, H3-3B, H3C2, H3C3]
  IDH: [IDH1, IDH2]
  NTRK: [NTRK1, NTRK2, NTRK3]
  RAS: [KRAS, NRAS]  # "RAS wild type" does not say that HRAS was tested.

# What a bare "positive" means. For the first, "FISH" means a fusion too.
positive_means_fusion: [ALK, ROS1, RET, NRG1, NTRK, NTRK1, NTRK2, NTRK3]
positive_means_mutation: [EGFR, KRAS, BRAF, NRAS, RAS, PIK3CA, AKT1, ESR1, IDH, IDH1, IDH2, BRCA,
  BRCA1, BRCA2, PALB2]
# In these cancers it may as well mean a mutation.
may_mean_mutation_in: {RET: [thyroid]}

# A positive stain is accepted as proof of a fusion only for these.
conclusive_stains: [ALK]
# The usual stain for these is one for a mutant protein.
mutation_stains: [BRAF]

# After the genes that are positive by fusion, these drive a fusion on whichever side they stand.
other_fusion_drivers: [FGFR, FGFR1, FGFR2, FGFR3, FGFR4, MET, BRAF, RAF1, EGFR, ERBB2, ERBB4, ABL1,
  JAK2, PDGFRA, PDGFRB, PDGFB]
# Beside another gene, and with no change named, one of these is taken to be fused to it.
often_fused: [FGFR, FGFR1, FGFR2, FGFR3, FGFR4]

# Written in just this letter case, each is something else. eGFR is the kidney's filtration rate.
namesakes: [eGFR]

# Read in any letter case, and with or without a hyphen before a number (HER-2, ROS-1).
spellings:
  BRAF: [B-RAF]
  BRCA: [BRCA1/2, gBRCA, gBRCA1/2, sBRCA, tBRCA]
  BRCA1: [gBRCA1, sBRCA1, tBRCA1]
  BRCA2: [gBRCA2, sBRCA2, tBRCA2]
  CD274: [PD-L1, PDL1, B7-H1]
  EGFR: [ERBB1, HER1, epidermal growth factor receptor]
  ERBB2: [HER2, HER2/neu, HER2-neu, HER2neu, neu, ERB-B2, c-erbB2, cerbB2,
    human epidermal growth factor receptor 2]
  ERBB3: [HER3]
  ERBB4: [HER4]
  ALK: [anaplastic lymphoma kinase]
  FGFR: [FGFR1/2/3/4, FGFR1-4, fibroblast growth factor receptor]
  FGFR1: [fibroblast growth factor receptor 1]
  FGFR2: [fibroblast growth factor receptor 2]
  FGFR3: [fibroblast growth factor receptor 3]
  FGFR4: [fibroblast growth factor receptor 4]
  H3-3A: [H3F3A]
  H3-3B: [H3F3B]
  H3C2: [HIST1H3B]
  H3C3: [HIST1H3C]
  HRAS: [H-RAS]
  IDH: [IDH1/2, isocitrate dehydrogenase]
  KIT: [c-KIT, cKIT]
  KMT2A: [MLL]
  KRAS: [K-RAS, Ki-RAS, KRAS2, kirsten rat sarcoma]
  MAP2K1: [MEK1]
  MAP2K2: [MEK2]
  MET: [c-MET, cMET, HGFR, hepatocyte growth factor receptor]
  MRE11: [MRE11A]
  MYC: [c-MYC, cMYC]
  MYCN: [N-MYC]
  NRAS: [N-RAS]
  NRG1: [neuregulin 1]
  NTRK: [TRK, pan-TRK, panTRK, NTRK1/2/3, NTRK1-3, neurotrophic tyrosine receptor kinase,
    neurotrophic receptor tyrosine kinase]
  NTRK1: [TRKA]
  NTRK2: [TRKB]
  NTRK3: [TRKC]
  PALB2: [gPALB2]
  RET: [c-RET]
  ROS1: [c-ROS1]
  STK11: [LKB1]
  TP53: [p53]
