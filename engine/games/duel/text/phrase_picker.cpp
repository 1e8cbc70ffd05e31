#include "engine/games/duel/text/phrase_picker.hpp"

#include <algorithm>
#include <ranges>

#include "engine/games/duel/text/expression_forms.hpp"
#include "engine/games/duel/text/folding.hpp"
#include "engine/games/duel/text/number_writer.hpp"
#include "engine/games/duel/text/referent_finder.hpp"
#include "engine/games/duel/text/step_writer.hpp"

namespace cardhall::duel::phrasing {
namespace {

/// Whether a node's parameter is given or, for `name=value`, has that value.
bool has_param(const Node& node, std::string_view tag) {
    const std::size_t equals = std::min(tag.find('='), tag.size());
    const auto test = [&]<class T>(T Node::*member) {
        if constexpr (NamedEnum<T>)
            return name_of(node.*member) == tag.substr(std::min(equals + 1, tag.size()));
        else if constexpr (requires { (node.*member).empty(); })
            return !(node.*member).empty();
        else
            return node.*member != T{};
    };
    const Param* param = find_param(node, tag.substr(0, equals));
    return param != nullptr && std::visit(test, param->member);
}

}  // namespace

bool PhrasePicker::fits(const Node& node, std::string_view tag) const {
    if (tag == "one") return is_one(node.count);
    if (tag == "as_much") return node.amount->kind == AmountKind::event_amount;
    if (tag == "counted") return node.amount->kind == AmountKind::count;
    if (tag == "equal") {
        const Amount& amount = *node.amount;
        return amount.kind != AmountKind::number && amount.kind != AmountKind::when &&
               per_card(amount).count == nullptr && !NumberWriter(context()).is_formula(amount);
    }
    if (tag == "negative") return is_negative(node.amount ? node.amount : node.cost);
    if (tag == "command")
        return is_command(StepWriter(context()).steps_of({&node.then, 1}).front());
    if (tag == "lone_step")
        return is_constant(node.amount) && StepWriter(context()).is_lone_step(node.body);
    if (tag == "subject_is_it")
        return context().mentions.is_alone(ReferentFinder(context()).referent(Anchor::subject));
    if (tag == "by_opponent") return context().reading.is_for_opponent;
    if (tag == "only_rules")
        return node.keywords.empty() && node.ability == AbilityId::none && !node.rules.empty();
    if (tag == "weakens") return is_negative(node.attack) || is_negative(node.health);
    if (tag == "loss") {
        return !(node.attack && node.health) && node.keywords.empty() && node.rules.empty() &&
               node.ability == AbilityId::none && fits(node, "weakens");
    }
    return has_param(node, tag) || (node.target && fits_target(node, tag));
}

bool PhrasePicker::fits_target(const Node& node, std::string_view tag) const {
    const Selector& target = *node.target;
    if (tag == "self") {
        return target.anchor && target.is_only(*target.anchor) &&
               ReferentFinder(context()).referent(*target.anchor).anchor() == Anchor::self &&
               context().type != CardType::power && !context().reading.is_for_opponent;
    }
    if (tag == "many") return ReferentFinder(context()).is_many(target);
    if (tag == "all") return target.pick == Pick::all && !target.anchor;
    if (tag == "hand") return is_whole_hand(target);
    if (tag == "lifeless") {
        const CardTypes types = ReferentFinder(context()).types_of(target);
        return !types.empty() && !types.has(CardType::creature);
    }
    if (tag == "theirs") return target.opponent_chooses;
    if (tag == "yours") return target.pick == Pick::chosen && !target.opponent_chooses;
    if (tag == "friendly") return !target.anchor && target.side == Allegiance::friendly;
    if (tag == "enemy") return !target.anchor && target.side == Allegiance::enemy;
    if (tag == "from_your_side") {
        const Selector meant = ReferentFinder(context()).meant_by(target);
        return meant.side == Allegiance::friendly || meant.anchor == Anchor::self;
    }
    if (tag == "owned") {
        if (target.is_only(Anchor::self) && context().ability &&
            context().ability->locus == Locus::graveyard)
            return true;
        // A friendly card in play may have been taken from the opponent.
        const Selector meant = ReferentFinder(context()).meant_by(target);
        return meant.side == Allegiance::friendly && !meant.zones.empty() &&
               (meant.zones & in_play).empty();
    }
    return false;
}

const Phrase& PhrasePicker::phrase_of(const Node& node) const {
    const auto tag_fits = [&](auto tag) { return fits(node, {tag.begin(), tag.end()}); };
    for (const Phrase& phrase : node.type->phrases) {
        if (std::ranges::all_of(std::views::split(phrase.when, ' '), tag_fits)) return phrase;
    }
    return node.type->phrases.back();
}

bool PhrasePicker::is_command(const Node& node) const {
    return node.then == NodeId::none && node.otherwise == NodeId::none &&
           phrase_of(node).mood == Phrase::Mood::command;
}

}  // namespace cardhall::duel::phrasing
