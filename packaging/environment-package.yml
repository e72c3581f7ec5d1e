# What ./run package works with.
channels: [conda-forge]
dependencies:
  - rattler-build=0.63
  - patchelf=0.19
  - python=3.11
  - wheel=0.46
