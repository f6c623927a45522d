# What the variant reader knows about each gene. docs/variants.md explains the keys and the rules.
# All classes are model-labelled; no pathologist has reviewed them.
#
# Each stretch of `sequence` was taken from copies in public repositories unless its gene says
# otherwise, and a test checks that it translates to every residue named here.

EGFR:
  source: >-
    NM_005228. Exons from the UCSC refGene GRCh37 table. Rare activating changes are those with
    CIViC evidence of sensitivity to an EGFR inhibitor; E709, L747P, L833V, A289T and the exon 19
    insertions are recalled.
  exons: {18: [2062, 2184], 19: [2185, 2283], 20: [2284, 2469], 21: [2470, 2625]}
  sequence:
    688: >-
      CTTGTGGAGCCTCTTACACCCAGTGGAGAAGCTCCCAACCAAGCTCTCTTGAGGATCTTGAAGGAAACTGAATTCAAAAAGATCAAAGTG
      CTGGGCTCCGGTGCGTTCGGCACGGTGTATAAGGGACTCTGGATCCCAGAAGGTGAGAAAGTTAAAATTCCCGTCGCTATCAAGGAATTA
      AGAGAAGCAACATCTCCGAAAGCCAACAAGGAAATCCTCGATGAAGCCTACGTGATGGCCAGCGTGGACAACCCCCACGTGTGCCGCCTG
      CTGGGCATCTGCCTCACCTCCACCGTGCAGCTCATCACGCAGCTCATGCCCTTCGGCTGCCTCCTGGACTATGTCCGGGAACACAAAGAC
      AATATTGGCTCCCAGTACCTGCTCAACTGGTGTGTGCAGATCGCAAAGGGCATGAACTACTTGGAGGACCGTCGCTTGGTGCACCGCGAC
      CTGGCAGCCAGGAACGTACTGGTGAAAACACCGCAGCATGTCAAGATCACAGATTTTGGGCTGGCCAAACTGCTGGGTGCGGAAGAGAAA
      GAATACCATGCAGAAGGAGGCAAA
  exon_traits: [exon-19-deletion, exon-20-insertion]
  activating: [L858R, G719, S768I, L861Q, L861R, E709, G724S, L747P, R776C, L833V, A289V, A289T,
    R108K, R222C, T263P, G598V, W731L, E734Q, V742A, E746G, K754E, K757R, V774A, T785A, Y801H,
    R831H, V834I, L838P, A864T, E868G]
  activating_indels: [[709, 710], [858, 858]]
  activating_insertions: [[739, 746]]
  interchangeable: [G719]
  landmarks: [T790, C797, L718, L792]
  known_cdna:  # These repeat the acceptor site, so the protein cannot be read off the exons.
    2284-5_2290dup: A763_Y764insFQEA
    2284-6_2289dup: A763_Y764insFQEA
  frameshift_caveats:
    - codons: [745, 753]
      text: This frameshift may be part of an in-frame exon 19 deletion; ask the laboratory.

ERBB2:
  source: >-
    NM_004448. Kinase domain from Pfam. Activating changes are those with CIViC evidence of
    sensitivity or oncogenicity; the exon bounds, G660D, Q709L, I767M, L869R and T733I are recalled.
    So are the bases of codons 753 to 769, which translate to the published protein.
  other_transcript: {ids: [NM_001005862, NP_001005862], offset: -30}
  exons: {19: [2209, 2307], 20: [2308, 2493]}
  sequence:
    753: >-
      AAAGTGTTGAGGGAAAACACATCCCCCAAAGCCAACAAAGAAATCTTAGACGAAGCATACGTGATGGCTGGTGTGGGCTCCCCATATGTC
      TCCCGCCTTCTGGGCATCTGCCTGACATCCACGGTGCAGCTGGTGACACAGCTTATGCCCTATGGCTGCCTCTTAGACCATGTCCGGGAA
      AACCGCGGACGCCTGGGCTCCCAGGACCTGCTGAACTGGTGTATGCAGATTGCCAAG
  kinase_domain: [720, 976]
  exon_traits: [exon-20-insertion]
  activating: [G309A, S310F, S310Y, V659E, V659D, G660D, R678Q, Q709L, T733I, L755, I767M, D769H,
    D769Y, D769N, V773A, G776, V777L, V842I, N857S, T862A, L866M, L869R, H878Y, R896C]
  activating_indels: [[755, 759], [775, 777]]
  known_cdna: {929C>T: S310F, 929C>A: S310Y, 2524G>A: V842I, 1976_1977delinsAA: V659E,
    1976_1977delinsAG: V659E}

KRAS:
  source: NM_004985. Codons 12, 13, 59, 61 and 146 are the recognised hotspots.
    K117N and the exon bounds are recalled.
  exons: {2: [1, 111], 3: [112, 290], 4: [291, 450]}
  sequence:
    1: >-
      ATGACTGAATATAAACTTGTGGTAGTTGGAGCTGGTGGCGTAGGCAAGAGTGCCTTGACGATACAGCTAATTCAGAATCATTTTGTGGAC
      GAATATGATCCAACAATAGAGGATTCCTACAGGAAGCAAGTAGTAATTGATGGAGAAACCTGTCTCTTGGATATTCTCGACACAGCAGGT
      CAAGAGGAGTACAGTGCAATGAGGGACCAGTACATGAGGACTGGGGAGGGCTTTCTTTGTGTATTTGCCATAAATAATACTAAATCATTT
      GAAGATATTCACCATTATAGAGAACAAATTAAAAGAGTTAAGGACTCTGAAGATGTACCTATGGTCCTAGTAGGAAATAAATGTGATTTG
      CCTTCTAGAACAGTAGACACAAAACAGGCTCAGGACTTAGCAAGAAGTTATGGAATTCCTTTTATTGAAACATCAGCAAAGACAAGACAG
  activating: [G12, G13, A59, Q61, A146, K117N]
  activating_indels: [[10, 13], [59, 61]]

BRAF:
  source: >-
    NM_004333. Class I to III codons, from CIViC and the cBioPortal lung cohorts; S467L, F595L and
    K483E are recalled, as are the exon bounds. V600E is V640E on NM_001374258 in the GA4GH
    Phenopackets documentation, and on ENST00000644969 in VEP output; the codon at which the two
    part is recalled.
  other_transcript: {ids: [NM_001374258, ENST00000644969, ENSP00000493543], offset: 40, from_codon: 393}
  exons: {11: [1315, 1432], 15: [1742, 1860]}
  sequence:
    461: >-
      CAAAGAATTGGATCTGGATCATTTGGAACAGTCTACAAGGGAAAGTGGCATGGTGATGTGGCAGTGAAAATGTTGAATGTGACAGCACCT
      ACACCTCAGCAG
    575: >-
      AGAGACCTCAAGAGTAATAATATATTTCTTCATGAAGACCTCACAGTAAAAATAGGTGATTTTGGTCTAGCTACAGTGAAATCTCGATGG
      AGTGGGTCCCATCAGTTTGAACAG
  activating: [V600, K601, L597, G596, F595L, D594, N581, G464, G466, S467L, G469, K483E, K483M]
  activating_indels: [[485, 490], [599, 601]]

MET:
  source: >-
    NM_000245. Exon 14 from a GRCh37 exon table; the offset of NM_001127500 from Tsai et al.,
    Oncologist 2021 (PMC8649016). The codon at which the two part, and the landmarks other than
    D963, T992, Y1003, D1010 and D1228, are recalled.
  other_transcript: {ids: [NM_001127500, NP_001120972, ENST00000318493], offset: 18, from_codon: 756}
  exons: {14: [2888, 3028]}
  exon_traits: [exon-14-skipping]
  skipped_exon: {number: 14, last_base: G, last_residue: D1010, last_base_gives: HNY, binding_site: 1003}
  activating: [H1094]
  landmarks: [D963, R970, T992, Y1003, D1010, G1163, L1195, F1200, D1228, Y1230, M1250]
  known_cdna: {3280C>T: H1094Y, 3281A>G: H1094R, 3029C>T: T992I, 2975C>T: T992I}

# For these, only enough to tell whose change a bare "G1202R" is.
ALK: {source: Resistance codons named in CIViC, landmarks: [C1156, I1171, V1180, L1196, L1198, G1202, G1269]}
ROS1: {source: Resistance codons named in CIViC, landmarks: [G2032, L2086]}
RET: {source: Resistance codons named in CIViC, landmarks: [G810]}
