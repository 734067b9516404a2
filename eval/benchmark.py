"""Results can be compared across releases that have the same benchmark version."""

# Raise it when the rules, a shipped deck, or the play of `cosine` or `random` changes.
# tests/eval/test_benchmark.py fails until then.
BENCHMARK_VERSION = 1
