#pragma once

#include "engine/games/duel/design/grammar.hpp"

namespace cardhall::duel::design {

enum class BlockId : std::uint32_t { none };

struct Block;

/// Of a node's top left corner, in the graph's own units.
struct NodePlace {
    int x = 0;
    int y = 0;
    bool operator==(const NodePlace&) const = default;
};

/// A field that is set: to a plain value, or to the blocks that are linked to it. What the grammar
/// does not know stays here as the value that it was, so any JSON is written back as it was read.
struct Slot {
    std::string key;
    std::optional<Json> value;
    std::vector<Block> links;
    bool is_list = false;  ///< a single link is written in brackets too
};

/// One object of a card's JSON, which the editor shows as a node.
struct Block {
    BlockId id{};
    const Shape* shape = nullptr;
    std::vector<Slot> slots;  ///< in the order in which they are written
    /// Where the user put it; nothing leaves that to the layout. It is no part of the card's JSON.
    std::optional<NodePlace> place;

    /// Null if it is not set.
    [[nodiscard]] const Slot* slot(std::string_view key) const;
    [[nodiscard]] const Json* value(std::string_view key) const;
    /// Empty unless that field is text.
    [[nodiscard]] std::string word(std::string_view key) const;
};

/// A field of one block.
struct Port {
    BlockId block{};
    std::string field;
    bool operator==(const Port&) const = default;
};

/// A card as a tree of blocks, and the blocks that are not linked to it. It is a value, so undo
/// keeps copies.
class Graph {
public:
    /// `card` must be an object. A keyword can stand in its place, with an `id` like a card's.
    explicit Graph(const Json& card, Sort sort = Sort::card);

    /// Every value has the id of its block for a line, so a fault in it leads back to that block.
    /// Those that are `left_out` are not written, with all that is linked to them.
    [[nodiscard]] Json json(std::span<const BlockId> left_out = {}) const;

    /// The card, and then the loose ones.
    [[nodiscard]] const std::vector<Block>& roots() const { return roots_; }
    [[nodiscard]] const Block& card() const { return roots_.front(); }
    [[nodiscard]] CardType type() const;
    [[nodiscard]] bool is_keyword() const { return card().shape->sort == Sort::keyword; }
    /// Null if there is none.
    [[nodiscard]] const Block* find(BlockId id) const;
    /// Nothing for a root.
    [[nodiscard]] std::optional<Port> holder_of(BlockId id) const;

    /// A loose block, with a value in each needed field that has an obvious one.
    BlockId add(const Shape& shape);
    /// A loose block of that sort, with all that its JSON holds.
    BlockId add(Sort sort, const Json& object);
    [[nodiscard]] bool can_link(const Port& port, BlockId block) const;
    /// Last among that field's. A field that takes one lets go of the one that it had.
    void link(const Port& port, BlockId block);
    void unlink(BlockId block);
    /// To that place among the blocks of its field.
    void reorder(BlockId block, std::size_t place);
    /// With all that is linked to it. The card cannot be removed.
    void remove(BlockId block);
    /// A loose copy, with all that is linked to it.
    BlockId duplicate(BlockId block);
    /// Without a value it clears the field. What was linked there comes loose.
    void set(const Port& port, std::optional<Json> value);
    /// It stays there through every other change, until this or `tidy` gives it back to the layout.
    void put(BlockId block, std::optional<NodePlace> place);
    /// Back to where the layout puts each.
    void tidy();

private:
    [[nodiscard]] Block* edit(BlockId id);
    [[nodiscard]] Block read_block(const Shape& shape, const Json& json);
    [[nodiscard]] Slot read_slot(const Field* field, const Json& member);
    [[nodiscard]] Block take_out(BlockId id);
    void renumber(Block& block);

    std::uint32_t last_id_ = 0;
    std::vector<Block> roots_;
};

/// Calls `visit` with a block and with all that are linked to it, however far.
void for_each_block(const Block& block, const auto& visit) {
    visit(block);
    for (const Slot& slot : block.slots) {
        for (const Block& linked : slot.links) for_each_block(linked, visit);
    }
}

}  // namespace cardhall::duel::design
