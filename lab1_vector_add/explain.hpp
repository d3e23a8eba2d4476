// Puts a wrong vector sum into words.
#pragma once

#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "checker/checker.hpp"
#include "checker/words.hpp"
#include "operands.hpp"
#include "runtime/poison.hpp"

namespace lab1 {

using hpclab::checker::counted;
using hpclab::checker::TracedCall;

struct Mismatch {
  std::uint64_t n = 0;
  std::uint64_t count = 0;  // of wrong elements
  std::uint64_t first = 0;  // the rest describes the first of them
  Pair operands{};
  float expected = 0;
  float actual = 0;
};

inline std::string show(float value) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.begin(), text.end(), value).ptr};
}

constexpr float float_of(unsigned char byte) { return std::bit_cast<float>(0x01010101U * byte); }
inline constexpr float host_filler = float_of(hpclab::host_poison);
inline constexpr float device_filler = float_of(hpclab::device_poison);

inline std::string describe_first(const Mismatch& wrong) {
  const std::string at = "[" + std::to_string(wrong.first) + "]";
  const std::string expected = "expected " + show(wrong.expected);
  if (wrong.actual == host_filler) {
    return "c" + at + " was never written (" + expected + ").";
  }
  if (wrong.actual == device_filler) {
    return "c" + at + " came back from the device before any kernel wrote it (" + expected + ").";
  }
  return "c" + at + " is " + show(wrong.actual) + ", " + expected + " (a" + at + " = " +
         show(wrong.operands.a) + ", b" + at + " = " + show(wrong.operands.b) + ").";
}

inline std::string describe_extent(const Mismatch& wrong) {
  if (wrong.n == 1) return "";
  if (wrong.count == wrong.n) return " All " + std::to_string(wrong.n) + " elements are wrong.";
  if (wrong.first + wrong.count == wrong.n) {
    return wrong.first == 1 ? " Only the first element is right."
                            : " The first " + counted(wrong.first, "element") + " are right.";
  }
  return " Wrong: " + std::to_string(wrong.count) + " of " + counted(wrong.n, "element") + ".";
}

inline std::optional<std::string> suspect_copy(const Mismatch& wrong,
                                               const std::vector<TracedCall>& trace) {
  const std::uint64_t bytes = wrong.n * sizeof(float);
  std::uint64_t downloaded = 0;
  const TracedCall* download = nullptr;
  if (wrong.actual == host_filler && trace.size() > 1 && trace.back().kind == "upload" &&
      trace[trace.size() - 2].kind == "launch") {
    return trace.back().place + " copies to the device, after the launch. Should it copy from it?";
  }
  for (const TracedCall& call : trace) {
    if (call.kind == "launch") continue;
    if (call.amount == wrong.n) {
      return call.place + " copied " + counted(call.amount, "byte") + ", but " +
             counted(wrong.n, "float") + (wrong.n == 1 ? " takes " : " take ") +
             std::to_string(bytes) + ". Was the element count passed as bytes?";
    }
    if (call.kind == "download") {
      download = &call;
      downloaded += call.amount;
    }
  }
  if (download == nullptr || downloaded >= bytes) return std::nullopt;
  return download->place + " brought back " + std::to_string(downloaded) + " of c's " +
         counted(bytes, "byte") + ". Is the remainder of a division lost?";
}

inline std::optional<std::string> suspect_launch(const Mismatch& wrong,
                                                 const std::vector<TracedCall>& trace) {
  const auto is_launch = [](const TracedCall& call) { return call.kind == "launch"; };
  if (std::ranges::count_if(trace, is_launch) != 1) return std::nullopt;
  const TracedCall& launch = *std::ranges::find_if(trace, is_launch);
  const std::uint64_t threads = launch.amount * std::max<std::uint64_t>(launch.threads_in_block, 1);
  const std::string launched =
      launch.place + " launched " +
      (launch.threads_in_block == 0
           ? counted(threads, "work-item")
           : counted(launch.amount, "block") + " of " + counted(launch.threads_in_block, "thread"));
  if (wrong.actual != device_filler) return launched + ".";
  if (threads < wrong.n && wrong.first == threads) {
    return launched + ", fewer threads than elements. Is the block count rounded down, or fixed?";
  }
  if (threads >= wrong.n && wrong.first > 0) {
    return launched + ", enough for all. Does the index formula give each its own element?";
  }
  return launched + ".";
}

inline std::optional<std::string> suspect_value(const Mismatch& wrong) {
  for (const float other : {wrong.operands.a, wrong.operands.b, device_filler}) {
    if (wrong.actual == device_filler + other && wrong.actual != device_filler) {
      return "That is a sum with the filler of a new device buffer. Were a and b both uploaded, "
             "and before the kernel ran?";
    }
  }
  if (wrong.actual == host_filler + wrong.expected ||
      wrong.actual == device_filler + wrong.expected) {
    return "That is the sum, added to what c held before. Is it += instead of =?";
  }
  if (wrong.actual == wrong.operands.a) return "That is a's element alone. Is b added?";
  if (wrong.actual == wrong.operands.b) return "That is b's element alone. Is a added?";
  return std::nullopt;
}

inline hpclab::checker::Findings explain(const Mismatch& wrong,
                                         const std::vector<TracedCall>& trace) {
  hpclab::checker::Findings findings{describe_first(wrong) + describe_extent(wrong)};
  if (const std::optional<std::string> copy = suspect_copy(wrong, trace)) {
    findings.push_back(*copy);
    return findings;
  }
  for (const auto& cause : {suspect_value(wrong), suspect_launch(wrong, trace)}) {
    if (cause) findings.push_back(*cause);
  }
  return findings;
}

}  // namespace lab1
