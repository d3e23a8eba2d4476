.PHONY: opencl cuda clean

NVCC ?= nvcc

opencl: fahrenheit_opencl
cuda: fahrenheit_cuda

# fahrenheit.cl is not named here: the program compiles it each time that it runs.
fahrenheit_opencl: fahrenheit_opencl.cpp
	g++ -std=c++17 -O2 -Wall -Wextra fahrenheit_opencl.cpp -o fahrenheit_opencl -lOpenCL

fahrenheit_cuda: fahrenheit.cu
	$(NVCC) -std=c++17 -O2 -Xcompiler -Wall,-Wextra fahrenheit.cu -o fahrenheit_cuda

clean:
	rm -f fahrenheit_opencl fahrenheit_cuda
