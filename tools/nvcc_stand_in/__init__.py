"""The nvcc of a toolkit folder: takes nvcc's command line, and builds for AMD."""
