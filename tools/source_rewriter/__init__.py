"""Compiles CUDA that only nvcc takes, by rewriting a preprocessed copy of it."""
