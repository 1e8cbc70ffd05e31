#include "engine/games/duel/decks/card_query.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/input_words.hpp"
#include "engine/games/duel/model/terms.hpp"

namespace cardhall::duel {
namespace {

constexpr std::string_view query_signs = ":=<>!";

/// In normal form, with the marks of other keyboards as plain ones.
std::string plain_query(std::string_view typed) {
    std::u32string plain;
    for (const char32_t one : decode_utf8(normal_form(typed))) {
        if (std::u32string_view(U"“”„「」『』").find(one) != std::u32string_view::npos) {
            plain += U'"';
        } else if (std::u32string_view(U"−–—").find(one) != std::u32string_view::npos) {
            plain += U'-';
        } else if (const std::size_t sign = std::u32string_view(U"≤≥≠").find(one);
                   sign != std::u32string_view::npos) {
            plain += {U"<>!"[sign], U'='};
        } else {
            plain += one;
        }
    }
    return encode_utf8(plain);
}

std::optional<QueryField> field_called(std::string_view word) {
    static const std::vector<FoldedWords> names = [] {
        std::vector<FoldedWords> all;
        all.reserve(enum_count<QueryField>);
        for (const QueryField field : enum_values<QueryField>)
            all.emplace_back("input.search." + std::string(name_of(field)));
        return all;
    }();
    const std::string folded = fold_name(word);
    const auto found =
        std::ranges::find_if(names, [&](const FoldedWords& one) { return one.has(folded); });
    if (found == names.end()) return std::nullopt;
    return static_cast<QueryField>(found - names.begin());
}

bool has_sign(std::string_view signs, char sign) {
    return signs.find(sign) != std::string_view::npos;
}

/// Takes a number off the start of `text`.
std::optional<int> cut_number(std::string_view& text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc()) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return std::clamp(number, -max_number, max_number);
}

/// Reads `3`, `3+` or `2-4`. Returns false if it is none of those.
bool read_bounds(std::string_view sign, std::string_view value, QueryTerm& term) {
    const std::optional<int> number = cut_number(value);
    if (!number) return false;
    term.least = term.most = *number;
    const int step = has_sign(sign, '=') ? 0 : 1;
    if (has_sign(sign, '<')) {
        term.least = -max_number;
        term.most -= step;
    } else if (has_sign(sign, '>')) {
        term.least += step;
        term.most = max_number;
    } else if (value.starts_with('+') || value.starts_with('-')) {
        value.remove_prefix(1);
        term.most = cut_number(value).value_or(max_number);
    }
    return value.empty();
}

class QueryReader {
public:
    explicit QueryReader(std::string_view text) : rest_(text) {}

    CardQuery read() && {
        for (skip(" "); !rest_.empty(); skip(" ")) read_term();
        return std::move(query_);
    }

private:
    std::string_view cut(std::size_t length) {
        const std::string_view part = rest_.substr(0, length);
        rest_.remove_prefix(part.size());
        return part;
    }
    std::string_view skip(std::string_view characters) {
        return cut(rest_.find_first_not_of(characters));
    }

    /// A word, or all up to the closing quote or the end.
    std::string_view cut_value() {
        if (skip("\"").empty()) return cut(rest_.find_first_of(" \""));
        const std::string_view phrase = cut(rest_.find('"'));
        cut(1);
        return phrase;
    }

    void read_term() {
        QueryTerm term;
        // In "-1/-1" it is no negation.
        term.is_negated = !skip("-").empty() && (rest_.empty() || rest_[0] < '0' || rest_[0] > '9');
        const std::size_t sign = rest_.find_first_of(query_signs);
        const std::string_view name = rest_.substr(0, sign);
        const bool is_one_word = name.find_first_of(" \"") >= name.find_last_not_of(' ');
        if (sign != std::string_view::npos && is_one_word) term.field = field_called(name);
        if (term.field) {
            cut(sign);
            return read_field(name, std::move(term));
        }
        term.is_phrase = rest_.starts_with('"');
        const std::string_view value = cut_value();
        if (!term.is_phrase && read_counted(value, term))
            return query_.terms.push_back(std::move(term));
        add_words(value, std::move(term));
    }

    /// As in "3费".
    static bool read_counted(std::string_view value, QueryTerm& term) {
        const std::optional<int> number = cut_number(value);
        const std::optional<QueryField> field = number ? field_called(value) : std::nullopt;
        if (!number || !field || *field > QueryField::health) return false;
        term.field = field;
        term.least = term.most = *number;
        return true;
    }

    void read_field(std::string_view name, QueryTerm term) {
        const std::string_view sign = skip(query_signs);
        skip(" ");
        const std::string_view value = cut_value();
        if (value.empty()) return;
        if (has_sign(sign, '!')) term.is_negated = !term.is_negated;
        const decltype(Message::values) values{{"field", clean_line(name, 20)},
                                               {"value", clean_line(value, 20)}};
        if (term.field <= QueryField::health) {
            if (read_bounds(sign, value, term)) return query_.terms.push_back(std::move(term));
            if (!query_.problem) query_.problem = {"search.not_a_number", values};
        } else if (!has_sign(sign, '<') && !has_sign(sign, '>')) {
            add_words(value, std::move(term));
        } else if (!query_.problem) {
            query_.problem = {"search.no_order", values};
        }
    }

    void add_words(std::string_view words, QueryTerm term) {
        term.words = fold_name(words);
        if (!term.words.empty()) query_.terms.push_back(std::move(term));
    }

    std::string_view rest_;
    CardQuery query_;
};

}  // namespace

CardQuery read_query(std::string_view typed) {
    return QueryReader(plain_query(typed)).read();
}

}  // namespace cardhall::duel
