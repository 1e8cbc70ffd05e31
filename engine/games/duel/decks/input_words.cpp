#include "engine/games/duel/decks/input_words.hpp"

#include <algorithm>

#include "engine/core/unicode.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::duel {

std::vector<std::string> input_words(std::string_view key) {
    std::vector<std::string> words;
    for (const ListedLanguage& listed : languages()) {
        const Catalogue& catalogue = catalogue_of(listed.language);
        const std::string text = catalogue.has(key) ? catalogue.say(key) : "";
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t end = std::min(text.find(' ', at), text.size());
            std::string word = text.substr(at, end - at);
            // A catalogue that lacks the entry has English's again.
            if (!word.empty() && std::find(words.begin(), words.end(), word) == words.end())
                words.push_back(std::move(word));
            at = end + 1;
        }
    }
    return words;
}

FoldedWords::FoldedWords(std::string_view key) : words_(input_words(key)) {
    for (std::string& word : words_) word = fold_name(word);
    std::erase(words_, "");
}

bool FoldedWords::has(std::string_view folded) const {
    return std::find(words_.begin(), words_.end(), folded) != words_.end();
}

std::size_t FoldedWords::length_at_start_of(std::string_view folded) const {
    std::size_t longest = 0;
    for (const std::string& word : words_) {
        if (folded.starts_with(word)) longest = std::max(longest, word.size());
    }
    return longest;
}

}  // namespace cardhall::duel
