#include "ui/platform/image.hpp"

#include <SDL.h>

namespace cardhall::ui {
namespace {

/// Averages along rows and swaps the axes, so that two calls blur both ways.
Mask blur_rows_and_turn(const Mask& mask, int reach) {
    Mask result({mask.height, mask.width});
    const float share = 1 / static_cast<float>(2 * reach + 1);
    for (int y = 0; y < mask.height; ++y) {
        float sum = 0;
        for (int x = 0; x < reach; ++x) sum += mask.get(x, y);
        for (int x = 0; x < mask.width; ++x) {
            sum += mask.get(x + reach, y) - mask.get(x - reach - 1, y);
            result.at(y, x) = sum * share;
        }
    }
    return result;
}

/// The mean of the pixels under a square `side` wide, which is at most 2, weighted by their alpha.
Colour sample(const Image& image, Point centre, float side) {
    const auto share = [&](int cell, float middle) {
        return clamp_unit((side + 1) / 2 - std::abs(static_cast<float>(cell) - middle)) / side;
    };
    Colour sum{.alpha = 0};
    for (int y = nearest_int(centre.y) - 1; y <= nearest_int(centre.y) + 1; ++y) {
        for (int x = nearest_int(centre.x) - 1; x <= nearest_int(centre.x) + 1; ++x) {
            const Colour one = unpack(image.get(x, y));
            const float weight = one.alpha * share(x, centre.x) * share(y, centre.y);
            sum = {sum.red + one.red * weight, sum.green + one.green * weight,
                   sum.blue + one.blue * weight, sum.alpha + weight};
        }
    }
    return sum.alpha > 0 ? sum.lit(1 / sum.alpha) : sum;
}

}  // namespace

void blend(std::uint32_t& pixel, Colour colour) {
    if (colour.alpha <= 0.002F) return;
    if (colour.alpha >= 1 || pixel >> 24U == 0) {
        pixel = pack(colour);
        return;
    }
    const Colour under = unpack(pixel);
    const float alpha = colour.alpha + under.alpha * (1 - colour.alpha);
    Colour result = mix(under, colour, colour.alpha / alpha);
    result.alpha = alpha;
    pixel = pack(result);
}

void stamp(Image& image, const Mask& mask, int left, int top, Paint paint) {
    for (int y = 0; y < mask.height; ++y) {
        const Colour colour =
            mix(paint.top, paint.bottom, static_cast<float>(y) / static_cast<float>(mask.height));
        for (int x = 0; x < mask.width; ++x) {
            if (image.has(left + x, top + y)) {
                blend(image.at(left + x, top + y), colour.faded(mask.get(x, y)));
            }
        }
    }
}

Mask alpha_of(SDL_Surface* surface) {
    if (!surface) return {};
    Image image({surface->w, surface->h});
    SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                      surface->pitch, SDL_PIXELFORMAT_ARGB8888, image.cells.data(), surface->w * 4);
    Mask mask(image.size());
    std::ranges::transform(image.cells, mask.cells.begin(),
                           [](std::uint32_t pixel) { return unpack(pixel).alpha; });
    return mask;
}

void add_mask(Mask& onto, const Mask& mask, int left, int top) {
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            if (!onto.has(left + x, top + y)) continue;
            float& cell = onto.at(left + x, top + y);
            cell = std::min(1.F, cell + mask.get(x, y));
        }
    }
}

Mask blurred(Mask mask, float radius) {
    // Two box blurs each way are near enough to a Gaussian.
    const int reach = std::max(1, nearest_int(radius / 2));
    for (int pass = 0; pass < 4; ++pass) mask = blur_rows_and_turn(mask, reach);
    return mask;
}

Mask thickened(const Mask& mask, float radius) {
    Mask result(mask.size());
    const int reach = static_cast<int>(std::ceil(radius));
    for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across) {
            const float away = length({static_cast<float>(across), static_cast<float>(down)});
            const float weight = clamp_unit(radius + 1 - away);
            // The outer ring of the disc is enough: strokes are wider than the gaps it leaves.
            if (weight == 0 || (away > 0 && away < radius - 1.5F)) continue;
            for (int y = 0; y < mask.height; ++y) {
                for (int x = 0; x < mask.width; ++x) {
                    float& cell = result.at(x, y);
                    cell = std::max(cell, mask.get(x + across, y + down) * weight);
                }
            }
        }
    }
    return result;
}

Image turned(const Image& image, float degrees, float shrink, PixelSize size) {
    const auto middle = [](PixelSize of) {
        return Point{static_cast<float>(of.width - 1), static_cast<float>(of.height - 1)} * 0.5F;
    };
    const Point across = rotated({shrink, 0}, -degrees);
    const Point down = rotated({0, shrink}, -degrees);
    Image result(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Point offset = Point{static_cast<float>(x), static_cast<float>(y)} - middle(size);
            result.at(x, y) = pack(
                sample(image, middle(image.size()) + across * offset.x + down * offset.y, shrink));
        }
    }
    return result;
}

Image greyed(Image image) {
    for (std::uint32_t& pixel : image.cells) {
        const Colour colour = unpack(pixel);
        const float grey = 0.8F * (0.3F * colour.red + 0.59F * colour.green + 0.11F * colour.blue);
        pixel = pack({grey, grey, grey * 1.06F, colour.alpha});
    }
    return image;
}

}  // namespace cardhall::ui
