# Three generations of each rank. Run it in this folder with: gnuplot timeline.gp
load "style.gp"
if (timelines == 0) { exit }
load "phase_key.gp"

# A timeline is its title and a row for each rank. A row has three lanes: kernels, transfers, MPI.
top(t) = sum [earlier = 1:int(t) - 1] (timeline_ranks[earlier] + 0.6)
array lane[5] = [0, 1, 0, 1, 2]
edge(t, rank, p) = top(t) + 0.6 + rank + 0.27 * lane[p]

height = 130 + 54 * top(timelines + 1)
set terminal svg size 860,height
set output "timeline.svg"
unset logscale x
set format x "%h"
set xlabel "time (ms)"
set xrange [0:*]
set yrange [top(timelines + 1):0]
unset offsets
unset grid
set border 1
set key maxcols 4 samplen 2
set style fill solid noborder
set ytics scale 0 ()
do for [t = 1:timelines] {
  set label t timeline_name[t] at 0, top(t) + 0.3 noenhanced
  do for [rank = 0:timeline_ranks[t] - 1] { set ytics add ("rank " . rank top(t) + rank + 1) }
}

plot for [p = 2:5] $timeline using ($3 == p ? 1e3 * $4 : NaN):(edge($1, $2, p)):(1e3 * $4):(1e3 * $5): \
       (edge($1, $2, p)):(edge($1, $2, p) + 0.25) with boxxyerror linecolor rgb shade[p] title phase[p]
call "png.gp" "timeline.png"
