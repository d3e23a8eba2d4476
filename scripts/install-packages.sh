#!/usr/bin/env bash
# Installs what is missing of the packages for Debian 12 or Ubuntu 24.04, and says so first.
#
#   scripts/install-packages.sh build|course|test|lint
#
# Each level includes the ones before it. HPCLAB_INSTALL=no turns it off.
set -euo pipefail

level=${1:?give a level: build, course, test or lint}
[[ ${HPCLAB_INSTALL:-yes} != no ]] || exit 0
command -v apt-get >/dev/null || exit 0 # CMake and `hpclab doctor` name what is missing

packages=(
  g++ make cmake libcli11-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev libcsv-dev libmd-dev
  libutfcpp-dev libkainjow-mustache-dev libcmark-gfm-dev libcmark-gfm-extensions-dev
  libpng-dev libgif-dev
)
if [[ $level != build ]]; then
  packages+=(bubblewrap gnuplot-nox fonts-dejavu-core ocl-icd-opencl-dev pocl-opencl-icd)
  packages+=(libboost-context-dev oclgrind)
  # A second MPI would take over mpiexec or mpicxx, and break the first.
  if ! command -v mpicxx >/dev/null; then
    # Ubuntu 24.04's MPICH starts every rank in a world of its own (Launchpad bug 2072338).
    if grep -qx UBUNTU_CODENAME=noble /etc/os-release; then
      packages+=(openmpi-bin libopenmpi-dev)
    else
      packages+=(mpich libmpich-dev)
    fi
  fi
fi
[[ $level != test && $level != lint ]] || packages+=(libgtest-dev libgmock-dev)
[[ $level != lint ]] || packages+=(clang-format clang-tidy shellcheck git)

missing=()
for package in "${packages[@]}"; do
  [[ $package == gnuplot-nox ]] && command -v gnuplot >/dev/null && continue
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
    missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

echo "Installing missing packages with apt-get: ${missing[*]}"
as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
"${as_root[@]}" apt-get update -qq || echo "Some package lists could not be updated." >&2
if ! "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null; then
  echo "They could not be installed. If you have them from elsewhere, set HPCLAB_INSTALL=no." >&2
  exit 1
fi
