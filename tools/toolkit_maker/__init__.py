"""Makes a folder that is shaped like a CUDA Toolkit, and builds for AMD."""
