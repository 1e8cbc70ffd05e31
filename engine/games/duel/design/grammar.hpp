// Every kind of object that a card's JSON is made of, with its fields. The effects come from the
// node table. The graph, the JSON Schema and the CSV columns all read this.
#pragma once

#include "engine/core/json.hpp"
#include "engine/games/duel/model/node.hpp"

namespace cardhall::duel::design {

/// What an object is to the field that holds it. An `option` is an effect with a weight, and a
/// `price` is an extra cost.
NAMED_ENUM(Sort, card, ability, activation, effect, option, cards, amount, range, condition, pool,
           price, keyword);

struct Field {
    /// `part` is an object of some `Sort`. `translated` and `art` are a card's own. A `tribe`, a
    /// `faction`, a `keyword` or a `counter` is one that a pack defines, or one of `words`.
    enum class Takes : std::uint8_t {
        flag,
        number,
        word,
        text,
        card,
        tribe,
        faction,
        keyword,
        counter,
        part,
        translated,
        art
    };
    /// `usual` is optional, but shown from the start.
    enum class Need : std::uint8_t { optional, usual, required };
    /// `some` may be written as one item, and `list` never is.
    enum class Count : std::uint8_t { one, some, list };

    std::string_view name;
    Takes takes = Takes::flag;
    Need need = Need::optional;
    Count count = Count::one;
    Sort sort = Sort::effect;
    /// What a word may be, or what may be written in place of a part.
    std::vector<std::string_view> words;
    int least = 0;
    int most = max_number;
    CardTypes types;  ///< of a card; any if empty

    [[nodiscard]] bool takes_defined() const {
        return takes >= Takes::tribe && takes <= Takes::counter;
    }
    [[nodiscard]] bool takes_number() const {
        return takes == Takes::number ||
               (takes == Takes::part && (sort == Sort::amount || sort == Sort::range));
    }
    [[nodiscard]] bool takes_part(Sort given) const {
        return takes == Takes::part &&
               (given == sort || (sort == Sort::option && given == Sort::effect));
    }
};

struct Shape {
    Sort sort = Sort::effect;
    std::string_view name;
    std::vector<Field> fields;
    /// The key by which it is told from the other shapes of its sort, if there are any.
    std::string_view marker;
    std::string_view marker_value;  ///< if the marker is no field, but always has this value
    std::string_view about;         ///< of an effect, from the node table
    /// It is written as the value of its one field: a plain number among the terms of a sum.
    bool is_bare = false;

    [[nodiscard]] bool is_root() const { return sort == Sort::card || sort == Sort::keyword; }
    /// Null if it has none.
    [[nodiscard]] const Field* field(std::string_view key) const;
};

/// The card's comes first.
[[nodiscard]] std::span<const Shape> shapes();
/// It must exist.
[[nodiscard]] const Shape& shape_called(Sort sort, std::string_view name);
/// Of an object that `field` holds; null if it is of none.
[[nodiscard]] const Shape* shape_of(const Field& field, const Json& object);

/// The fields of a card's `art`.
[[nodiscard]] std::span<const Field> art_fields();

}  // namespace cardhall::duel::design
