.PHONY: opencl cuda emulated clean

CUDA_HOME ?= /usr/local/cuda
HPCLAB ?= ../../build/bin/hpclab

opencl: traffic_opencl
cuda: traffic_cuda
emulated: traffic_emulated

traffic.o: traffic.cpp stretch.hpp
	mpicxx -std=c++17 -O2 -c traffic.cpp

# stretch.cl is not named here: the program compiles it each time that it runs.
traffic_opencl: traffic.o stretch_opencl.cpp
	mpicxx -std=c++17 -O2 traffic.o stretch_opencl.cpp -o traffic_opencl -lOpenCL

# Each compiler gets its own half. mpicxx links, and must be told of the CUDA runtime.
traffic_cuda: traffic.o stretch_cuda.cu
	nvcc -std=c++17 -O2 -c stretch_cuda.cu
	mpicxx traffic.o stretch_cuda.o -o traffic_cuda \
	  -L$(CUDA_HOME)/lib64 -Wl,-rpath,$(CUDA_HOME)/lib64 -lcudart

# The other way round, which suits a real nvcc too: nvcc links, and calls mpicxx in place of g++.
traffic_emulated: traffic.o stretch_cuda.cu
	$(HPCLAB) nvcc -ccbin mpicxx -std=c++17 -O2 traffic.o stretch_cuda.cu -o traffic_emulated

clean:
	rm -f traffic_opencl traffic_cuda traffic_emulated *.o
