#include <gmock/gmock.h>

#include "harness/playground.hpp"
#include "measure/timings.hpp"
#include "support/errors.hpp"

namespace hpclab::test {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

// Format 1. Later versions must go on reading exactly this.
const std::string clean =
    "format,lab,step,device_kind,device,ranks,cpu,size,work,bytes,repeats,median_s,min_s,max_s,"
    "setup_s,upload_s,compute_s,download_s,copy_bytes_per_s,note\n"
    "1,lab,cuda,gpu,A GPU,1,A CPU,2^10,1024,12288,5,0.5,0.25,0.75,0.01,0.02,0.03,0.04,3e+12,\n"
    "1,lab,cuda,gpu,A GPU,1,A CPU,2^11,2048,24576,0,,,,,,,,,it does not fit\n";

// The same, with the optional columns.
const std::string whole =
    "format,lab,step,device_kind,device,ranks,cpu,size,work,bytes,repeats,median_s,min_s,max_s,"
    "setup_s,upload_s,compute_s,download_s,copy_bytes_per_s,note,"
    "exchange_s,hosts,gpus,added_latency_s,timeline_ns\n"
    "1,lab,cuda,gpu,A GPU,1,A CPU,2^10,1024,12288,5,0.5,0.25,0.75,0.01,0.02,0.03,0.04,3e+12,,"
    "0,1,1,0,\n"
    "1,lab,cuda,gpu,A GPU,1,A CPU,2^11,2048,24576,0,,,,,,,,,it does not fit,,1,1,0,\n";

std::string read_and_written(const std::string& text) {
  const Scratch scratch;
  const fs::path file = scratch.path() / "timings.csv";
  write_file(file, text);
  write_timings(file, read_timings(file, "lab"));
  return read_file(file);
}

TEST(TimingsFile, IsTheSameAfterASpreadsheetOrAnEditor) {
  const std::string semicolons = replace_all(replace_all(clean, ",", ";"), ".", ",");
  for (const std::string& text :
       {clean, semicolons, replace_all(clean, ",", "\t"), replace_all(clean, ",", " , "),
        "\xEF\xBB\xBF" + replace_all(clean, "\n", "\r\n"), "Lab 1, Tuesday\n\n" + semicolons,
        replace_all(clean, "\n", ",,\n,,,\n"), edited(clean, "0.25", "\"2.50E-01\""), clean + clean,
        clean + "# measured twice, at night\n", replace_all(clean, " ", "\u00A0")}) {
    EXPECT_EQ(read_and_written(text), whole) << text;
  }
}

TEST(TimingsFile, KeepsHostsLatencyAndATimeline) {
  const std::string text =
      edited(whole, ",0,1,1,0,\n", ",0.05,4,8,0.0002,compute 0 0 1500 exchange 1 20 900\n");
  EXPECT_EQ(read_and_written(text), text);
  EXPECT_THROW(read_and_written(edited(text, "exchange 1 20", "exchange 20")), UsageError);
}

TEST(TimingsFile, IsRefusedWithTheLineOfItsMistake) {
  const std::map<std::string, std::string> files = {
      {":1: there is no header", "elements,add_cpu\n1,2\n"},
      {":1: the column min_s is missing", edited(clean, "min_s", "least")},
      {":2: median_s is 'fast'", edited(clean, "0.5,", "fast,")},
      {":2: median_s is '0'", edited(clean, "0.5,0.25", "0,0")},
      {":2: max_s is 'inf'", edited(clean, "0.75", "inf")},
      {":2: a quote is misplaced", edited(clean, "2^10", "\"2^10")},
      {":2: format is '#REF!'", replace_all(clean, "\n1,", "\n#REF!,")},
      {":2: format is '2'", replace_all(clean, "\n1,", "\n2,")},
      {":2: lab is 'other'", replace_all(clean, "1,lab,", "1,other,")},
      {":3: work is '2048.5'", edited(clean, "2048", "2048.5")},
      {":3: this row has more cells", edited(clean, "not fit", "not,fit")}};
  for (const auto& file : files) {
    EXPECT_THAT([&] { read_and_written(file.second); },
                ThrowsMessage<UsageError>(HasSubstr("timings.csv" + file.first)));
  }
}

}  // namespace
}  // namespace hpclab::test
