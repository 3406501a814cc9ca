"""The kit's tests. `cargo test` runs them; in `cases/`, so does `python3 -m unittest` with our programs on PATH."""
