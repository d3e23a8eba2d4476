#pragma once

#include <condition_variable>
#include <cstddef>
#include <mutex>

namespace hpclab {

// Something that threads share, such as a machine's cores and memory.
class Capacity {
 public:
  // Waits until its share, a fraction of the whole, is free. One that is too large runs alone.
  class Claim {
   public:
    Claim(Capacity& capacity, double share) : capacity_(capacity), share_(share) {
      std::unique_lock lock(capacity_.mutex_);
      capacity_.freed_.wait(
          lock, [&] { return capacity_.claims_ == 0 || capacity_.taken_ + share_ <= 1 + 1e-9; });
      ++capacity_.claims_;
      capacity_.taken_ += share_;
    }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() {
      const std::scoped_lock lock(capacity_.mutex_);
      --capacity_.claims_;
      capacity_.taken_ -= share_;
      capacity_.freed_.notify_all();
    }

   private:
    Capacity& capacity_;
    double share_;
  };

 private:
  std::mutex mutex_;
  std::condition_variable freed_;
  std::size_t claims_ = 0;
  double taken_ = 0;
};

}  // namespace hpclab
