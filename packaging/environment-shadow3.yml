# The peer of the beamline benchmarks. It needs an older Python than the rest.
channels: [conda-forge]
dependencies:
  - python=3.10
  - shadow3
  - numpy
