// The processes that make a call together. single/ and mpi/ each implement this.
#pragma once

#include <string>
#include <string_view>

namespace hpclab::ranks {

void start();
void stop();

int own();
int count();
bool uses_mpi();
std::string node();

// Gives every rank the request that rank 0 has read.
std::string share(std::string_view request);

void wait_for_all();

// Around the student's function. In a traced call, the second ends the run if the ranks have left
// a message or a request behind.
void before_call();
void after_return();

}  // namespace hpclab::ranks
