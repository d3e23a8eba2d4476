# Speed-up for each rank. Run it in this folder with: gnuplot efficiency.gp
load "style.gp"
if (scalings == 0) { exit }
load "ranks.gp"
set output "efficiency.svg"
set ylabel "efficiency"
set format y "%h%%"
set yrange [0:*]
set offsets graph 0.02, graph 0.02, graph 0.05, 0

plot for [i = 1:scalings] $scaling index (i - 1) using 1:(100 * $2 / $1) \
       with linespoints linewidth 2 pointtype marker(i) linecolor rgb colour(scaling_step[i]) \
       title scaling_name[i], \
     100 with lines dashtype 2 linecolor rgb "#000000" title "ideal"
call "png.gp" "efficiency.png"
