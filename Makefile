# make             builds build/bin/hpclab
# make demo        grades lab 1's solution, and writes its report to build/demo/
# make test        runs the tests
# make lint        runs clang-format, clang-tidy and shellcheck
# make benchmark   measures the figures of docs/performance.md
# make starter     remakes starter_code/ from solutions/

JOBS ?= $(shell nproc)
MAKEFLAGS += --no-print-directory
HPCLAB = build/bin/hpclab
SOLUTION = solutions/lab1_vector_add

.PHONY: build demo test lint benchmark starter clean developer-build
.NOTPARALLEL:

build: packages-build build/CMakeFiles/configured
	@cmake --build build --parallel $(JOBS) --target hpclab

# Status 3 means that nothing failed, though this machine could not run some step.
demo: packages-course build
	$(HPCLAB) grade 1 --dir $(SOLUTION) || [ $$? = 3 ]
	$(HPCLAB) bench 1 --dir $(SOLUTION) --out build/demo || [ $$? = 3 ]
	$(HPCLAB) report 1 --dir $(SOLUTION) --out build/demo

test: packages-test developer-build
	@cmake --build build --parallel $(JOBS)
	ctest --test-dir build --parallel $(JOBS) --output-on-failure --no-tests=error $(if $(ONLY),-R '$(ONLY)')

lint: packages-lint
	scripts/lint.sh

benchmark: packages-test build
	benchmarks/edit_to_verdict.sh
	benchmarks/full_check.sh
	benchmarks/emulator.sh
	benchmarks/vector_add.sh
	benchmarks/hybrid_check.sh
	benchmarks/overlap.sh

starter: build
	@$(HPCLAB) starter

clean:
	rm -rf build

packages-%:
	@scripts/install-packages.sh $*

build/CMakeFiles/configured:
	@cmake -S . -B build --log-level=WARNING -DCMAKE_TARGET_MESSAGES=OFF
	@touch $@

developer-build: build/CMakeFiles/configured
	@cmake -S . -B build --log-level=WARNING -DHPCLAB_TESTS=ON
