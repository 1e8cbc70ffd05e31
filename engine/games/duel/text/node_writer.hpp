#pragma once

#include <optional>

#include "engine/games/duel/text/noun_style.hpp"
#include "engine/games/duel/text/writer.hpp"

namespace cardhall::duel::phrasing {

/// One node in words: fills the placeholders in its phrase's sentence.
class NodeWriter : public Writer {
public:
    using Writer::Writer;

    /// "+1/+1, Guard and “When this dies, draw a card.”"
    [[nodiscard]] std::string stats(const Node& buff) const;
    /// With no capital or stop. The cards that it acts on or makes are "it" afterwards.
    [[nodiscard]] std::string clause(const Node& node) const;

private:
    [[nodiscard]] std::string price_asked(const Node& node) const;
    [[nodiscard]] std::string changed_stat(const Node& buff) const;
    [[nodiscard]] std::string during(std::string_view group, const Node& node,
                                     const Values& values = {}) const;
    [[nodiscard]] std::string param(const Node& node, const Param& param, NounStyle style) const;
    [[nodiscard]] std::optional<std::string> target_placeholder(const Node& node,
                                                                std::string_view name,
                                                                NounStyle style) const;
    [[nodiscard]] std::optional<std::string> new_cards_placeholder(const Node& node,
                                                                   std::string_view name,
                                                                   NounStyle style) const;
    [[nodiscard]] std::string placeholder(const Node& node, std::string_view name,
                                          NounStyle style) const;
    [[nodiscard]] std::string filled_sentence(const Node& node) const;
};

}  // namespace cardhall::duel::phrasing
