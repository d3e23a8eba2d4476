#include "runtime/ledger.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <set>

#include "runtime/activity.hpp"
#include "runtime/poison.hpp"
#include "runtime/request.hpp"

namespace hpclab::ledger {
namespace {

struct Object {
  std::string_view function;
  Stack stack;
  int references = 1;
};

struct Books {
  std::mutex mutex;
  std::map<const void*, Object> objects;
  std::set<std::string_view> failed_functions;
  std::atomic<bool> any_failed;
};

// Never destroyed: the destructor of a student's static object may still release something.
Books& books() {
  static auto* const instance = new Books;
  return *instance;
}

}  // namespace

void call_failed(std::string_view function, std::string_view error, std::string_view hint,
                 const Stack& stack) {
  const std::scoped_lock lock(books().mutex);
  books().failed_functions.insert(function);
  books().any_failed = true;
  emit(EventKind::error, std::string(function) + " failed with " + std::string(error) + ".", stack);
  if (!hint.empty()) emit(EventKind::detail, hint);
}

void call_succeeded(std::string_view function) {
  if (!books().any_failed) return;
  const std::scoped_lock lock(books().mutex);
  if (books().failed_functions.erase(function) > 0) emit(EventKind::recovered, function);
}

void created(const void* handle, std::string_view function) {
  if (handle == nullptr || !request().traced) return;
  const std::scoped_lock lock(books().mutex);
  books().objects[handle] = {function, current_stack()};
}

void retained(const void* handle) {
  const std::scoped_lock lock(books().mutex);
  const auto found = books().objects.find(handle);
  if (found != books().objects.end()) ++found->second.references;
}

void released(const void* handle) {
  const std::scoped_lock lock(books().mutex);
  const auto found = books().objects.find(handle);
  if (found != books().objects.end() && --found->second.references == 0) {
    books().objects.erase(found);
  }
}

void forget_objects() {
  const std::scoped_lock lock(books().mutex);
  books().objects.clear();
}

void report_live_objects() {
  if (!request().traced) return;
  const std::scoped_lock lock(books().mutex);
  for (const auto& [handle, object] : books().objects) {
    emit(EventKind::live, object.function, object.stack);
  }
}

void report_launch(std::size_t blocks, std::size_t threads_in_block, const Stack& stack) {
  emit(EventKind::launch, std::to_string(blocks) + " " + std::to_string(threads_in_block), stack);
}

void report_copy(EventKind direction, std::size_t bytes) {
  if (!request().traced) return;
  emit(direction, std::to_string(bytes), current_stack());
  activity::count_traffic(direction == EventKind::upload ? Phase::upload : Phase::download, bytes);
}

void check_fence(std::span<const unsigned char> fence, std::size_t bytes, const Stack& made_at) {
  const auto last = std::find_if(fence.rbegin(), fence.rend(),
                                 [](unsigned char byte) { return byte != fence_poison; });
  if (last == fence.rend()) return;
  const auto beyond = static_cast<std::size_t>(fence.rend() - last);
  const auto in_bytes = [](std::size_t count) {
    return std::to_string(count) + (count == 1 ? " byte" : " bytes");
  };
  emit(EventKind::fault,
       "made a device buffer of " + in_bytes(bytes) + ", and a kernel wrote " + in_bytes(beyond) +
           " past its end.",
       made_at);
  const std::size_t used = bytes + beyond;
  emit(EventKind::detail, used == bytes * sizeof(float) || used == bytes * sizeof(double)
                              ? "Was the element count passed as bytes?"
                              : "Does every thread check that its index is below the length?");
}

}  // namespace hpclab::ledger
