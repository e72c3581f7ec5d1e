# Where the peer of the radio benchmarks is compiled: packaged builds of ducc0 use nothing newer than SSE2.
channels: [conda-forge]
dependencies:
  - python=3.13
  - numpy
  - pip
