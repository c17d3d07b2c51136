Scores = dict[str, float | None]
# A table: scores by name, for each row.
Results = dict[str, Scores]
