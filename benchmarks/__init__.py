"""Benchmarks and the soak test. docs/performance.md gives their method and figures."""
