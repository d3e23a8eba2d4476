#include "judge/speed.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "course/submission.hpp"
#include "judge/steps.hpp"
#include "machine/host.hpp"
#include "support/errors.hpp"

namespace hpclab {
namespace {

constexpr int least_rounds = 2;
constexpr int most_rounds = 6;
constexpr int calls_in_round = 2;                   // the first also warms up
constexpr double impossible_bytes_a_second = 1e12;  // beyond any host's memory

struct Contestant {
  const Job& job;
  const Program& program;
  double best_s = std::numeric_limits<double>::infinity();
};

// Each round has a new process, so that nothing of one contestant runs beside the other. Each call
// has a new input, and is judged.
std::optional<Verdict> time_round(Contestant& contestant, const Target& target, const Case& problem,
                                  std::uint64_t& seed) {
  Runner runner(contestant.job, contestant.program, target, problem);
  for (int call = 0; call < calls_in_round; ++call) {
    const Case fresh = problem.with_seed(++seed);
    const Trial trial = runner.judge(fresh);
    if (!trial.passed()) return runner.verdict(fresh, trial);
    contestant.best_s = std::min(contestant.best_s, trial.reply.timings.front().total_s);
  }
  return std::nullopt;
}

Program build_reference(const Job& job, const Target& target) {
  const auto built = prepare_program(job, target.device);
  if (const auto* program = std::get_if<Program>(&built)) return *program;
  // The compiler's message would quote the solution.
  throw MachineError("the reference does not compile here");
}

Verdict rank(const std::vector<Tier>& tiers, double own_s, double reference_s) {
  const double ratio = own_s / reference_s;
  const std::string headline =
      fmt::format("{}, {:.2f} times the reference's {}", format_seconds(own_s), ratio,
                  format_seconds(reference_s));
  const Lines goal{fmt::format("All the points are for at most {} times.", tiers.front().within)};
  for (const Tier& tier : tiers) {
    if (ratio <= tier.within) {
      return {Status::passed, headline, &tier == &tiers.front() ? Lines{} : goal, tier.share};
    }
  }
  return failure(headline, goal);
}

}  // namespace

std::optional<std::string> speed_obstacle(const Job& job, const Target& target) {
  if (device_of(job.step.function().backend) == Backend::opencl && !target.device.is_gpu) {
    return "the speed of OpenCL on a CPU is not scored";
  }
  if (is_emulator(job.step.function().backend, target.device)) {
    return "the speed of emulated CUDA is not scored";
  }
  if (target.ranks > usable_cores()) return "the speed of ranks that share a core is not scored";
  if (read_submission(job.lab, job.step, job.reference).state != Submission::State::written) {
    return "there is no reference to time against; --reference names its folder";
  }
  return std::nullopt;
}

void judge_speed(const Job& job, const Program& program, const Target& target, const Case& problem,
                 Judgement& judgement) {
  const std::vector<Tier>& tiers = job.step.function().tiers;
  Job reference_job = job;
  reference_job.folder = job.reference;
  const Program reference_program = build_reference(reference_job, target);
  Contestant student{job, program};
  Contestant reference{reference_job, reference_program};
  std::uint64_t seed = problem.seed;
  for (int round = 1; round <= most_rounds; ++round) {
    if (const std::optional<Verdict> wrong = time_round(student, target, problem, seed)) {
      judgement.verdict = *wrong;
      return;
    }
    if (time_round(reference, target, problem, seed)) {
      throw MachineError("the reference fails here");
    }
    // Only a result that would cost points, and that noise could explain, is measured further.
    const double ratio = student.best_s / reference.best_s;
    const bool is_clear = ratio <= tiers.front().within || ratio > 5 * tiers.back().within;
    if (round >= least_rounds && is_clear) break;
  }
  judgement.items[item::speed] = rank(tiers, student.best_s, reference.best_s);
  if (student.best_s * impossible_bytes_a_second < static_cast<double>(problem.bytes)) {
    judgement.flags.push_back(fmt::format("No memory could deliver {} in {}. Is the time forged?",
                                          format_bytes(problem.bytes),
                                          format_seconds(student.best_s)));
  }
}

}  // namespace hpclab
