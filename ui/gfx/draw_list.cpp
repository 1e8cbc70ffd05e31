#include "ui/gfx/draw_list.hpp"

#include <SDL.h>

#include <utility>

namespace cardhall::ui {
namespace {

PixelRect reach_of(const Blit& blit) {
    PixelRect area = blit.place;
    if (blit.angle != 0) {
        const Point half{static_cast<float>(area.width) / 2, static_cast<float>(area.height) / 2};
        const Point one = rotated(half, blit.angle);
        const Point other = rotated({half.x, -half.y}, blit.angle);
        const int across = nearest_int(std::max(std::abs(one.x), std::abs(other.x)) - half.x) + 3;
        const int down = nearest_int(std::max(std::abs(one.y), std::abs(other.y)) - half.y) + 3;
        area = {area.x - across, area.y - down, area.width + 2 * across, area.height + 2 * down};
    }
    return blit.clip ? area & *blit.clip : area;
}

bool is_resampled(const Blit& blit) {
    if (!blit.sprite) return false;
    const int margins = 2 * blit.sprite->margin();
    return blit.angle != 0 || blit.sprite->size() != PixelSize{blit.place.width - margins,
                                                               blit.place.height - margins};
}

bool is_solid(const Blit& blit) {
    return blit.tint >> 24U == 255 && blit.angle == 0 && (!blit.sprite || blit.sprite->is_opaque());
}

void put(SDL_Renderer* renderer, const Blit& blit, PixelRect within) {
    const SDL_Rect clip{within.x, within.y, within.width, within.height};
    const SDL_Rect place{blit.place.x, blit.place.y, blit.place.width, blit.place.height};
    const auto part = [&](unsigned shift) { return static_cast<Uint8>(blit.tint >> shift); };
    const SDL_BlendMode mode = is_solid(blit) ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    SDL_RenderSetClipRect(renderer, &clip);
    if (!blit.sprite) {
        SDL_SetRenderDrawBlendMode(renderer, mode);
        SDL_SetRenderDrawColor(renderer, part(16), part(8), part(0), part(24));
        SDL_RenderFillRect(renderer, &place);
        return;
    }
    SDL_Texture* texture = blit.sprite->texture(renderer);
    if (!texture) return;
    SDL_SetTextureColorMod(texture, part(16), part(8), part(0));
    SDL_SetTextureAlphaMod(texture, part(24));
    SDL_SetTextureBlendMode(texture, mode);
    if (blit.angle == 0) {
        SDL_RenderCopy(renderer, texture, nullptr, &place);
    } else {
        SDL_RenderCopyEx(renderer, texture, nullptr, &place, blit.angle, nullptr, SDL_FLIP_NONE);
    }
}

}  // namespace

void DrawList::spoil(PixelRect area) {
    area = area & window_;
    if (area.empty()) return;
    for (auto other = damage_.begin(); other != damage_.end();) {
        if ((*other & area).empty()) {
            ++other;
        } else {
            area = area | *other;
            damage_.erase(other);
            other = damage_.begin();
        }
    }
    damage_.push_back(area);
}

/// Blits that both frames have, in the same order, need nothing.
void DrawList::spoil_differences() {
    auto old = shown_.begin();
    for (const Blit& blit : blits_) {
        const auto same = std::find(old, shown_.end(), blit);
        if (same == shown_.end()) {
            spoil(reach_of(blit));
            continue;
        }
        for (; old != same; ++old) spoil(reach_of(*old));
        ++old;
    }
    for (; old != shown_.end(); ++old) spoil(reach_of(*old));
}

void DrawList::close(PixelSize window, PixelRect overdrawn) {
    damage_.clear();
    const PixelRect whole{0, 0, window.width, window.height};
    if (std::exchange(window_, whole) != whole) spoil(whole);
    spoil(overdrawn);
    spoil(std::exchange(overdrawn_, overdrawn));
    spoil_differences();
    // SDL samples a part of a stretched sprite differently from the whole, which leaves a seam.
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        for (const Blit& blit : blits_) {
            if (!is_resampled(blit)) continue;
            const PixelRect reach = reach_of(blit) & window_;
            const auto cuts = [&](PixelRect area) {
                return !(area & reach).empty() && (area & reach) != reach;
            };
            if (std::ranges::none_of(damage_, cuts)) continue;
            spoil(reach);
            has_grown = true;
        }
    }
    shown_ = blits_;
}

void DrawList::show(SDL_Renderer* renderer) const {
    for (const PixelRect area : damage_) {
        const bool has_backdrop = !blits_.empty() && is_solid(blits_.front()) &&
                                  (reach_of(blits_.front()) & area) == area;
        if (!has_backdrop) put(renderer, {.place = area, .tint = pack(colours::night)}, area);
        for (const Blit& blit : blits_) {
            const PixelRect within = reach_of(blit) & area;
            if (!within.empty()) put(renderer, blit, within);
        }
    }
    SDL_RenderSetClipRect(renderer, nullptr);
}

}  // namespace cardhall::ui
