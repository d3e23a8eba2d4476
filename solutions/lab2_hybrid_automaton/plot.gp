# Draws sweep.csv into plot.svg. Run it with: gnuplot plot.gp

set terminal svg size 800,500 background "white" noenhanced
set output "plot.svg"

# TODO 1: Tell gnuplot that commas separate the columns, and that the first row names them.
# >>> solution
set datafile separator ","
set key autotitle columnhead top left
# <<< solution

# TODO 2: Label the axes: thousands of cells on X, and time with its unit on Y. Make both
#         logarithmic.
# >>> solution
set xlabel "thousands of cells"
set ylabel "time (s)"
set logscale xy
set grid
# <<< solution

# TODO 3: Plot a curve for each column of times, with a title that gives its number of ranks.
# >>> solution
plot "sweep.csv" using 1:2 with linespoints title "1 rank", \
     "sweep.csv" using 1:3 with linespoints title "2 ranks", \
     "sweep.csv" using 1:4 with linespoints title "4 ranks"
# <<< solution
