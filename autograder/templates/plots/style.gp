# What all the plots share. data.gp has the measurements, and lists its variables at its top.
load "data.gp"

array palette[8] = ["#000000", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7f7f7f"]
array markers[8] = [7, 5, 9, 13, 11, 15, 6, 4]
colour(i) = palette[(int(i) - 1) % 8 + 1]
marker(i) = markers[(int(i) - 1) % 8 + 1]

set encoding utf8
set datafile missing "NaN"
set border 3 linecolor rgb "#555555"
set tics nomirror
set grid linetype 1 linewidth 0.7 linecolor rgb "#e2e2e2"
set dashtype 2 (9, 5)
set pointintervalbox 0
set key below Left reverse noenhanced samplen 3 maxcols 2 height 1.2
set xlabel work_unit noenhanced
set logscale x
set format x "10^{%T}"
set autoscale xfix
set offsets graph 0.02, graph 0.02, 0, 0

set terminal svg size 860,520 dynamic font "DejaVu Sans,14" background "white"
