#include "ui/games/duel/print/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/system.hpp"
#include "ui/games/duel/print/card_page.hpp"
#include "ui/gfx/image_codecs.hpp"

namespace cardhall::ui::print {
namespace {

/// Copies of a card share one picture in the file.
class PdfOutput final : public PrintOutput {
public:
    PdfOutput(const PrintOrder& order, File file) : order_(order), pdf_(std::move(file)) {}

    Result<> add(duel::CardId card, std::span<const Image> faces) override {
        for (const Image& face : faces) {
            const Result<std::string> jpeg = jpeg_of(face);
            if (!jpeg) return fail(jpeg.error());
            const std::scoped_lock lock(mutex_);
            // Another thread's write has failed, and only that thread knows why.
            if (pdf_.has_failed()) return {};
            pictures_[card].push_back(pdf_.add_jpeg(*jpeg, face.size()));
            if (pdf_.has_failed()) return fail(last_file_error(order_.destination.path));
        }
        return {};
    }

    Result<std::size_t> finish() override {
        std::vector<PdfObject> all;
        for (const duel::CardId card : order_.run.cards)
            all.insert(all.end(), pictures_[card].begin(), pictures_[card].end());
        for (std::span<const PdfObject> rest = all; !rest.empty();) {
            const std::span<const PdfObject> page =
                rest.first(std::min(rest.size(), cards_per_page));
            pdf_.add_page(size_of(order_.paper), page_drawing(order_.paper, page), page);
            rest = rest.subspan(page.size());
        }
        if (!pdf_.finish(order_.run.title.in(order_.language)))
            return fail(last_file_error(order_.destination.path));
        return all.size();
    }

private:
    const PrintOrder& order_;
    std::mutex mutex_;
    PdfWriter pdf_;
    std::map<duel::CardId, std::vector<PdfObject>> pictures_;
};

/// A file for each copy. Its number keeps the order, and keeps apart cards of one name.
class PictureOutput final : public PrintOutput {
public:
    PictureOutput(const PrintOrder& order, Path folder)
        : order_(order), folder_(std::move(folder)) {}

    Result<> add(duel::CardId card, std::span<const Image> faces) override {
        const std::vector<duel::CardId>& cards = order_.run.cards;
        const std::size_t digits = std::max<std::size_t>(2, std::to_string(cards.size()).size());
        const std::string name = slug_of((*order_.run.pool)[card].name(order_.language), "card");
        for (std::size_t part = 0; part < faces.size(); ++part) {
            const Result<std::string> png = png_at_300_dpi(faces[part]);
            if (!png) return fail(png.error());
            const std::string ending = part == 0 ? "" : fmt::format("_{}", part + 1);
            for (std::size_t place = 0; place < cards.size(); ++place) {
                if (cards[place] != card) continue;
                const Result<> written = replace_file(
                    folder_ / fmt::format("{:0{}}_{}{}.png", place + 1, digits, name, ending),
                    *png);
                if (!written)
                    return fail(at_place(order_.destination.path.string(),
                                         written.error().without_place()));
                ++count_;
            }
        }
        return {};
    }

    Result<std::size_t> finish() override { return count_.load(); }

private:
    const PrintOrder& order_;
    Path folder_;
    std::atomic<std::size_t> count_ = 0;
};

}  // namespace

Result<std::unique_ptr<PrintOutput>> open_output(const PrintOrder& order, const Path& draft) {
    if (order.destination.format == Format::pictures)
        return std::make_unique<PictureOutput>(order, draft);
    File file = open_file(draft, "wbx");
    if (!file) return fail(last_file_error(order.destination.path));
    return std::make_unique<PdfOutput>(order, std::move(file));
}

}  // namespace cardhall::ui::print
