// What you implement in lab 2. The grader compiles against the course's copy of this file.
//
// A board is `height` rows of `width` cells, row after row, and each is at least 1. It is a torus:
// the first row follows the last, and so does the first column. It may have more than 2^31 cells.
//
// Each evolve function reads the cells at `start`, and writes those of `game.generations` later
// to `end`. There may be no generations. Both arrays are ordinary host memory. The functions are
// called many times in one process, with different games.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "hpclab/phases.hpp"     // setup_s, upload_s, compute_s, download_s, exchange_s
#include "hpclab/stopwatch.hpp"  // hpclab::Stopwatch watch; double seconds = watch.lap();

using Cell = std::uint8_t;  // 1 is alive, and 0 is dead

// Bit n is set if a cell with n live neighbours, of its 8, is alive in the next generation.
struct Rule {
  unsigned birth;     // for a dead cell; Conway's Life has bit 3
  unsigned survival;  // for a live cell; Conway's Life has bits 2 and 3
};

struct Game {
  std::size_t width;
  std::size_t height;
  std::size_t generations;
  Rule rule;
};

// ---- sequential.cpp ----

// Writes the next generation of `row` to `next`. `above` and `below` are the rows beside it.
void step_row(const Cell* above, const Cell* row, const Cell* below, Cell* next, std::size_t width,
              Rule rule);
Phases evolve(const Game& game, const Cell* start, Cell* end);

// ---- cuda.cu, opencl.cpp and one_device.cpp ----

// Rows that live on a device, between two halo rows. Its faces are its own first and last row.
// Each transfer has finished when it returns, and concerns the current generation.
class DeviceStrip {
 public:
  virtual ~DeviceStrip() = default;

  virtual void upload(const Cell* cells) = 0;
  virtual void download(Cell* cells) = 0;
  virtual void download_faces(Cell* top, Cell* bottom) = 0;
  virtual void upload_halos(const Cell* above, const Cell* below) = 0;

  // Queues the next generation of `count` rows from `first`, and does not wait. Row 0 is the top
  // face, and `count` is at least 1.
  virtual void start_rows(std::size_t first, std::size_t count) = 0;
  // Waits for the rows that were started, and makes their generation the current one.
  virtual void finish_generation() = 0;
};

// On the current device. `rows` is at least 1.
std::unique_ptr<DeviceStrip> make_device_strip(const Game& game, std::size_t rows);
Phases evolve_on_device(const Game& game, const Cell* start, Cell* end);

// ---- mpi.cpp ----
//
// The grader has called MPI_Init. It asks strip_of() which rows each rank owns, and `start` and
// `end` hold those rows alone. Rank 0's phases are the ones that count.

struct Strip {
  std::size_t first_row;
  std::size_t rows;  // may be 0
};

Strip strip_of(std::size_t height, int rank, int ranks);

// Sends this rank's faces to its neighbours, and receives theirs. Every rank with rows calls it.
void exchange_halos(const Game& game, const Cell* top, const Cell* bottom, Cell* above,
                    Cell* below);
Phases evolve_strip(const Game& game, Strip strip, const Cell* start, Cell* end);

// ---- cuda_mpi.cpp, opencl_mpi.cpp and hybrid.cpp ----

// Counts from 0 on each node. Every rank must call these two, even one without rows.
int rank_within_node();
void choose_device();
Phases evolve_hybrid(const Game& game, Strip strip, const Cell* start, Cell* end);

// ---- overlap.cpp ----

Phases evolve_overlapped(const Game& game, Strip strip, const Cell* start, Cell* end);

// ---- mpi_2d.cpp ----

struct Block {
  std::size_t first_row;
  std::size_t rows;
  std::size_t first_column;
  std::size_t columns;
};

// It must not communicate: one rank may be asked about all of them.
Block block_of(std::size_t width, std::size_t height, int rank, int ranks);
// `start` and `end` have block.columns cells in a row.
Phases evolve_block(const Game& game, Block block, const Cell* start, Cell* end);
