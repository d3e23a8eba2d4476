// Every case of every catalogue gets the verdict and the diagnosis that it names.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "catalogue/mistake.hpp"
#include "harness/playground.hpp"

namespace hpclab::test {

void PrintTo(const Mistake& mistake, std::ostream* stream) { *stream << mistake.name; }

namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::string file_with(const Mistake& mistake, const Playground& ground, const std::string& text) {
  const Step& step = mistake.lab.step(mistake.step);
  Words names = step.files;
  if (const auto* task = std::get_if<FunctionStep>(&step.task)) {
    for (const std::string& used : task->uses) append(names, mistake.lab.step(used).files);
  }
  for (const std::string& name : names) {
    if (contains(read_file(ground.work() / name), text)) return name;
  }
  throw std::runtime_error("no file of the step has: " + text);
}

void make(const Mistake& mistake, Playground& ground) {
  write_files(ground.work(), mistake.files);
  if (mistake.source) {
    write_file(ground.work() / mistake.lab.step(mistake.step).files.front(), *mistake.source);
  }
  for (std::size_t i = 0; i < mistake.replace.size(); i += 2) {
    const std::string& old = mistake.replace[i];
    ground.edit(file_with(mistake, ground, old), old, mistake.replace[i + 1]);
  }
  for (std::size_t i = 0; i < mistake.lab_edits.size(); i += 2) {
    ground.edit_lab(mistake.lab_edits[i], mistake.lab_edits[i + 1]);
  }
}

Words expected_texts(const Mistake& mistake, const Playground& ground) {
  Words texts = mistake.says;
  if (mistake.blames.empty()) return texts;
  const std::string name = file_with(mistake, ground, mistake.blames);
  texts.push_back(
      fmt::format("{}:{}", name, line_with(read_file(ground.work() / name), mistake.blames)));
  return texts;
}

void expect_verdict(const Mistake& mistake, Playground& ground) {
  make(mistake, ground);
  static unsigned seed = 0;  // each repeat of a test in one process gets another
  const Assessment result = ground.assess(mistake.items.empty() ? "check" : "grade",
                                          {mistake.step, "--seed", std::to_string(++seed)});
  const std::string& printed = result.outcome.out;
  std::cout << printed;
  const nlohmann::json& step = result.step(mistake.step);
  EXPECT_EQ(step.at("status"), mistake.status);
  for (const auto& [name, status] : mistake.items) {
    EXPECT_EQ(result.item(mistake.step, name).at("status"), status) << name;
  }
  for (const std::string& text : expected_texts(mistake, ground)) {
    EXPECT_THAT(printed, HasSubstr(text));
  }
  EXPECT_LE(lines_of(printed).size(), 30);
  if (mistake.status == "failed") {
    EXPECT_EQ(result.outcome.code, 1);
  } else if (mistake.says.empty()) {
    EXPECT_THAT(step.at("notes"), IsEmpty());
    EXPECT_THAT(step.at("flags"), IsEmpty());
  }
}

class Catalogue : public ::testing::TestWithParam<Mistake> {
 protected:
  void SetUp() override {
    if (GetParam().needs == "gpu" && !has_gpu()) GTEST_SKIP() << "there is no NVIDIA GPU";
    if (GetParam().needs == "no gpu" && has_gpu()) GTEST_SKIP() << "there is an NVIDIA GPU";
    if (GetParam().needs == "sandbox" && !has_sandbox()) GTEST_SKIP() << "there is no sandbox";
  }
};

TEST_P(Catalogue, Holds) {
  Playground ground(GetParam().lab);
  expect_verdict(GetParam(), ground);
}

class WithoutSandbox : public Catalogue {};

TEST_P(WithoutSandbox, Holds) {
  Playground ground(GetParam().lab);
  ground.stand_in("bwrap", "echo 'bwrap: No permissions to create new namespace' >&2; exit 1");
  expect_verdict(GetParam(), ground);
}

template <typename Keep>
auto those(Keep keep) {
  std::vector<Mistake> mistakes = all_mistakes();
  std::erase_if(mistakes, std::not_fn(keep));
  return ::testing::ValuesIn(mistakes);
}

bool scores_speed(const Mistake& mistake) {
  return mistake.status == "passed" && mistake.items.contains(item::speed);
}

bool is_harmful(const Mistake& mistake) { return mistake.file == "harm"; }

std::string mistake_name(const ::testing::TestParamInfo<Mistake>& info) {
  return fmt::format("lab{}_{}_{}", info.param.lab.number(), info.param.file, info.param.name);
}

INSTANTIATE_TEST_SUITE_P(, Catalogue, those(std::not_fn(scores_speed)), mistake_name);
INSTANTIATE_TEST_SUITE_P(Alone, Catalogue, those(scores_speed), mistake_name);
INSTANTIATE_TEST_SUITE_P(, WithoutSandbox, those(is_harmful), mistake_name);

}  // namespace
}  // namespace hpclab::test
