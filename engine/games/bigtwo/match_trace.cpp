#include "engine/games/bigtwo/match_trace.hpp"

#include <fmt/ranges.h>

#include "engine/games/bigtwo/narration.hpp"
#include "engine/games/standard/match_trace.hpp"

namespace cardhall::bigtwo {
namespace {

class BigTwoMatchTrace final : public standard::CardMatchTrace<BigTwo> {
public:
    using CardMatchTrace::CardMatchTrace;

private:
    std::optional<std::vector<Card>> shuffled_by(const Event& event, const View&) const override {
        if (event.kind != EventKind::deal) return std::nullopt;
        return std::vector(CardSet::whole_deck().begin(), CardSet::end());
    }

    std::vector<Reading> facts(const View& view) const override {
        const Board& board = view.board;
        std::vector<std::string> passed;
        passed.reserve(board.passed.size());
        for (const Seat seat : board.passed) passed.push_back(wording.name(seat));
        return {
            reading("turn", std::to_string(view.turn)),
            reading("phase",
                    board.opener
                        ? say("bigtwo.opens", {{"card", standard::label_of(*board.opener)}})
                    : board.to_beat.empty()
                        ? say("bigtwo.leads")
                        : say("bigtwo.answers", {{"player", wording.name(board.played_by)}})),
            reading("passed", passed.empty() ? "–" : fmt::format("{}", fmt::join(passed, ", ")))};
    }

    std::vector<ZoneList> middle(const View& view, const State* secrets) const override {
        const Board& board = view.board;
        const CardSet earlier = board.played - board.to_beat;
        std::size_t out = board.played.size();
        for (const standard::Holding& holding : board.circle.seats) out += holding.count;
        return {zone(view, {{}, "table"}, say("zone.table"), board.to_beat, board.to_beat.size()),
                zone(view, {{}, "played"}, say("zone.played"), earlier, earlier.size()),
                zone(view, {{}, "aside"}, say("zone.aside"),
                     secrets != nullptr ? secrets->aside : CardSet{},
                     standard::deck_size - std::min(out, standard::deck_size))};
    }

    Reading worth(Card card, const View& view) const override {
        return reading("height", std::to_string(view.options.rank_rule().height(card) + 1));
    }

    Action move_with(Card card) const override { return {Move::play, {card}}; }
};

}  // namespace

std::unique_ptr<MatchTrace> make_match_trace(const Rules& rules, const Recording& recording,
                                             Viewer viewer, const WordingContext& wording) {
    return std::make_unique<BigTwoMatchTrace>(rules, recording, viewer, wording);
}

}  // namespace cardhall::bigtwo
