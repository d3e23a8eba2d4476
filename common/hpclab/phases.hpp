#pragma once

// Seconds that one call spent in each phase, summed over its loop. No moment belongs to two phases.
struct Phases {
  double setup_s;     // choosing a device, allocating, building a program
  double upload_s;    // transfers to the device
  double compute_s;   // the kernel or the loop, until it has finished
  double download_s;  // transfers from the device
  double exchange_s;  // communication with the other ranks, waiting included
};
