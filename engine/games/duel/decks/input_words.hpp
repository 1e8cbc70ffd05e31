// The words that deck lists and card sheets are read by. A file may be in any installed language,
// whatever the player's is, so they come from every catalogue: see `input_words.json`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cardhall::duel {

/// The words, with spaces between them, of that entry in each catalogue. English's come first.
[[nodiscard]] std::vector<std::string> input_words(std::string_view key);

/// Those words, for comparing with text that has been through `fold_name`.
class FoldedWords {
public:
    explicit FoldedWords(std::string_view key);

    [[nodiscard]] bool has(std::string_view folded) const;
    /// The length of the longest that the text starts with, or 0.
    [[nodiscard]] std::size_t length_at_start_of(std::string_view folded) const;

private:
    std::vector<std::string> words_;
};

}  // namespace cardhall::duel
