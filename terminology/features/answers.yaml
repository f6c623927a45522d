# Coded answers to a marker's test, in the words that the rows know.
# From mCODE 4.0.0, Genomics Reporting 3 and the German MII modules.
LA6576-8: positive
'10828004': positive
POS: positive
LA6577-6: negative
'260385009': negative
NEG: negative
LA6111-4: '0'
LA11841-6: '1+'
LA11842-4: '2+'
LA11843-2: '3+'
LA26203-2: MSI-high
LA26202-4: MSI-low
LA14122-8: stable
LA14123-6: unstable
LA9657-3: poor metabolizer
LA10317-8: intermediate metabolizer
LA25391-6: normal metabolizer
LA6705-3: homozygous
LA6706-1: heterozygous
