"""Asset builders, benchmarks and trials. Players never need them."""
