# The measurements of timings.csv. `hpclab report` rewrites this file; edit the other scripts.
#
# Series i has name[i], ranks[i], phases_label[i], its step's number step[i], and delayed[i], which
# is 1 if its messages were delayed. Its points are `$points index (i - 1)`.
# These list series by number:
#   shown     all of them
#   compared  those with a baseline to compare with
#   parallel  those of the compared that have several ranks
#   outermost those with the fewest or the most ranks of their step
#   timed     those that reported their phases; each has a row in $phases
work_unit = {{{work_unit}}}
array name[{{count}}]
array ranks[{{count}}]
array phases_label[{{count}}]
array step[{{count}}]
array delayed[{{count}}]
{{#series}}
name[{{number}}] = {{{name}}}; ranks[{{number}}] = {{ranks}}; phases_label[{{number}}] = {{{phases_label}}}
step[{{number}}] = {{step}}; delayed[{{number}}] = {{delayed}}
{{/series}}
shown = "{{shown}}"
compared = "{{compared}}"
parallel = "{{parallel}}"
outermost = "{{outermost}}"
timed = "{{timed}}"
phase_count = {{phase_count}}

# The columns of $points. Times are in seconds, and NaN is a missing value.
WORK = 1; BYTES = 2; TOTAL = 3; FASTEST = 4; SLOWEST = 5; COMPUTE = 6; BASELINE = 7; COPY_RATE = 8

$points << END
{{{points}}}END

$phases << END
{{{phases}}}END

# Curve i of the speed-up against ranks is `$scaling index (i - 1)`: ranks, and speed-up.
scalings = {{scaling_count}}
array scaling_name[scalings + 1]
array scaling_step[scalings + 1]
{{#scalings}}
scaling_name[{{number}}] = {{{name}}}; scaling_step[{{number}}] = {{step}}
{{/scalings}}
$scaling << END
{{{scaling}}}END

# A row of $timeline is a bar: its timeline, its rank, its phase from 1, its start and its end.
timelines = {{timeline_count}}
array timeline_ranks[timelines + 1]
array timeline_name[timelines + 1]
{{#timelines}}
timeline_name[{{number}}] = {{{name}}}; timeline_ranks[{{number}}] = {{ranks}}
{{/timelines}}
$timeline << END
{{{timeline}}}END
