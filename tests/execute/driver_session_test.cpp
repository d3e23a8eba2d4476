#include "execute/driver_session.hpp"

#include <gmock/gmock.h>

namespace hpclab::test {
namespace {

// Open MPI reads each rank from a terminal, which hands over a line and its end separately.
TEST(DriverSession, HearsRanksWhoseLinesCutIntoEachOther) {
  const std::string output =
      "@hpclab\tready\t0\t\t@hpclab\tready\t1\t\t\n\n"
      "@hpclab\ttime\t0\t\t0.1@hpclab\tdone\t1\t\t\n25 0 0 0.0625 0\n"
      "@hpclab\tdone\t0\t\t\n";
  const Scratch data;
  write_file(data.path() / "events", "");
  DriverSession session({.words = {"printf", "%s", output}}, 2, data.path() / "events");
  const Reply reply = session.call({}, 1, "");
  EXPECT_FALSE(reply.ending);
  ASSERT_EQ(reply.timings.size(), 1);
  EXPECT_EQ(reply.timings[0].total_s, 0.125);
}

TEST(DriverSession, TakesOnlyBulkEventsFromTheirFileAndEachOnce) {
  const Scratch data;
  write_file(data.path() / "events", "@hpclab\tupload\t0\t\t8\n@hpclab\tfault\t0\t\tno\n");
  const std::string done = "@hpclab\tdone\t0\t\t\n";
  DriverSession session({.words = {"printf", "%s", "@hpclab\tready\t0\t\t\n" + done + done}}, 1,
                        data.path() / "events");
  const Reply first = session.call({}, 1, "");
  EXPECT_TRUE(first.has(EventKind::upload));
  EXPECT_FALSE(first.has(EventKind::fault));
  EXPECT_FALSE(session.call({}, 1, "").has(EventKind::upload));
}

}  // namespace
}  // namespace hpclab::test
