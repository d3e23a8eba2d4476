#include "present/pictures.hpp"

#include <gif_lib.h>
#include <png.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <memory>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace hpclab {
namespace {

struct Greymap {
  int width = 0;
  int height = 0;
  std::vector<unsigned char> pixels;
};

bool is_at_end(std::istream& netpbm) { return netpbm.peek() == std::istream::traits_type::eof(); }

Greymap read_greymap(std::istream& netpbm) {
  constexpr int longest_side = 16384;
  const auto damaged = [] { return MachineError("the lab's checker drew a damaged picture"); };
  Greymap picture;
  std::string magic;
  int white = 0;
  netpbm >> magic >> picture.width >> picture.height >> white;
  netpbm.ignore();
  const auto is_side = [](int pixels) { return pixels >= 1 && pixels <= longest_side; };
  if (magic != "P5" || white != 255 || !is_side(picture.width) || !is_side(picture.height)) {
    throw damaged();
  }
  picture.pixels.resize(static_cast<std::size_t>(picture.width) *
                        static_cast<std::size_t>(picture.height));
  if (!netpbm.read(reinterpret_cast<char*>(picture.pixels.data()), std::ssize(picture.pixels))) {
    throw damaged();
  }
  return picture;
}

void encode_png(std::istream& netpbm, std::ostream& file) {
  Greymap picture = read_greymap(netpbm);
  while (!is_at_end(netpbm)) picture = read_greymap(netpbm);
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(picture.width),
                  .height = static_cast<png_uint_32>(picture.height),
                  .format = PNG_FORMAT_GRAY};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::vector<char> bytes(size);
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels.data(), 0,
                                nullptr) == 0) {
    throw MachineError(std::string("libpng failed: ") + image.message);
  }
  file.write(bytes.data(), static_cast<std::streamsize>(size));
}

// Failures to write are left in the stream's state.
class Animation {
 public:
  Animation(std::ostream& file, int width, int height)
      : gif_(EGifOpen(&file, write, nullptr), close) {
    require(gif_ ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, 256> greys{};
    for (std::size_t i = 0; i < greys.size(); ++i) {
      greys[i].Red = greys[i].Green = greys[i].Blue = static_cast<GifByteType>(i);
    }
    const ColorMapObject palette{.ColorCount = 256, .BitsPerPixel = 8, .Colors = greys.data()};
    EGifSetGifVersion(gif_.get(), true);
    require(EGifPutScreenDesc(gif_.get(), width, height, 8, 0, &palette));

    // Netscape's extension says how often to repeat, and 0 is for ever.
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    require(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
    require(EGifPutExtensionBlock(gif_.get(), for_ever.size(), for_ever.data()));
    require(EGifPutExtensionTrailer(gif_.get()));
  }

  void add(Greymap picture) {
    constexpr int hundredths_of_a_second = 8;
    const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                       .DelayTime = hundredths_of_a_second,
                                       .TransparentColor = NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    require(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    require(EGifPutImageDesc(gif_.get(), 0, 0, picture.width, picture.height, false, nullptr));
    require(EGifPutLine(gif_.get(), picture.pixels.data(), picture.width * picture.height));
  }

 private:
  static int write(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::ostream*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count);
    return count;
  }
  static void close(GifFileType* gif) { EGifCloseFile(gif, nullptr); }
  static void require(int status) {
    if (status != GIF_OK) throw MachineError("giflib could not encode the pictures");
  }

  std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
};

void encode_gif(std::istream& netpbm, std::ostream& file) {
  Greymap first = read_greymap(netpbm);
  Animation animation(file, first.width, first.height);
  animation.add(std::move(first));
  while (!is_at_end(netpbm)) animation.add(read_greymap(netpbm));
}

}  // namespace

void save_pictures(const fs::path& netpbm, const fs::path& file) {
  const std::string extension = lower(file.extension().string());
  if (extension != ".png" && extension != ".gif") {
    throw UsageError("a picture's name must end in .png or .gif, unlike " + file.string());
  }
  std::ifstream pictures(netpbm, std::ios::binary);
  std::ofstream saved(file, std::ios::binary);
  if (saved) (extension == ".png" ? encode_png : encode_gif)(pictures, saved);
  if (!saved.flush()) {
    throw UsageError("cannot write " + file.string() + ": " + std::strerror(errno));
  }
}

}  // namespace hpclab
