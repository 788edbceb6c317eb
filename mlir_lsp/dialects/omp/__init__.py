"""The omp dialect."""
