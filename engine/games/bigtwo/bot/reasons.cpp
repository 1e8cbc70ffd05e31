#include "engine/games/bigtwo/bot/reasons.hpp"

#include "engine/games/bigtwo/bot/plan.hpp"
#include "engine/games/standard/words.hpp"

namespace cardhall::bigtwo {

Message reason_for(const View& view, const Action& better, const Action& other) {
    const standard::Circle& circle = view.board.circle;
    const CardSet hand = circle.seats[index_of(circle.active)].shown;
    if (better.cards == hand) return {"reason.goes_out"};
    const Plan plan = plan_for(hand, view.options);
    const auto is_broken_by = [](const Group& group, const Action& move) {
        return group.cards != move.cards && !(group.cards & move.cards).empty();
    };
    const auto about = [](std::string key, CardSet cards) {
        return Message{std::move(key), {{"cards", standard::labels_of(cards)}}};
    };
    for (std::size_t i = plan.size(); i-- > 0;) {
        if (is_broken_by(plan[i], other) && (plan[i].cards & better.cards).empty())
            return about(plan[i].size > 1 ? "reason.bigtwo.keeps_together" : "reason.bigtwo.saves",
                         plan[i].cards);
    }
    if (better.cards.empty()) return about("reason.bigtwo.saves", other.cards);
    const int burden = group_of(better.cards, view.options).burden;
    if (!other.cards.empty() && group_of(other.cards, view.options).burden < std::min(burden, 0))
        return about("reason.bigtwo.saves", other.cards);
    if (burden < 0) return {"reason.bigtwo.takes_lead"};
    const std::size_t left = plan_for(hand - better.cards, view.options).size();
    const std::size_t otherwise = plan_for(hand - other.cards, view.options).size();
    if (left >= otherwise) return {};
    return {"reason.bigtwo.fewer_plays",
            {{"left", std::to_string(left)}, {"otherwise", std::to_string(otherwise)}}};
}

}  // namespace cardhall::bigtwo
