# The CUDA toolkit, installed only for builds with CUDA. 12.9 is the last release that builds for Pascal cards.
channels: [conda-forge]
dependencies:
  - cuda-version=12.9
  - cuda-nvcc-impl
  - cuda-cudart-dev
  - cuda-cudart-static
  - libcufft-dev
