#!/usr/bin/env bash
# Times the standalone program on boards of each side, with 1, 2 and 4 ranks, and writes sweep.csv:
#
#   $ bash sweep.sh 64 1024
#   kilocells,ranks_1,ranks_2,ranks_4
#   4.096,0.000140000,0.000110000,0.000170000
#   1048.576,0.031000000,0.016000000,0.008300000
#
# The first column is thousands of cells, and the others are seconds. A run that fails leaves its
# cell empty. With more ranks than cores, most of the time goes into waiting for a core.
set -euo pipefail

sides=("$@")
if ((${#sides[@]} == 0)); then
  sides=(32 64 128 256 512 1024 2048 4096 8192)
fi

# Unless told, Open MPI 4 and 5 start no more ranks than there are cores.
export OMPI_MCA_rmaps_base_oversubscribe=1 PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe

# TODO 1: Compile the programs. Choose life_gpu if it was built and works here, and else life_cpu.

# TODO 2: Start sweep.csv afresh, with its header.

# TODO 3: For each side, run the program with mpiexec on 1, 2 and 4 ranks, and add a row. The
#         shell's own division drops the decimals; awk's does not.
