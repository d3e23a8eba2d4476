# make check            is my code right? Add STEP=cuda for one step.
# make grade            the points, with timing code and speed
# make report           measures every size, then writes report/report.html

DIR ?= .
HPCLAB ?= $(firstword $(wildcard ../hpclab ../../build/bin/hpclab) hpclab)

# Status 3 means that nothing failed, though this machine could not run some step.
.PHONY: check grade report
check grade:
	@"$(HPCLAB)" $@ 2 $(STEP) --dir "$(DIR)" || [ $$? = 3 ]

# A step that is unfinished, or that cannot run here, is left out of the report.
report:
	@"$(HPCLAB)" bench 2 $(STEP) --dir "$(DIR)" --out "$(DIR)/report" || \
	  case $$? in 1 | 3) ;; *) exit 1 ;; esac
	@"$(HPCLAB)" report 2 --dir "$(DIR)" --out "$(DIR)/report"
