// All about one card at one moment.

#include <fmt/format.h>

#include "engine/games/duel/inspect/match_trace.hpp"
#include "engine/games/duel/rules/legal.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::duel {
namespace {

class CardDetailsWriter {
public:
    CardDetailsWriter(const TraceText& words, const CardRow& row, const View& view,
                      const State* state)
        : words_(words),
          pool_(words.pool),
          catalogue_(words.wording.catalogue),
          view_(view),
          state_(state),
          card_(row.key == CardKey::none ? nullptr : view.board.find(static_cast<Handle>(row.key))),
          live_(state != nullptr && card_ != nullptr ? state->find(card_->handle) : nullptr) {
        pool_.find(row.id, id_);
        if (live_ != nullptr) scope_.trigger.self = ref_to(*live_);
        const CardRef& self = view.effect.scope.trigger.self;
        // A card that has died still runs its ability, from the graveyard.
        is_acting_ = view.effect.running() &&
                     (card_ != nullptr ? card_->handle == self.handle
                                       : self.id == id_ && view.board.find(self.handle) == nullptr);
    }

    [[nodiscard]] CardDetails write() && {
        const Definition& definition = pool_[id_];
        const RulesText text = rules_text(pool_, catalogue_, id_);
        details_.type_line = type_line(pool_, catalogue_, id_);
        details_.rules_text =
            text.keywords + (text.keywords.empty() || text.body.empty() ? "" : "\n") + text.body;
        details_.definition = definition.source.text;
        if (definition.play_if) add_check(0, "play_if", definition.play_if, true);
        for (const AbilityId ability : definition.abilities) add_ability(0, ability, true);
        if (card_ == nullptr) return std::move(details_);
        for (const Buff& buff : card_->buffs) {
            if (pool_[buff.node].ability != AbilityId::none)
                add_ability(0, pool_[buff.node].ability, true);
        }
        add_modifiers(*card_);
        add_hindrances(*card_);
        return std::move(details_);
    }

private:
    [[nodiscard]] std::string failure_of(const Part<Condition>& check) const {
        if (live_ == nullptr || !check) return "";
        const Evaluator evaluate{pool_, *state_, scope_};
        return evaluate.holds(check) ? "" : words_.reason(check, evaluate);
    }

    void add_check(std::size_t depth, const std::string& name, const Part<Condition>& check,
                   bool can_be_tried) {
        details_.effects.push_back(
            {depth, name, words_.check(*check, id_), false, can_be_tried ? failure_of(check) : ""});
    }

    /// One that is not `is_held` is only written inside another, which gives or delays it.
    void add_ability(std::size_t depth, AbilityId id, bool is_held) {
        const Ability& ability = pool_[id];
        const bool is_running = is_acting_ && view_.effect.scope.trigger.ability == id;
        details_.effects.push_back({depth, TraceText::heading(ability),
                                    ability_text(pool_, catalogue_, id),
                                    is_running && view_.effect.frames.back().node == NodeId::none});
        // Any other check may speak of an event or a target, which there is none of now.
        const bool stands_alone =
            ability.kind == AbilityKind::aura ||
            (ability.kind <= AbilityKind::activated && ability.targets.empty());
        if (ability.check) add_check(depth + 1, "check", ability.check, is_held && stands_alone);
        add_node(depth + 1, ability.resolve, "");
    }

    void add_node(std::size_t depth, NodeId id, const std::string& role) {
        if (id == NodeId::none) return;
        const Node& node = pool_[id];
        const bool is_list = node.type == &sequence_type();
        if (!is_list || !role.empty()) {
            const std::string name = is_list        ? role
                                     : role.empty() ? std::string(node.type->name)
                                                    : fmt::format("{}: {}", role, node.type->name);
            std::string text = is_list ? "" : words_.node(id);
            if (node.buff != BuffId::none && !node.is_discount &&
                !node.type->traits.has(NodeTrait::keeps_note))
                text += ' ' + words_.say("lasts.zones", {{"zones", words_.zones(node.lasts_in)}});
            details_.effects.push_back({depth++, name, std::move(text),
                                        is_acting_ && view_.effect.frames.back().node == id});
        }
        for (const NodeId inner : node.body) add_node(depth, inner, "");
        add_node(depth, node.then, "then");
        add_node(depth, node.otherwise, "else");
        for (std::size_t i = 0; i < node.branches.size(); ++i)
            add_node(depth, node.branches[i].effect, std::to_string(i + 1));
        if (node.ability != AbilityId::none) add_ability(depth, node.ability, false);
    }

    void add_modifiers(const CardView& card) {
        std::vector<Modifier>& all = details_.modifiers;
        const auto add_rule = [&](const std::string& what, const std::string& change) {
            all.push_back(
                {words_.say("modifier." + what), change, words_.say("modifier." + what + ".ends")});
        };
        const auto name = [&](CardId id) { return pool_[id].name(catalogue_.language()); };
        if (card.marks.has(Mark::silenced))
            add_rule("silenced", words_.say("modifier.silenced.change"));
        for (const Buff& buff : card.buffs)
            all.push_back({words_.source_of(buff), words_.change(buff), words_.expiry(buff)});
        for (const AuraShare& aura : card.auras) {
            all.push_back({catalogue_.say("note.aura", {{"card", name(aura.source)}}),
                           words_.change(aura),
                           words_.say("lasts.aura", {{"card", name(aura.source)}})});
        }
        for (const CardView& weapon : view_.board[card.controller].weapon) {
            if (card.zone != Zone::hero) break;
            all.push_back({name(weapon.id),
                           words_.change(AuraShare{.attack = weapon.attack,
                                                   .keywords = weapon.keywords & card.keywords}),
                           words_.say("lasts.weapon")});
        }
        if (card.marks.has(Mark::shield_spent))
            add_rule("spent", "−" + words_.keywords({Keyword::shield}));
        if (card.marks.has(Mark::stealth_spent))
            add_rule("spent", "−" + words_.keywords({Keyword::stealth}));
        if (card.health < card.max_health)
            add_rule("damage",
                     words_.change(AuraShare{.health = saturate(card.health - card.max_health)}));
    }

    void add_hindrances(const CardView& card) {
        const Definition& definition = pool_[card.id];
        for (const auto& [action, refusal] : refusals_of(pool_, card, view_, state_)) {
            if (!refusal) continue;
            const bool is_play = action == ActionKind::play;
            std::string detail;
            if (refusal == Refusal::condition_unmet)
                detail = failure_of(is_play ? definition.play_if
                                            : pool_[definition.use_in(card.zone)].check);
            if (refusal == Refusal::not_enough_mana) {
                const int price = is_play || card.zone == Zone::power
                                      ? card.cost
                                      : pool_[definition.use_in(card.zone)].mana;
                detail = words_.say(
                    "mana_short",
                    {{"price", std::to_string(price)},
                     {"mana", std::to_string(view_.board[card.controller].resources.mana)}});
            }
            details_.hindrances.push_back(
                words_.say(detail.empty() ? "hindrance" : "hindrance.detail",
                           {{"what", catalogue_.name("note.cannot", action)},
                            {"why", catalogue_.say(message_for(*refusal))},
                            {"detail", detail}}));
        }
    }

    const TraceText& words_;
    const Pool& pool_;
    const Catalogue& catalogue_;
    const View& view_;
    const State* state_;
    const CardView* card_;  ///< null for one in a pile
    const Card* live_;
    CardId id_{};
    Scope scope_;
    bool is_acting_ = false;
    CardDetails details_;
};

}  // namespace

CardDetails card_details_of(const TraceText& words, const CardRow& row, const View& view,
                            const State* state) {
    return CardDetailsWriter(words, row, view, state).write();
}

}  // namespace cardhall::duel
