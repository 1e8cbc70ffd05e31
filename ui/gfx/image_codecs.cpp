#include "ui/gfx/image_codecs.hpp"

#include <SDL_image.h>

#include <memory>
#include <string_view>
#include <vector>

namespace cardhall::ui {
namespace {

Result<std::string> encode_image(const Image& image, int (*save)(SDL_Surface*, SDL_RWops*)) {
    start_image_codecs();
    // With no padding after a row, which SDL_image's own JPEG writer would not skip.
    std::vector<std::uint8_t> pixels(image.cells.size() * 3);
    SDL_ConvertPixels(image.width, image.height, SDL_PIXELFORMAT_ARGB8888, image.cells.data(),
                      image.width * 4, SDL_PIXELFORMAT_RGB24, pixels.data(), image.width * 3);
    const SdlHandle<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
        pixels.data(), image.width, image.height, 24, image.width * 3, SDL_PIXELFORMAT_RGB24));
    // SDL_image does not notice a write that fails, so there is room for the worst case.
    std::string bytes(image.bytes() * 2 + 65536, '\0');
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> memory(
        SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    if (!surface || !memory || save(surface.get(), memory.get()) != 0) return fail(SDL_GetError());
    return bytes.substr(0, static_cast<std::size_t>(SDL_RWtell(memory.get())));
}

}  // namespace

void start_image_codecs() {
    [[maybe_unused]] static const int started = IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG);
}

Result<std::string> png_at_300_dpi(const Image& image) {
    using namespace std::string_view_literals;
    // A chunk with its length and checksum: 11,811 pixels to the metre, across and down.
    constexpr auto density = "\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76"sv;
    constexpr std::size_t end_of_header = 33;
    Result<std::string> bytes = encode_image(
        image, [](SDL_Surface* surface, SDL_RWops* to) { return IMG_SavePNG_RW(surface, to, 0); });
    if (bytes) bytes->insert(end_of_header, density);
    return bytes;
}

Result<std::string> jpeg_of(const Image& image) {
    return encode_image(image, [](SDL_Surface* surface, SDL_RWops* to) {
        return IMG_SaveJPG_RW(surface, to, 0, 92);
    });
}

}  // namespace cardhall::ui
