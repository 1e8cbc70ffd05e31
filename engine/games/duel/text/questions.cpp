#include "engine/games/duel/text/questions.hpp"

#include <algorithm>

#include "engine/games/duel/text/ability_writer.hpp"
#include "engine/games/duel/text/reference_writer.hpp"

namespace cardhall::duel {
namespace {

/// Words a part of the running effect for the seat that it asks.
class Question {
public:
    Question(const Pool& pool, const View& view, const Catalogue& catalogue)
        : pool_(pool),
          view_(view),
          catalogue_(catalogue),
          scope_(view.effect.scope),
          reader_(view.effect.choice->seat) {}

    [[nodiscard]] std::string effect(NodeId node) const {
        if (node == NodeId::none) return {};
        Reading reading{reader_ != scope_.you(), scope_.trigger.amount, scope_.trigger.x};
        std::ranges::copy(scope_.remembered, reading.remembered.begin());
        const CardId self = scope_.trigger.self.id;
        phrasing::TextContext context(pool_, catalogue_,
                                      self == CardId::none ? pool_[node].owner : self, reading);
        name(context, Anchor::target, {by_handle(scope_.targets[0])});
        name(context, Anchor::second_target, {by_handle(scope_.targets[1])});
        name(context, Anchor::subject, {scope_.trigger.subject});
        name(context, Anchor::source, {by_handle(scope_.trigger.source)});
        name(context, Anchor::each, {by_handle(scope_.each)});
        name(context, Anchor::it, {scope_.it.begin(), scope_.it.end()});
        // In a choice of cards, these are only the ones taken so far.
        if (view_.effect.choice->kind != ChoiceKind::cards)
            name(context, Anchor::chosen, {scope_.chosen.begin(), scope_.chosen.end()});
        return phrasing::AbilityWriter(context).effect(node);
    }

private:
    [[nodiscard]] CardRef by_handle(Handle handle) const {
        if (const CardView* card = view_.board.find(handle))
            return {.id = card->id, .controller = card->controller};
        return {};
    }

    void name(phrasing::TextContext& context, Anchor anchor,
              const std::vector<CardRef>& cards) const {
        if (cards.empty() || std::ranges::count(cards, CardId::none, &CardRef::id) > 0) return;
        std::vector<std::string> names;
        for (const CardRef& card : cards) {
            const std::string side = card.controller == reader_ ? "friendly" : "enemy";
            names.push_back(
                pool_[card.id].type == CardType::hero
                    ? catalogue_.say("text.whole.hero." + side)
                    : catalogue_.say("text.named." + side,
                                     {{"card", pool_[card.id].name(catalogue_.language())}}));
        }
        phrasing::ReferenceWriter(context).name_cards(anchor, names);
    }

    const Pool& pool_;
    const View& view_;
    const Catalogue& catalogue_;
    const Scope& scope_;
    Seat reader_;
};

bool is_asking(const View& view) {
    return view.effect.choice && !view.effect.frames.empty();
}

}  // namespace

std::string choice_text(const Pool& pool, const View& view, const Catalogue& catalogue) {
    if (!is_asking(view)) return {};
    const Frame& frame = view.effect.frames.back();
    return catalogue.name(
        "duel.choice", view.effect.choice->kind,
        {{"card", pool[pool[frame.node].owner].name(catalogue.language())},
         {"effect", Question(pool, view, catalogue).effect(frame.node)},
         {"spell", pool[view.effect.offered.empty() ? CardId::none : view.effect.offered[0]].name(
                       catalogue.language())},
         {"place", std::to_string(frame.step)}});
}

std::string answer_text(const Pool& pool, const View& view, const Catalogue& catalogue,
                        const Action& answer) {
    const Node& node = pool[is_asking(view) ? view.effect.frames.back().node : NodeId::none];
    const auto effect = [&](NodeId id) { return Question(pool, view, catalogue).effect(id); };
    const bool accepts = answer.kind == ActionKind::choose;
    if (accepts && answer.index < node.branches.size())
        return effect(node.branches[answer.index].effect);
    if (node.then == NodeId::none && node.otherwise == NodeId::none)
        return catalogue.say("duel.action.done");
    if (accepts)
        return node.type->traits.has(NodeTrait::asks_price) ? catalogue.say("duel.action.pay")
                                                            : effect(node.then);
    if (node.otherwise == NodeId::none) return catalogue.say("duel.action.decline");
    return catalogue.say("duel.action.decline.else", {{"effect", effect(node.otherwise)}});
}

}  // namespace cardhall::duel
