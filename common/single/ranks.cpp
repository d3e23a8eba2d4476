// A call that one process makes alone.

#include "runtime/ranks.hpp"

namespace hpclab::ranks {

void start() {}
void stop() {}
int own() { return 0; }
int count() { return 1; }
bool uses_mpi() { return false; }
std::string node() { return {}; }
std::string share(std::string_view request) { return std::string(request); }
void wait_for_all() {}
void before_call() {}
void after_return() {}

}  // namespace hpclab::ranks
