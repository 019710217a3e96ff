"""Run with `python -m benchmarks`. docs/speed.md has the method and the figures."""
