# A benchmark's table: scores by name, for each row.
Results = dict[str, dict[str, float | None]]
