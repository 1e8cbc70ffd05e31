// Cards that the text has at hand already: "this", "it", "that creature", "the attacker".

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {
namespace {

constexpr EnumSet<Anchor> target_anchors{Anchor::target, Anchor::second_target};
constexpr EnumSet<Anchor> hero_anchors{Anchor::your_hero, Anchor::enemy_hero};

/// Enough of a selector to tell its cards from others.
Selector kind_of_card(const Selector& selector) {
    return {.zones = selector.zones,
            .side = selector.side,
            .types = selector.types,
            .tribe = selector.tribe,
            .link = selector.link};
}

}  // namespace

/// The selector that says what kind of card an anchor stands for; itself if none does.
const Selector& Words::meant_by(const Selector& selector) const {
    if (selector.anchor == Anchor::each && each_) return *each_;
    if (ability_ == nullptr || !selector.anchor) return selector;
    const std::size_t target = index_of(*selector.anchor) - index_of(Anchor::target);
    if (target < ability_->targets.size()) return *ability_->targets[target];
    if (selector.anchor == Anchor::source && ability_->by) return *ability_->by;
    return selector.anchor == Anchor::subject && ability_->of ? *ability_->of : selector;
}

/// One name for a card that has two, such as `subject` and `self` in "when this dies".
Anchor Words::resolved(Anchor anchor) const {
    if (anchor != Anchor::subject && anchor != Anchor::source) return anchor;
    const Selector alone{.anchor = anchor};
    if (const Anchor meant = meant_by(alone).anchor.value_or(anchor); meant != anchor) return meant;
    const bool is_attacker =
        anchor == Anchor::source && ability_ != nullptr && ability_->moment == Moment::attacked;
    return is_attacker ? Anchor::attacker : anchor;
}

/// A spell stands for "some card", if the selector does not tell.
CardType Words::type_of(const Selector& selector) const {
    const Selector& meant = meant_by(selector);
    if (meant.anchor == Anchor::self) return type_;
    if (meant.anchor && hero_anchors.has(*meant.anchor)) return CardType::hero;
    if (meant.zones == Zones{Zone::weapon}) return CardType::weapon;
    if (meant.tribe != TribeId::none) return CardType::creature;
    return meant.types.size() == 1 ? *meant.types.begin() : CardType::spell;
}

/// "That creature", with as much more as tells it from `rival`.
std::string Words::that(const Selector& meant, const Selector* rival, bool is_first) {
    const Selector kind = kind_of_card(meant);
    const std::string text = head(kind, false);
    if (rival == nullptr || head(kind_of_card(*rival), false) != text)
        return say("that", {{"noun", text}});
    if (meant.side && rival->side && meant.side != rival->side)
        return say("that", {{"noun", noun(kind, false, true, false)}});
    return say(is_first ? "first" : "second", {{"noun", text}, {"unit", unit(kind)}});
}

std::string Words::target(Anchor anchor, bool may_introduce) {
    if (ability_ == nullptr) return say("anchor." + std::string(name_of(anchor)));
    const std::size_t index = anchor == Anchor::target ? 0 : 1;
    const Selector& meant = *ability_->targets[index];
    if (!std::exchange(mentioned_[index], true)) {
        std::string phrase = cards(meant, {.article = Article::one});
        // An introduction goes to the front, so after other clauses it is too far off for "it".
        if (may_introduce || !has_acted_) it_means_ = anchor;
        if (may_introduce) return phrase;
        introductions_.push_back(std::move(phrase));
    }
    if (std::optional<std::string> text = whole(meant, {.article = Article::one})) return *text;
    const Selector* rival = mentioned_[1 - index] ? ability_->targets[1 - index].get() : nullptr;
    return rival == nullptr && it_means_ == anchor ? say("it") : that(meant, rival, index == 0);
}

std::string Words::anchor(Anchor anchor, bool may_introduce) {
    anchor = resolved(anchor);
    if (target_anchors.has(anchor)) return target(anchor, may_introduce);
    const Selector alone{.anchor = anchor};
    const Selector& meant = meant_by(alone);
    if (anchor == Anchor::it || (anchor == it_means_ && type_of(alone) != CardType::hero))
        return say(is_many(alone) ? "them" : "it");
    if (anchor == Anchor::self) return say(narrowed("self", name_of(type_)));
    if (meant.anchor) {
        const std::string key = "anchor." + std::string(name_of(anchor));
        return say(is_many(alone) ? narrowed(key, "many") : key);
    }
    if (std::optional<std::string> text = whole(meant, {.article = Article::one})) return *text;
    const bool has_two_parties =
        anchor != Anchor::each && ability_->by && !ability_->by->anchor && !ability_->of->anchor;
    if (has_two_parties && anchor == Anchor::source) return say("anchor.source");
    return that(meant, has_two_parties ? ability_->by.get() : nullptr, false);
}

/// An anchor, with whatever its selector asks of it besides.
std::string Words::referred(const Selector& selector, Style style) {
    std::string text = anchor(*selector.anchor, style.introduces);
    Selector filter = selector;
    filter.anchor.reset();
    style.introduces = false;
    const bool is_narrowed = is_filtered(filter) || filter.side || !filter.types.empty();
    if (is_many({.anchor = selector.anchor}) && (is_narrowed || filter.pick != Pick::all))
        return say("among", {{"noun", cards(filter, style)}, {"cards", text}});
    if (!is_narrowed) return text;
    filter.pick = Pick::all;
    filter.count = nullptr;
    if (filter.types.empty()) filter.types = meant_by(selector).types;
    return say("if_it_is", {{"cards", text}, {"noun", cards(filter, {.article = Article::one})}});
}

/// Whether "them" would do, as in "Deal 1 damage to all enemies and freeze them".
bool Words::repeats_last_target(const Selector& selector) const {
    const auto is_simple = [](const Selector& one) {
        return !one.anchor && !one.next_to && one.pick == Pick::all && !is_filtered(one);
    };
    return last_target_ && is_simple(selector) && is_simple(*last_target_) && is_many(selector) &&
           selector.zones == last_target_->zones && selector.side == last_target_->side &&
           selector.types == last_target_->types;
}

void Words::introduce_targets() {
    for (std::size_t i = 0; ability_ != nullptr && i < ability_->targets.size(); ++i) {
        static_cast<void>(target(i == 0 ? Anchor::target : Anchor::second_target, false));
    }
}

void Words::note_what_it_means(const Node& node) {
    const EnumSet<NodeTrait> traits = node.type->traits;
    const bool makes_or_moves =
        node.from || node.card != CardId::none ||
        std::ranges::count(node.type->params, std::string_view("count"), &Param::name) > 0;
    has_acted_ = true;
    last_target_ = node.amount || traits.has(NodeTrait::adds_buff) ? node.target : nullptr;
    if (node.target && !traits.has(NodeTrait::loop)) {
        const Selector& target = *node.target;
        const bool are_many = is_many(target);
        it_is_many_ = are_many;
        if (target.pick == Pick::chosen || traits.has(NodeTrait::control)) {
            chosen_are_many_ = are_many;
            it_means_ = Anchor::chosen;
        } else if (target.anchor != Anchor::it) {
            it_means_ = resolved(target.anchor.value_or(Anchor::it));
        }
    }
    if (makes_or_moves) {
        it_is_many_ = !is_one(node.count) || node.who == Who::both || (node.target && it_is_many_);
    }
    if (makes_or_moves || traits.has(NodeTrait::loop)) it_means_.reset();
}

}  // namespace cardhall::duel
