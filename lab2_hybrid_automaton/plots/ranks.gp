# What the plots against ranks share.
height = 440 + 22 * scalings
set terminal svg size 860,height
set key maxcols 1
set xlabel "ranks"
set logscale x 2
set format x "%g"
