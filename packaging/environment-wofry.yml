# Where the second peer of the benchmark of waves is installed.
channels: [conda-forge]
dependencies:
  - python=3.13
  - numpy
  - pip
