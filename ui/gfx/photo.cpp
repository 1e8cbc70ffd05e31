#include "ui/gfx/photo.hpp"

#include <SDL_image.h>

#include <cstring>

#include "engine/core/picture_file.hpp"
#include "ui/gfx/image_codecs.hpp"

namespace cardhall::ui {
namespace {

/// For the surfaces whose format SDL_image gives wrongly: `read` makes a pixel from its bytes.
Image image_from_bytes(const SDL_Surface& surface, const auto& read) {
    Image image({surface.w, surface.h});
    const auto* row = static_cast<const std::uint8_t*>(surface.pixels);
    for (int y = 0; y < surface.h; ++y, row += surface.pitch) {
        const std::uint8_t* bytes = row;
        for (int x = 0; x < surface.w; ++x, bytes += surface.format->BytesPerPixel)
            image.at(x, y) = read(bytes);
    }
    return image;
}

/// A JPEG stores its inks inverted: 255 is none.
std::uint32_t pixel_from_inks(const std::uint8_t* inks) {
    const auto light = [&](int ink) { return (std::uint32_t{inks[ink]} * inks[3] + 127) / 255; };
    return 0xff000000U | light(0) << 16U | light(1) << 8U | light(2);
}

std::uint32_t pixel_from_grey_and_alpha(const std::uint8_t* bytes) {
    return std::uint32_t{bytes[1]} << 24U | bytes[0] * 0x010101U;
}

Result<Image> decode_photo(const PictureFile& picture) {
    start_image_codecs();
    SDL_RWops* stream =
        SDL_RWFromConstMem(picture.bytes.data(), static_cast<int>(picture.bytes.size()));
    if (!stream) return fail(SDL_GetError());
    const bool is_png = picture.header.type == PictureType::png;
    SdlHandle<SDL_Surface> surface(is_png ? IMG_LoadPNG_RW(stream) : IMG_LoadJPG_RW(stream));
    SDL_RWclose(stream);
    if (!surface) return fail(SDL_GetError());

    // Inks come labelled as colour and alpha, and grey with a clear shade as 16-bit colour.
    if (picture.header.is_cmyk && surface->format->Amask != 0)
        return image_from_bytes(*surface, pixel_from_inks);
    if (surface->format->BytesPerPixel == 2)
        return image_from_bytes(*surface, pixel_from_grey_and_alpha);
    // Of a 16-bit clear colour, SDL_image takes the low bytes, while the pixels keep the high ones.
    if (const auto clear = picture.header.clear_colour) {
        const auto part = [&](unsigned shift) { return static_cast<Uint8>(*clear >> shift); };
        SDL_SetColorKey(surface.get(), SDL_TRUE,
                        SDL_MapRGB(surface->format, part(16), part(8), part(0)));
    }
    surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_ARGB8888, 0));
    if (!surface) return fail(SDL_GetError());
    return image_from_bytes(*surface, [](const std::uint8_t* bytes) {
        std::uint32_t pixel = 0;
        std::memcpy(&pixel, bytes, sizeof pixel);
        return pixel;
    });
}

struct PixelShare {
    int from;
    float weight;
};

/// What each of `wanted` pixels along one axis takes from the middle of `stored` ones, when it is
/// `step` of them wide.
std::vector<std::vector<PixelShare>> pixel_shares(int stored, int wanted, double step) {
    // A window no narrower than a stored pixel blends neighbours where the picture is enlarged.
    const double reach = std::max(step, 1.0) / 2;
    std::vector<std::vector<PixelShare>> shares;
    for (int i = 0; i < wanted; ++i) {
        const double middle = stored / 2.0 + (i + 0.5 - wanted / 2.0) * step;
        const double low = std::max(middle - reach, 0.0);
        const double high = std::min<double>(middle + reach, stored);
        std::vector<PixelShare>& parts = shares.emplace_back();
        for (int from = static_cast<int>(low); from < high; ++from) {
            const double overlap = std::min<double>(from + 1, high) - std::max<double>(from, low);
            parts.push_back({from, static_cast<float>(overlap / (high - low))});
        }
    }
    return shares;
}

/// Colours count by their alpha, or those hidden in clear pixels would fringe the edges.
std::uint32_t average_pixel(const Image& image, const std::vector<PixelShare>& columns,
                            const std::vector<PixelShare>& rows) {
    Colour sum{.alpha = 0};
    for (const PixelShare row : rows) {
        for (const PixelShare column : columns) {
            const Colour colour = unpack(image.get(column.from, row.from));
            const float weight = row.weight * column.weight * colour.alpha;
            sum = {sum.red + colour.red * weight, sum.green + colour.green * weight,
                   sum.blue + colour.blue * weight, sum.alpha + weight};
        }
    }
    return sum.alpha > 0 ? pack(sum.lit(1 / sum.alpha)) : 0;
}

Image resampled_to_fill(const Image& image, PixelSize size) {
    Image result(size);
    if (result.cells.empty()) return result;
    const double step = std::min(static_cast<double>(image.width) / size.width,
                                 static_cast<double>(image.height) / size.height);
    const auto columns = pixel_shares(image.width, size.width, step);
    auto pixel = result.cells.begin();
    for (const auto& rows : pixel_shares(image.height, size.height, step)) {
        for (const auto& column : columns) *pixel++ = average_pixel(image, column, rows);
    }
    return result;
}

/// The size with its sides swapped, for the EXIF orientations that lay a picture on its side.
PixelSize oriented_size(PixelSize size, int orientation) {
    return orientation >= 5 ? PixelSize{size.height, size.width} : size;
}

Image turned_upright(const Image& stored, int orientation) {
    const bool flips_x = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool flips_y =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image upright(oriented_size(stored.size(), orientation));
    for (int y = 0; y < stored.height; ++y) {
        for (int x = 0; x < stored.width; ++x) {
            (orientation >= 5 ? upright.at(y, x) : upright.at(x, y)) =
                stored.get(flips_x ? stored.width - 1 - x : x, flips_y ? stored.height - 1 - y : y);
        }
    }
    return upright;
}

}  // namespace

Result<Image> load_photo(const Path& file, PixelSize size) {
    const Result<PictureFile> picture = read_picture_file(file);
    if (!picture) return fail(picture.error());
    const Result<Image> stored = decode_photo(*picture);
    if (!stored) {
        return fail(at_place(file.string(),
                             error_of("error.client.bad_picture", {{"cause", stored.error()}})));
    }
    // The crop is the same either way up, so only the small picture need be turned.
    const int orientation = picture->header.orientation;
    return turned_upright(resampled_to_fill(*stored, oriented_size(size, orientation)),
                          orientation);
}

}  // namespace cardhall::ui
