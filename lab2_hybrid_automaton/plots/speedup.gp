# Speed-up against ranks. Run it in this folder with: gnuplot speedup.gp
load "style.gp"
if (scalings == 0) { exit }
load "ranks.gp"
set output "speedup.svg"
set ylabel "speed-up over one rank (times)"
set logscale y 2
set format y "%g"

plot for [i = 1:scalings] $scaling index (i - 1) using 1:2 \
       with linespoints linewidth 2 pointtype marker(i) linecolor rgb colour(scaling_step[i]) \
       title scaling_name[i], \
     x with lines dashtype 2 linecolor rgb "#000000" title "ideal"
call "png.gp" "speedup.png"
