#include <cstring>
#include <fstream>
#include <stdexcept>
#include <utility>

#include "runtime/driver.hpp"
#include "runtime/poison.hpp"
#include "runtime/ranks.hpp"
#include "runtime/request.hpp"

namespace hpclab {

Case::Case(std::string data_folder) : data_folder_(std::move(data_folder)) {}

std::size_t Case::parameter(const std::string& name) {
  return std::stoull(request().values.at(name));
}

template <typename Move>
void Case::Layout::walk(std::size_t& file_offset, std::span<std::byte> tile, Move move) const {
  const std::size_t pitch = width * element_bytes;
  const std::size_t stretch = own.columns == width ? tile.size() : own.columns * element_bytes;
  std::size_t place = file_offset + own.first_row * pitch + own.first_column * element_bytes;
  for (std::size_t done = 0; done < tile.size(); done += stretch, place += pitch) {
    move(reinterpret_cast<char*>(&tile[done]), static_cast<std::streamsize>(stretch),
         static_cast<std::streamoff>(place));
  }
  file_offset += height * pitch;
}

bool Case::holds_whole_arrays() { return ranks::own() == 0; }

void* Case::add_input(const std::string& name, const Layout& layout) {
  const std::span<std::byte> bytes =
      inputs_.emplace_back(name, layout.own.rows * layout.own.columns, layout.element_bytes)
          .bytes();
  std::ifstream file(data_folder_ + "/input", std::ios::binary);
  layout.walk(input_offset_, bytes, [&](char* data, std::streamsize size, std::streamoff place) {
    file.seekg(place).read(data, size);
  });
  if (!file) throw std::runtime_error("the driver could not read its input");
  return bytes.data();
}

void* Case::add_output(const std::string& name, const Layout& layout) {
  output_layouts_.push_back(layout);
  const std::size_t count = layout.own.rows * layout.own.columns;
  return outputs_.emplace_back(name, count, layout.element_bytes).bytes().data();
}

void Case::poison_outputs() const {
  for (const FencedArray& array : outputs_) {
    array.set_writable(true);
    std::memset(array.bytes().data(), host_poison, array.bytes().size());
  }
}

void Case::freeze_outputs() const {
  for (const FencedArray& array : outputs_) array.set_writable(false);
}

void Case::save_outputs() const {
  // Opened for reading too, which keeps what the other ranks have written.
  std::ofstream file(data_folder_ + "/output", std::ios::binary | std::ios::in);
  std::size_t offset = 0;
  for (std::size_t i = 0; i < outputs_.size(); ++i) {
    output_layouts_[i].walk(offset, outputs_[i].bytes(),
                            [&](const char* data, std::streamsize size, std::streamoff place) {
                              file.seekp(place).write(data, size);
                            });
  }
  if (!file.flush()) throw std::runtime_error("the driver could not write its output");
}

}  // namespace hpclab
