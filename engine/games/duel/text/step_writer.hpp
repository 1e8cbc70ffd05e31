#pragma once

#include <span>
#include <vector>

#include "engine/games/duel/text/writer.hpp"

namespace cardhall::duel::phrasing {

/// Several nodes in words: which share a sentence, whether "and" or "then" joins them, and how the
/// reader sees where a trigger, a condition, a loop or an option ends.
class StepWriter : public Writer {
public:
    using Writer::Writer;

    /// The nodes as the reader has them, with lists flattened and buffs on one card merged.
    [[nodiscard]] std::vector<Node> steps_of(std::span<const NodeId> nodes) const;
    /// Whether "3 times" after these nodes could mean nothing but them.
    [[nodiscard]] bool is_lone_step(std::span<const NodeId> nodes) const;
    /// All the nodes in one clause.
    [[nodiscard]] std::string in_order(std::span<const NodeId> nodes) const;
    /// The steps after a lead-in, as a clause for each sentence. They share the lead-in's sentence,
    /// since one of their own would seem to be free of it, and are numbered if one of them runs on.
    [[nodiscard]] std::vector<std::string> after_lead_in(NodeId effect) const;
    /// A clause for each sentence. Two short steps share one if they are about the same cards.
    [[nodiscard]] std::vector<std::string> in_sentences(NodeId effect) const;
    /// The `then` or the `else` of a node.
    [[nodiscard]] std::string then_or_else(const Node& node, NodeId effect) const;
    [[nodiscard]] std::string options(const std::vector<Branch>& branches) const;

private:
    /// Steps in one clause. It is tight if it is one step, or two that "and" joins.
    struct Steps {
        std::string text;
        bool is_tight = false;
    };

    [[nodiscard]] bool is_open(const Node& node) const;
    [[nodiscard]] bool takes_and(const Node& step, const Node& next) const;
    [[nodiscard]] std::string inner_step(const Node& step) const;
    [[nodiscard]] std::string last_step(const Node& step) const;
    [[nodiscard]] Steps chained(std::span<const Node> steps, bool is_followed) const;
    [[nodiscard]] std::string branch(NodeId effect, bool is_option) const;
    [[nodiscard]] std::string numbered(std::span<const Node> steps) const;
    void merge_branches(const std::vector<AtHand>& ends) const;
};

}  // namespace cardhall::duel::phrasing
