"""What codes and names mean: drugs, genes, variants, markers, diagnoses and stages."""
