# The linters. They have an environment of their own because Qt needs another release of libclang.
channels: [conda-forge]
dependencies:
  - clang=22.1
  - clang-tools=22.1
  - ruff=0.16
  - mypy=2.3
  - shellcheck=0.11
