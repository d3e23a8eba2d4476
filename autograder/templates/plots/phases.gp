# Each program's phases at its largest size. Run it in this folder with: gnuplot phases.gp
load "style.gp"
if (words(timed) == 0) { exit }
height = words(timed) > 8 ? 120 + 48 * words(timed) : 520
set terminal svg size 860,height
set output "phases.svg"
unset logscale x
set xlabel "share of the whole call"
set format x "%g%%"
set xrange [0:100]
set yrange [words(timed) + 0.4:0.3]
unset ytics
unset grid
unset offsets
set border 1
set key maxcols 6 samplen 2
set style fill solid border linecolor rgb "white"

load "phase_key.gp"
phase[phase_count + 1] = "other"
shade[phase_count + 1] = "#c8c8c8"
do for [row = 1:words(timed)] {
  set label row phases_label[int(word(timed, row))] at 0, row - 0.2 offset 0, 0.7 noenhanced
}

# The columns of $phases are the edges between the phases, in percent.
plot for [p = 1:phase_count + 1] $phases using p:0:p:(column(p + 1)):($0 + 0.8):($0 + 1.2) \
       with boxxyerror linecolor rgb shade[p] title phase[p]
call "png.gp" "phases.png"
