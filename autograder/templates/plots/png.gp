# Draws the last plot once more, as the PNG file whose name is the first argument.
if (!exists("height")) { height = 520 }
set terminal pngcairo size 1720,2 * height font "DejaVu Sans,21" linewidth 2 pointscale 2 background "white"
set output ARG1
replot
