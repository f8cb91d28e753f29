"""The benchmarks. Each measures a value and, in the same run, a baseline to hold it against."""
