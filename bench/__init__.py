"""Speed and memory, measured. Run `python -m bench`; the method is in docs/benchmark.md."""
