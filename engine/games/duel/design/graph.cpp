#include "engine/games/duel/design/graph.hpp"

#include "engine/core/json_edit.hpp"

namespace cardhall::duel::design {
namespace {

template <class Blocks>
auto find_among(Blocks& blocks, BlockId id) -> decltype(blocks.data()) {
    for (auto& block : blocks) {
        if (block.id == id) return &block;
        for (auto& slot : block.slots) {
            if (auto* found = find_among(slot.links, id)) return found;
        }
    }
    return nullptr;
}

/// A new one goes before the first that its shape lists later.
Slot& slot_for(Block& block, const std::string& key) {
    const auto found = std::ranges::find(block.slots, key, &Slot::key);
    if (found != block.slots.end()) return *found;
    const Field* own = block.shape->field(key);
    const auto later = std::ranges::find_if(block.slots, [&](const Slot& slot) {
        const Field* other = block.shape->field(slot.key);
        return own != nullptr && other != nullptr && other > own;
    });
    // As the core set writes them.
    const bool is_list = own != nullptr && own->count != Field::Count::one &&
                         own->takes == Field::Takes::part && own->sort != Sort::effect;
    return *block.slots.insert(later, Slot{.key = key, .is_list = is_list});
}

Json write_block(const Block& block, std::span<const BlockId> left_out) {
    const auto line = static_cast<std::uint32_t>(block.id);
    Json json = json_object();
    const auto put = [&](std::string_view key, Json value, bool is_own) {
        if (is_own) set_lines(value, line);
        set_member(json, key, std::move(value));
    };
    json.line = line;
    // Without its marker, an unfinished block could not be read back as what it is.
    const std::string_view marker = block.shape->marker;
    const bool is_unmarked = !marker.empty() && block.slot(marker) == nullptr;
    const bool is_plain_list = is_unmarked && !block.shape->marker_value.empty();
    if (is_unmarked && !is_plain_list) put(marker, {}, true);
    for (const Slot& slot : block.slots) {
        Json list = json_list();
        list.line = line;
        for (const Block& linked : slot.links) {
            if (std::ranges::count(left_out, linked.id) == 0)
                list.items.push_back(write_block(linked, left_out));
        }
        if (slot.value) {
            put(slot.key, *slot.value, true);
        } else if (list.items.size() == 1 && !slot.is_list) {
            put(slot.key, std::move(list.items.front()), false);
        } else if (!list.items.empty()) {
            put(slot.key, std::move(list), false);
        }
    }
    if ((!block.shape->is_bare && !is_plain_list) || json.items.empty()) return json;
    json.items.front().key.clear();
    return std::move(json.items.front());
}

std::optional<Json> obvious_value(const Field& field) {
    if (field.need != Field::Need::required || field.count != Field::Count::one)
        return std::nullopt;
    if (field.takes_number()) return json_number(1);
    if (field.takes == Field::Takes::text) return json_text("X");
    if (field.takes == Field::Takes::word && field.name != "on")
        return json_text(field.words.front());
    return std::nullopt;
}

void reset_position(Block& block) {
    block.place.reset();
    for (Slot& slot : block.slots) std::ranges::for_each(slot.links, reset_position);
}

}  // namespace

const Slot* Block::slot(std::string_view key) const {
    const auto found = std::ranges::find(slots, key, &Slot::key);
    return found == slots.end() ? nullptr : &*found;
}

const Json* Block::value(std::string_view key) const {
    const Slot* found = slot(key);
    return found != nullptr && found->value ? &*found->value : nullptr;
}

std::string Block::word(std::string_view key) const {
    return value(key) != nullptr ? value(key)->text : "";
}

Graph::Graph(const Json& card, Sort sort) {
    roots_.push_back(read_block(shape_called(sort, name_of(sort)), card));
}

Block Graph::read_block(const Shape& shape, const Json& json) {
    Block block{static_cast<BlockId>(++last_id_), &shape};
    if (shape.is_bare) block.slots.push_back({std::string(shape.fields.front().name), json});
    for (const Json& member : json.items) {
        if (member.key != shape.marker || member.kind != Json::Kind::null)
            block.slots.push_back(read_slot(shape.field(member.key), member));
    }
    return block;
}

Slot Graph::read_slot(const Field* field, const Json& member) {
    Slot slot{member.key, member};
    slot.is_list = member.kind == Json::Kind::array;
    if (field == nullptr || field->takes != Field::Takes::part ||
        (slot.is_list && field->count == Field::Count::one))
        return slot;
    std::vector<Block> links;
    for (const Json& item : slot.is_list ? std::span(member.items) : std::span(&member, 1)) {
        const bool is_term = field->sort == Sort::amount && field->count != Field::Count::one &&
                             (item.kind == Json::Kind::integer || item.kind == Json::Kind::string);
        const Shape* shape =
            is_term ? &shape_called(Sort::amount, "number") : shape_of(*field, item);
        if (shape != nullptr) {
            links.push_back(read_block(*shape, item));
        } else if (field->sort == Sort::option && item.kind == Json::Kind::array) {
            // An option that is a list of effects shows as a sequence, and has no marker to write.
            Json resolve = item;
            resolve.key = "resolve";
            Block steps = read_block(shape_called(Sort::effect, "sequence"), json_object());
            steps.slots.push_back(read_slot(steps.shape->field(resolve.key), resolve));
            links.push_back(std::move(steps));
        } else {
            return slot;
        }
    }
    if (!links.empty()) slot.value.reset();
    slot.links = std::move(links);
    return slot;
}

Json Graph::json(std::span<const BlockId> left_out) const {
    return write_block(card(), left_out);
}

CardType Graph::type() const {
    return enum_named<CardType>(card().word("type")).value_or(CardType::creature);
}

const Block* Graph::find(BlockId id) const {
    return find_among(roots_, id);
}

Block* Graph::edit(BlockId id) {
    return find_among(roots_, id);
}

std::optional<Port> Graph::holder_of(BlockId id) const {
    std::optional<Port> holder;
    for (const Block& root : roots_) {
        for_each_block(root, [&](const Block& block) {
            for (const Slot& slot : block.slots) {
                if (std::ranges::count(slot.links, id, &Block::id) > 0)
                    holder = {block.id, slot.key};
            }
        });
    }
    return holder;
}

BlockId Graph::add(const Shape& shape) {
    const auto id = static_cast<BlockId>(++last_id_);
    Block& block = roots_.emplace_back(Block{id, &shape});
    if (!shape.marker_value.empty())
        block.slots.push_back({std::string(shape.marker), json_text(shape.marker_value)});
    for (const Field& field : shape.fields) {
        const Port port{id, std::string(field.name)};
        set(port, obvious_value(field));
        if (field.takes_part(Sort::activation))
            link(port, add(shape_called(Sort::activation, "activation")));
    }
    return id;
}

BlockId Graph::add(Sort sort, const Json& object) {
    const Shape* shape = shape_of({.takes = Field::Takes::part, .sort = sort}, object);
    return shape != nullptr ? roots_.emplace_back(read_block(*shape, object)).id : BlockId::none;
}

bool Graph::can_link(const Port& port, BlockId block) const {
    const Block* holder = find(port.block);
    const Block* linked = find(block);
    const Field* field = holder != nullptr ? holder->shape->field(port.field) : nullptr;
    if (field == nullptr || linked == nullptr || !field->takes_part(linked->shape->sort))
        return false;
    bool is_circle = false;
    for_each_block(*linked, [&](const Block& one) { is_circle |= one.id == port.block; });
    return !is_circle;
}

Block Graph::take_out(BlockId id) {
    const std::optional<Port> holder = holder_of(id);
    Block* parent = holder ? edit(holder->block) : nullptr;
    std::vector<Block>& row = parent != nullptr ? slot_for(*parent, holder->field).links : roots_;
    const auto found = std::ranges::find(row, id, &Block::id);
    Block block = std::move(*found);
    row.erase(found);
    if (parent != nullptr)
        std::erase_if(parent->slots,
                      [](const Slot& one) { return !one.value && one.links.empty(); });
    return block;
}

void Graph::link(const Port& port, BlockId block) {
    if (!can_link(port, block)) return;
    Block linked = take_out(block);
    // A plain list is a sequence only among options, so one that moves says what it is.
    if (const Shape& shape = *linked.shape;
        !shape.marker_value.empty() && linked.slot(shape.marker) == nullptr)
        linked.slots.insert(linked.slots.begin(),
                            {std::string(shape.marker), json_text(shape.marker_value)});
    const Block& holder = *find(port.block);
    if (holder.shape->field(port.field)->count == Field::Count::one || holder.value(port.field))
        set(port, std::nullopt);
    slot_for(*edit(port.block), port.field).links.push_back(std::move(linked));
}

void Graph::unlink(BlockId block) {
    if (holder_of(block)) roots_.push_back(take_out(block));
}

void Graph::reorder(BlockId block, std::size_t place) {
    const std::optional<Port> holder = holder_of(block);
    if (!holder) return;
    std::vector<Block>& row = slot_for(*edit(holder->block), holder->field).links;
    const auto from = std::ranges::find(row, block, &Block::id);
    const auto to = row.begin() + static_cast<std::ptrdiff_t>(std::min(place, row.size() - 1));
    from < to ? std::rotate(from, from + 1, to + 1) : std::rotate(to, from, from + 1);
}

void Graph::remove(BlockId block) {
    if (block != card().id && find(block) != nullptr) static_cast<void>(take_out(block));
}

void Graph::renumber(Block& block) {
    block.id = static_cast<BlockId>(++last_id_);
    for (Slot& slot : block.slots) {
        for (Block& linked : slot.links) renumber(linked);
    }
}

BlockId Graph::duplicate(BlockId block) {
    if (block == card().id || find(block) == nullptr) return BlockId::none;
    Block copy = *find(block);
    renumber(copy);
    reset_position(copy);
    return roots_.emplace_back(std::move(copy)).id;
}

void Graph::set(const Port& port, std::optional<Json> value) {
    Block* block = edit(port.block);
    if (block == nullptr) return;
    Slot& slot = slot_for(*block, port.field);
    std::vector<Block> loose = std::exchange(slot.links, {});
    slot.value = std::move(value);
    if (!slot.value) std::erase_if(block->slots, [&](auto& one) { return one.key == port.field; });
    std::ranges::move(loose, std::back_inserter(roots_));
}

void Graph::put(BlockId block, std::optional<NodePlace> place) {
    if (Block* moved = edit(block)) moved->place = place;
}

void Graph::tidy() {
    std::ranges::for_each(roots_, reset_position);
}

}  // namespace cardhall::duel::design
