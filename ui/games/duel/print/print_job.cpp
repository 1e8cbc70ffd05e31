#include "ui/games/duel/print/print_job.hpp"

#include <algorithm>
#include <thread>
#include <tuple>
#include <utility>

#include "engine/text/languages.hpp"
#include "ui/games/duel/print/paper_faces.hpp"

namespace cardhall::ui::print {
namespace {

/// Each keeps frames and backdrops of its own.
constexpr unsigned most_painters = 6;

/// Each card once, and beside those that share its frame and backdrop, which are dear to paint.
std::vector<duel::CardId> painting_order(const PrintRun& run) {
    std::vector<duel::CardId> cards = run.cards;
    std::ranges::sort(cards, {}, [&](duel::CardId id) {
        const duel::Definition& card = (*run.pool)[id];
        return std::tie(card.faction, card.type, card.art.backdrop, card.id);
    });
    cards.erase(std::unique(cards.begin(), cards.end()), cards.end());
    return cards;
}

}  // namespace

PrintJob::PrintJob(PrintOrder order, const Fonts& fonts, const Glyphs& glyphs)
    : order_(std::move(order)),
      fonts_(fonts),
      glyphs_(glyphs),
      to_paint_(painting_order(order_.run)),
      result_(std::async(std::launch::async, [this] { return run(); })) {}

float PrintJob::progress() const {
    return static_cast<float>(done_) / static_cast<float>(to_paint_.size());
}

Result<Printed> PrintJob::run() {
    const PrintDraft draft(order_.destination);
    const Result<std::size_t> cards =
        draft.prepare().and_then([&] { return write_to(draft.path()); });
    if (!cards) return fail(cards.error());
    return draft.deliver().map([&](const Path& path) {
        return Printed{path, *cards,
                       order_.destination.format == Format::pdf ? pages_for(*cards) : 0};
    });
}

Result<std::size_t> PrintJob::write_to(const Path& draft) {
    const Result<std::unique_ptr<PrintOutput>> output = open_output(order_, draft);
    if (!output) return fail(output.error());
    std::vector<std::future<Result<>>> painters(
        std::clamp(std::thread::hardware_concurrency(), 1U, most_painters));
    for (std::future<Result<>>& painter : painters)
        painter = std::async(std::launch::async, [&] { return paint_next_cards(**output); });
    for (std::future<Result<>>& painter : painters) {
        if (const Result<> painted = painter.get(); !painted) return fail(painted.error());
    }
    if (is_stopped_) return fail(error_of("error.print.cancelled"));
    return (*output)->finish();
}

Result<> PrintJob::paint_next_cards(PrintOutput& output) {
    PaperFaces faces(*order_.run.pool, catalogue_of(order_.language), fonts_, glyphs_);
    for (std::size_t next = begun_++; next < to_paint_.size() && !is_stopped_; next = begun_++) {
        if (Result<> added = output.add(to_paint_[next], faces.paint(to_paint_[next])); !added) {
            is_stopped_ = true;
            return added;
        }
        ++done_;
    }
    return {};
}

}  // namespace cardhall::ui::print
