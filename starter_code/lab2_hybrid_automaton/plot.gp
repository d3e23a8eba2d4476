# Draws sweep.csv into plot.svg. Run it with: gnuplot plot.gp

set terminal svg size 800,500 background "white" noenhanced
set output "plot.svg"

# TODO 1: Tell gnuplot that commas separate the columns, and that the first row names them.

# TODO 2: Label the axes: thousands of cells on X, and time with its unit on Y. Make both
#         logarithmic.

# TODO 3: Plot a curve for each column of times, with a title that gives its number of ranks.
