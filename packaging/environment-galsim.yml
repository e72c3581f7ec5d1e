# The peer of the star benchmarks.
channels: [conda-forge]
dependencies:
  - python=3.13
  - galsim=2.8
