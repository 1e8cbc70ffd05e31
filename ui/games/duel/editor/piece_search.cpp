#include "ui/games/duel/editor/piece_search.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/unicode.hpp"
#include "engine/text/languages.hpp"

namespace cardhall::ui::editor {
namespace {

bool is_beyond_ascii(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

std::vector<std::string> folded_words(std::string_view text) {
    std::vector<std::string> words;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(" _."), text.size());
        if (std::string word = fold_name(text.substr(0, end)); !word.empty())
            words.push_back(std::move(word));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return words;
}

/// With a space before each word, so that "health and" does not hold "hand".
std::string searchable(std::string_view text) {
    std::string all;
    for (const std::string& word : folded_words(text)) all += ' ' + word;
    return all;
}

/// What a preset sets, however deep.
void add_set_words(const Catalogue& catalogue, const design::Shape& shape, const Json& json,
                   std::string& text) {
    for (const Json& member : json.items) {
        text += ' ' + field_label(catalogue, shape, member.key);
        if (member.kind == Json::Kind::string)
            text += ' ' + member.text + ' ' + word_label(catalogue, member.key, member.text);
        add_set_words(catalogue, shape, member, text);
    }
}

/// What a shape can be set to. Every part takes the same few words, which tell nothing of it.
void add_field_words(const Catalogue& catalogue, const design::Shape& shape, std::string& text) {
    for (const design::Field& field : shape.fields) {
        text += ' ' + std::string(field.name) + ' ' + field_label(catalogue, shape, field.name);
        if (field.takes == design::Field::Takes::part) continue;
        for (const std::string_view word : field.words)
            text += ' ' + std::string(word) + ' ' + word_label(catalogue, field.name, word);
    }
}

}  // namespace

std::string names_of(const Piece& piece) {
    std::string names;
    for (const ListedLanguage& one : languages()) {
        const Catalogue& catalogue = catalogue_of(one.language);
        names += ' ' + (piece.preset != nullptr ? catalogue.say("design.preset." + piece.id)
                                                : shape_label(catalogue, *piece.shape));
    }
    return names;
}

PieceSearch::PieceSearch(std::span<const Piece> pieces) {
    for (const Piece& piece : pieces) {
        std::string help;
        std::string words;
        for (const ListedLanguage& one : languages()) {
            const Catalogue& catalogue = catalogue_of(one.language);
            help += ' ' + shape_help(catalogue, *piece.shape);
            piece.preset != nullptr ? add_set_words(catalogue, *piece.shape, *piece.preset, words)
                                    : add_field_words(catalogue, *piece.shape, words);
        }
        const std::string label = searchable(piece.label);
        const std::string names = searchable(names_of(piece) + ' ' + piece.id);
        const std::string explained = names + searchable(help);
        entries_.push_back(
            {label,
             searchable(piece.preset != nullptr ? piece.id : std::string(piece.shape->name)),
             {label, names, explained, explained + searchable(words)}});
    }
}

std::vector<std::size_t> PieceSearch::find(std::string_view typed) const {
    const std::vector<std::string> words = folded_words(typed);
    const std::string phrase = searchable(typed);
    const auto has_all = [&](const std::string& text) {
        return std::ranges::all_of(words, [&](const std::string& word) {
            return text.find(is_beyond_ascii(word.front()) ? word : ' ' + word) !=
                   std::string::npos;
        });
    };
    std::vector<std::pair<std::ptrdiff_t, std::size_t>> ranked;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const Entry& entry = entries_[i];
        const auto* const text = std::ranges::find_if(entry.texts, has_all);
        if (text == entry.texts.end()) continue;
        ranked.emplace_back(entry.label == phrase || entry.name == phrase ? -2
                            : entry.label.starts_with(phrase)             ? -1
                                                              : text - entry.texts.begin(),
                            i);
    }
    std::ranges::sort(ranked);
    std::vector<std::size_t> found;
    found.reserve(ranked.size());
    for (const auto& [rank, index] : ranked) found.push_back(index);
    return found;
}

}  // namespace cardhall::ui::editor
