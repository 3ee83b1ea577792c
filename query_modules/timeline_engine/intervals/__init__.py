"""Allen's interval algebra, and the solvers that decide networks of it."""
