# Time against size, on one rank and on the most. Run it in this folder with: gnuplot time.gp
load "style.gp"
height = 460 + 22 * words(outermost)
set terminal svg size 860,height
set output "time.svg"
set key maxcols 1
set xlabel "thousands of cells"
set ylabel "time of the whole call (s)"
set logscale y
set format y "10^{%T}"
set errorbars small
set dashtype 3 (2, 5)
dash(i) = delayed[int(i)] ? 3 : ranks[int(i)] == 1 ? 1 : 2

plot for [i in outermost] $points index (i - 1) using (column(WORK) / 1e3):TOTAL:FASTEST:SLOWEST \
       with yerrorbars pointtype 0 linecolor rgb colour(step[int(i)]) notitle, \
     for [i in outermost] $points index (i - 1) using (column(WORK) / 1e3):TOTAL \
       with linespoints linewidth 2 dashtype dash(i) pointtype marker(step[int(i)]) pointsize 0.6 \
       linecolor rgb colour(step[int(i)]) title name[int(i)]
call "png.gp" "time.png"
