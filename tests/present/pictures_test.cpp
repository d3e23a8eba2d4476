#include "present/pictures.hpp"

#include <gif_lib.h>
#include <gmock/gmock.h>
#include <png.h>

#include "support/errors.hpp"

namespace hpclab {
namespace {

using testing::HasSubstr;

// The first pixels look like white space, which must not be taken for part of the header.
const std::string first_pixels = "\n \x01\x7F\xFE\xFF";
const std::string second_pixels = "abcdef";

class SavedPictures : public testing::Test {
 protected:
  fs::path save(const std::string& name) const {
    write_file(netpbm, content);
    save_pictures(netpbm, scratch.path() / name);
    return scratch.path() / name;
  }

  Scratch scratch;
  fs::path netpbm = scratch.path() / "pictures.pgm";
  std::string content = "P5\n3 2\n255\n" + first_pixels + "P5\n3 2\n255\n" + second_pixels;
};

TEST_F(SavedPictures, APngHasTheLastPicture) {
  png_image image{.version = PNG_IMAGE_VERSION};
  ASSERT_NE(png_image_begin_read_from_file(&image, save("board.PNG").c_str()), 0);
  std::string pixels(PNG_IMAGE_SIZE(image), ' ');
  ASSERT_NE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr), 0);
  EXPECT_EQ(image.width, 3);
  EXPECT_EQ(pixels, second_pixels);
}

TEST_F(SavedPictures, AGifHasEveryPictureAndLoops) {
  const fs::path file = save("board.gif");
  GifFileType* gif = DGifOpenFileName(file.c_str(), nullptr);
  ASSERT_NE(gif, nullptr);
  ASSERT_EQ(DGifSlurp(gif), GIF_OK);
  std::vector<std::string> frames;
  frames.reserve(static_cast<std::size_t>(gif->ImageCount));
  for (int i = 0; i < gif->ImageCount; ++i) {
    frames.emplace_back(gif->SavedImages[i].RasterBits, gif->SavedImages[i].RasterBits + 6);
  }
  DGifCloseFile(gif, nullptr);
  EXPECT_THAT(frames, testing::ElementsAre(first_pixels, second_pixels));
  EXPECT_THAT(read_file(file), HasSubstr("NETSCAPE2.0"));
}

TEST_F(SavedPictures, AFileThatCannotBeWrittenIsTheUsersMistake) {
  EXPECT_THROW(save("missing/board.png"), UsageError);
  EXPECT_THROW(save("missing/board.gif"), UsageError);
  EXPECT_THROW(save("board.jpg"), UsageError);
}

TEST_F(SavedPictures, APictureThatIsCutShortIsNot) {
  content.pop_back();
  EXPECT_THROW(save("board.gif"), MachineError);
}

}  // namespace
}  // namespace hpclab
