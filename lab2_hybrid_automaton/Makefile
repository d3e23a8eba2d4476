# make check, grade or report, on the starter code. DIR=solution names another folder of step files.
DIR ?= starter
HPCLAB = ../build/bin/hpclab
include starter/Makefile

.PHONY: build
check grade report: build
build:
	@$(MAKE) --no-print-directory -C .. build
