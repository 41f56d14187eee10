"""Terms into machine translation, and the measures of how well they came out."""
