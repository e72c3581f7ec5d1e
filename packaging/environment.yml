# What Skybeam builds and runs with. ./run installs it.
channels: [conda-forge]
dependencies:
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  - pkg-config=0.29
  - gxx=14.4
  - qt6-main=6.10
  - qwt=6.3
  - vtk=9.6
  - cfitsio=4.6
  - libhwy=1.4
  - eigen=3.4
  - fftw=3.3
  - tbb-devel=2023.1
  - xraylib=4.3
  - casacore=3.7
  - zlib=1.3
  - libgl-devel=1.7
  - libegl-devel=1.7
  - libopengl-devel=1.7
  - tomlplusplus=3.3
  - cli11=2.7
  - nlohmann_json=3.12
  - python=3.13
