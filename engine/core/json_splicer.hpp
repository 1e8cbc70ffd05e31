#pragma once

#include <map>

#include "engine/core/json.hpp"

namespace cardhall {

/// Changes parts of a JSON text, and keeps the rest as its author wrote it. No comment is lost: one
/// inside a value that is replaced moves to just before it.
///
/// Every value that it is given must be an object or a list inside `root`, and no two changes may
/// overlap.
class JsonSplicer {
public:
    /// `root` is what `parse_json` made of `text`. Both must outlive this.
    JsonSplicer(std::string_view text, const Json& root);

    /// Of the line on which it starts.
    [[nodiscard]] std::size_t indent_of(const Json& value) const;
    /// As it is written, from bracket to bracket.
    [[nodiscard]] std::string_view text_of(const Json& value) const;

    void replace(const Json& value, const std::string& with);
    /// Adds items or members, each on a line of its own that is indented by two more than `holder`.
    void append(const Json& holder, const std::vector<std::string>& items);
    /// Of a list's items, at most one can be removed.
    void remove(const Json& item);

    [[nodiscard]] std::string finish() const;

private:
    /// A comment, a bracket, a comma, a string, or one character of anything else.
    struct Token {
        std::size_t begin = 0;
        std::size_t end = 0;
    };
    /// The places of a value's brackets among the tokens.
    struct Brackets {
        std::size_t open = 0;
        std::size_t close = 0;
    };
    struct Change {
        std::size_t end = 0;
        std::string text;
    };

    void read_tokens();
    void find_brackets(const Json& value, std::size_t& next);
    [[nodiscard]] char start_of(std::size_t token) const { return text_[tokens_[token].begin]; }
    /// The nearest token that is not a comment.
    [[nodiscard]] std::size_t before(std::size_t token) const;
    [[nodiscard]] std::size_t after(std::size_t token) const;

    std::string_view text_;
    std::vector<Token> tokens_;
    std::map<const Json*, Brackets> brackets_;
    std::multimap<std::size_t, Change> changes_;  ///< by where they begin
};

}  // namespace cardhall
