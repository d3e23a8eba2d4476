// The program around a student's function: PROGRAM DATA_FOLDER DEVICE_ADDRESS.
// For each request it loads a case, times the call, and saves the output. It never sees the
// expected answer.

#include <unistd.h>

#include <cstdio>
#include <sstream>
#include <string>
#include <vector>

#include "hpclab/stopwatch.hpp"
#include "runtime/activity.hpp"
#include "runtime/device.hpp"
#include "runtime/driver.hpp"
#include "runtime/events.hpp"
#include "runtime/last_words.hpp"
#include "runtime/page_trap.hpp"
#include "runtime/ranks.hpp"
#include "runtime/request.hpp"

namespace hpclab {
namespace {

struct Measurement {
  double total_s;
  Reported reported;
};

Measurement time_call(const Case& loaded, const Call& call) {
  loaded.poison_outputs();
  device::wait_until_idle();
  ranks::wait_for_all();
  LastWords::restart_clock();
  activity::begin();
  device::before_call(loaded);
  ranks::before_call();

  Stopwatch watch;
  const Reported reported = call();
  LastWords::note_return();
  ranks::after_return();
  const bool left_work_running = delay_is_pending();
  device::wait_until_idle();
  ranks::wait_for_all();
  const double total_s = watch.lap();

  lift_page_traps();
  if (left_work_running) {
    emit(EventKind::fault, "returned while a copy or a kernel that it had queued was unfinished.");
  }
  device::after_call();
  return {total_s, reported};
}

void report(const Measurement& measured) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text.precision(9);
  text << measured.total_s;
  for (const double seconds : measured.reported.seconds) text << ' ' << seconds;
  emit(EventKind::time, text.str());
}

void report_overruns(const std::deque<FencedArray>& arrays) {
  for (const FencedArray& array : arrays) {
    if (const auto index = array.overrun()) {
      emit(EventKind::fault, "wrote " + array.name() + "[" + std::to_string(*index) +
                                 "]; the length of " + array.name() + " is " +
                                 std::to_string(array.count()) + ".");
    }
  }
}

void serve_request(const std::string& data_folder) {
  Case loaded(data_folder);
  const LastWords last_words(loaded);
  const Call call = bind_call(loaded);
  std::vector<Measurement> measurements(request().repeats);
  for (Measurement& measured : measurements) measured = time_call(loaded, call);
  loaded.freeze_outputs();
  alarm(0);
  report_overruns(loaded.inputs());
  report_overruns(loaded.outputs());
  loaded.save_outputs();
  activity::report();
  if (ranks::own() != 0) return;
  for (const Measurement& measured : measurements) report(measured);
}

void serve(const std::string& data_folder, const std::string& device_address) {
  open_bulk_events(data_folder);
  ranks::start();
  device::start(device_address);
  emit(EventKind::ready);
  while (true) {
    const std::string line = ranks::share(ranks::own() == 0 ? read_request() : "");
    if (line.empty()) break;
    begin_request(line);
    serve_request(data_folder);
    std::fflush(stdout);
    emit(EventKind::done);
  }
  ranks::stop();
}

}  // namespace
}  // namespace hpclab

// NOLINTNEXTLINE(bugprone-exception-escape): LastWords reports it, with the line that threw
int main(int argc, char** argv) {
  if (argc != 3) return 2;
  hpclab::serve(argv[1], argv[2]);
}
