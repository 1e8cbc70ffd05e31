#pragma once

#include "engine/games/duel/state/evaluator.hpp"
#include "engine/games/duel/view/view.hpp"
#include "engine/inspect/log.hpp"
#include "engine/text/wording_context.hpp"

namespace cardhall::duel {

[[nodiscard]] constexpr CardKey key_of(Handle handle) {
    return static_cast<CardKey>(index_of(handle));
}

/// The numbers that an inspector watches and the sandbox sets, by name.
inline constexpr std::array card_values{
    std::pair{"cost", &CardView::cost}, std::pair{"attack", &CardView::attack},
    std::pair{"health", &CardView::health}, std::pair{"max_health", &CardView::max_health}};
inline constexpr std::array seat_values{
    std::pair{"mana", &Resources::mana}, std::pair{"max_mana", &Resources::max_mana},
    std::pair{"armor", &Resources::armor}, std::pair{"fatigue", &Resources::fatigue}};

/// An inspector's words for the parts of a duel. They name no card that the viewer does not know.
struct TraceText {
    const Pool& pool;
    const WordingContext& wording;
    Viewer viewer;

    /// From the catalogue's entries for the inspector's log.
    [[nodiscard]] std::string say(std::string_view key, const Values& values = {}) const;
    [[nodiscard]] std::string list(const std::vector<std::string>& parts) const;

    [[nodiscard]] std::string name(const CardRef& card) const;
    [[nodiscard]] std::string names(std::span<const CardRef> cards) const;
    [[nodiscard]] Mention mention(const CardRef& card) const;
    /// The card whose node it is, or the sandbox.
    [[nodiscard]] std::string source_of(const Buff& buff) const;

    /// As a pack writes it: "on played", "before damaged", "aura".
    [[nodiscard]] static std::string heading(const Ability& ability);
    /// What it does, as a sentence.
    [[nodiscard]] std::string node(NodeId id) const;
    [[nodiscard]] std::string keywords(Keywords keywords) const;
    [[nodiscard]] std::string zones(Zones zones) const;
    [[nodiscard]] std::string change(const Buff& buff) const;
    [[nodiscard]] std::string change(const AuraShare& aura) const;
    /// When a buff ends, and where it lasts.
    [[nodiscard]] std::string expiry(const Buff& buff) const;

    [[nodiscard]] std::string check(const Condition& condition, CardId card) const;
    /// The facts that make a condition come out as it does.
    [[nodiscard]] std::string reason(const Part<Condition>& condition,
                                     const Evaluator& evaluate) const;
    /// A node's parameters as a pack names them, with its amounts worked out.
    [[nodiscard]] std::string parameters(const Node& node, const Evaluator& evaluate) const;
};

}  // namespace cardhall::duel
