#include "mpi/watch.hpp"

#include <algorithm>
#include <cstring>

#include "hpclab/stopwatch.hpp"
#include "mpi/referee.hpp"
#include "mpi/world.hpp"
#include "runtime/ranks.hpp"

namespace hpclab::mpi {
namespace {

// Only spares short waits the cost of a report. No finding depends on it.
constexpr double patience_s = 0.02;

// A report is this, and then the journal's operations from `first` on.
struct ReportHead {
  Stop stop;
  std::size_t first;
};

struct WatchedSource {
  std::size_t index;
  MPI_Request pending;
  std::vector<int> members;
};

struct Watch {
  bool is_on = false;
  bool is_peeking = false;
  Journals journals;  // only rank 0 fills in the others'
  std::vector<WatchedSource> sources;
  bool has_news = false;
  std::size_t first_unreported = 0;
  std::vector<char> report;
  MPI_Request report_pending = MPI_REQUEST_NULL;
  Referee referee;
  Ruling ruling = Ruling::none;
};

Watch watch;

Journal& own_journal() { return watch.journals.at(static_cast<std::size_t>(ranks::own())); }

Operation& amend(std::size_t index) {
  watch.has_news = true;
  watch.first_unreported = std::min(watch.first_unreported, index);
  return own_journal().operations.at(index);
}

void take_stand(const Stop& stop, const std::vector<std::size_t>& awaited) {
  watch.has_news = true;
  own_journal().stop = stop;
  for (const std::size_t index : awaited) amend(index).is_awaited = stop.stance != Stance::running;
}

// Never blocks, since rank 0 may be busy for a long time.
void send_report() {
  if (!has_finished(watch.report_pending) || !watch.has_news) return;
  const std::vector<Operation>& operations = own_journal().operations;
  const ReportHead head{own_journal().stop, watch.first_unreported};
  const std::size_t bytes = (operations.size() - head.first) * sizeof(Operation);
  watch.report.resize(sizeof head + bytes);
  std::memcpy(watch.report.data(), &head, sizeof head);
  if (bytes > 0) std::memcpy(&watch.report[sizeof head], &operations[head.first], bytes);
  PMPI_Isend(watch.report.data(), static_cast<int>(watch.report.size()), MPI_BYTE, 0, report_tag,
             driver_comm(), &watch.report_pending);
  watch.first_unreported = operations.size();
  watch.has_news = false;
}

bool has_come(int tag, MPI_Status& status) {
  int found = 0;
  PMPI_Iprobe(MPI_ANY_SOURCE, tag, driver_comm(), &found, &status);
  return found != 0;
}

std::vector<char> take(const MPI_Status& status) {
  int size = 0;
  PMPI_Get_count(&status, MPI_BYTE, &size);
  std::vector<char> bytes(static_cast<std::size_t>(size));
  MPI_Request pending = MPI_REQUEST_NULL;
  PMPI_Irecv(bytes.data(), size, MPI_BYTE, status.MPI_SOURCE, status.MPI_TAG, driver_comm(),
             &pending);
  yield_until([&] { return has_finished(pending); });
  return bytes;
}

void read_reports() {
  for (MPI_Status status; has_come(report_tag, status);) {
    const std::vector<char> report = take(status);
    ReportHead head{};
    std::memcpy(&head, report.data(), sizeof head);
    const std::size_t bytes = report.size() - sizeof head;
    Journal& journal = watch.journals.at(static_cast<std::size_t>(status.MPI_SOURCE));
    journal.stop = head.stop;
    journal.operations.resize(head.first + bytes / sizeof(Operation));
    if (bytes > 0) std::memcpy(&journal.operations[head.first], &report[sizeof head], bytes);
    watch.has_news = true;
  }
}

void read_ruling() {
  MPI_Status status;
  if (has_come(ruling_tag, status)) watch.ruling = static_cast<Ruling>(take(status).at(0));
}

void give_ruling() {
  watch.has_news = false;
  const Ruling ruling = watch.referee.rule(watch.journals);
  if (ruling == Ruling::none) return;
  watch.ruling = ruling;
  const auto code = static_cast<char>(ruling);
  for (int rank = 1; rank < world_size(); ++rank) {
    MPI_Request pending = MPI_REQUEST_NULL;
    PMPI_Isend(&code, 1, MPI_BYTE, rank, ruling_tag, driver_comm(), &pending);
    yield_until([&] { return has_finished(pending); });
  }
}

// One turn of a rank that has taken its stand. `is_overdue` lets rank 0 rule on an unfinished call.
void confer(bool is_overdue) {
  note_sources();
  if (ranks::own() != 0) {
    send_report();
    read_ruling();
    return;
  }
  read_reports();
  if (watch.has_news && (is_overdue || all_have_returned(watch.journals))) give_ruling();
}

class Timer {
 public:
  bool has_passed(double limit_s) {
    elapsed_s_ += stopwatch_.lap();
    return elapsed_s_ > limit_s;
  }

 private:
  Stopwatch stopwatch_;
  double elapsed_s_ = 0;
};

}  // namespace

void begin_following() {
  watch = {};
  watch.is_on = true;
  watch.journals.resize(static_cast<std::size_t>(world_size()));
}

bool is_following() { return watch.is_on; }

void end_following() {
  take_stand({Stance::returned}, {});
  Timer timer;
  yield_until([&] {
    confer(timer.has_passed(patience_s));
    return watch.ruling == Ruling::all_clear;
  });
  yield_until([] { return has_finished(watch.report_pending); });
  watch = {};
}

std::size_t record(const Operation& operation) {
  own_journal().operations.push_back(operation);
  return own_journal().operations.size() - 1;
}

const Operation& recorded(std::size_t index) { return own_journal().operations.at(index); }

void watch_source(std::size_t index, MPI_Request pending, const std::vector<int>& members) {
  watch.sources.push_back({index, pending, members});
}

void note_sources() {
  watch.is_peeking = true;
  std::erase_if(watch.sources, [](const WatchedSource& source) {
    int finished = 0;
    MPI_Status status;
    PMPI_Request_get_status(source.pending, &finished, &status);
    if (finished == 0) return false;
    amend(source.index).peer = source.members.at(static_cast<std::size_t>(status.MPI_SOURCE));
    return true;
  });
  watch.is_peeking = false;
}

bool is_source_unknown(MPI_Request pending) {
  return std::any_of(watch.sources.begin(), watch.sources.end(),
                     [&](const WatchedSource& source) { return source.pending == pending; });
}

bool sends_are_buffered() { return watch.ruling == Ruling::buffer_sends; }

void wait_until(const std::function<bool()>& done, const char* function, Stance stance,
                const std::vector<std::size_t>& awaited) {
  if (!watch.is_on) return yield_until(done);
  Timer timer;
  bool is_done = false;
  yield_until([&] { return (is_done = done()) || timer.has_passed(patience_s); });
  if (is_done) return;
  take_stand({stance, site_of(function)}, awaited);
  yield_until([&] {
    confer(true);
    return done();
  });
  take_stand({}, awaited);
}

void await_better_report() {
  constexpr double moment_s = 2;
  if (!watch.is_on) return;
  take_stand({}, {});
  Timer timer;
  yield_until([&] {
    confer(true);
    return timer.has_passed(moment_s);
  });
}

bool is_peeking() { return watch.is_peeking; }

}  // namespace hpclab::mpi
